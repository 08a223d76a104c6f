"""Builds typed tables from sheets, by putting layout, names and types together."""

import re
from dataclasses import replace
from pathlib import PurePosixPath

from threadcite_tools.documents.extracted import Sheet
from threadcite_tools.files.stored import Column, Table
from threadcite_tools.files.tables.columns import RawColumn, only
from threadcite_tools.files.tables.layout import Layout, find_table
from threadcite_tools.files.tables.names import sql_names
from threadcite_tools.files.tables.numbers import DecimalMark

_MOST_NOTES = 8


def build_tables(sheets: list[Sheet], file_name: str) -> list[Table]:
    """Return a table for each sheet that has one, named after the file and, where there are several, the sheet."""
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
    # Excel separates with semicolons where the comma is the decimal mark.
    usual_mark: DecimalMark = "," if sheet.delimiter == ";" else "."
    mark = only({mark for raw in untyped for mark in raw.marks}) or usual_mark
    day_first = only({order for raw in untyped for order in raw.day_first})

    columns: list[Column] = []
    warnings: list[str] = []
    for (label, _), raw in zip(saved, untyped, strict=True):
        typed = raw.typed(mark, day_first)
        # The heading is repeated only if it says more than the name, as Price ($) does.
        says_more = re.search(r"[^\w\s.:-]", label) or len(label) > len(raw.name)
        columns.append(replace(typed, label=f"{label if says_more else ''} {typed.label}".strip()))
        warnings += raw.notes
        if raw.as_written:
            beside = f"{raw.name}_text"
            while beside in names:
                beside += "_"
            columns.append(Column(beside, "TEXT", list(map(raw.as_written.get, raw.cells))))
    # Programs that write workbooks seldom work their formulas out.
    if lines and not sheet.delimiter and (empty := [raw.name for raw in untyped if set(raw.cells) == {""}]):
        listed = ", ".join(empty[:_MOST_NOTES])
        warnings.append(f"Empty: {listed}. If there are formulas, the user must open and save it.")
    if rest := warnings[_MOST_NOTES:]:
        warnings[_MOST_NOTES:] = [f"There are {len(rest)} more such doubts about later columns. Tell the user."]
    return Table(name, columns, [*(["The sheet is hidden."] if sheet.hidden else []), *layout.notes, *warnings])
