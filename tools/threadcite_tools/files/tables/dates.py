"""Dates as they are written in a cell, turned into ISO so that SQL can sort and compare them."""

import datetime
import re
import unicodedata
from typing import NamedTuple

from threadcite.text.months import month_numbers

_MONTHS = month_numbers("en", "pt")
_YEAR = r"(?P<year>\d{4}|\d\d)"
_TIME = (
    r"(?:(?:t|,? |,? at )(?P<chinese_half>[上下]午)? ?"
    r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?P<fraction>\.\d+)?)? ?(?P<half>[ap]m)?"
    r" ?(?P<utc>z|utc|gmt)?(?:(?P<sign>[-+])(?P<zone_hours>\d\d??):?(?P<zone_minutes>\d\d)?)?)?"
)
_WEEKDAY = (
    r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?,? |[a-zç]+-feira, |(?:sábado|domingo), )?"
)
_FORMS = [
    re.compile(_WEEKDAY + form + _TIME)
    for form in (
        r"(?P<year>\d{4}) ?[-/.年] ?(?P<month>\d\d?) ?[-/.月] ?(?P<day>\d\d?)(?: ?日)?",
        rf"(?P<first>\d\d?)(?P<gap>[-/]|\.(?=\d+\.\d{{4}}|\d\d\.\d\d))(?P<middle>\d\d?)(?P=gap){_YEAR}",
        rf"(?P<day>\d\d?)(?:st|nd|rd|th)?(?:[-/ ]| de )(?P<name>[a-zç]+)\.?(?:[-/]|,? | de ){_YEAR}",
        rf"(?P<name>[a-zç]+)\.? (?P<day>\d\d?)(?:st|nd|rd|th)?,? {_YEAR}",
    )
]


class WrittenDate(NamedTuple):
    """A cell's date in ISO form, read with the day first and with the month first. At least one reading is set."""

    day_first: str | None
    month_first: str | None
    short_year: bool


def read_date(text: str) -> WrittenDate | None:
    """The date that fills a cell, or None if the cell holds anything else."""
    text = unicodedata.normalize("NFKC", text).lower()
    found = next(filter(None, (form.fullmatch(text) for form in _FORMS)), None)
    if not found:
        return None
    parts = found.groupdict("")
    if "first" in parts:
        first, middle = int(parts["first"]), int(parts["middle"])
        day_first = _iso(parts, middle, first)
        # Those who write dates with full stops put the day first.
        month_first = None if day_first and parts["gap"] == "." else _iso(parts, first, middle)
    else:
        month = _MONTHS.get(parts["name"], 0) if "name" in parts else int(parts["month"])
        day_first = month_first = _iso(parts, month, int(parts["day"]))
    return WrittenDate(day_first, month_first, len(parts["year"]) == 2) if day_first or month_first else None


def _iso(parts: dict[str, str], month: int, day: int) -> str | None:
    year, hour, minute, second = (int(parts[name] or 0) for name in ("year", "hour", "minute", "second"))
    if len(parts["year"]) == 2:
        year += 2000 if year < 50 else 1900
    if half := parts["half"] or parts["chinese_half"]:
        hour = hour % 12 + (12 if half in ("pm", "下午") else 0)
    try:
        date, time = datetime.date(year, month, day), datetime.time(hour, minute, second)
    except ValueError:
        return None
    return f"{date} {time}{parts['fraction']}{_zone(parts)}" if parts["hour"] else str(date)


def _zone(parts: dict[str, str]) -> str:
    """The time zone as `Z` or `+01:00`, the only forms that SQLite reads."""
    if parts["sign"]:
        return f"{parts['sign']}{parts['zone_hours']:0>2}:{parts['zone_minutes']:0>2}"
    return "Z" if parts["utc"] else ""
