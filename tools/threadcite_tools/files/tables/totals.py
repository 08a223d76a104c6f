"""Finds the rows that add up other rows, which every sum would otherwise count twice."""

import math
import re
from collections.abc import Iterator
from itertools import accumulate, islice
from typing import NamedTuple

from threadcite_tools.documents.extracted import Cell
from threadcite_tools.files.tables.numbers import WrittenNumber, read_number

_TOTAL = (
    r"(?:grand |sub[- ]?)?total[set]?(?: geral| general)?|totais|totaal|sum|soma|summe|gesamt(?:summe|ergebnis)?"
    r"|ergebnis|zwischensumme|totale|totalt|summa|suma|razem|celkem|összesen|yhteensä|i alt|toplam|jumlah|tổng cộng"
    r"|[合總总小共] *[計计]|[總总][和額额]|합계|소계|итого|всего|разом|σύνολο|कुल|รวม|المجموع|الإجمالي"
)
_STATISTIC = r"average|avg|mean|média|平均值?"
_IS_TOTAL = re.compile(rf"\W*(?:{_TOTAL})\W*", re.I)
_IS_CLOSING = re.compile(rf"\W*(?:{_TOTAL}|{_STATISTIC})\W*", re.I)
_MENTIONS = re.compile(rf"(?<![a-z])(?:{_TOTAL})(?![a-z])|^(?:all|overall|todos|全部)$", re.I)
_WORD = re.compile(r"[^\W\dA-Z]|[A-Z]{4}|^[A-Z]+$")
_MOST_CHECKED = 2_000
_MOST_FIGURES = 3
_MOST_ROWS_OF_A_SUMMARY = 10_000
_MOST_ROWS_AFTER_TOTAL = 5
_EXACT = 1e-6
_ROUNDED = 2e-3  # A CSV export holds the figures as they were shown.
_ZERO = WrittenNumber(0, 0)


class Totals(NamedTuple):
    """The positions of the rows that are surely totals, and of those that may be."""

    sure: list[int]
    doubtful: list[int]
    hides_subtotals: bool
    """The rows come to two or three times the last total, as in a pivot table whose subtotals have no label."""


def find_totals(rows: list[list[Cell]], known: set[int]) -> Totals:
    """Find the totals, besides the rows that are `known` to be.

    A label is not enough, as Total is also a company: the row must end the table, or add up.
    """
    table = _TotalFinder(rows, known)
    end = len(rows)
    adding_up = table.adding_up()
    closing = table.closing()
    sure = adding_up | closing | known
    doubtful = {index for index in table.candidates if table.looks_like_total(index)}
    if 3 < end <= _MOST_ROWS_OF_A_SUMMARY:  # A first or last row may be a total by any name: World, YTD.
        ends = ((0, 1, end), (end - 1, 0, end - 1))
        doubtful |= {index for index, start, stop in ends if any(table.matches(index, start, stop))}
        # One figure may add up by chance, but two do not, whatever the language of their label.
        if _label(rows[-1]) and sum(table.matches(end - 1, 0, end - 1)) > 1:
            sure.add(end - 1)
    if (last := max(sure, default=0)) and end - last <= 1 + _MOST_ROWS_AFTER_TOTAL:  # Rows such as Tax or Printed by.
        doubtful.update(range(last, end))
    hides = any(any(table.matches(index, 0, index, times)) for index in closing - adding_up - known for times in (2, 3))
    return Totals(sorted(sure), sorted(doubtful - sure), hides)


class _TotalFinder:
    """Tests a table's rows for being totals.

    Its `candidates` mention a total, or lack a label where others have one.
    """

    def __init__(self, rows: list[list[Cell]], known: set[int]) -> None:
        self._rows = rows
        self._labels = list(map(_label, rows))
        self.candidates = known | {
            index
            for index, label in enumerate(self._labels)
            if _MENTIONS.search(label) or (index and not label and rows[index][0] == "" != rows[index - 1][0])
        }
        self._sums: dict[int, list[list[float]]] = {}

    def adding_up(self) -> set[int]:
        """Return the candidates that sum the rows since an earlier total or the top. One in the first row sums all."""
        end = len(self._rows)
        found = {0} if 0 in self.candidates and self._is_total(0, 1, end) else set()
        starts = [0]
        candidates = sorted(self.candidates)
        for index in candidates if len(candidates) <= _MOST_CHECKED else candidates[-1:]:
            for depth in reversed(range(len(starts))):
                if self._is_total(index, starts[depth], index):
                    found.add(index)
                    starts[depth + 1 :] = [index + 1]
                    break
        return found

    def closing(self) -> set[int]:
        """Return the last rows, if they say Total or Average and that is not one of the usual values."""
        first = len(self._rows)
        while first > 1 and _IS_CLOSING.fullmatch(label := self._labels[first - 1]):
            if self._labels.index(label) < first - 1 and not label.lower().startswith("sub"):
                break
            first -= 1
        return set(range(first, len(self._rows)))

    def looks_like_total(self, index: int) -> bool:
        """Return whether a candidate is set out as a total, and is not a record with that word or no name."""
        row = self._rows[index]
        sparser = index > 0 and row.count("") > self._rows[index - 1].count("")
        return bool(self._labels[index]) and (sparser or any(_IS_TOTAL.fullmatch(str(cell)) for cell in row))

    def matches(self, index: int, start: int, stop: int, times: int = 1) -> Iterator[bool]:
        """Yield, for each of a row's largest figures, whether the rows from `start` to `stop` come to `times` it."""
        closeness = _ROUNDED if index in self.candidates and self._labels[index] else _EXACT
        figures = {column: _readings(cell) for column, cell in enumerate(self._rows[index])}
        largest = sorted(figures, key=lambda column: -max(map(abs, figures[column])))[:_MOST_FIGURES]
        for column in (column for column in largest if any(figures[column])):
            yield any(
                value and math.isclose(value * times, sums[stop] - sums[start], rel_tol=closeness)
                for value, sums in zip(figures[column], self._running_sums(column), strict=True)
            )

    def _is_total(self, index: int, start: int, stop: int) -> bool:
        # One row proves little, unless the total leaves blank what that row has filled in, or repeats its name.
        if stop - start == 1:
            sparser = self._rows[index].count("") > self._rows[start].count("")
            if not self._labels[index] or not (sparser or self._labels[start] in self._labels[index]):
                return False
        matches = self.matches(index, start, stop)
        return any(matches) if self.looks_like_total(index) else next(matches, False) and all(matches)

    def _running_sums(self, column: int) -> list[list[float]]:
        """Return a column's running sums without the candidates: with a decimal point, and with a decimal comma."""
        if column not in self._sums:
            cells = (0 if index in self.candidates else row[column] for index, row in enumerate(self._rows))
            readings = zip(*map(_readings, cells), strict=True)
            self._sums[column] = [list(accumulate(values, initial=0.0)) for values in readings]
        return self._sums[column]


def _label(row: list[Cell]) -> str:
    """Return the words among the first filled cells. The R of R$ 12 is not one."""
    return " ".join(cell for cell in islice(filter(None, row), 3) if isinstance(cell, str) and _WORD.search(cell))


def _readings(cell: Cell) -> tuple[float, float]:
    """Return the cell's value with a decimal point and with a decimal comma, or 0 where it has none."""
    number = (read_number(cell) or _ZERO) if isinstance(cell, str) else WrittenNumber(cell, cell)
    return number.with_point or 0, number.with_comma or 0
