"""Puts a page's text in reading order: from the top, and one column after another."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, pairwise
from operator import attrgetter

from threadcite_tools.documents.readers.pdf.boxes import Box, is_right_to_left, rows_of, without_soft_hyphens
from threadcite_tools.documents.readers.pdf.unruled import is_figure, is_prose, lines_of

_LEAST_LINES = 2
_MOST_GUTTERS_TRIED = 12
_DEEPEST = 12
_LONGEST_CELL = 30
_LABEL = re.compile(r".{1,4}|.*[:：]")
_BULLET = re.compile(r"[•◦▪■●·–*\ue000-\uf8ff-]")


def page_text(boxes: list[Box]) -> str:
    """Return the text of a page's runs of words and its tables. What is set on end or on a slant comes last."""
    lines = [line for column in _columns([box for box in boxes if not box.turned], 0) for line in lines_of(column)]
    text = without_soft_hyphens("\n".join([*lines, " ".join(box.text for box in boxes if box.turned)]))
    # Characters beyond U+FFFF may arrive as two halves.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").strip()


def _columns(boxes: list[Box], depth: int) -> Iterator[list[Box]]:
    """Cut the boxes into blocks that are each read from top to bottom, and yield those in order."""
    rows = rows_of(boxes)
    for gutter in _gutters(rows) if depth < _DEEPEST else ():
        for start, stop in _stretches(rows, gutter):
            above, within, below = (list(chain(*part)) for part in (rows[:start], rows[start:stop], rows[stop:]))
            left, right = [box for box in within if box.x < gutter], [box for box in within if box.x >= gutter]
            if _are_columns(left, right):
                for part in (above, *((right, left) if is_right_to_left(within) else (left, right)), below):
                    yield from _columns(part, depth + 1)
                return
    yield boxes


def _gutters(rows: list[list[Box]]) -> list[float]:
    """Return the places where a column may end: just before many boxes that have another to their left."""
    boxes = [box for row in rows for box in row]
    narrowest = min((box.right for box in boxes), default=0)
    starts = Counter(int(box.left // 2) * 2 - 1 for box in boxes if box.left > narrowest + box.height / 2)
    ends = Counter(int(box.right // 2) * 2 + 3 for box in boxes) if is_right_to_left(boxes) else Counter()
    return [x for x, count in (starts + ends).most_common(_MOST_GUTTERS_TRIED) if count >= _LEAST_LINES]


def _stretches(rows: list[list[Box]], gutter: float) -> Iterator[tuple[int, int]]:
    """Yield each range of rows that the gutter runs through. Blank lines end one, as under a running head."""
    start, reached = 0, rows[0][0].bottom
    for index, row in enumerate(rows):
        crosses = any(box.left < gutter < box.right for box in row)
        if crosses or min(box.top for box in row) - reached > 2 * min(box.height for box in row):
            if index > start:
                yield start, index
            start = index + crosses
        reached = max(reached, *(box.bottom for box in row))
    yield start, len(rows)


def _are_columns(left: list[Box], right: list[Box]) -> bool:
    """Return whether two blocks side by side are read one after the other, and not across as a table is."""
    if min(len(left), len(right)) < _LEAST_LINES:
        return False
    on_the_left = set(left)
    drawn = sorted([*left, *right], key=attrgetter("order"))
    crossings = sum((one in on_the_left) != (other in on_the_left) for one, other in pairwise(drawn))
    rows = [rows_of(left), rows_of(right)]
    fewer = min(map(len, rows))
    aligned = sum(map(len, rows)) - len(rows_of(drawn)) >= 0.8 * fewer
    if aligned and (_mostly(_LABEL.fullmatch, left) or _mostly(is_figure, left) or _mostly(is_figure, right)):
        return False
    if is_prose(left) and is_prose(right):
        # A table with sentences in its cells is drawn cell by cell, and so crosses over every few lines.
        return crossings <= 4 or crossings >= 1.5 * fewer or not aligned
    if crossings > (2 if fewer > 2 else 1):
        return False
    is_short = all(len(box.text) <= _LONGEST_CELL for box in left) and not _mostly(_BULLET.match, drawn)
    has_cells = any(len(side) > 1.5 * len(its_rows) for side, its_rows in zip((left, right), rows, strict=True))
    return is_prose(left) or is_prose(right) or not (aligned and (is_short or has_cells))


def _mostly(holds: Callable[[str], object], boxes: list[Box]) -> bool:
    return sum(bool(holds(box.text)) for box in boxes) >= 0.6 * len(boxes)
