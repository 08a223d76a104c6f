"""How the rules judge whole answers: those that people labelled, and natural ones that are correct."""

import re
from collections.abc import Callable, Sequence

from benchmarks.data import Lines
from benchmarks.evidence import labelled
from benchmarks.evidence.labelled import Labelled
from benchmarks.report import print_table, share
from threadcite.evidence.checks.checker import Checker, Finding
from threadcite.evidence.claims import claims

_TARGETS = {"ragtruth": "55% / 5%", "citecheck-zh": "80% / 5%", "memerag-es": "20% / 5%", "expertqa": "15% / 5%"}
_FALSE_ALARMS = 0.05


def checker_for(case: Labelled) -> Checker:
    return Checker(case.sources, [labelled.TODAY], [case.question])


def findings(case: Labelled) -> list[Finding]:
    return checker_for(case).check(case.answer)


def run(lines: Lines) -> None:
    rows = []
    for name in labelled.HUMAN_LABELLED:
        cases, tuning = labelled.human_labelled(name, lines), labelled.human_labelled(name, "odd")
        baselines = (_above_threshold(score, cases, tuning) for score in (_missing_words, _length))
        flags = [[bool(findings(case)) for case in cases], *baselines]
        rows.append([name, *(_caught_and_flagged(cases, flagged) for flagged in flags), _TARGETS[name]])
    print_table(["Unsupported caught / faithful flagged", "Rules", "Word overlap", "Length", "Target"], rows)

    kinds, natural = labelled.kinds(), labelled.natural(lines)
    right = [bool(findings(case)) != case.faithful for case in kinds]
    found = [(case.kind, findings(case)) for case in natural]
    rows = [
        ["kinds.jsonl, cases right", share(right), "19 of 22"],
        ["Natural answers sent back", share([bool(its) for _, its in found]), "at most 5%"],
    ]
    for about in dict.fromkeys(case.kind for case in natural):
        rows.append([f"... about {about}", share([bool(its) for kind, its in found if kind == about]), ""])
    for rule in ("figure", "quote", "reversal", "support"):
        rows.append([f"... by the {rule} rule", share([any(f.kind == rule for f in its) for _, its in found]), ""])
    print_table(["Model-written", "Rules", "Target"], rows)


def _caught_and_flagged(cases: Sequence[Labelled], flags: Sequence[bool]) -> str:
    outcomes = list(zip(cases, flags, strict=True))
    return " / ".join(share([flag for case, flag in outcomes if case.faithful is side]) for side in (False, True))


def _above_threshold(
    score: Callable[[Labelled], float], cases: Sequence[Labelled], tuning: Sequence[Labelled]
) -> list[bool]:
    """Flags by a score, at the threshold that flags at most 5% of the faithful answers in `tuning`."""
    faithful = sorted((score(case) for case in tuning if case.faithful), reverse=True)
    threshold = faithful[int(_FALSE_ALARMS * len(faithful))]
    return [score(case) > threshold for case in cases]


def _missing_words(case: Labelled) -> float:
    """The share of its words that the sources lack, for the answer's worst cited sentence."""
    known = _words(" ".join(source.text for versions in case.sources.values() for source in versions))
    cited = (_words(claim.text) for claim in claims(case.answer, case.sources) if claim.cites)
    return max((len(said - known) / len(said) for said in cited if said), default=0)


def _words(text: str) -> set[str]:
    """In Chinese, each pair of characters."""
    return {*re.findall(r"[^\W㐀-鿿]+", text.lower()), *re.findall(r"(?=([㐀-鿿]{2}))", text)}


def _length(case: Labelled) -> float:
    return len(case.answer)
