"""The chart of a report's table, where the table compares like with like."""

import re
from collections.abc import Sequence
from contextlib import suppress

from threadcite.charts import Chart, Series, Undrawable
from threadcite.evidence.figures.figures import every_figure

_AMOUNT = re.compile(r"(?P<before>[^\d+−-]{0,8}?)(?P<sign>[-−+]?)(?P<digits>\d(?:[\d.,]*\d)?)(?P<after>\D{0,20})")
_YEAR = re.compile(r"(?:1[5-9]|2[01])\d\d")


def table_chart(rows: Sequence[Sequence[str]], source: str, language: str) -> Chart | None:
    """Return the chart of a table's first column of amounts, and of any others in its unit. The header comes first.

    There is none if a row is in doubt, or if no column holds amounts alone, all written with the same unit.
    """
    if len(rows) < 3 or any("⚠" in cell for row in rows for cell in row):
        return None
    counting = tuple(str(number) for number in range(1, len(rows)))
    columns = [column for column in zip(*rows, strict=True) if column[1:] != counting]
    amounts = [(column[0], *read) for column in columns[1:] if (read := _amounts(column[1:], language))]
    if not amounts or len(set(labels := columns[0][1:])) < len(labels):
        return None
    heading, unit, _ = amounts[0]
    by_year = bool(_YEAR.fullmatch(heading))
    alike = [one for one in amounts if one[1] == unit and (unit or (by_year and _YEAR.fullmatch(one[0])))]
    series = [Series(name, values) for name, _, values in alike or amounts[:1]]
    title = ", ".join(one.name for one in series) + (f" ({unit})" if unit else "")
    with suppress(Undrawable):
        if len(labels) > 2 and all(map(_YEAR.fullmatch, labels)):
            return Chart("line", title, list(map(int, labels)), series, source=source, language=language)
        return Chart("bar", title, labels, series, source=source, language=language)
    return None


def _amounts(cells: Sequence[str], language: str) -> tuple[str, list[float]] | None:
    """Return a column's unit and its numbers; None unless each cell is one amount, in the same unit."""
    found = [match for cell in cells if (match := _AMOUNT.fullmatch(cell))]
    units = {" ".join(f"{match['before']} {match['after']}".split()) for match in found}
    if len(found) < len(cells) or len(units) > 1 or all(_YEAR.match(cell) and len(cell) < 7 for cell in cells):
        return None
    numbers = []
    for match in found:
        figures = every_figure(match["digits"], language, with_words=True)
        if len(figures) != 1 or not figures[0].values:
            return None
        numbers.append(float(figures[0].values[0]) * (1 if match["sign"] in "+" else -1))
    return units.pop(), numbers
