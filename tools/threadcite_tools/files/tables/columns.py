"""Gives a column its type. A spelling is judged by the whole column, and then by the rest of the table."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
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


@dataclass(frozen=True)
class TypedColumn:
    column: Column
    notes: Sequence[str] = ()
    as_written: list[SqlValue] | None = None
    """What the typed values leave out, to be kept in a column beside them."""


class RawColumn:
    """One column as it was saved. `lines` holds each cell's line in the file."""

    def __init__(self, name: str, cells: Sequence[Cell], lines: Sequence[int]) -> None:
        self.name = name
        self.cells = cells
        self.lines = lines
        self.filled = [cell for cell in cells if not isinstance(cell, str) or cell.lower() not in _MISSING]
        self.distinct = list(dict.fromkeys(self.filled))

    @cached_property
    def _holds_codes(self) -> bool:
        named_so = bool(_ONLY_LOOKS_NUMERIC.search(self.name))
        return any(isinstance(cell, str) and (named_so or is_code(cell)) for cell in self.distinct)

    @cached_property
    def numbers(self) -> dict[Cell, WrittenNumber]:
        if self._holds_codes:
            return {}
        return self._read_by(lambda cell: read_number(cell) if isinstance(cell, str) else WrittenNumber(cell, cell))

    @cached_property
    def dates(self) -> dict[Cell, WrittenDate]:
        return {} if self.numbers else self._read_by(lambda cell: read_date(str(cell)))

    @cached_property
    def marks(self) -> set[DecimalMark]:
        return {number.mark for number in self.numbers.values() if number.mark}

    @cached_property
    def day_first(self) -> set[bool]:
        """The orders that its dates prove."""
        return {bool(date.day_first) for date in self.dates.values() if not (date.day_first and date.month_first)}

    def typed(self, likely_mark: DecimalMark, likely_day_first: bool | None) -> TypedColumn:
        if self.numbers:
            return self._as_numbers(likely_mark)
        return self._as_dates(likely_day_first) if self.dates else self._as_text()

    def _read_by(self, read: Callable[[Cell], T | None]) -> dict[Cell, T]:
        """Empty unless most cells can be read so."""
        if not any(map(read, self.distinct[:_SAMPLE])):
            return {}
        found = {cell: value for cell in self.distinct if (value := read(cell))}
        enough = sum(cell in found for cell in self.filled) >= min(
            _LEAST_TYPED_SHARE * len(self.filled), max(len(self.filled) - 1, 2)
        )
        return found if enough else {}

    def _as_text(self, *notes: str) -> TypedColumn:
        return TypedColumn(Column(self.name, "TEXT", [str(cell) or None for cell in self.cells]), notes)

    def _as_numbers(self, likely: DecimalMark) -> TypedColumn:
        notes = []
        mark = next(iter(self.marks)) if len(self.marks) == 1 else likely
        values = {cell: number.value(number.mark or mark) for cell, number in self.numbers.items()}
        if len(self.marks) != 1 and (doubtful := next((c for c, n in self.numbers.items() if n.ambiguous), None)):
            other = self.numbers[doubtful].value("," if mark == "." else ".")
            notes.append(
                f"{self._locate(doubtful)} was taken as {values[doubtful]}, but may mean {other}. Tell the user."
            )
        elif len(self.marks) > 1:
            notes.append(f"{self.name} mixes decimal points and decimal commas; both were read as decimals.")
        units = sorted({number.unit for number in self.numbers.values()} - {""})
        bare = next((cell for cell, number in self.numbers.items() if not number.unit and values[cell]), None)
        mixed = len(units) > 1 or (units == ["%"] and bare is not None)
        if mixed:
            notes.append(f"{self.name} mixes units ({', '.join(units)}); {self.name}_text has them as written.")
        if _ABOUT_DATES.search(self.name) and all(value and 20_000 < value < 60_000 for value in values.values()):
            notes.append(f"{self.name} may hold Excel day numbers: date('1899-12-30', {self.name} || ' days').")
        whole = all(isinstance(value, int) for value in values.values())
        column = Column(self.name, "INTEGER" if whole else "REAL", list(map(values.get, self.cells)), " ".join(units))
        return self._keeping_unparsed(column, self.distinct if mixed else (), notes)

    def _as_dates(self, likely_day_first: bool | None) -> TypedColumn:
        notes = []
        proven = len(self.day_first) == 1
        day_first = next(iter(self.day_first)) if proven else None if self.day_first else likely_day_first
        doubtful = next((cell for cell, d in self.dates.items() if None not in d and d[0] != d[1]), None)
        if doubtful and day_first is None:
            return self._as_text(
                f"{self._locate(doubtful)} may be day/month or month/day, so it is text. Ask the user."
            )
        if doubtful and not proven:
            notes.append(
                f"{self._locate(doubtful)} was taken as {'day' if day_first else 'month'} first, as elsewhere."
            )
        if short := next((cell for cell, date in self.dates.items() if date.short_year), None):
            notes.append(f"{self._locate(short)} was taken to end in a year from 1950 to 2049.")
        values = {
            cell: (date.day_first if day_first else date.month_first) or date.day_first or date.month_first
            for cell, date in self.dates.items()
        }
        return self._keeping_unparsed(Column(self.name, "DATE", list(map(values.get, self.cells))), (), notes)

    def _keeping_unparsed(self, column: Column, also_kept: Iterable[Cell], notes: list[str]) -> TypedColumn:
        unparsed = [cell for cell in self.filled if cell not in (self.numbers or self.dates)]
        if unparsed:
            notes.append(
                f"{self._locate(unparsed[0])} is not a {'number' if self.numbers else 'date'}: "
                f"{counted(len(unparsed), 'such cell')} set to NULL, and kept in {self.name}_text."
            )
        kept = {cell: str(cell) for cell in (*unparsed, *also_kept)}
        return TypedColumn(column, notes, list(map(kept.get, self.cells)) if kept else None)

    def _locate(self, cell: Cell) -> str:
        return f'In {self.name}, "{clip_line(str(cell), 30)}" (row {self.lines[self.cells.index(cell)]})'
