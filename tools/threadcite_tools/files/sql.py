"""Runs one read-only query over a thread's tables, in a database that lasts only as long as the query."""

import re
import sqlite3
import time
from contextlib import closing
from decimal import Decimal
from itertools import islice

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
    """Return the query with its result, as a source. Of tables with one name, it sees the earliest in `contents`."""
    tables: dict[str, tuple[str, Table]] = {}
    for file, content in contents.items():
        for table in unpack_tables(content):
            tables.setdefault(table.name, (file, table))
    sql = sql.strip().rstrip("; \n")
    words = set(regex.findall(r"[\w\p{N}]+", sql.lower()))
    used = [(file, table) for file, table in tables.values() if table.name in words]
    notes = [note for _, table in used for note in _notes(table, sql)]
    if "/" in sql and not re.search(r"\d\.\d|\b(real|float)\b", sql, re.I):
        notes.append("An integer divided by an integer loses its fraction; multiply by 1.0 first.")
    try:
        with closing(_database([table for _, table in used])) as database:
            aggregates.install(database, sql)
            result = _result(database.execute(_strictly_quoted(sql)), chars - len("\n".join([sql, *notes])) - 300)
    except (sqlite3.Error, UnicodeError) as error:
        relevant = used if str(error).startswith("no such column") and used else list(tables.values())
        raise ToolError(_advice(str(error), [table for _, table in relevant])[:chars]) from None
    if not used:
        raise ToolError(_advice("no such table in the query", [table for _, table in tables.values()])[:chars])
    files = ", ".join(dict.fromkeys(file for file, _ in used))
    text = "\n".join([sql, result, *notes])
    # A title counts as evidence, so it holds the file's own words and none of the model's.
    named = [column.name for _, table in used for column in table.columns if column.name in words]
    subject = ", ".join(dict.fromkeys(named or [table.name for _, table in used]))
    title = f"{clip_line(files, 100)}, query on {clip_line(subject, 100)}"
    return Source(title=title, text=text, computed=True)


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


def _database(tables: list[Table]) -> sqlite3.Connection:
    """Load the tables into memory, in a database that allows only reading, for a limited time."""
    database = sqlite3.connect(":memory:")
    database.execute("PRAGMA temp_store = MEMORY")  # Nothing of a user's file is left on disk.
    for table in tables:
        # Names hold only letters, digits and underscores.
        columns = ", ".join(f"`{c.name}` {'TEXT' if c.type == 'DATE' else c.type}" for c in table.columns)
        database.execute(f"CREATE TABLE `{table.name}` ({columns})")
        rows = zip(*(column.values for column in table.columns), strict=True)
        database.executemany(f"INSERT INTO `{table.name}` VALUES ({', '.join('?' * len(table.columns))})", rows)
    database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _MOST_VALUE_BYTES)
    database.set_authorizer(lambda action, *_: sqlite3.SQLITE_OK if action in _READING else sqlite3.SQLITE_DENY)
    deadline = time.monotonic() + QUERY_SECONDS
    database.set_progress_handler(lambda: time.monotonic() > deadline, 10_000)
    return database


def _strictly_quoted(sql: str) -> str:
    """Rewrite each "name" as `name`. SQLite takes a misspelt "name" for a string, and goes on to a wrong answer."""

    def requote(found: re.Match[str]) -> str:
        return found[0] if found[1] is None else "`" + found[1].replace('""', '"').replace("`", "``") + "`"

    return _QUOTED_OR_COMMENT.sub(requote, sql)


def _result(cursor: sqlite3.Cursor, room: int) -> str:
    """Write as many rows as fit, and say how many there are."""
    if not cursor.description:
        raise sqlite3.DatabaseError("not authorized")
    lines = [table_row(name for name, *_ in cursor.description)]
    rows = cursor.fetchmany(MOST_RESULT_ROWS)
    room -= len(lines[0])
    for row in rows:
        line = table_row(map(_shown, row))
        if len(line) >= room and len(lines) > 1:
            break
        lines.append(clip_line(line, max(room, 200)))
        room -= len(line) + 1
    count = len(rows) + sum(1 for _ in islice(cursor, _MOST_COUNTED_ROWS - len(rows)))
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
