"""Gives a column its type. A spelling is judged by the whole column, and then by the rest of the table."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TypeVar

from threadcite_tools.documents.extracted import Cell
from threadcite_tools.files.description import counted
from threadcite_tools.files.stored import Column, SqlValue
from threadcite_tools.files.tables.dates import WrittenDate, read_date
from threadcite_tools.files.tables.numbers import DecimalMark, WrittenNumber, is_code, read_number
from threadcite_tools.plain_text import clip_line

T = TypeVar("T")

_MISSING = {
    *("", "-", "--", "–", "—", "?", "..", "...", "na", "n/a", "n.a.", "n/d", "nan", "null", "none", "\\n"),
    # A workbook gives these errors as empty cells, and its CSV export spells them out.
    *("#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!", "#error!"),
}
_ABOUT_DATES = re.compile(r"(^|_)(date|day|data|dia|created|updated|joined|due)(_|$)|日期")
_ONLY_LOOKS_NUMERIC = re.compile(r"(^|_)(version|ip|ip_address)$")  # Version 1.10 is not 1.1.
_LEAST_TYPED_SHARE = 0.7
_SAMPLE = 200


def only(values: set[T]) -> T | None:
    """Return the set's one member, or None if it has none or several."""
    return next(iter(values)) if len(values) == 1 else None


class RawColumn:
    """One column's cells as they were saved, and the ways in which they can be read.

    `lines` holds each cell's line in the file. `typed` fills in `notes`, which say what it assumed, and `as_written`,
    the cells that lose something by being typed and are to be kept in a column beside.
    """

    def __init__(self, name: str, cells: Sequence[Cell], lines: Sequence[int]) -> None:
        self.name = name
        self.cells = cells
        self.lines = lines
        self.filled = [cell for cell in cells if not isinstance(cell, str) or cell.lower() not in _MISSING]
        self.distinct = list(dict.fromkeys(self.filled))
        self.notes: list[str] = []
        self.as_written: dict[Cell, str] = {}

    @cached_property
    def numbers(self) -> dict[Cell, WrittenNumber]:
        """Each distinct cell as a number. Empty if the column holds codes, or is not mostly numbers."""
        named_as_code = _ONLY_LOOKS_NUMERIC.search(self.name)
        if any(isinstance(cell, str) and (named_as_code or is_code(cell)) for cell in self.distinct):
            return {}
        return self._read_by(lambda cell: read_number(cell) if isinstance(cell, str) else WrittenNumber(cell, cell))

    @cached_property
    def dates(self) -> dict[Cell, WrittenDate]:
        """Each distinct cell as a date. Empty if the column holds numbers, or is not mostly dates."""
        return {} if self.numbers else self._read_by(lambda cell: read_date(str(cell)))

    @cached_property
    def marks(self) -> set[DecimalMark]:
        """The decimal marks that its numbers prove."""
        return {number.mark for number in self.numbers.values() if number.mark}

    @cached_property
    def day_first(self) -> set[bool]:
        """The orders that its dates prove: True for day first, False for month first."""
        return {bool(date.day_first) for date in self.dates.values() if not (date.day_first and date.month_first)}

    def typed(self, likely_mark: DecimalMark, likely_day_first: bool | None) -> Column:
        """Return the column as numbers, dates or text. The arguments settle what its own cells leave open."""
        if self.numbers:
            return self._as_numbers(likely_mark)
        return self._as_dates(likely_day_first) if self.dates else self._as_text()

    def _read_by(self, read: Callable[[Cell], T | None]) -> dict[Cell, T]:
        """Return what `read` makes of each distinct cell, or nothing unless it can read most of them."""
        if not any(map(read, self.distinct[:_SAMPLE])):
            return {}
        found = {cell: value for cell in self.distinct if (value := read(cell))}
        needed = min(_LEAST_TYPED_SHARE * len(self.filled), max(len(self.filled) - 1, 2))
        return found if sum(cell in found for cell in self.filled) >= needed else {}

    def _as_text(self) -> Column:
        return Column(self.name, "TEXT", [str(cell) or None for cell in self.cells])

    def _as_numbers(self, likely: DecimalMark) -> Column:
        mark = only(self.marks) or likely
        values = {cell: number.value(number.mark or mark) for cell, number in self.numbers.items()}
        if len(self.marks) != 1 and (doubtful := next((c for c, n in self.numbers.items() if n.ambiguous), None)):
            other = self.numbers[doubtful].value("," if mark == "." else ".")
            self._note_on(doubtful, f"was taken as {values[doubtful]}, but may mean {other}. Tell the user.")
        elif len(self.marks) > 1:
            self.notes.append(f"{self.name} mixes decimal points and decimal commas; both were read as decimals.")
        units = sorted({number.unit for number in self.numbers.values()} - {""})
        has_bare = any(not number.unit and values[cell] for cell, number in self.numbers.items())
        if len(units) > 1 or (units == ["%"] and has_bare):
            self.notes.append(f"{self.name} mixes units ({', '.join(units)}); {self.name}_text has them as written.")
            self.as_written = {cell: str(cell) for cell in self.distinct}
        if _ABOUT_DATES.search(self.name) and all(value and 20_000 < value < 60_000 for value in values.values()):
            self.notes.append(f"{self.name} may hold Excel day numbers: date('1899-12-30', {self.name} || ' days').")
        whole = all(isinstance(value, int) for value in values.values())
        return Column(self.name, "INTEGER" if whole else "REAL", self._in_rows(values, "number"), " ".join(units))

    def _as_dates(self, likely_day_first: bool | None) -> Column:
        day_first = only(self.day_first) if self.day_first else likely_day_first
        doubtful = next((cell for cell, d in self.dates.items() if None not in d and d[0] != d[1]), None)
        if doubtful and day_first is None:
            self._note_on(doubtful, "may be day/month or month/day, so it is text. Ask the user.")
            return self._as_text()
        if doubtful and not self.day_first:
            self._note_on(doubtful, f"was taken as {'day' if day_first else 'month'} first, as elsewhere.")
        if short := next((cell for cell, date in self.dates.items() if date.short_year), None):
            self._note_on(short, "was taken to end in a year from 1950 to 2049.")
        values = {cell: (day_first and d.day_first) or d.month_first or d.day_first for cell, d in self.dates.items()}
        return Column(self.name, "DATE", self._in_rows(values, "date"))

    def _in_rows(self, values: Mapping[Cell, SqlValue], kind: str) -> list[SqlValue]:
        """Return each row's value. A cell that has none becomes NULL, with a note, and is kept as written."""
        if unparsed := [cell for cell in self.filled if cell not in values]:
            count = counted(len(unparsed), "such cell")
            self._note_on(unparsed[0], f"is not a {kind}: {count} set to NULL, and kept in {self.name}_text.")
            self.as_written |= {cell: str(cell) for cell in unparsed}
        return list(map(values.get, self.cells))

    def _note_on(self, cell: Cell, remark: str) -> None:
        line = self.lines[self.cells.index(cell)]
        self.notes.append(f'In {self.name}, "{clip_line(str(cell), 30)}" (row {line}) {remark}')
