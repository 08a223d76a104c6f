"""Finds calculations that an answer repeats for several rows of a table, such as each clinic's rate of no-shows.

One small result may match some calculation by chance. Two that match the same one, in different rows, rarely do.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from threadcite.evidence.figures.arithmetic import operand, results
from threadcite.evidence.figures.figures import Figure
from threadcite.evidence.figures.mentions import Mention
from threadcite.evidence.figures.units import Unit

_MOST_COLUMNS = 8

Series = list[tuple[Mention, float]]
"""One calculation's result for each row, beside a cell of that row."""


def is_repeated(claimed: Mention, others: Sequence[Figure], cells: Sequence[Mention]) -> bool:
    """Whether the figure is one row's result of a calculation, and one of the `others` is another row's."""
    figure = claimed.figure
    others = [one for one in others if not one.agrees_with(figure) and not figure.agrees_with(one)]
    named = {cell.sentence for cell in cells if not cell.subject.isdisjoint(claimed.subject)}
    for series in _every_series(cells, figure.unit) if others else ():
        rows = {cell.sentence for cell, value in series if _rounds_to(value, figure)}
        if rows & named if named else rows:
            rest = (value for cell, value in series if cell.sentence not in rows)
            if any(_rounds_to(value, other) for value in rest for other in others):
                return True
    return False


def _every_series(cells: Sequence[Mention], unit: Unit | None) -> Iterator[Series]:
    """Each operation on two columns of a row, and on two neighbouring rows of a column."""
    rows: dict[str, dict[str, Mention]] = defaultdict(dict)
    for cell in cells:
        rows[cell.sentence].setdefault(cell.column, cell)
    pairs = [pair for row in rows.values() for pair in combinations(list(row.values())[:_MOST_COLUMNS], 2)]
    pairs += [(row[name], above[name]) for above, row in pairwise(rows.values()) for name in row if name in above]
    found: dict[object, Series] = defaultdict(list)
    for a, b in pairs:
        made = results(operand(a.figure, 0), operand(b.figure, 0), unit)
        for n, (how, value) in enumerate(reversed(list(made))):  # Products and quotients come last, in a fixed order.
            # A change is measured from the same column in every row, whichever way it goes.
            from_first = (how == "rise") == (a.figure.values < b.figure.values)
            kind = from_first if how in ("rise", "fall") else (how, n if how == "product" else 0)
            found[a.column, b.column, kind].append((a, value))
    yield from found.values()


def _rounds_to(value: float, figure: Figure) -> bool:
    return any(low <= value < high for low, high in figure.ranges[:1])
