"""Words the columns of a query's result for a reader, with the units that the file gave them."""

import re
from collections.abc import Sequence

import regex

from threadcite_tools.files.stored import FRACTION, Column, Table
from threadcite_tools.plain_text import fold

# A column as it is, or inside functions whose result is in the column's own unit.
_SAME_UNIT = (
    r"(?:(?:sum|total|avg|min|max|median|round|abs|coalesce)\s*\(\s*)*(?:\w+\.)?[`\"\[]?{}[`\"\]]?(?:[\s\d,]*\))*"
)
_BRACKETED = regex.compile(r"[(（\[]([^()（）\[\]]{1,20})[)）\]]")


def headings_of(names: Sequence[str], sql: str, tables: Sequence[Table]) -> tuple[list[str], set[int]]:
    """Return each column's heading, such as `Total sales (R$)` for `total_sales`, and the columns of fractions.

    Those are the ones that a workbook showed as percentages: they hold 0.45 for 45%.
    """
    numeric = [column for table in tables for column in table.columns if column.type in ("INTEGER", "REAL")]
    labelled = [column for column in numeric if column.label]
    kept = [next((column for column in labelled if _keeps_unit(name, column, sql)), None) for name in names]
    fractions = {n for n, column in enumerate(kept) if column and column.label.endswith(FRACTION)}
    units = ("%" if n in fractions else _unit(column) if column else "" for n, column in enumerate(kept))
    return list(map(_heading, names, units)), fractions


def _heading(name: str, unit: str) -> str:
    words = name.replace("_", " ").strip() if re.fullmatch(r"\w+", name) else name
    words = words[:1].upper() + words[1:] if words.islower() and "(" not in words else words
    has_own = unit.casefold() in words.casefold().split() or re.search(r" \(|（", words)
    return f"{words} ({unit})" if unit and not has_own else words


def _keeps_unit(name: str, column: Column, sql: str) -> bool:
    """Whether the result's column of this name is the table's column, or a sum or an average of it."""
    kept, alias = _SAME_UNIT.format(re.escape(column.name)), rf"[`\"'\[]?{re.escape(name)}[`\"'\]]?\s*(?:,|from\b)"
    if re.search(rf"(?:\bas\s|\))\s*{alias}", sql, re.I) or not re.fullmatch(kept, name, re.I):
        return bool(re.search(rf"(?:select|distinct|,)\s*{kept}\s+(?:as\s+)?{alias}", sql, re.I))
    return True


def _unit(column: Column) -> str:
    """Return the unit in a column's heading, or else that of its cells. A column of mixed units has none."""
    heading, *_ = bracketed = _BRACKETED.split(column.label)
    if len(bracketed) > 1:
        return str(bracketed[1])
    # The label is the heading, where that says more than the name, and then the cells' units.
    named = set(column.name.split("_"))
    words = (word for word in heading.split() if not named.issuperset(regex.findall(r"\w+", fold(word)) or [""]))
    units = set(words)
    return units.pop() if len(units) == 1 else ""
