"""SQL aggregates in decimal arithmetic. SQLite's own drift in the last digits, and count any text as a number."""

import re
import sqlite3
import statistics
from collections.abc import Callable
from decimal import Decimal
from functools import partial

from threadcite_tools.files.stored import SqlValue

_Statistic = Callable[[list[Decimal]], Decimal | None]

_REPLACED: dict[str, _Statistic] = {
    "sum": lambda numbers: sum(numbers, Decimal()),
    "avg": lambda numbers: sum(numbers, Decimal()) / len(numbers),
}
_ADDED: dict[str, _Statistic] = {
    "median": statistics.median,
    "stdev": lambda numbers: statistics.stdev(numbers) if len(numbers) > 1 else None,
    "variance": lambda numbers: statistics.variance(numbers) if len(numbers) > 1 else None,
}
_ADDED["stddev"] = _ADDED["stdev"]


def install(database: sqlite3.Connection, sql: str) -> None:
    """Add MEDIAN, STDEV and VARIANCE to the database, and replace SUM and AVG where `sql` allows."""
    # A query with windows keeps SQLite's own: a window function written in Python crashes on an empty frame.
    replaced = {} if re.search(r"\)\s*over\b", sql, re.I) else _REPLACED
    for name, statistic in (_ADDED | replaced).items():
        database.create_aggregate(name, 1, partial(_Aggregate, statistic))  # type: ignore[arg-type]


class _Aggregate:
    """Collects a column's numbers for a statistic, in the form that sqlite3 asks of an aggregate."""

    def __init__(self, statistic: _Statistic) -> None:
        self.statistic = statistic
        self.numbers: list[Decimal] = []

    def step(self, value: SqlValue) -> None:
        """Add one value. Text that is not a number raises, which stops the query."""
        if value is not None:
            self.numbers.append(Decimal(str(value)))

    def finalize(self) -> float | None:
        """Return the statistic as a float, never an integer, so that SUM(a) / SUM(b) keeps its fraction."""
        result = self.statistic(self.numbers) if self.numbers else None
        return None if result is None else float(result)
