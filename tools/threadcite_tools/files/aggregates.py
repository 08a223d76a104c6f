"""SQL aggregates in decimal arithmetic. SQLite's own drift in the last digits, and count any text as a number."""

import sqlite3
import statistics
from collections.abc import Callable
from decimal import Decimal
from functools import partial

from threadcite_tools.files.stored import Value

_Statistic = Callable[[list[Decimal]], Decimal | None]

_STATISTICS: dict[str, _Statistic] = {
    "median": statistics.median,
    "stdev": lambda numbers: statistics.stdev(numbers) if len(numbers) > 1 else None,
    "variance": lambda numbers: statistics.variance(numbers) if len(numbers) > 1 else None,
}
_STATISTICS["stddev"] = _STATISTICS["stdev"]


def install(database: sqlite3.Connection) -> None:
    database.create_window_function("sum", 1, _Sum)
    database.create_window_function("avg", 1, _Average)
    for name, statistic in _STATISTICS.items():
        database.create_aggregate(name, 1, partial(_Collected, statistic))  # type: ignore[arg-type]


def _number(value: str | float) -> Decimal:
    """Raises for text that is not a number, which stops the query."""
    return Decimal(str(value))


class _Sum:
    def __init__(self) -> None:
        self.total = Decimal()
        self.count = 0

    def step(self, value: Value) -> None:
        if value is not None:
            self.total += _number(value)
            self.count += 1

    def inverse(self, value: Value) -> None:
        if value is not None:
            self.total -= _number(value)
            self.count -= 1

    def value(self) -> float | None:
        """Never an integer, so that SUM(a) / SUM(b) keeps its fraction."""
        return float(self.total) if self.count else None

    def finalize(self) -> float | None:
        return self.value()


class _Average(_Sum):
    def value(self) -> float | None:
        return float(self.total / self.count) if self.count else None


class _Collected:
    def __init__(self, statistic: _Statistic) -> None:
        self.statistic = statistic
        self.numbers: list[Decimal] = []

    def step(self, value: Value) -> None:
        if value is not None:
            self.numbers.append(_number(value))

    def finalize(self) -> float | None:
        result = self.statistic(self.numbers) if self.numbers else None
        return None if result is None else float(result)
