"""Collects what is known of one sheet besides its values, from whichever format holds it."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from functools import cache

from threadcite.log.omissions import Omission, OmissionKind
from threadcite_tools.documents.extracted import Area, Sheet

_CELL = r"\$?([A-Z]{1,3})\$?(\d{1,7})"
_REFERENCE = re.compile(rf"(?<![\w!]){_CELL}(?::{_CELL})?(?![\w(])")
_AGGREGATE = re.compile(r"\b(SUM|SUBTOTAL|AGGREGATE|SUMIFS?|AVERAGE|MEDIAN|MIN|MAX|COUNTA?|STDEV[.\w]*)\(")
_ADDITION = re.compile(rf"\+?{_CELL}(\+{_CELL})+")
_FORMAT_TOKEN = re.compile(r'"([^"]*)"|\[\$([^\]-]*)[^\]]*\]|\\(.)|\[[^\]]*\]|[_*].|General|E[-+]|(.)', re.I)
_LONGEST_UNIT = 20
_SHORTEST_FORECAST = 3


@dataclass
class Details:
    """One sheet's details. Rows and columns count from 0."""

    tables: list[Area] = field(default_factory=list)
    merged: list[Area] = field(default_factory=list)
    summaries: set[tuple[int, int]] = field(default_factory=set)
    units: defaultdict[int, dict[int, str]] = field(default_factory=lambda: defaultdict(dict))
    comments: dict[tuple[int, int], str] = field(default_factory=dict)
    left_out: Counter[OmissionKind] = field(default_factory=Counter)
    _functions: dict[tuple[int, int], str] = field(default_factory=dict)

    def add_formula(self, row: int, column: int, formula: str) -> None:
        """Note the cell as a summary if it is worked out from other rows of its own column, and from nothing else.

        That is so of an aggregate, of an addition, and of anything made of summaries, as profit is of two totals.
        """
        if _letters_of(column) not in formula:  # Most formulas stop here, which matters in a long sheet.
            return
        areas = [area_of(found[0]) for found in _REFERENCE.finditer(formula)]
        own = [area for area in areas if (area.left, area.right) == (column, column + 1)]
        if not own or "!" in formula or any(area.top <= row < area.bottom for area in areas):
            return
        function = _AGGREGATE.search(formula)
        if function and sum(area.bottom - area.top for area in own) > (":" not in formula):
            self._functions[row, column] = function[1]
            self.summaries.add((row, column))
        elif len(own) == len(areas) > 1 and (
            _ADDITION.fullmatch(formula) or all((area.top, column) in self.summaries for area in own)
        ):
            self.summaries.add((row, column))

    def applied_to(self, sheet: Sheet) -> Sheet:
        """Return the sheet with these details. Only a number has a unit."""
        rows = sheet.rows
        units = {
            column: {
                row: unit
                for row, unit in found.items()
                if row < len(rows) and column < len(rows[row]) and not isinstance(rows[row][column], str)
            }
            for column, found in self.units.items()
        }
        return replace(
            sheet,
            tables=self.tables,
            summaries=self.summaries - self._forecasts(),
            units={column: found for column, found in units.items() if found},
            comments=self.comments,
            left_out=tuple(Omission(kind, count, sheet.name) for kind, count in self.left_out.items() if count),
        )

    def _forecasts(self) -> set[tuple[int, int]]:
        """Return the cells of each run of rows with one statistic, such as a moving average. Those are data."""
        found: set[tuple[int, int]] = set()
        for (row, column), function in self._functions.items():
            run = [(row + step, column) for step in range(_SHORTEST_FORECAST)]
            if not function.startswith("SU") and all(self._functions.get(cell) == function for cell in run):
                found.update(run)
        return found


def area_of(reference: str) -> Area:
    """Return the cells that a reference such as B2 or $B$2:D9 names."""
    corners = re.findall(_CELL, reference)
    (left, top), (right, bottom) = corners[0], corners[-1]
    return Area(int(top) - 1, column_of(left), int(bottom), column_of(right) + 1)


@cache
def column_of(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters))) - 1


@cache
def _letters_of(column: int) -> str:
    return (_letters_of(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def unit_of(number_format: str) -> str:
    """Return the currency or unit that an Excel number format shows, such as `$`, `kg` or `%`; else nothing."""
    shown = pattern = ""
    for quoted, currency, escaped, bare in _FORMAT_TOKEN.findall(number_format):
        if bare == ";":
            break
        is_sign = bare == "%" or (not bare.isascii() or bare == "$")
        shown += quoted + currency + escaped + (bare if is_sign else "")
        pattern += "" if is_sign else bare
    # A date has letters. After a comma that divides by a thousand, K or M is not the unit of the stored number.
    if re.search(r"[a-z@]", pattern, re.I):
        return ""
    if re.search(r",(?![#0?])", pattern):
        shown = re.sub(r"\b(k|m|mm|mn|bn?|mil|thousands?|millions?)\b", "", shown, flags=re.I)
    return " ".join(shown.strip(" \xa0()+-").split())[:_LONGEST_UNIT]
