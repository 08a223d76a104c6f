"""Runs one read-only query over a thread's tables, in a database that lasts only as long as the query."""

import re
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from decimal import Decimal
from itertools import islice
from typing import Any

import regex

from threadcite import Source, ToolError
from threadcite_tools.files import aggregates
from threadcite_tools.files.description import counted, outline
from threadcite_tools.files.stored import Table, unpack_tables
from threadcite_tools.plain_text import clip_line, table_row

QUERY_SECONDS = 10
MOST_RESULT_ROWS = 200
_MOST_COUNTED_ROWS = 1_000_000
_MOST_VALUE_BYTES = 10_000_000
_SAMPLE = 200
_USED_AS_A_NUMBER = (
    r"""(?:\b(?:max|min|sum|avg|cast)\s*\(|\border\s+by\s|[-+*/<>]=?)\s*(?:\w+\.)?[`"\[]?{0}(?!\w)"""
    r"""|\b{0}[`"\]]?\s*(?:[-+*/>]|<(?!>)|=\s*\d|between\b|desc\b)"""
)
_QUOTED_OR_COMMENT = re.compile(r"""'[^']*'|`[^`]*`|\[[^\]]*\]|--[^\n]*|/\*.*?\*/|"((?:[^"]|"")*)\"""", re.S)
_READING = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE)


def run_query(contents: dict[str, bytes], sql: str, chars: int) -> Source:
    """Return the query with its result, as a source."""
    query = Query(contents, sql, chars)
    with query.database() as database:
        cursor = execute(database, query.sql)
        rows = cursor.fetchmany(MOST_RESULT_ROWS)
        count = len(rows) + sum(1 for _ in islice(cursor, _MOST_COUNTED_ROWS - len(rows)))
    if not query.used:
        raise query.failure("no such table in the query")
    return query.as_source([name for name, *_ in cursor.description], rows, count)


class Query:
    """A statement and the tables that it names. Of tables with one name, it sees the earliest in `contents`."""

    def __init__(self, contents: dict[str, bytes], sql: str, chars: int) -> None:
        """`chars` is how much of a result, or of an error, the model is shown."""
        self._tables: dict[str, tuple[str, Table]] = {}
        for file, content in contents.items():
            for table in unpack_tables(content):
                self._tables.setdefault(table.name, (file, table))
        self._chars = chars
        self.sql = sql.strip().rstrip("; \n")
        self._words = set(regex.findall(r"[\w\p{N}]+", self.sql.lower()))
        self.used = [(file, table) for file, table in self._tables.values() if table.name in self._words]
        """Each table with its file's name."""
        self.read: set[str] = set()
        """The names of the tables that have been read. A word in the query may only look like one."""

    @contextmanager
    def database(self) -> Iterator[sqlite3.Connection]:
        """Open a database of the tables. An error in the block becomes a `ToolError` that says how to mend it."""
        try:
            with closing(_database([table for _, table in self.used], self.read)) as database:
                aggregates.install(database, self.sql)
                yield database
        except (sqlite3.Error, UnicodeError) as error:
            raise self.failure(str(error)) from None

    def failure(self, error: str) -> ToolError:
        relevant = self.used if error.startswith("no such column") and self.used else self._tables.values()
        return ToolError(_advice(error, [table for _, table in relevant])[: self._chars])

    def as_source(self, names: Sequence[str], rows: Sequence[Sequence[Any]], count: int) -> Source:
        """Return the query with the first of its `count` rows, and the notes on its tables."""
        notes = [note for _, table in self.used for note in _notes(table, self.sql)]
        if "/" in self.sql and not re.search(r"\d\.\d|\b(real|float)\b", self.sql, re.I):
            notes.append("An integer divided by an integer loses its fraction; multiply by 1.0 first.")
        result = _result(names, rows, count, self._chars - len("\n".join([self.sql, *notes])) - 300)
        files = ", ".join(dict.fromkeys(file for file, _ in self.used))
        # A title counts as evidence, so it holds the file's own words and none of the model's.
        named = [column.name for _, table in self.used for column in table.columns if column.name in self._words]
        subject = ", ".join(dict.fromkeys(named or [table.name for _, table in self.used]))
        title = f"{clip_line(files, 100)}, query on {clip_line(subject, 100)}"
        return Source(title=title, text="\n".join([self.sql, result, *notes]), computed=True)


