"""Writes the lines of one column of a page, as a table where their cells line up."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from threadcite_tools.documents.readers.pdf.boxes import Box, around, is_right_to_left, rows_of, text_of
from threadcite_tools.plain_text import table_row

Row = list[Box]

_FIGURE = re.compile(r"[-−+(]?[A-Z]{0,2}[$€£¥₹]? ?[-−(]?\d[\d.,' ]*[%)€]*")
_MARKER = re.compile(r"[^\w$€£¥₹%☐☒]|\(?(\d{1,2}|[a-z]|[ivx]+)[.)]|\d+(\.\d+)+\.")
_NUMBERED = re.compile(r"\d{1,2}(\.\d+)* [^\W\d]")
_CURRENCY = re.compile(r"[A-Z]{0,2}[$€£¥₹]")
_LEAST_PROSE_LINES = 3
_MOST_LONE_LINES = 4  # Between the rows of one table.
_WIDEST_ROW_GAP = 3  # In lines.


def is_figure(text: str) -> bool:
    return bool(_FIGURE.fullmatch(text))


def is_prose(runs: Sequence[Box]) -> bool:
    """Return whether they include running text: long lines of one width, of which many begin in mid-sentence."""
    long = [run for run in runs if run.width > 8 * run.height and " | " not in run.text]
    widest = sorted(run.width for run in long)[len(long) * 3 // 4] if long else 0
    full = [run for run in long if run.width > 0.75 * widest]
    running = sum(run.text[0].isalpha() and not run.text[0].isupper() for run in full)
    return len(full) >= _LEAST_PROSE_LINES and running >= 0.4 * len(full)


def lines_of(boxes: Sequence[Box]) -> Iterator[str]:
    """Yield the lines from the top. A lone line with gaps has bars in them; several that line up are a table."""
    edges = Counter(round(box.left) for box in boxes)
    rows = [_without_lone_signs(row, edges) for row in rows_of(boxes)]
    start = 0
    while start < len(rows):
        block = rows[start : _table_end(rows, start)]
        yield from _table(block) if sum(len(row) > 1 for row in block) > 1 else map(_line, block)
        start += len(block)


def _line(row: Row) -> str:
    return " | ".join(box.text for box in row[:: -1 if len(row) > 1 and is_right_to_left(row) else 1])


def _without_lone_signs(row: Row, edges: Counter[int]) -> Row:
    """Join a bullet to its item, a currency sign to its amount, and the pieces of a line that was drawn in pieces.

    `edges` counts the boxes that begin at each place. Where several do, a column begins and not a piece.
    """
    cells = row[:1]
    for before, box in pairwise(row):
        gap = box.left - cells[-1].right
        is_bullet = len(row) == 2 and gap < 4 * box.height and _MARKER.fullmatch(before.text)
        is_numbered = len(row) == 2 and gap < 2 * box.height and _NUMBERED.match(f"{before.text} {box.text}")
        is_piece = gap < 0.3 * min(box.height, before.height) and not (is_figure(before.text) and is_figure(box.text))
        is_piece &= edges[round(box.left)] < 3
        is_ticked = before.text in "☐☒" and gap < 2 * box.height
        is_amount = _CURRENCY.fullmatch(before.text) and not box.text[0].isalpha()
        if is_bullet or is_numbered or is_piece or is_ticked or is_amount:
            cells[-1] = around([cells[-1], box], text_of([cells[-1], box]))
        else:
            cells.append(box)
    return cells


def _table_end(rows: list[Row], start: int) -> int:
    """Return the index after the last row of the table that begins at `start`, or after that row if none does."""
    end = start + 1
    first = next((row for row in rows[start : start + 2] if len(row) > 1), None)
    if first is None or (first is not rows[start] and not _interlock(rows[start], first)):
        return end
    second_column = first[1].left
    for index in range(start + 1, len(rows)):
        row, above = rows[index], rows[index - 1]
        if row[0].top - above[0].bottom > _WIDEST_ROW_GAP * above[0].height or "\n" in row[0].text:
            break
        if index - end > _MOST_LONE_LINES:
            break
        if len(row) > 1:
            end, second_column = index + 1, max(row[1].left, min(second_column, row[-1].left))
        elif row[0].left < rows[end - 1][0].right and row[0].right > second_column:  # It runs across the columns.
            break
        elif index == end and (_interlock(above, row) or (row[0].left > above[0].right and _continues(row, above))):
            end += 1
    return end


def _table(rows: list[Row]) -> Iterator[str]:
    columns = _columns(rows)
    grid: list[list[list[Box]]] = []
    for above, row in pairwise([[], *rows]):
        places = [_place(box, columns) for box in row]
        fits = above and not any(grid[-1][at] and is_figure(box.text) for at, box in zip(places, row, strict=True))
        if not (fits and (_interlock(above, row) or (len(row) < sum(map(bool, grid[-1])) and _continues(row, above)))):
            grid.append([[] for _ in columns])
        for place, box in zip(places, row, strict=True):
            grid[-1][place].append(box)
    step = -1 if is_right_to_left([box for row in rows for box in row]) else 1
    for cells in grid:
        yield table_row([_cell(cell) for cell in cells][::step])


def _place(box: Box, columns: list[Box]) -> int:
    """Return the first column that the box reaches into."""
    return next((place for place, column in enumerate(columns) if box.left < column.right), len(columns) - 1)


def _interlock(above: Row, row: Row) -> bool:
    """Return whether two lines are one row, in which one-line cells stand level with the middle of longer ones."""
    overlap = any(one.left < other.right and other.left < one.right for one in above for other in row)
    return not overlap and row[0].y - above[0].y < 0.8 * min(row[0].height, above[0].height)


def _cell(boxes: list[Box]) -> str:
    """Return a cell's text. Two figures that fell into one column stay apart."""
    return "; ".join(box.text for box in boxes) if all(is_figure(box.text) for box in boxes) else text_of(boxes)


def _continues(row: Row, above: Row) -> bool:
    """Return whether the row holds only further lines of the cells above: words close under them, drawn next."""

    def goes_on(box: Box) -> bool:
        overlapped = [other for other in above if other.left < box.right and box.left < other.right]
        if len(overlapped) != 1 or is_figure(box.text) or box.top - overlapped[0].bottom > 0.5 * box.height:
            return False
        [over] = overlapped
        if box.text[0].islower() and " " in over.text:
            return True
        drawn_between = any(over.order < other.order < box.order for other in above)
        return box.order > over.order and not drawn_between and over is not above[-1]

    return all(map(goes_on, row))


def _columns(rows: list[Row]) -> list[Box]:
    """Return the columns from the left. The fullest rows set them, and a cell that spans two changes none."""
    columns: list[Box] = []
    for row in sorted(rows, key=len, reverse=True):
        for box in row:
            overlapped = [column for column in columns if column.left < box.right and box.left < column.right]
            if not overlapped:
                columns.append(around([box]))
            elif len(overlapped) == 1 and len(row) > 1:
                [column] = overlapped
                column.left, column.right = min(column.left, box.left), max(column.right, box.right)
    return sorted(columns, key=lambda column: column.left)
