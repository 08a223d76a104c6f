"""Reads an HTML table: as a grid of cells, or as lines of text with each row complete in itself."""

import re
from collections.abc import Callable

from selectolax.lexbor import LexborNode

from threadcite_tools.plain_text import table_row

HEADER = "Table: "
_WIDEST_SPAN = 100


def children(node: LexborNode, *tags: str) -> list[LexborNode]:
    return [child for child in node.iter() if child.tag in tags]


def _rows(table: LexborNode) -> list[LexborNode]:
    return [row for group in children(table, "thead", "tbody", "tfoot") for row in children(group, "tr")]


def table_grid(table: LexborNode) -> list[list[LexborNode | None]]:
    """Return the cell at each position where a browser shows it. One that spans several is found at all of them."""
    rows = _rows(table)
    placed: list[dict[int, LexborNode]] = [{} for _ in rows]
    for top, row in enumerate(rows):
        left = 0
        for cell in children(row, "th", "td"):
            while left in placed[top]:
                left += 1
            columns = range(left, left + min(_span(cell, "colspan") or 1, _WIDEST_SPAN))
            for covered in placed[top : top + (_span(cell, "rowspan") or len(rows))]:
                covered.update(dict.fromkeys(columns, cell))
    # Editors write colspan=99 for "all the way"; a column is real only if some cell starts in it.
    starts = sorted({column for row in placed for column in row if row.get(column - 1) is not row[column]})
    return [[row.get(column) for column in starts] for row in placed if row]


def _span(cell: LexborNode, name: str) -> int:
    digits = re.match(r"\s*([0-9]{1,6})", cell.attrs.sget(name))
    return int(digits[1]) if digits else 1


def is_data_table(table: LexborNode) -> bool:
    """Return whether it holds data, unlike an infobox or a table that only sets lists and tables side by side."""
    classes = table.attrs.sget("class")
    if "wikitable" in classes:
        return True
    if "infobox" in classes or table.attrs.sget("role") == "presentation":
        return False
    rows = [children(row, "th", "td") for row in _rows(table)]
    has_headers = any(cell.tag == "th" for row in rows for cell in row)
    return any(len(row) > 1 for row in rows) and (has_headers or not table.css_first("td ul, td ol, td table"))


def table_lines(table: LexborNode, text_of: Callable[[LexborNode], str]) -> list[str]:
    """Return one line with the caption and column names, then a line for each row."""
    grid = table_grid(table)
    texts = {cell: text_of(cell) for cell in {cell for row in grid for cell in row if cell}}
    depth = next((n for n, row in enumerate(grid) if any(c and c.tag == "td" and texts[c] for c in row)), 1)
    # A cell across the whole table is a title or a divider, not a value of each column.
    rows = [[texts[cell] if cell else "" for cell in (row[:1] if len(set(row)) == 1 else row)] for row in grid]
    head, body = rows[:depth], rows[depth:]

    titles = [*map(text_of, children(table, "caption")), *(row[0] for row in head if len(row) == 1)]
    stacks = zip(*(row for row in head if len(row) > 1), strict=True)
    columns = [" ".join(dict.fromkeys(filter(None, stack))) for stack in stacks]
    header = " ".join([*titles, table_row(columns) if columns else ""])
    return [HEADER + header, *(table_row(row) for row in body if any(row))]
