"""Plain BM25: SQLite's FTS5 with Porter's stemmer, and the question's words joined by OR."""

import html
import json
import re
import sqlite3
from collections.abc import Iterable, Iterator
from pathlib import Path
from zipfile import ZipFile

_PASSAGE_CHARS = 1_000


class Bm25:
    """An index of rows of an id and a text. An id with several rows ranks once, at its best."""

    def __init__(self, rows: Iterable[tuple[str, str]], path: Path | str = ":memory:") -> None:
        self._database = sqlite3.connect(path)
        self._database.execute("CREATE VIRTUAL TABLE t USING fts5 (id UNINDEXED, text, tokenize = 'porter unicode61')")
        with self._database:
            self._database.executemany("INSERT INTO t VALUES (?, ?)", rows)

    def search(self, question: str, rows: int = 200) -> list[str]:
        query = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", question))
        best = "SELECT rowid AS row, bm25(t) AS score FROM t WHERE t MATCH ? ORDER BY score LIMIT ?"
        found = self._database.execute(f"SELECT id FROM ({best}) JOIN t ON t.rowid = row ORDER BY score", [query, rows])
        return list(dict.fromkeys(id for (id,) in found))[:10]


def messages(export: Path) -> Iterator[tuple[str, str]]:
    """Yield an export's messages, each after its author's name."""
    with ZipFile(export) as archive:
        channels = {channel["name"]: channel["id"] for channel in json.loads(archive.read("channels.json"))}
        for name in (name for name in archive.namelist() if "/" in name):
            for message in json.loads(archive.read(name)):
                text = f"{message['user_profile']['real_name']}: {html.unescape(message['text'])}"
                yield f"slack:{channels[name.partition('/')[0]]}:{message['ts']}", text


def passages(documents: Path) -> Iterator[tuple[str, str]]:
    """Yield the files of a ZIP in passages of up to 1,000 characters, cut between words."""
    with ZipFile(documents) as archive:
        for name in archive.namelist():
            for piece in re.finditer(rf"(?s)\S.{{0,{_PASSAGE_CHARS - 1}}}(?=\s|\Z)", archive.read(name).decode()):
                yield name, piece[0]
