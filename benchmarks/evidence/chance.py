"""How often a wrong figure passes because it happens to follow from others by arithmetic."""

import random
import re
from collections.abc import Iterator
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
    outcomes = [outcome for case in labelled.natural(lines) for outcome in _outcomes(case)]
    rows = [
        ["Any figure", share([passed for passed, _ in outcomes]), "under 2%"],
        ["... where the right one was itself calculated", share([passed for passed, its in outcomes if its]), ""],
    ]
    print_table(["One digit changed, in the natural answers", "Passes by arithmetic", "Target"], rows)


def _outcomes(case: Labelled) -> Iterator[tuple[bool, bool]]:
    """For each wrong figure that is caught without arithmetic: whether it passes with it, and replaces a result."""
    with_arithmetic, without = checker_for(case), checker_for(case)

    def doubts_without(answer: str) -> set[str]:
        with patch.object(wrong_figures, "derived", return_value=set()):
            return {finding.text for finding in without.check(answer) if finding.kind == "figure"}

    calculated, chance = doubts_without(case.answer), random.Random(case.answer)
    for match in _NUMBER.finditer(case.answer):
        for number in dict.fromkeys(_altered(match[0], chance) for _ in range(_ALTERATIONS)):
            answer = case.answer[: match.start()] + number + case.answer[match.end() :]
            if doubts := {text for text in doubts_without(answer) - calculated if number in text}:
                passes = doubts.isdisjoint(finding.text for finding in with_arithmetic.check(answer))
                yield passes, any(match[0] in text for text in calculated)


def _altered(number: str, chance: random.Random) -> str:
    """The number with one of its first three digits changed."""
    place = chance.choice([place for place, char in enumerate(number) if char.isdigit()][:3])
    return number[:place] + chance.choice("123456789".replace(number[place], "")) + number[place + 1 :]
