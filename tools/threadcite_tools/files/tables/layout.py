"""Finds the table in a sheet: its header, and its data without titles, totals and footnotes."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from threadcite_tools.documents.extracted import Cell
from threadcite_tools.files.description import counted
from threadcite_tools.files.tables.dates import read_date
from threadcite_tools.files.tables.numbers import read_number
from threadcite_tools.files.tables.totals import find_totals
from threadcite_tools.plain_text import clip_line

_MOST_TITLE_ROWS = 30
_SAMPLE_ROWS = 200
_RULE = re.compile(r"(?=.*[-=]{3})[-=:+ ]+")
_FOOTNOTE = re.compile(
    r"[*#†※`]|\(\d+ rows?\b|(sources?|notes?|fontes?|notas?|資料來源|数据来源|來源|来源|註|注|備註|备注) ?[:：]", re.I
)
_MAY_BE_TOTALS = "Kept, but leave them out of sums and counts if they are totals or remarks"


class Row(NamedTuple):
    """A row's cells, with its line number in the file."""

    line: int
    cells: list[Cell]

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    @property
    def text(self) -> str:
        return " ".join(str(cell) for cell in self.cells if cell != "")


@dataclass(frozen=True)
class Layout:
    """The table that was found in a sheet, with notes on what was assumed or left out."""

    header: list[str]
    rows: list[Row]
    notes: list[str]


def find_table(grid: list[list[Cell]]) -> Layout | None:
    """Return the table in a sheet's cells, or None if they are all blank."""
    width = max(map(len, grid), default=0)
    rows = [Row(line, cells + [""] * (width - len(cells))) for line, cells in enumerate(grid, 1)]
    if not (rows := [row for row in rows if row.filled and not _is_rule(row)]):
        return None
    start = _header_position(rows)
    header, data = _split_header(rows[start:])
    if start and rows[start - 1].filled > 1 and _has_repeats(header):  # As in 2023 and 2024 over Q1, Q2, Q1, Q2.
        start -= 1
        header = _stacked(list(map(str, rows[start].cells)), header)
    above, headings, rows = rows[:start], rows[start : len(rows) - len(data)], data
    notes = [f"Above the table: {_quoted(above)}"] if above else []
    if len(headings) > 1:
        notes.append(f"Read as headings: {_quoted(headings)}")
    if not any(header):
        notes.append("The first row looks like data, so the columns are numbered.")
    elif len(header) > 1:  # Files joined end to end repeat the header. In a single column it may be a coincidence.
        rows = [row for row in rows if str(row.cells[0]) != header[0] or list(map(str, row.cells)) != header]
    end = _footnotes_position(rows, sum(map(bool, header)) or width)
    rows, below = rows[:end], rows[end:]
    rows, about_totals = _without_totals(rows)
    notes += about_totals
    if below:
        notes.append(f"Below the table: {_quoted(below)}")
    return Layout(header, rows, notes + _second_table(rows) + _overflow(header, rows))


def _without_totals(rows: list[Row]) -> tuple[list[Row], list[str]]:
    """Return the rows without those that are surely totals, and notes on those and on doubtful ones."""
    totals = find_totals([row.cells for row in rows])
    notes = [
        f"{verdict}: {_quoted([rows[index] for index in positions])}"
        for verdict, positions in (("Left out as totals", totals.sure), (_MAY_BE_TOTALS, totals.doubtful))
        if positions
    ]
    if totals.hides_subtotals:
        notes.append("The rows come to a multiple of the total, so some are subtotals. Do not add up all.")
    left_out = set(totals.sure)
    return [row for index, row in enumerate(rows) if index not in left_out], notes


def _is_rule(row: Row) -> bool:
    """Return whether the row is the line that Markdown and database consoles draw under headings."""
    return str(row.cells[-1])[:1] in "-=:" and bool(_RULE.fullmatch(row.text))


def _header_position(rows: list[Row]) -> int:
    """Return the index of the first row that is about as wide as the data."""
    counts = Counter(row.filled for row in rows[:_SAMPLE_ROWS])
    usual = max(counts, key=lambda filled: (counts[filled] * filled, filled))
    for index, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        # pandas leaves the heading of its index blank.
        beside_index = usual == len(row.cells) == 2 and row.cells[0] == ""
        if (row.filled > usual / 2 or beside_index) and not _is_preamble(rows[index:_MOST_TITLE_ROWS], usual):
            return index
    return 0


def _is_preamble(rows: list[Row], usual: int) -> bool:
    """Return whether the first row is something like `Exported: 2024-01-31`, with the real header further down."""
    first = rows[0]
    for position, row in enumerate(rows[1:], 1):
        if row.filled >= usual and _all_words(row):
            set_apart = row.line > rows[position - 1].line + 1
            key = str(first.cells[0])
            labelled = key.startswith("# ") or (first.filled == 2 and key.endswith((":", "：")))
            if first.filled < row.filled:
                heads_figures = not all(map(_all_words, rows[position : position + 2]))
                is_pair = first.filled == 2 and key != ""
                return labelled or set_apart or not _all_words(first) or (is_pair and heads_figures)
            return labelled or (set_apart and first.filled == 2 and not _all_words(first))
        if row.filled > first.filled:
            break
    return False


