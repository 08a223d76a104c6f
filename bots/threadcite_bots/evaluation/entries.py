"""The entries of a question file, which is JSON or a spreadsheet's CSV export. What they hold is not checked here."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import json5

from threadcite.log.files import Unreadable
from threadcite_bots.config.errors import SetupError
from threadcite_tools.documents.delimited import read_delimited
from threadcite_tools.documents.formats import is_container, recognise

_DECODER = json.JSONDecoder(parse_int=str, parse_float=str)  # An answer of 1.50 stays as it was written.
_CONTENT = re.compile(r"[^\s\ufeff]")  # Files that were joined keep a byte order mark each.
_LIST = re.compile(r"""\[['"].*['"]\]""")
_TRUTHS = {"TRUE": True, "FALSE": False}


class Entry(NamedTuple):
    place: str
    """Where it is, in the words of an error."""
    fields: list[tuple[str, object]]


def read_entries(path: Path) -> Iterator[Entry]:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise SetupError(f"{path} cannot be read: {error.strerror}.") from None
    # A workbook holds 0.45 where the sheet shows 45%, and its export holds what is shown.
    if is_container(data):
        raise SetupError(f"{path} is not text. Export the questions as CSV.")
    # Excel names its tab-separated exports .txt.
    is_sheet = path.suffix.lower() in (".csv", ".tsv") or (path.suffix.lower() == ".txt" and b"{" not in data[:20])
    return _rows(path, data) if is_sheet else _objects(path, data)


def _rows(path: Path, data: bytes) -> Iterator[Entry]:
    try:
        _, records = read_delimited(recognise(data, "", path.name)[1])
        rows = [[cell.strip() for cell in record] for record in records]
    except Unreadable as error:
        cause = error.detail if error.reason == "damaged" else "it is not text; export it as CSV in UTF-8"
        raise SetupError(f"{path}, {cause}.") from None
    filled = [(number, row) for number, row in enumerate(rows, 1) if any(row)]
    if not filled:
        return
    # Titles may come first.
    top = next(
        (n for n, (_, row) in enumerate(filled) if any(map(_heads_questions, row)) and sum(map(bool, row)) > 1), 0
    )
    (_, headings), *below = filled[top:]
    for number, row in below:
        if any(row[len(headings) :]):
            raise SetupError(f"{path}, row {number}: it has more cells than headings. Put text with a comma in quotes.")
        if row != headings:
            cells = list(map(_cell_value, row)) + [""] * len(headings)
            yield Entry(f"{path}, row {number}", list(zip(headings, cells, strict=False)))


def _cell_value(cell: str) -> object:
    """pandas writes a list into a cell as ['1843', '15 August 1843']."""
    if _LIST.fullmatch(cell):
        with suppress(ValueError):
            return json5.loads(cell)
    return _TRUTHS.get(cell, cell)


def _heads_questions(cell: str) -> bool:
    return cell.lower() in ("question", "questions")


def _objects(path: Path, data: bytes) -> Iterator[Entry]:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise SetupError(f"{path}, line {line}: it is not UTF-8; save the file as UTF-8.") from None
    for line, value in _values(path, text):
        if (items := _items(value)) is None:
            yield _entry(f"{path}, line {line}", value)
        else:
            yield from (
                _entry(f"{path}, item {n} of the array on line {line}", each) for n, each in enumerate(items, 1)
            )


def _values(path: Path, text: str) -> Iterator[tuple[int, object]]:
    """Each JSON value, after the line that it starts on."""
    line, start, end = 1, 0, 0
    while found := _CONTENT.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            # A line that lacks its end is only noticed on the next one.
            line = error.lineno if found[0] == "[" else line
            raise SetupError(f"{path}, line {line}: it is not JSON ({error.msg.removesuffix(' at')}).") from None
        except RecursionError:
            raise SetupError(f"{path}, line {line}: it is nested too deeply.") from None
        yield line, value


def _items(value: object) -> list[object] | None:
    """Those of an array, which may be wrapped, as in {"questions": [...]}."""
    if isinstance(value, dict) and "question" not in map(str.lower, value):
        arrays = [each for each in value.values() if isinstance(each, list) and each and isinstance(each[0], dict)]
        return arrays[0] if len(arrays) == 1 else None
    return value if isinstance(value, list) else None


def _entry(place: str, value: object) -> Entry:
    if not isinstance(value, dict):
        raise SetupError(f'{place}: it must be an object, like {{"question": "...", "answer": "..."}}.')
    return Entry(place, list(value.items()))
