"""Recall@10 of `threadcite knowledge search` on public questions, beside plain BM25."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from typing import Any
from zipfile import ZipFile

from benchmarks.data import DATA, Lines, half, records
from benchmarks.knowledge import baseline
from benchmarks.knowledge.command import knowledge, search
from benchmarks.report import print_table

SETS = DATA / "knowledge"


def recall(questions: Sequence[dict[str, Any]], results: Sequence[Sequence[str]]) -> float:
    """Return the mean share of each question's evidence that is among its results. A file's id ends in its path."""
    return mean(
        mean(any(id == wanted or id.endswith(f"/{wanted}") for id in ids) for wanted in question["evidence"])
        for question, ids in zip(questions, results, strict=True)
    )


def question_sets(lines: Lines) -> dict[str, tuple[str, Sequence[dict[str, Any]]]]:
    """Return each set's archive and questions. The languages are halved apart, since their lines may alternate."""
    both = [records("knowledge/languages-questions.jsonl", side) for side in ("odd", "even")]
    languages = [question for pair in zip(*both, strict=True) for question in pair]
    chinese, spanish = (half([one for one in languages if one["lang"] == tag], lines) for tag in ("zh", "es"))
    return {
        "Chat": ("chat-export", records("knowledge/chat-questions.jsonl", lines)),
        "Documents": ("docs", records("knowledge/docs-questions.jsonl", lines)),
        "Chinese questions, English text": ("paragraphs", chinese),
        "Spanish questions, English text": ("paragraphs", spanish),
    }


def run(lines: Lines, embeddings: str, keep: Path | None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = (keep or Path(scratch)).absolute()
        folder.mkdir(parents=True, exist_ok=True)
        models = list(dict.fromkeys(["off", embeddings]))
        rows = [[name, *_measure(*each, models, folder)] for name, each in question_sets(lines).items()]
    print_table([f"Recall@10, {lines} lines", "Questions", "BM25", *(f"Embeddings {one}" for one in models)], rows)


def _measure(archive: str, questions: Sequence[dict[str, Any]], models: list[str], folder: Path) -> list[str]:
    zipped, is_export = SETS / f"{archive}.zip", archive == "chat-export"
    settings = {"THREADCITE_DATABASE": str(folder / f"{archive}.db"), "THREADCITE_EMBEDDINGS": models[-1]}
    if not is_export:
        with ZipFile(zipped) as files:
            files.extractall(folder / archive)
        settings["THREADCITE_KNOWLEDGE"] = archive
    knowledge(*(["import", str(zipped)] if is_export else ["sync"]), settings=settings, folder=folder)

    texts = [question["question"] for question in questions]
    plain = baseline.Bm25((baseline.messages if is_export else baseline.passages)(zipped))
    ours = (search(texts, settings | {"THREADCITE_EMBEDDINGS": model}, folder) for model in models)
    return [str(len(texts)), *(f"{recall(questions, found):.3f}" for found in [list(map(plain.search, texts)), *ours])]
