"""The stretch of time that a return is measured over."""

import re
from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta

from threadcite.toolkit import ToolError
from threadcite_tools.stocks.records import Day

LONGEST_CLOSURE = timedelta(days=14)  # Markets shut for over a week at the Lunar New Year.
_EARLIEST = date(1927, 1, 1)  # No history at Yahoo is older.
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Period:
    start: date
    """Returns count from the last close on or before this day."""
    end: date | None = None
    """None for the latest price."""

    def of(self, days: list[Day]) -> list[Day]:
        """From the close that the period starts at, or from the first that there is."""
        days = [day for day in days if not self.end or day.date <= self.end]
        before = [day for day in days if self.start - LONGEST_CLOSURE <= day.date <= self.start]
        return before[-1:] + [day for day in days if day.date > self.start]


def parse_period(text: str, today: date) -> Period:
    try:
        period = _parse("".join(text.lower().split()), today)
    except (ValueError, OverflowError):
        raise ToolError("period must be like 5d, 3mo, 1y, ytd, max, 2024 or 2024-03-01..2024-06-30.") from None
    if period.start >= min(period.end or today, today):
        raise ToolError("period must start in the past, and before its end.")
    return Period(max(period.start, _EARLIEST), period.end)


def _parse(text: str, today: date) -> Period:
    if text in ("max", "all"):
        return Period(_EARLIEST)
    if text == "ytd":
        return Period(date(today.year - 1, 12, 31))
    if re.fullmatch(r"\d{4}", text):
        return Period(date(int(text) - 1, 12, 31), date(int(text), 12, 31))
    if span := re.fullmatch(r"(\d+)(?:(d)(?:ays?)?|(w)(?:k|eeks?)?|(m)(?:o|onths?)?|(y)(?:r|ears?)?)", text):
        count = int(span[1])
        if span[2] or span[3]:
            week = (count, span[2]) == (5, "d")  # On a market, five days are a week.
            return Period(today - _DAY * (7 if week else count if span[2] else 7 * count))
        year, month = divmod(today.year * 12 + today.month - 1 - count * (1 if span[4] else 12), 12)
        return Period(date(year, month + 1, min(today.day, monthrange(year, month + 1)[1])))
    first, _, last = text.partition("..")
    return Period(date.fromisoformat(first) - _DAY, date.fromisoformat(last) if last else None)
