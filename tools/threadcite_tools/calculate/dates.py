"""Reading dates, and counting on the calendar."""

import calendar
import re
from datetime import date

from threadcite.text.months import month_numbers
from threadcite.toolkit import ToolError, caller, today_for

_MONTHS = month_numbers("en")
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTH = rf"(?:{'|'.join(sorted(_MONTHS, key=len, reverse=True))})\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_EITHER_ORDER = r"(?:[0-2]?\d|3[01])[-/.](?:[0-2]?\d|3[01])[-/.][12]\d{3}"
DATE = rf"""(?:
    today\b | \d{{4}}-\d\d-\d\d | [12]\d{{3}}(?:-1?\d-[123]?\d|-0\d-\d|-\d-0\d|/[01]?\d/[0-3]?\d) | {_EITHER_ORDER}
    | \d{{3,4}}年\d{{1,2}}月\d{{1,2}}日 | (?:{_DAY}\ {_MONTH}|{_MONTH}\ {_DAY}),?\ \d{{3,4}}
)(?![\d.])"""


def read_date(text: str) -> date:
    """The date in a text that `DATE` matched. One whose day and month could be swapped is refused."""
    if text.casefold() == "today":
        return today_for(caller())
    numbers = [int(digits) for digits in re.findall(r"\d+", text)]
    if len(numbers) == 2:
        day, year = numbers
        month = next((n for name, n in _MONTHS.items() if name in text.casefold()), 0)
    elif re.fullmatch(r"\d{4}-\d\d-\d\d|.*日|\d{4}/\d\d/\d\d", text):
        year, month, day = numbers
    else:
        raise ToolError(f"{text} is ambiguous. Write a date as YYYY-MM-DD, or put spaces around the signs.")
    try:
        return date(year, month, day)
    except ValueError:
        raise ToolError(f"There is no date {text}. If it is arithmetic, put spaces around the signs.") from None


def add_months(start: date, months: int) -> date:
    """The date so many months later. A day that the month lacks becomes its last day."""
    year, month = divmod(start.year * 12 + start.month - 1 + months, 12)
    first = date(year, month + 1, 1)
    return first.replace(day=min(start.day, calendar.monthrange(year, month + 1)[1]))


def calendar_span(one: date, other: date) -> str:
    """The time between two dates, such as "2 years, 1 month, 3 days"; "" for less than a month."""
    start, end = sorted((one, other))
    months = (end.year - start.year) * 12 + end.month - start.month
    if add_months(start, months) > end:
        months -= 1
    counts = {"year": months // 12, "month": months % 12, "day": (end - add_months(start, months)).days}
    return ", ".join(f"{n} {unit}{'s' * (n != 1)}" for unit, n in counts.items() if n) if months else ""
