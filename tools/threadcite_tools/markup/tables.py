"""Data tables as lines of text, each row complete in itself."""

from collections.abc import Callable

from selectolax.lexbor import LexborNode

from threadcite_tools.markup.grid import children, table_grid, table_rows
from threadcite_tools.plain_text import table_row

HEADER = "Table: "


def is_data_table(table: LexborNode) -> bool:
    """As opposed to an infobox, or a table that only arranges lists and other tables side by side."""
    classes = table.attrs.sget("class")
    if "wikitable" in classes:
        return True
    if "infobox" in classes or table.attrs.sget("role") == "presentation":
        return False
    rows = [children(row, "th", "td") for row in table_rows(table)]
    has_headers = any(cell.tag == "th" for row in rows for cell in row)
    return any(len(row) > 1 for row in rows) and (has_headers or not table.css_first("td ul, td ol, td table"))


def table_lines(table: LexborNode, text_of: Callable[[LexborNode], str]) -> list[str]:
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
