"""Cuts a sheet into the rectangles that each hold one table, with its titles and footnotes."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from threadcite_tools.documents.extracted import Area, Cell, Sheet
from threadcite_tools.files.tables.rows import Row, all_words, is_figure

_DEEPEST = 8
_MOST_TABLES = 100
_MOST_TITLES = 5
_SAMPLE_ROWS = 50
_DENSE = 0.7


class Region:
    """Some rows of a sheet, cut to some of its columns. Blank rows are left out."""

    def __init__(self, rows: list[Row], left: int = 0, is_named: bool = False) -> None:
        self.rows = [row for row in rows if row.filled]
        self.left = left
        self.is_named = is_named

    @property
    def width(self) -> int:
        return len(self.rows[0].cells) if self.rows else 0

    def columns(self, start: int, stop: int) -> "Region":
        return Region([Row(row.line, row.cells[start:stop]) for row in self.rows], self.left + start)


def find_regions(sheet: Sheet) -> list[Region]:
    """Return the sheet's regions from the top: the ranges that the workbook names, and the rest as blanks part it."""
    width = max(map(len, sheet.rows), default=0)
    rows = [Row(line, cells + [""] * (width - len(cells))) for line, cells in enumerate(sheet.rows, 1)]
    named = [_take(rows, area) for area in sheet.tables if area.top < len(rows)]
    rest = Region(rows)
    parts = list(_cut(rest, is_export=bool(sheet.delimiter)))
    found = [region for region in [*named, *(parts if len(parts) <= _MOST_TABLES else [rest])] if region.rows]
    return sorted(found, key=lambda region: (region.rows[0].line, region.left))


def _take(rows: list[Row], area: Area) -> Region:
    """Return a named range, with its title and any rows typed right under it, and blank its cells in `rows`."""
    taken = []
    over = Row(0, rows[area.top - 1].cells[area.left : area.right] if area.top else [])
    is_titled = over.filled == 1 < len(over.cells) and all_words(over)
    for index in range(area.top - is_titled, len(rows)):
        line, cells = rows[index]
        row = Row(line, cells[area.left : area.right])
        if index >= area.bottom and (not row.filled or all_words(row)):
            break
        taken.append(row)
        blanks: list[Cell] = [""] * len(row.cells)
        cells[area.left : area.right] = blanks
    return Region(taken, area.left, is_named=True)


def _cut(region: Region, is_export: bool, depth: int = 0) -> Iterator[Region]:
    parts = (_side_by_side(region) or _stacked(region, is_export)) if depth < _DEEPEST and region.rows else []
    for part in parts:
        yield from _cut(part, is_export, depth + 1)
    if not parts:
        yield region


def _side_by_side(region: Region) -> list[Region]:
    """Return the parts that blank columns set apart, or nothing if those only space out the columns of one table."""
    used = [any(row.cells[column] != "" for row in region.rows) for column in range(region.width)]
    spans = [
        (run[0], run[-1] + 1)
        for is_used, group in groupby(range(len(used)), used.__getitem__)
        if is_used and (run := list(group))
    ]
    starts = [0]
    for (_, end), (start, stop) in pairwise(spans):
        if _are_two(region.columns(starts[-1], end), region.columns(start, stop), gap=start - end):
            starts.append(start)
    return [region.columns(*span) for span in pairwise([*starts, region.width])] if len(starts) > 1 else []


def _are_two(left: Region, right: Region, gap: int) -> bool:
    """Return whether two blocks side by side are tables of their own, each with its labels or of its own length."""
    wide = [[row for row in block.rows if row.filled > 1] for block in (left, right)]
    if min(map(len, wide)) < 2:
        return False
    lines = [{row.line for row in block.rows} for block in (left, right)]
    is_dense = len(right.rows) >= _DENSE * (right.rows[-1].line - right.rows[0].line + 1)
    if len(lines[1] - lines[0]) > len(lines[1]) / 3:
        return True
    head, *body = wide[1][:_SAMPLE_ROWS]
    has_labels = not any(is_figure(row.cells[0]) or row.cells[0] == "" for row in body)
    if has_labels and all(any(not all_words(row) for row in rows[:_SAMPLE_ROWS]) for rows in wide):
        return True
    ends_sooner = left.rows[-1].line - right.rows[-1].line > len(left.rows) / 3
    starts_apart = abs(head.line - wide[0][0].line) > 2
    return all_words(head) and is_dense and (gap > 1 or ends_sooner or starts_apart)


def _stacked(region: Region, is_export: bool) -> list[Region]:
    """Return the parts that begin with headings of their own after a blank row, or nothing if there is only one.

    Where an export repeats its header, files were joined, and so it is still one table.
    """
    rows, starts = region.rows, [0]
    if all(below.line > above.line + 1 for above, below in pairwise(rows[:_SAMPLE_ROWS])):  # It is double-spaced.
        return []
    for index in (index for index in range(1, len(rows)) if rows[index].line > rows[index - 1].line + 1):
        above = [row for row in rows[max(starts[-1], index - _SAMPLE_ROWS) : index] if row.filled > 1]
        if _starts_a_table(
            rows[index : index + _MOST_TITLES + 4],
            above,
            rows[starts[-1] : starts[-1] + _MOST_TITLES] if is_export else [],
        ):
            starts.append(index)
    return (
        [Region(rows[start:stop], region.left) for start, stop in pairwise([*starts, len(rows)])]
        if len(starts) > 1
        else []
    )


def _starts_a_table(rows: list[Row], above: list[Row], joined: list[Row]) -> bool:
    """Return whether `rows` are titles, headings and data, under the data of another table.

    A header that is among `joined` goes on with the same table.
    """
    position = next((index for index, row in enumerate(rows[:_MOST_TITLES]) if row.filled > 1), len(rows))
    if len(above) < 2 or len(rows) < position + 2 or any(rows[0].cells == row.cells for row in joined):
        return False
    head, *below = rows[position:]
    if not all_words(head) or below[0].filled < 2:
        return False
    if all(map(all_words, above)):  # Then only a change of shape tells a header from a record.
        is_of_figures = not all(map(all_words, below)) and len(above) > 2
        return is_of_figures or (
            position > 0 and head.line == rows[position - 1].line + 1 and head.filled != above[-1].filled
        )
    # A record that lacks its figures has nothing over them, or a word where they would be.
    figures = [column for column, cell in enumerate(below[0].cells) if cell != "" and is_figure(cell)]
    same_shape = [cell == "" for cell in below[0].cells] == [cell == "" for cell in above[-1].cells]
    return not (same_shape and figures and any(head.cells[column] == "" for column in figures))
