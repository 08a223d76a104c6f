"""Finds the table in a region of a sheet: its header, and its data without titles, totals and footnotes."""

import re
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import groupby, pairwise

from threadcite_tools.documents.extracted import Cell
from threadcite_tools.files.description import counted
from threadcite_tools.files.tables.dates import read_date
from threadcite_tools.files.tables.rows import Row, all_words, is_figure, is_year
from threadcite_tools.files.tables.totals import find_totals
from threadcite_tools.plain_text import clip_line

_MOST_TITLE_ROWS = 30
_MOST_HEADING_ROWS = 6
_SAMPLE_ROWS = 200
_QUOTED_ROWS = 5
_QUOTED_CHARS = 140
_RULE = re.compile(r"(?=.*[-=]{3})[-=:+ ]+")
_FOOTNOTE = re.compile(
    r"[*#†※`]|\(\d+ rows?\b|(sources?|notes?|fontes?|notas?|資料來源|数据来源|來源|来源|註|注|備註|备注) ?[:：]", re.I
)
_MAY_BE_TOTALS = "Kept, but leave them out of sums and counts if they are totals or remarks"


@dataclass(frozen=True)
class Layout:
    """The table that was found in a region of a sheet, with notes on what was assumed or left out."""

    header: list[str]
    rows: list[Row]
    notes: list[str]
    outside: list[Row]
    """The titles, totals and footnotes, which are not among `rows`."""


def find_table(rows: list[Row], summaries: Collection[int] = ()) -> Layout | None:
    """Return the table in these rows, or None if they are all blank. The rows at the lines `summaries` are totals."""
    if not (rows := [row for row in rows if not _is_rule(row)]):
        return None
    start = _header_position(rows)
    headings = _headings(rows[start:])
    while headings and start and len(headings) < _MOST_HEADING_ROWS and _heads_groups(rows[start - 1], headings):
        start -= 1
        headings.insert(0, rows[start])
    header = _stacked(headings) if headings else [""] * len(rows[0].cells)
    above, rows = rows[:start], rows[start + len(headings) :]
    notes = [f"Above the table: {quoted(above)}"] if above else []
    if len(headings) > 1:
        notes.append(f"Read as headings: {quoted(headings)}")
    if not any(header):
        notes.append("The first row looks like data, so the columns are numbered.")
    elif len(header) > 1:  # Files joined end to end repeat the header. In a single column it may be a coincidence.
        rows = [row for row in rows if str(row.cells[0]) != header[0] or list(map(str, row.cells)) != header]
    end = _footnotes_position(rows, sum(map(bool, header)) or len(header))
    rows, below = rows[:end], rows[end:]
    rows, totals, about_totals = _without_totals(rows, summaries)
    notes += about_totals
    if below:
        notes.append(f"Below the table: {quoted(below)}")
    outside = [row for group in (above, totals, below) if not is_quoted_whole(group) for row in group]
    return Layout(header, rows, notes + _second_table(rows) + _overflow(header, rows), outside)


def _without_totals(rows: list[Row], summaries: Collection[int]) -> tuple[list[Row], list[Row], list[str]]:
    """Return the data, the rows that are surely totals, and notes on those and on doubtful ones."""
    known = {index for index, row in enumerate(rows) if row.line in summaries} if summaries else set()
    totals = find_totals([row.cells for row in rows], known if len(known) < len(rows) else set())
    notes = [
        f"{verdict}: {quoted([rows[index] for index in positions])}"
        for verdict, positions in (("Left out as totals", totals.sure), (_MAY_BE_TOTALS, totals.doubtful))
        if positions
    ]
    if totals.hides_subtotals:
        notes.append("The rows come to a multiple of the total, so some are subtotals. Do not add up all.")
    left_out = set(totals.sure)
    return [row for index, row in enumerate(rows) if index not in left_out], [rows[i] for i in totals.sure], notes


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
        if row.filled >= usual and all_words(row):
            set_apart = row.line > rows[position - 1].line + 1
            key = str(first.cells[0])
            labelled = key.startswith("# ") or (first.filled == 2 and key.endswith((":", "：")))
            if first.filled < row.filled:
                heads_figures = not all(map(all_words, rows[position : position + 2]))
                is_pair = first.filled == 2 and key != ""
                return labelled or set_apart or not all_words(first) or (is_pair and heads_figures)
            return labelled or (set_apart and first.filled == 2 and not all_words(first))
        if row.filled > first.filled:
            break
    return False


