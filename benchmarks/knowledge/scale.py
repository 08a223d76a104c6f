"""A search's time beside bare FTS5's on the same rows, and the memory of the process that searches. Linux only."""

import asyncio
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from statistics import median
from unittest.mock import patch

import numpy as np

from benchmarks.knowledge.baseline import Bm25
from benchmarks.knowledge.command import COMMAND, environment, knowledge
from benchmarks.knowledge.workspace import CHANNELS, GUEST, MEMBER, Workspace, questions
from benchmarks.report import print_table
from benchmarks.speed.usage import Family
from threadcite.knowledge import Entry, Erased, Index
from threadcite.knowledge.embeddings.local import LocalEmbedder
from threadcite.knowledge.embeddings.vectors import as_bytes
from threadcite.store import Store
from threadcite.text.words import terms, words

_SOURCE = "export"
_QUESTIONS = 40
_BATCH = 500


async def run(size: int, with_vectors: bool) -> None:
    workspace, asked = Workspace(size), questions(_QUESTIONS)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        bare = Bm25(((one.id, f"{one.author}: {one.text}") for one in workspace.entries()), folder / "bare.db")
        async with Store(folder / "store.db") as store:
            index = Index(store)
            rows = [["Indexing", f"{size / await _fill(index, workspace):,.0f} messages a second"]]
            rows.append(["The store", f"{(folder / 'store.db').stat().st_size / 1e6:,.0f} MB"])
            rows += await _times(index, bare, asked)
            rows.append(["Results that scoring every match gives too", f"{await _agreement(index, asked):.0%}"])
            rows.append(["Peak memory of `knowledge search`", f"{_peak_mib(folder, asked, 'off'):.0f} MiB"])
            if with_vectors:
                rows += await _with_vectors(store, size, asked, folder)
            began = time.perf_counter()
            await index.apply(_SOURCE, [Erased(next(workspace.entries()).id)], "import")
            await index.scrub()
            rows.append(["Deleting a message, until it is off the disk", f"{time.perf_counter() - began:.2f} s"])
    print_table([f"{size:,} messages", ""], rows)


async def embedding_rate(size: int) -> None:
    """Time `knowledge sync` while the local model embeds this many messages."""
    await LocalEmbedder().embed(["Fetch the model first."])
    with tempfile.TemporaryDirectory() as scratch:
        async with Store(Path(scratch, "store.db")) as store:
            await _fill(Index(store), Workspace(size))
        began = time.perf_counter()
        knowledge("sync", settings=_settings(Path(scratch), "local"), folder=Path(scratch))
        seconds = time.perf_counter() - began
    print(f"Embedded {size:,} messages in {seconds:.0f} s: {size / seconds:.0f} a second, on one thread.")


async def _fill(index: Index, workspace: Workspace) -> float:
    """Index the workspace, and return the seconds that it took."""
    began = time.perf_counter()
    await index.describe(*CHANNELS)
    entries: Iterator[Entry] = workspace.entries()
    while batch := list(islice(entries, _BATCH)):
        await index.apply(_SOURCE, batch, "import")
    await index.scrub()
    return time.perf_counter() - began


async def _times(index: Index, bare: Bm25, asked: Sequence[str]) -> list[list[str]]:
    """Time each way of searching on each question in turn, so that all meet the same noise."""
    seconds: dict[str, list[float]] = {}
    answered: Counter[str] = Counter()
    for question in [asked[0], *asked]:
        telling = " ".join(word for word in words(question) if terms(word))
        for name, search in {
            "Bare FTS5, without function words": lambda q=telling: bare.search(q, 10),
            "Bare FTS5, every word": lambda q=question: bare.search(q, 10),
            "A member's search": lambda q=question: index.search(q, MEMBER),
            "A guest's search": lambda q=question: index.search(q, GUEST),
        }.items():
            began = time.perf_counter()
            found = search()  # type: ignore[no-untyped-call]
            found = await found if asyncio.iscoroutine(found) else found
            answered[name] += bool(found)
            seconds.setdefault(name, []).append(time.perf_counter() - began)
    assert min(answered.values()) > len(asked) * 0.9, answered
    middle = {name: median(each[1:]) for name, each in seconds.items()}
    floor = next(iter(middle.values()))
    return [[name, f"{each * 1000:.1f} ms, {each / floor:.2f} times the first"] for name, each in middle.items()]


async def _agreement(index: Index, asked: Sequence[str]) -> float:
    """Return how many of the ten results stay the same when the commoner terms' matches are scored as well."""

    async def results() -> set[tuple[str, str]]:
        return {(question, hit.entry.id) for question in asked for hit in await index.search(question, MEMBER)}

    with patch("threadcite.knowledge.search._SHARE_SCORED", 0.001):
        exhaustive = await results()
    return len(exhaustive & await results()) / len(exhaustive)


async def _with_vectors(store: Store, size: int, asked: Sequence[str], folder: Path) -> list[list[str]]:
    """Give every message a seeded random vector, and search with the real model embedding each question."""
    rng = np.random.default_rng(0)
    for start in range(1, size + 1, _BATCH):
        async with store.change() as change:
            ids = range(start, start + _BATCH)
            change.vectors.set(LocalEmbedder.name, {id: as_bytes(rng.standard_normal(384)) for id in ids})
    embedder = LocalEmbedder()
    await embedder.embed(["Fetch the model first."])
    index, seconds = Index(store, embedder=embedder), []
    for question in asked:
        began = time.perf_counter()
        await index.search(question, MEMBER)
        seconds.append(time.perf_counter() - began)
    return [
        ["A member's search, with embeddings", f"{median(seconds) * 1000:.1f} ms"],
        ["Peak memory with embeddings", f"{_peak_mib(folder, asked, 'local'):.0f} MiB"],
    ]


def _peak_mib(folder: Path, asked: Sequence[str], embeddings: str) -> float:
    command, pipe = [str(COMMAND), "knowledge", "search", "-"], subprocess.PIPE
    env = environment(_settings(folder, embeddings))
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env, cwd=folder, encoding="utf-8") as process:
        assert process.stdin and process.stdout
        for question in asked[:20]:
            print(question, file=process.stdin, flush=True)
            assert '"id"' in process.stdout.readline()
        return Family(process.pid).mib("VmHWM")


def _settings(folder: Path, embeddings: str) -> dict[str, str]:
    return {"THREADCITE_DATABASE": str(folder / "store.db"), "THREADCITE_EMBEDDINGS": embeddings}
