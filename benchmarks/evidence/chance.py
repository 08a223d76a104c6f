"""How often a wrong figure passes because it happens to follow from others by arithmetic."""

import random
import re
from collections.abc import Callable, Iterator
from unittest.mock import patch

from benchmarks.data import Lines
from benchmarks.evidence import labelled
from benchmarks.evidence.answers import checker_for
from benchmarks.evidence.labelled import Labelled
from benchmarks.report import print_table, share
from threadcite.evidence.checks import wrong_figures

_NUMBER = re.compile(r"(?<![\w\[.,:/-])\d+(?:[.,]\d+)*(?![\]:/]|[.,]?\d)", re.ASCII)
_ALTERATIONS = 3


def run(lines: Lines) -> None:
    rows = []
    for name, alter in (("One digit changed", _one_digit_changed), ("Any value within a factor of two", _any_near)):
        outcomes = [outcome for case in labelled.natural(lines) for outcome in _outcomes(case, alter)]
        of_results = share([passed for passed, is_result in outcomes if is_result])
        rows.append([name, share([passed for passed, _ in outcomes]), of_results])
    print_table(["Wrong figures that pass by arithmetic", "All (target: under 2%)", "In place of a result"], rows)


def _outcomes(case: Labelled, alter: Callable[[str, random.Random], str]) -> Iterator[tuple[bool, bool]]:
    """For each wrong figure that is caught without arithmetic: whether it passes with it, and replaces a result."""
    with_arithmetic, without = checker_for(case), checker_for(case)

    def doubts_without(answer: str) -> set[str]:
        with patch.object(wrong_figures, "derived", return_value=set()):
            return {finding.text for finding in without.check(answer) if finding.kind == "figure"}

    calculated, chance = doubts_without(case.answer), random.Random(case.answer)
    for match in _NUMBER.finditer(case.answer):
        for number in dict.fromkeys(alter(match[0], chance) for _ in range(_ALTERATIONS)):
            answer = case.answer[: match.start()] + number + case.answer[match.end() :]
            if doubts := {text for text in doubts_without(answer) - calculated if number in text}:
                passes = doubts.isdisjoint(finding.text for finding in with_arithmetic.check(answer))
                yield passes, any(match[0] in text for text in calculated)


def _one_digit_changed(number: str, chance: random.Random) -> str:
    """The number with one of its first three digits changed."""
    place = chance.choice([place for place, char in enumerate(number) if char.isdigit()][:3])
    return number[:place] + chance.choice("123456789".replace(number[place], "")) + number[place + 1 :]


def _any_near(number: str, chance: random.Random) -> str:
    """Another number with as many digits, and the same trailing zeros, between half and twice this one."""
    digits = re.sub(r"\D", "", number).rstrip("0") or "0"
    value = int(digits)
    near = range(max(value // 2, 10 ** (len(str(value)) - 1)), min(2 * value + 1, 10 ** len(str(value))))
    while (other := chance.choice(near) if len(near) > 1 else value + 1) == value:
        pass
    new = iter(str(other).zfill(len(digits)))
    return re.sub(r"\d", lambda _: next(new, "0"), number)
