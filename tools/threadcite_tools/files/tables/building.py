"""Builds typed tables from sheets, by putting layout, names and types together."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from typing import NamedTuple

from threadcite_tools.documents.extracted import Sheet
from threadcite_tools.files.stored import FRACTION, Column, Table
from threadcite_tools.files.tables.columns import RawColumn, only
from threadcite_tools.files.tables.layout import Layout, find_table, is_quoted_whole, quoted
from threadcite_tools.files.tables.names import sql_names
from threadcite_tools.files.tables.numbers import DecimalMark
from threadcite_tools.files.tables.regions import Region, find_regions
from threadcite_tools.files.tables.rows import Row
from threadcite_tools.plain_text import clip_line

_MOST_NOTES = 8
_DETAILS_UNREAD = "Only values were read: no units, formulas, comments or pictures. Tell the user."


class _Found(NamedTuple):
    """A table, and the column of its sheet at which it starts."""

    layout: Layout
    left: int


def build_tables(sheets: list[Sheet], file_name: str) -> list[Table]:
    """Return every table, named after the file and, where there are several, after its sheet and its place there.

    The texts around the tables go into their notes or, if they are too long for that, into one more table.
    """
    found = [(sheet, *split) for sheet in sheets if (split := _split(sheet))[0]]
    stem = PurePosixPath(file_name).stem
    labels = [f"{stem[:20]} {sheet.name}" if len(found) > 1 else stem for sheet, _, _ in found]
    wanted = [
        f"{label[:36]} {n}" if n > 1 else label
        for label, one in zip(labels, found, strict=True)
        for n in range(1, len(one[1]) + 1)
    ]
    *names, notes_name = sql_names([*wanted, f"{stem[:30]} notes"], "table")
    tables: list[Table] = []
    texts: list[tuple[str, int, str]] = []
    for sheet, its_tables, elsewhere in found:
        for layout, left in its_tables:
            notes = ["The sheet is hidden."] * sheet.hidden + [_DETAILS_UNREAD] * sheet.details_unread
            notes += [f"Elsewhere on the sheet: {quoted(elsewhere)}"] if elsewhere else []
            if layout.outside or not is_quoted_whole(elsewhere):
                notes.append(f"The titles, totals and remarks are in full in the table {notes_name}.")
            table = _table(names[len(tables)], sheet, layout, left)
            tables.append(replace(table, notes=table.notes + notes))
        unquoted = [row for one in its_tables for row in one.layout.outside] + elsewhere * (
            not is_quoted_whole(elsewhere)
        )
        texts += [(sheet.name, row.line, " | ".join(map(str, row.cells)).strip("| ")) for row in unquoted]
    return [*tables, _notes_table(notes_name, texts)] if texts else tables


def _split(sheet: Sheet) -> tuple[list[_Found], list[Row]]:
    """Return a sheet's tables, and what else it says: comments, and cells that are in no table."""
    regions = find_regions(sheet)
    found = [
        (region, layout) for region in regions if (layout := find_table(region.rows, set(_summaries(sheet, region))))
    ]
    is_table = [len(found) == 1 or _is_table(region, layout) for region, layout in found]
    if not any(is_table):
        is_table = [True] * len(found)
    tables = [_Found(layout, region.left) for (region, layout), kept in zip(found, is_table, strict=True) if kept]
    stray = [row for (region, _), kept in zip(found, is_table, strict=True) if not kept for row in region.rows]
    comments = [Row(row + 1, [f"Comment: {text}"]) for (row, _), text in sheet.comments.items()]
    return tables, stray + comments


def _is_table(region: Region, layout: Layout) -> bool:
    """Return whether a region holds a table, and not just the titles and remarks between tables."""
    return region.is_named or (bool(layout.rows) and sum(row.filled > 1 for row in region.rows) > 1)


def _summaries(sheet: Sheet, region: Region) -> Iterator[int]:
    return (row + 1 for row, column in sheet.summaries if 0 <= column - region.left < region.width)


def _notes_table(name: str, texts: list[tuple[str, int, str]]) -> Table:
    sheets, lines, words = (list(column) for column in zip(*texts, strict=True))
    columns = [Column("sheet", "TEXT", sheets), Column("line", "INTEGER", lines), Column("text", "TEXT", words)]
    return Table(name, columns, [])


def _table(name: str, sheet: Sheet, layout: Layout, left: int) -> Table:
    lines = [row.line for row in layout.rows]
    every = {index: [row.cells[index] for row in layout.rows] for index in range(len(layout.header))}
    saved = {index: cells for index, cells in every.items() if layout.header[index] or cells.count("") < len(cells)}
    names = sql_names([layout.header[index] for index in saved], "column")
    untyped = [RawColumn(name, cells, lines) for name, cells in zip(names, saved.values(), strict=True)]
    # Excel separates with semicolons where the comma is the decimal mark.
    usual_mark: DecimalMark = "," if sheet.delimiter == ";" else "."
    mark = only({mark for raw in untyped for mark in raw.marks}) or usual_mark
    day_first = only({order for raw in untyped for order in raw.day_first})

    columns: list[Column] = []
    warnings: list[str] = []
    shown_in: dict[str, list[str]] = {}
    for index, raw in zip(saved, untyped, strict=True):
        label, typed = layout.header[index], raw.typed(mark, day_first)
        formats = sheet.units.get(left + index, {})
        units = [formats.get(line - 1) for line in lines] if formats else []
        distinct = [FRACTION if unit == "%" else unit for unit in dict.fromkeys(units) if unit]
        # The heading is repeated only if it says more than the name, as Price ($) does.
        says_more = re.search(r"[^\w\s.:-]", label) or len(label) > len(raw.name)
        about = [label if says_more else "", *dict.fromkeys([typed.label, *distinct])]
        columns.append(replace(typed, label=" ".join(filter(None, about))))
        warnings += raw.notes
        if raw.as_written:
            columns.append(Column(_unused(f"{raw.name}_text", names), "TEXT", list(map(raw.as_written.get, raw.cells))))
        if len(distinct) > 1:
            columns.append(Column(beside := _unused(f"{raw.name}_unit", names), "TEXT", list(units)))
            warnings.append(f"{raw.name} mixes units ({', '.join(distinct)}); {beside} has each row's.")
        elif distinct:
            shown_in.setdefault(distinct[0], []).append(raw.name)
    # Programs that write workbooks seldom work their formulas out.
    if lines and not sheet.delimiter and (empty := [raw.name for raw in untyped if set(raw.cells) == {""}]):
        listed = ", ".join(empty[:_MOST_NOTES])
        warnings.append(f"Empty: {listed}. If there are formulas, the user must open and save it.")
    if rest := warnings[_MOST_NOTES:]:
        warnings[_MOST_NOTES:] = [f"There are {len(rest)} more such doubts about later columns. Tell the user."]
    about_units = [f"The unit of {clip_line(', '.join(named), 200)}: {unit}." for unit, named in shown_in.items()]
    return Table(name, columns, [*layout.notes, *about_units, *warnings])


def _unused(name: str, names: list[str]) -> str:
    while name in names:
        name += "_"
    return name