def _headings(rows: list[Row]) -> list[Row]:
    """Return the rows of headings at the top: none if the first row is data."""
    first, *rest = rows
    sample = rest[1:_SAMPLE_ROWS] or rest
    # Under deep headings, only the last rows of a short table show which columns hold figures.
    typical = sample[min(_MOST_HEADING_ROWS - 2, len(sample) // 2) :]
    figures = [c for c in range(len(first.cells)) if _mostly(is_figure, sample, c) or _mostly(is_figure, typical, c)]
    if figures and all(_looks_like_data(first, sample, column) for column in figures):
        return []
    headings = [first]
    for row in rest[: min(len(rest), _MOST_HEADING_ROWS) - 1] if figures else ():
        if not _continues_header(headings, row, sample, figures):
            break
        headings.append(row)
    return headings


def _continues_header(headings: list[Row], row: Row, sample: list[Row], figures: list[int]) -> bool:
    """Return whether the row belongs to the header.

    It does if it has words where the data has figures, and fills gaps in the row above, or holds only units, or
    repeats the label that is merged down the header's first column.
    """
    above = headings[-1].cells
    filled = [column for column, cell in enumerate(row.cells) if cell != ""]
    over_figures = [column for column in filled if column in figures]
    if not over_figures or any(_looks_like_data(row, sample, column) for column in over_figures):
        return False
    fills_gaps = any(column and above[column] == "" for column in filled)
    return fills_gaps or filled == over_figures or row.cells[filled[0]] == above[filled[0]]


def _heads_groups(row: Row, headings: list[Row]) -> bool:
    """Return whether the row above the headings names groups of them, as 2023 and 2024 do over Q1, Q2, Q1, Q2."""
    if row.filled > 1 and _has_repeats(_stacked(headings)):
        return True
    first = next(column for column, label in enumerate(_stacked(headings)) if label)
    beside_the_labels = row.cells[first] in ("", headings[0].cells[first]) and not any(row.cells[:first])
    return beside_the_labels and row.filled > 1 and row.line + 1 == headings[0].line and all_words(row)


def _stacked(headings: list[Row]) -> list[str]:
    """Join rows of headings. Each heading also covers the blank cells to its right, while the one over it does."""
    labels: list[str] = []
    covering = [""] * len(headings)
    for column in zip(*(map(str, row.cells) for row in headings), strict=True):
        for depth, cell in enumerate(column):
            if cell or any(column[:depth]) or not any(column[depth + 1 :]):
                covering[depth] = cell
        labels.append(" ".join(label for label, _ in groupby(filter(None, covering))))
    return labels


def _has_repeats(labels: list[str]) -> bool:
    return any(label and count > 1 for label, count in Counter(labels).items())


def _mostly(holds: Callable[[Cell], bool], rows: list[Row], column: int) -> bool:
    cells = [row.cells[column] for row in rows if row.cells[column] != ""]
    return sum(map(holds, cells)) > len(cells) / 2


def _looks_like_data(row: Row, below: list[Row], column: int) -> bool:
    """Return whether the row's cell is a figure like those below. A year or a date over other numbers is a heading."""
    for is_kind in (_is_date, is_year):
        if is_kind(row.cells[column]):
            return _mostly(is_kind, below, column)
    return is_figure(row.cells[column])


def _is_date(cell: Cell) -> bool:
    return bool(read_date(str(cell)))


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
        if (row.line > previous.line + 1 and not spaced_out and not is_figure(row.text)) or _FOOTNOTE.match(row.text):
            end = index
    return end


def _second_table(rows: list[Row]) -> list[str]:
    """Return a note if another table seems to start: a row of words after a gap, below rows with figures."""
    for count, (previous, row) in enumerate(pairwise(rows[:-1]), 1):
        if row.line > previous.line + 1 and all_words(row) and not all_words(previous):
            spaced_out = rows[count + 1].line > row.line + 1 and rows[1].line > rows[0].line + 1
            if not spaced_out:
                return [f"Another table may start at {quoted([row])} If so, the first has only rowid <= {count}."]
    return []


def _overflow(header: list[str], rows: list[Row]) -> list[str]:
    """Return a note on rows that run past the header. They usually have an unquoted delimiter, which shifts values."""
    width = max((position for position, label in enumerate(header, 1) if label), default=len(header))
    long = [row for row in rows if any(cell != "" for cell in row.cells[width:])] if width < len(header) else []
    if not long:
        return []
    return [f"{counted(len(long), 'row')} with more cells than headings, so values may be shifted: {quoted(long[:1])}"]


def quoted(rows: list[Row]) -> str:
    """Return the first few rows for a note, each cut short if it is long."""
    shown = "; ".join(f'row {row.line} "{clip_line(row.text, _QUOTED_CHARS)}"' for row in rows[:_QUOTED_ROWS])
    return shown + (f" and {len(rows) - _QUOTED_ROWS} more." if len(rows) > _QUOTED_ROWS else ".")


def is_quoted_whole(rows: list[Row]) -> bool:
    return len(rows) <= _QUOTED_ROWS and all(len(row.text) <= _QUOTED_CHARS for row in rows)
