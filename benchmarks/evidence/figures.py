"""How many altered figures the checks catch, and how many faithful ones they flag."""

import re
import statistics
import time
from collections.abc import Iterable

from benchmarks.data import Lines
from benchmarks.evidence import cases
from benchmarks.evidence.cases import Case
from benchmarks.report import print_table, share
from threadcite import Source
from threadcite.evidence.checks.checker import Checker, Finding

_DIGITS = re.compile(r"\d+(?:[.,]\d+)*")


def findings(case: Case) -> list[Finding]:
    return Checker({1: [Source(title=case.title, text=case.source)]}, [case.given]).check(case.answer)


def _baseline_flags(case: Case) -> bool:
    """Every run of digits must be in the source as it is written."""
    known = _DIGITS.findall(f"{case.title} {case.source} {case.given}")
    return not set(_DIGITS.findall(case.answer.replace("[1]", ""))) <= set(known)


def _row(name: str, made: Iterable[Case], *, any_kind: bool) -> list[str]:
    """An altered figure counts as caught only by the figure check; any finding counts against a faithful one."""
    listed = list(made)
    flagged = [any(any_kind or finding.kind == "figure" for finding in findings(case)) for case in listed]
    return [name, share(flagged), share([_baseline_flags(case) for case in listed])]


def run(lines: Lines) -> None:
    sets = {"Supporting sentences": cases.supporting_sentences(lines), "Amounts": cases.quantity_sentences(lines)}
    wrong = {name: list(cases.altered(sentences)) for name, sentences in sets.items()}
    wrong["Multilingual"] = cases.multilingual("altered", lines)
    wrong["Paraphrases"] = list(cases.altered(cases.paraphrases(lines)))
    wrong["Another number of the same page"] = list(cases.misplaced(sets["Supporting sentences"]))
    wrong["The same, in paraphrases"] = list(cases.misplaced(cases.paraphrases(lines)))
    right = {name: list(cases.faithful(sentences)) for name, sentences in sets.items()}
    right["Multilingual"] = cases.multilingual("faithful", lines)
    for title, groups in {"Altered, caught": wrong, "Faithful, flagged": right}.items():
        rows = [_row(name, made, any_kind=groups is right) for name, made in groups.items()]
        print_table([title, "threadcite", "Exact digits"], rows)
    missed = [case for case in wrong["Paraphrases"] if all(f.kind != "figure" for f in findings(case))]
    on_page = share([not _baseline_flags(case) for case in missed])
    print(f"Misses in the paraphrases whose new number is elsewhere on the page: {on_page}\n")
    milliseconds = statistics.median(map(_milliseconds, right["Supporting sentences"]))
    print(f"Checking one sentence against one paragraph: median {milliseconds:.1f} ms of CPU\n")


def _milliseconds(case: Case) -> float:
    started = time.process_time()
    findings(case)
    return (time.process_time() - started) * 1000
