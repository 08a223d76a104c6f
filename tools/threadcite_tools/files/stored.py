"""A file's stored format: gzipped JSON. It must open in every later release, so add fields only, with defaults."""

import gzip
import json
from dataclasses import dataclass, field
from typing import Any, Literal

from threadcite import ToolError

VERSION = 1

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


def pack_text(pages: list[str], paged: bool) -> bytes:
    """Encode a document. Unless it is `paged`, as a PDF is, its pages are parts that we cut."""
    return _pack({"pages": pages, "paged": paged})


def pack_tables(tables: list[Table]) -> bytes:
    return _pack({"tables": tables})


def unpack_text(content: bytes) -> tuple[list[str], bool]:
    stored = _unpack(content)
    return stored["pages"], stored["paged"]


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
