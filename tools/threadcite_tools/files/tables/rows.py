"""A sheet's rows, and tests of what their cells hold."""

import re
from typing import NamedTuple

from threadcite_tools.documents.extracted import Cell
from threadcite_tools.files.tables.dates import read_date
from threadcite_tools.files.tables.numbers import read_number


class Row(NamedTuple):
    """A row's cells, with its line number in the file."""

    line: int
    cells: list[Cell]

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    @property
    def text(self) -> str:
        return " ".join(f"{cell:.15g}" if isinstance(cell, float) else str(cell) for cell in self.cells if cell != "")


def is_figure(cell: Cell) -> bool:
    return not isinstance(cell, str) or cell.isdigit() or bool(read_number(cell) or read_date(cell))


def is_year(cell: Cell) -> bool:
    return bool(re.fullmatch(r"(19|20)\d\d", str(cell)))


def all_words(row: Row) -> bool:
    """Return whether every cell could be a heading: words, or a year."""
    return all(not is_figure(cell) or is_year(cell) for cell in row.cells)