def execute(database: sqlite3.Connection, sql: str) -> sqlite3.Cursor:
    cursor = database.execute(_strictly_quoted(sql))
    if not cursor.description:
        raise sqlite3.DatabaseError("not authorized")
    return cursor


def _notes(table: Table, sql: str) -> list[str]:
    """Return the table's notes, and a warning for each text column that the query uses as a number.

    SQLite holds that '9 kg' is more than '12 kg', and that '1,200 kg' * 2 is 2.
    """
    notes = [f"Note on {table.name}: {note}" for note in table.notes]
    for column in table.columns:
        if column.type == "TEXT" and re.search(_USED_AS_A_NUMBER.format(column.name), sql, re.I):
            cells = list(islice(filter(None, column.values), _SAMPLE))
            if len(figures := [cell for cell in cells if re.search(r"\d", str(cell))]) > len(cells) / 4:
                notes.append(
                    f'{column.name} is text, like "{clip_line(str(figures[0]), 30)}": it is compared by the alphabet, '
                    "and arithmetic reads only its first digits. Check that the result is right."
                )
    return notes


def _database(tables: list[Table], read: set[str]) -> sqlite3.Connection:
    """Load the tables into memory, in a database that allows only reading, for a limited time. It adds to `read`."""

    def authorize(action: int, table: str | None, *_: str | None) -> int:
        if action == sqlite3.SQLITE_READ and table:
            read.add(table.lower())
        return sqlite3.SQLITE_OK if action in _READING else sqlite3.SQLITE_DENY

    database = sqlite3.connect(":memory:")
    database.execute("PRAGMA temp_store = MEMORY")  # Nothing of a user's file is left on disk.
    for table in tables:
        # Names hold only letters, digits and underscores.
        columns = ", ".join(f"`{c.name}` {'TEXT' if c.type == 'DATE' else c.type}" for c in table.columns)
        database.execute(f"CREATE TABLE `{table.name}` ({columns})")
        rows = zip(*(column.values for column in table.columns), strict=True)
        database.executemany(f"INSERT INTO `{table.name}` VALUES ({', '.join('?' * len(table.columns))})", rows)
    database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _MOST_VALUE_BYTES)
    database.set_authorizer(authorize)
    deadline = time.monotonic() + QUERY_SECONDS
    database.set_progress_handler(lambda: time.monotonic() > deadline, 10_000)
    return database


def _strictly_quoted(sql: str) -> str:
    """Rewrite each "name" as `name`. SQLite takes a misspelt "name" for a string, and goes on to a wrong answer."""

    def requote(found: re.Match[str]) -> str:
        return found[0] if found[1] is None else "`" + found[1].replace('""', '"').replace("`", "``") + "`"

    return _QUOTED_OR_COMMENT.sub(requote, sql)


def _result(names: Sequence[str], rows: Sequence[Sequence[Any]], count: int, room: int) -> str:
    """Write as many rows as fit, and say how many there are."""
    lines = [table_row(names)]
    room -= len(lines[0])
    for row in rows[:MOST_RESULT_ROWS]:
        line = table_row(map(_shown, row))
        if len(line) >= room and len(lines) > 1:
            break
        lines.append(clip_line(line, max(room, 200)))
        room -= len(line) + 1
    if (shown := len(lines) - 1) < count:
        least = "at least " if count == _MOST_COUNTED_ROWS else ""
        lines.append(f"Only the first {shown} of {least}{count:,} rows. Aggregate, filter or use OFFSET.")
    else:
        lines.append(f"({counted(count, 'row')})")
    return "\n".join(lines)


def _shown(value: object) -> str:
    if isinstance(value, float):
        # Fifteen digits are all that a float is sure of.
        return format(Decimal(f"{value:.15g}"), "f" if 1e-9 < abs(value) < 1e21 else "g")
    return "NULL" if value is None else str(value)


def _advice(error: str, tables: list[Table]) -> str:
    """Turn SQLite's error into a message that tells the model how to mend the query."""
    if error == "interrupted":
        return f"The query ran past {QUERY_SECONDS} s. Simplify it, and give each join a condition."
    if "authoriz" in error or "one statement" in error:
        return "Only one SELECT statement is allowed."
    if "user-defined" in error:
        error = "that column holds text, not numbers; look at its values, then CAST them"
    elif error.startswith("no such column"):
        error += " (text goes in single quotes)"
    return "\n".join([f"{clip_line(error, 300)}.", *map(outline, tables)])
