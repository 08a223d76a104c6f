"""Runs the query behind a chart or a workbook, and lets no number through that is only the model's word."""

import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from threadcite import Attachment, Source, ToolError
from threadcite_tools.files.sql import Query, execute
from threadcite_tools.files.stored import SqlValue
from threadcite_tools.writers.headings import headings_of
from threadcite_tools.writers.origins import Evidence, Origins

Row = Sequence[SqlValue]
Made = list[Source | Attachment | str]

MOST_CELLS = 1_000_000
MOST_WRITTEN_CELLS = 1_000

# A quoted text, a name or a comment, which is passed over; or a number that is not a factor or a divisor.
_LITERAL = re.compile(
    r"""'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]|--[^\n]*|/\*.*?\*/|[*/]\s*[\d.]+|\w+(?=\.[^\W\d])"""
    r"|(?<![\w.])((?:\d++\.?+\d*+|\.\d++)(?:e[-+]?\d++)?+)(?!\w|\s*[*/])",
    re.I | re.S,
)
_PROBE = 7_919_003


@dataclass(frozen=True)
class Order:
    """What a worker needs to make a file from a query."""

    sql: str
    contents: dict[str, bytes]
    evidence: Evidence
    language: str = "en"
    chars: int = 12_000
    time_zone: str = ""


@dataclass(frozen=True)
class Rows:
    """A query's whole result, with where its numbers come from."""

    headings: list[str]
    rows: Sequence[Row]
    fractions: set[int]
    """The columns that hold 0.45 for 45%."""
    origins: list[tuple[Source, str]]
    """Each file or source, with the tables or the rows that are taken from it."""
    notes: list[str]
    """What was assumed or left out when the tables were read."""
    cited: list[Source]
    """The query with its result, for the answer to cite; none if it read no table."""


def fetch(order: Order) -> Rows:
    """Run the query. A number that it spells out, and does not take from a table, must be in a source."""
    query = Query(order.contents, order.sql, order.chars)
    with query.database() as database:
        cursor = execute(database, query.sql)
        names = [name for name, *_ in cursor.description]
        rows = _all_rows(cursor, len(names))
        query.used = [(file, table) for file, table in query.used if table.name in query.read]
        spelled_out = set(_spelled_out(database, query.sql, rows)) if query.used else None
    tables = [table for _, table in query.used]
    headings, fractions = headings_of(names, query.sql, tables)
    origins = Origins(order.evidence, headings, rows, order.language)
    found = origins.of(_cells_to_check(rows, spelled_out))
    files = [(Source(title=file), table.name) for file, table in query.used]
    notes = [note for table in tables for note in table.notes]
    cited = [query.as_source(names, rows, len(rows))] if tables else []
    return Rows(headings, rows, fractions, files + found, notes, cited)


def _all_rows(cursor: sqlite3.Cursor, width: int) -> list[Row]:
    most = MOST_CELLS // width
    if len(rows := cursor.fetchmany(most + 1)) > most:
        raise ToolError(f"The result has over {MOST_CELLS:,} cells. Select fewer columns, or filter it into parts.")
    if not rows:
        raise ToolError("The query gives no rows, so no file was made.")
    if any(isinstance(value, bytes) or value in (1e999, -1e999) for row in rows for value in row):
        raise ToolError("The result holds a blob or an infinite number. Select only numbers and text.")
    return rows


def _spelled_out(database: sqlite3.Connection, sql: str, rows: Sequence[Row]) -> Iterator[tuple[int, float]]:
    """Yield each column and number that goes straight from the query's text into its result.

    The 5 of `LIMIT 5` may be a count too, by chance. So the query is run again with another number in that place, to
    see whether that one comes out. 0 and 1 are passed over, as they serve to count.
    """
    given = _magnitudes(rows)
    for literal in _LITERAL.finditer(sql):
        value = float(literal[1] or 0)
        if value not in (0, 1) and any(value in column for column in given):
            probed = _probed(database, sql, literal, len(rows))
            yield from ((n, value) for n, column in enumerate(probed) if _PROBE in column)


def _probed(database: sqlite3.Connection, sql: str, literal: re.Match[str], count: int) -> list[set[float]]:
    try:
        cursor = execute(database, f"{sql[: literal.start()]}{_PROBE}{sql[literal.end() :]}")
    except sqlite3.OperationalError as error:
        if "out of range" not in str(error):  # As it is for the 2 of ORDER BY 2.
            raise
        return []
    return _magnitudes(islice(cursor, count))


def _magnitudes(rows: Iterable[Row]) -> list[set[float]]:
    """Return each column's numbers, without their signs."""
    return [{abs(one) for one in column if isinstance(one, int | float)} for column in zip(*rows, strict=True)]


def _cells_to_check(rows: Sequence[Row], spelled_out: set[tuple[int, float]] | None) -> list[tuple[int, int]]:
    """Return the row and column of each cell that the model wrote: all of them, if the query read no table."""
    cells = (
        (row, column)
        for row, values in enumerate(rows if spelled_out != set() else ())
        for column, value in enumerate(values)
        if spelled_out is None or (isinstance(value, int | float) and (column, abs(value)) in spelled_out)
    )
    if len(listed := list(islice(cells, MOST_WRITTEN_CELLS + 1))) > MOST_WRITTEN_CELLS:
        raise ToolError(f"At most {MOST_WRITTEN_CELLS:,} cells can be written in a query. Put codes in quotes.")
    return listed
