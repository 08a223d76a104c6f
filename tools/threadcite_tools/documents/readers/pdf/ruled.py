"""Reads the tables that are drawn with rules.

pdfplumber finds their cells. It is given the rules that PDFium has already parsed, because its own parser takes many
times as long, and writes Arabic backwards.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from threadcite_tools.documents.readers.pdf.boxes import Box, around, is_right_to_left, rows_of, runs_of, text_of
from threadcite_tools.documents.readers.pdf.unruled import is_figure, is_prose
from threadcite_tools.plain_text import table_row

_TOLERANCE = 3
_SHORTEST_RULE = 3
_MOST_CROSSINGS = 5_000  # More than that is graph paper.
_LEAST_FILLED = 0.15  # The grid of a chart is emptier.
_LEAST_UNRULED_ROWS = 3


def with_ruled_tables(words: list[Box], rules: list[Box]) -> tuple[list[Box], list[Box]]:
    """Return the words that are in no ruled table, and each such table as one box."""
    tables = []
    for cells in _grids(rules):
        if found := _table(cells, words):
            table, taken = found
            tables.append(table)
            words = [word for word in words if word not in taken]
    return words, tables


def _grids(rules: list[Box]) -> Iterator[list[Box]]:
    """Yield the cells of each grid."""
    level = [rule for rule in rules if rule.width > max(rule.height, _SHORTEST_RULE)]
    upright = [rule for rule in rules if rule.height > max(rule.width, _SHORTEST_RULE)]
    if len(level) < 2 or not upright:
        return
    from pdfplumber import table  # Slow to import, so only for a page that may have a table.

    edges = [
        {"x0": r.left, "x1": r.right, "top": r.top, "bottom": r.bottom, "width": r.width, "height": r.height}
        | {"orientation": orientation}
        for orientation, group in (("h", level), ("v", upright))
        for r in [*group, *(_open_sides(level, upright) if orientation == "v" else ())]
    ]
    edges = table.merge_edges(edges, _TOLERANCE, _TOLERANCE, _TOLERANCE, _TOLERANCE)
    crossings = table.edges_to_intersections(edges, _TOLERANCE, _TOLERANCE)
    if len(crossings) <= _MOST_CROSSINGS:
        for cells in table.cells_to_tables(table.intersections_to_cells(crossings)):
            yield [Box("", *cell) for cell in cells]


def _open_sides(level: list[Box], upright: list[Box]) -> list[Box]:
    """Return the sides of a table that has rules between its columns but none around them."""
    frame = around(upright)
    crossed = [rule for rule in level if frame.top - _TOLERANCE <= rule.y <= frame.bottom + _TOLERANCE]
    if not crossed:
        return []
    reach = around(crossed)
    ends = [x for x in (reach.left, reach.right) if not frame.left - _TOLERANCE <= x <= frame.right + _TOLERANCE]
    return [Box("", x, frame.top, x, frame.bottom) for x in ends]


def _table(cells: list[Box], words: list[Box]) -> tuple[Box, set[Box]] | None:
    """Return the grid as a table, and the words that are in it. None if its rules do not part its rows and columns."""
    frame = around(cells)
    xs, ys = sorted({cell.left for cell in cells}), sorted({cell.top for cell in cells})
    level = [word for word in words if frame.top <= word.y < frame.bottom]
    at = {
        (row, column): cell
        for cell in cells
        for row in range(ys.index(cell.top), bisect_right(ys, cell.bottom - 1))
        for column in range(xs.index(cell.left), bisect_right(xs, cell.right - 1))
    }
    beside = [word for word in level if word.x < frame.left]
    has_labels = _are_labels(runs_of(beside), ys)
    held: defaultdict[Box, list[Box]] = defaultdict(list)
    for word in level:
        if frame.holds(word) or (has_labels and word.x < frame.left):
            place = bisect_right(ys, word.y) - 1, bisect_right(xs, word.x) - 1
            held[at.setdefault(place, Box("", 0, 0, 0, 0))].append(word)
    runs = {cell: runs_of(inside) for cell, inside in held.items()}
    if min(len(xs), len(ys)) < 2 or len(held) < max(_LEAST_FILLED * len(cells), 2) or _holds_tables(runs):
        return None
    rows = list(_rows(at, {cell: text_of(inside) for cell, inside in runs.items()}, len(ys), len(xs)))
    taken = [word for inside in held.values() for word in inside]
    used = [column for column in zip(*rows, strict=True) if any(column)][:: -1 if is_right_to_left(taken) else 1]
    text = "\n".join(table_row(row) for row in zip(*used, strict=True) if any(row))
    table = around([frame, *taken], text)
    table.order = min(word.order for word in taken)
    return table, set(taken)


def _are_labels(beside: list[Box], ys: list[float]) -> bool:
    """Return whether what stands to the left of a grid names its rows, and is not a column of the page."""
    crosses = any(run.top + run.height / 3 < y < run.bottom - run.height / 3 for run in beside for y in ys)
    return len({bisect_right(ys, run.y) for run in beside}) > len(ys) / 2 and not crosses and not is_prose(beside)


def _holds_tables(runs: dict[Box, list[Box]]) -> bool:
    """Return whether a cell holds several rows or columns of figures, as where only the headings are ruled off."""
    for inside in runs.values():
        rows = rows_of([run for run in inside if is_figure(run.text)]) if len(inside) >= _LEAST_UNRULED_ROWS else []
        if len(rows) >= _LEAST_UNRULED_ROWS or any(len(row) >= _LEAST_UNRULED_ROWS for row in rows):
            return True
    return False


def _rows(at: dict[tuple[int, int], Box], texts: dict[Box, str], height: int, width: int) -> Iterator[list[str]]:
    """Yield the texts of each row. A label that is merged down is repeated, but a figure would be counted twice."""
    for row in range(height):
        cells = [None, *(at.get((row, column)) for column in range(-1, width))]
        yield [
            ""
            if cell is None or cell is before or (cell is at.get((row - 1, column)) and _is_amount(texts.get(cell, "")))
            else texts.get(cell, "")
            for column, (before, cell) in enumerate(pairwise(cells), -1)
        ]


def _is_amount(text: str) -> bool:
    return is_figure(text) and not re.fullmatch(r"(19|20)\d\d", text)
