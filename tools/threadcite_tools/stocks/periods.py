"""Parses the period that a return is measured over, such as `3mo` or `2024`."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from threadcite import ToolError
from threadcite_tools.calculate.dates import add_months
from threadcite_tools.stocks.records import DailyClose

LONGEST_CLOSURE = timedelta(days=14)  # Markets shut for over a week at the Lunar New Year.
_EARLIEST = date(1927, 1, 1)  # No history at Yahoo is older.
_DAY = timedelta(days=1)
_LENGTH = re.compile(
    r"(?:last|past)?(?P<count>\d+)-?(?:(?P<days>d|day)|(?P<weeks>w|wk|week)|(?P<months>m|mo|month)|y|yr|year)s?"
)
_WHEN = r"\d{4}(?:-\d\d){0,2}"
_SPAN = re.compile(rf"(?P<since>since|from)?(?P<first>{_WHEN})(?:(?P<to>\.\.|to|[-–/~])(?P<last>{_WHEN})?)?")


@dataclass(frozen=True)
class Period:
    """The days from `start` to `end`."""

    start: date
    """Returns count from the last close on or before this day."""
    end: date | None = None
    """None for the latest price."""

    def closes(self, days: list[DailyClose]) -> list[DailyClose]:
        """Return the period's closes, beginning with the last one on or before its start if there is one."""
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
    if text in ("ytd", "yeartodate", "year-to-date"):
        return Period(date(today.year - 1, 12, 31))
    if length := _LENGTH.fullmatch(text):
        count = int(length["count"])
        if length["days"]:
            return Period(today - _DAY * (7 if count == 5 else count))  # On a market, five days are a week.
        if length["weeks"]:
            return Period(today - _DAY * 7 * count)
        return Period(add_months(today, -count * (1 if length["months"] else 12)))
    if not (span := _SPAN.fullmatch(text)):
        raise ValueError(text)
    first, last = _bounds(span["first"])
    if span["last"]:
        return Period(first - _DAY, _bounds(span["last"])[1])
    # A single day is no period, so it is where one starts.
    return Period(first - _DAY, None if span["since"] or span["to"] or first == last else last)


def _bounds(text: str) -> tuple[date, date]:
    """Return the first and last day of a year, a month or a day."""
    parts = text.split("-")
    first = date.fromisoformat("-".join([*parts, "01", "01"][:3]))
    return first, first if len(parts) == 3 else add_months(first, 1 if len(parts) == 2 else 12) - _DAY
