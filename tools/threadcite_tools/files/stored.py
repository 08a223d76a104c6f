"""A file's stored format: gzipped JSON. It must open in every later release, so add fields only, with defaults."""

import gzip
import json
from dataclasses import dataclass, field
from typing import Any, Literal

from threadcite import ToolError
from threadcite_tools.plain_text import page_label

VERSION = 1
FRACTION = "fraction, shown as %"
"""Ends the label of a column that holds 0.45 where its workbook shows 45%."""

SqlValue = str | int | float | None
ColumnType = Literal["INTEGER", "REAL", "DATE", "TEXT"]


@dataclass(frozen=True)
class Column:
    """One column of a table, with a value for every row."""

    name: str
    type: ColumnType
    values: list[SqlValue] = field(repr=False)
    label: str = ""
    """What the name leaves out, such as a unit."""


@dataclass(frozen=True)
class Table:
    """A table as SQL sees it."""

    name: str
    columns: list[Column]
    notes: list[str]
    """What was assumed or left out. They go with every result."""


def pack_text(pages: list[str], paged: bool, unit: str = "page", scanned: dict[int, str] | None = None) -> bytes:
    """Encode a document. Unless it is `paged`, as a PDF is, its pages are parts that we cut.

    `scanned` says what read each scanned page.
    """
    return _pack({"pages": pages, "paged": paged, "unit": unit, "scanned": scanned or {}})


def pack_tables(tables: list[Table]) -> bytes:
    return _pack({"tables": tables})


def unpack_text(content: bytes) -> tuple[list[str], bool]:
    stored = _unpack(content)
    return stored["pages"], stored["paged"]


def unpack_labelled(content: bytes) -> list[tuple[str, str]]:
    """Return each page's label, such as `slide 2` or `p. 3 (read by OCR)`, and its text. A lone part has no label."""
    stored = _unpack(content)
    pages, unit = stored["pages"], stored.get("unit", "page") if stored["paged"] else "part"
    scanned = {int(number): reader for number, reader in stored.get("scanned", {}).items()}
    if unit == "part" and len(pages) == 1:
        return [("", pages[0])]
    return [(page_label(unit, number, scanned.get(number, "")), text) for number, text in enumerate(pages, 1)]


def unpack_tables(content: bytes) -> list[Table]:
    return [
        Table(table["name"], [Column(**column) for column in table["columns"]], table["notes"])
        for table in _unpack(content)["tables"]
    ]


def _pack(fields: dict[str, Any]) -> bytes:
    encoded = json.dumps({"version": VERSION, **fields}, default=vars, ensure_ascii=False, separators=(",", ":"))
    return gzip.compress(encoded.encode(errors="replace"), compresslevel=3, mtime=0)


def _unpack(content: bytes) -> dict[str, Any]:
    stored: dict[str, Any] = json.loads(gzip.decompress(content))
    if stored["version"] > VERSION:
        raise ToolError("A newer release stored this file. Ask the user to send it again.")
    return stored
