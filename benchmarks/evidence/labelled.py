"""Loads the answers that are labelled faithful or not, each with its question and sources."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.data import DATA, Lines, records
from threadcite import Source

HUMAN_LABELLED = ("ragtruth", "citecheck-zh", "memerag-es", "expertqa")
TODAY = "2026-12-29"
"""The day on which the natural answers are set."""


class Labelled(NamedTuple):
    """An answer whose citations count `sources` from 1."""

    question: str
    answer: str
    sources: dict[int, list[Source]]
    faithful: bool
    kind: str = ""
    """What a model-written case is about."""


def human_labelled(name: str, lines: Lines) -> list[Labelled]:
    """Half of one of the public sets in `HUMAN_LABELLED`."""
    return list(map(_labelled, records(f"support/{name}.jsonl", lines)))


def kinds() -> list[Labelled]:
    """The 22 model-written cases, one for each kind of fault. They are too few to split."""
    return [_labelled(json.loads(line)) for line in (DATA / "support/kinds.jsonl").read_bytes().splitlines()]


def natural(lines: Lines) -> list[Labelled]:
    """Correct answers by a model that had not seen the rules: 200 for tuning, or 100 that stand for the even lines."""
    file = Path(__file__).with_name("natural-tuning.jsonl" if lines == "odd" else "natural.jsonl")
    return [_labelled(json.loads(line)) for line in file.read_bytes().splitlines()]


def _labelled(row: dict[str, Any]) -> Labelled:
    sources = {n: [Source(**source)] for n, source in enumerate(row["sources"], 1)}
    kind = row.get("kind") or row.get("about", "")
    return Labelled(row["question"], row["answer"], sources, row.get("faithful", True), kind)