def _split_header(rows: list[Row]) -> tuple[list[str], list[Row]]:
    """Return the headings, from one row or two, and the data. They are blank if the first row is data."""
    first, *rest = rows
    labels = list(map(str, first.cells))
    sample = rest[1:_SAMPLE_ROWS] or rest
    figures = [column for column in range(len(labels)) if _mostly(_is_figure, sample, column)]
    if figures and all(_looks_like_data(first, sample, column) for column in figures):
        return [""] * len(labels), rows
    if figures and len(rest) > 1 and _continues_header(labels, rest[0], sample, figures):
        return _stacked(labels, list(map(str, rest[0].cells))), rest[1:]
    return labels, rest


def _continues_header(labels: list[str], second: Row, sample: list[Row], figures: list[int]) -> bool:
    """Return whether the second row belongs to the header.

    It does if it has words where the data has figures, and either fills gaps in the first row or holds only units.
    """
    filled = [column for column, cell in enumerate(second.cells) if cell != ""]
    over_figures = [column for column in filled if column in figures]
    if not over_figures or any(_looks_like_data(second, sample, column) for column in over_figures):
        return False
    return any(column and not labels[column] for column in filled) or filled == over_figures


def _stacked(upper: list[str], lower: list[str]) -> list[str]:
    """Join two rows of headings. An upper one also covers the blank cells to its right."""
    labels, group = [], ""
    for above, below in zip(upper, lower, strict=True):
        group = above or (group if below else "")
        labels.append(below if group == below else f"{group} {below}".strip())
    return labels


def _has_repeats(labels: list[str]) -> bool:
    return any(label and count > 1 for label, count in Counter(labels).items())


def _mostly(holds: Callable[[Cell], bool], rows: list[Row], column: int) -> bool:
    cells = [row.cells[column] for row in rows if row.cells[column] != ""]
    return sum(map(holds, cells)) > len(cells) / 2


def _looks_like_data(row: Row, below: list[Row], column: int) -> bool:
    """Return whether the row's cell is a figure like those below. A year or a date over other numbers is a heading."""
    for is_kind in (_is_date, _is_year):
        if is_kind(row.cells[column]):
            return _mostly(is_kind, below, column)
    return _is_figure(row.cells[column])


def _is_date(cell: Cell) -> bool:
    return bool(read_date(str(cell)))


def _is_figure(cell: Cell) -> bool:
    return not isinstance(cell, str) or cell.isdigit() or bool(read_number(cell) or read_date(cell))


def _is_year(cell: Cell) -> bool:
    return bool(re.fullmatch(r"(19|20)\d\d", str(cell)))


def _all_words(row: Row) -> bool:
    """Return whether every cell could be a heading: words, or a year."""
    return all(not _is_figure(cell) or _is_year(cell) for cell in row.cells)


def _footnotes_position(rows: list[Row], width: int) -> int:
    """Return the index at which footnotes begin: lone cells at the end that are set apart, or worded like notes.

    Any other lone cell may be a record with gaps.
    """
    end = len(rows)
    for index in range(len(rows) - 1, 0, -1):
        row, previous = rows[index], rows[index - 1]
        if row.filled > 1 or width == 1:
            break
        spaced_out = index > 1 and rows[1].line > rows[0].line + 1
        if (row.line > previous.line + 1 and not spaced_out and not _is_figure(row.text)) or _FOOTNOTE.match(row.text):
            end = index
    return end


def _second_table(rows: list[Row]) -> list[str]:
    """Return a note if another table seems to start: a row of words after a gap, below rows with figures."""
    for count, (previous, row) in enumerate(pairwise(rows[:-1]), 1):
        if row.line > previous.line + 1 and _all_words(row) and not _all_words(previous):
            spaced_out = rows[count + 1].line > row.line + 1 and rows[1].line > rows[0].line + 1
            if not spaced_out:
                return [f"Another table may start at {_quoted([row])} If so, the first has only rowid <= {count}."]
    return []


def _overflow(header: list[str], rows: list[Row]) -> list[str]:
    """Return a note on rows that run past the header. They usually have an unquoted delimiter, which shifts values."""
    width = max((position for position, label in enumerate(header, 1) if label), default=len(header))
    long = [row for row in rows if any(cell != "" for cell in row.cells[width:])] if width < len(header) else []
    if not long:
        return []
    return [f"{counted(len(long), 'row')} with more cells than headings, so values may be shifted: {_quoted(long[:1])}"]


def _quoted(rows: list[Row]) -> str:
    shown = "; ".join(f'row {row.line} "{clip_line(row.text, 80)}"' for row in rows[:3])
    return shown + (f" and {len(rows) - 3} more." if len(rows) > 3 else ".")
