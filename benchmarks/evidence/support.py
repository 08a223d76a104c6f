"""How well the support check agrees with WiCE's human labels."""

import re
from collections.abc import Sequence

from benchmarks.data import Lines, records
from benchmarks.report import print_table, share
from threadcite import Source
from threadcite.evidence.checks.checker import Checker
from threadcite.evidence.checks.support import support
from threadcite.text.words import terms

_LABELS = ["supported", "partially_supported", "not_supported"]


def _overlap(claim: str, evidence: str) -> float:
    claimed, found = (set(re.findall(r"\w+", text.lower())) for text in (claim, evidence))
    return len(claimed & found) / len(claimed)


def _auc(scores: Sequence[float], positive: Sequence[bool]) -> str:
    above, below = ([s for s, p in zip(scores, positive, strict=True) if p is side] for side in (True, False))
    return f"{sum((a > b) + (a == b) / 2 for a in above for b in below) / len(above) / len(below):.3f}"


def run(lines: Lines) -> None:
    cases = records("support/wice-dev.jsonl", lines)
    pairs = [(case["claim"], "\n".join(case["evidence"])) for case in cases]
    scored = {
        "threadcite": [support(claim, set(terms(evidence))) for claim, evidence in pairs],
        "Word overlap": [_overlap(*pair) for pair in pairs],
    }
    splits = [[case["label"] != "not_supported" for case in cases], [case["label"] == "supported" for case in cases]]
    print_table(
        [f"AUC, {len(cases)} claims", "`not_supported` from the rest", "`supported` from the rest"],
        [[name, *(_auc(scores, split) for split in splits)] for name, scores in scored.items()],
    )

    kinds: dict[str, list[set[str]]] = {label: [] for label in _LABELS}
    for case, (claim, evidence) in zip(cases, pairs, strict=True):
        # The article's title stands for the user's question, which names the subject.
        findings = Checker({1: [Source(title="", text=evidence)]}, [], [case["title"]]).check(f"{claim} [1]")
        kinds[case["label"]].append({finding.kind for finding in findings})
    checks = ["support", "figure", "quote", "reversal"]
    print_table(
        ["Claims flagged", "By any check", *(kind.capitalize() for kind in checks)],
        [
            [f"`{label}`", share([*map(bool, found)]), *(share([kind in one for one in found]) for kind in checks)]
            for label, found in kinds.items()
        ],
    )
