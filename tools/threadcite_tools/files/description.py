"""Describes a file to the model, along with the message that brought it."""

from itertools import islice

from threadcite.log.omissions import page_ranges
from threadcite_tools.documents.extracted import ExtractedText
from threadcite_tools.files.stored import Column, SqlValue, Table
from threadcite_tools.plain_text import clip_line

_MOST_CHARS = 3_000
_MOST_COLUMNS = 60
_MOST_CHOICES = 8
_MOST_SAMPLED_COLUMNS = 20


def describe_text(found: ExtractedText) -> str:
    pages, unit = found.pages, found.unit if found.paged else "part"
    opening = next(page for page in pages if page.strip())
    about = f'titled "{clip_line(found.title, 100)}"' if found.title else f'beginning "{clip_line(opening[:500], 100)}"'
    sentences = [f"{counted(len(pages), unit)}, {about}."]
    if blank := sum(not page.strip() for page in pages):
        sentences.append(f"No text on {counted(blank, unit)} (blank or scanned).")
    if found.scanned:
        sentences.append(f"Read from a scan, so it may be misread: p. {page_ranges(found.scanned)}.")
    return " ".join([*sentences, "Use read_file."])


def describe_tables(tables: list[Table]) -> str:
    """Describe the tables as fully as fits. A query that names a wrong table or column is told the right ones."""
    for describe in (_in_full, outline):
        if len(text := "\n".join(map(describe, tables))) <= _MOST_CHARS or len(tables) == 1:
            return f"Use query_table.\n{text}"
    names = ", ".join(f"{table.name} ({_rows(table)})" for table in tables)
    return f"Use query_table; SELECT * FROM a table LIMIT 2 shows its columns. Tables: {clip_line(names, _MOST_CHARS)}"


def outline(table: Table) -> str:
    """Return one line with the table's name, size and columns."""
    return f"Table {table.name} ({_rows(table)}): {_listed([f'{c.name} {c.type}' for c in table.columns])}"


def _in_full(table: Table) -> str:
    """Describe a table with its columns, two sample rows and its notes."""
    rows = islice(zip(*(column.values for column in table.columns[:_MOST_SAMPLED_COLUMNS]), strict=True), 2)
    lines = [
        f"Table {table.name} ({_rows(table)}): {_listed(list(map(_column, table.columns)))}",
        *(f"Row: {' | '.join(map(_sample, row))}" for row in rows),
        *(f"Note: {note}" for note in table.notes),
    ]
    return "\n".join(lines)


def _column(column: Column) -> str:
    text = f"{column.name} {column.type}" + (f" ({clip_line(column.label, 60)})" if column.label else "")
    choices = dict.fromkeys(value for value in column.values if value is not None)
    # A filter has to spell these exactly.
    if column.type == "TEXT" and 0 < len(choices) <= min(_MOST_CHOICES, len(column.values) / 2):
        text += f" {{{'; '.join(map(_sample, choices))}}}"
    return text


def _listed(columns: list[str]) -> str:
    rest = len(columns) - _MOST_COLUMNS
    return ", ".join(columns[:_MOST_COLUMNS]) + (f" and {rest} more, up to {columns[-1]}" if rest > 0 else "")


def _rows(table: Table) -> str:
    return counted(len(table.columns[0].values), "row")


def _sample(value: SqlValue) -> str:
    return "NULL" if value is None else clip_line(str(value), 30)


def counted(count: int, unit: str) -> str:
    """Return a count with its unit, such as "1 row" or "1,200 rows"."""
    return f"{count:,} {unit}{'' if count == 1 else 's'}"
