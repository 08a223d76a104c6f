"""Puts layout, names and types together."""

import re
from dataclasses import replace
from pathlib import PurePosixPath

from threadcite_tools.documents.extracted import Sheet
from threadcite_tools.files.stored import Column, Table
from threadcite_tools.files.tables.columns import RawColumn
from threadcite_tools.files.tables.layout import Layout, find_table
from threadcite_tools.files.tables.names import sql_names
from threadcite_tools.files.tables.numbers import DecimalMark

_MOST_NOTES = 8


def build_tables(sheets: list[Sheet], file_name: str) -> list[Table]:
    """A table is named after its file and, where there are several, its sheet."""
    found = [(sheet, layout) for sheet in sheets if (layout := find_table(sheet.rows))]
    stem = PurePosixPath(file_name).stem
    names = sql_names([f"{stem[:20]} {sheet.name}" if len(found) > 1 else stem for sheet, _ in found], "table")
    return [_table(name, sheet, layout) for name, (sheet, layout) in zip(names, found, strict=True)]


def _table(name: str, sheet: Sheet, layout: Layout) -> Table:
    lines = [row.line for row in layout.rows]
    saved = [(label, [row.cells[index] for row in layout.rows]) for index, label in enumerate(layout.header)]
    saved = [(label, cells) for label, cells in saved if label or cells.count("") < len(cells)]
    names = sql_names([label for label, _ in saved], "column")
    untyped = [RawColumn(name, cells, lines) for name, (_, cells) in zip(names, saved, strict=True)]
    mark = _likely_mark(untyped, sheet.delimiter)
    orders = {order for cells in untyped for order in cells.day_first}
    day_first = next(iter(orders)) if len(orders) == 1 else None

    columns: list[Column] = []
    warnings: list[str] = []
    for (label, _), cells in zip(saved, untyped, strict=True):
        typed = cells.typed(mark, day_first)
        # The heading is repeated only if it says more than the name, as Price ($) does.
        says_more = re.search(r"[^\w\s.:-]", label) or len(label) > len(cells.name)
        columns.append(replace(typed.column, label=f"{label if says_more else ''} {typed.column.label}".strip()))
        warnings += typed.notes
        if typed.as_written:
            beside = f"{cells.name}_text"
            while beside in names:
                beside += "_"
            columns.append(Column(beside, "TEXT", typed.as_written))
    # Programs that write workbooks seldom work their formulas out.
    if lines and not sheet.delimiter and (empty := [cells.name for cells in untyped if set(cells.cells) == {""}]):
        warnings.append(
            f"Empty: {', '.join(empty[:_MOST_NOTES])}. If there are formulas, the user must open and save it."
        )
    if rest := warnings[_MOST_NOTES:]:
        warnings[_MOST_NOTES:] = [f"There are {len(rest)} more such doubts about later columns. Tell the user."]
    return Table(name, columns, [*(["The sheet is hidden."] if sheet.hidden else []), *layout.notes, *warnings])


def _likely_mark(columns: list[RawColumn], delimiter: str) -> DecimalMark:
    """Excel separates with semicolons where the comma is the decimal mark."""
    proven = {mark for cells in columns for mark in cells.marks}
    return next(iter(proven)) if len(proven) == 1 else "," if delimiter == ";" else "."
