"""Finds dates, however they are written."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from threadcite.text.months import FULL_MONTHS, month_numbers
from threadcite.text.numbers import HAN_DIGITS, from_han
from threadcite.text.words import any_of

# These are common words too, so they are months only between a day and a year.
_DOUBTFUL_MONTHS = {"ago", "set", "out", "dez"}
_MONTHS = FULL_MONTHS | month_numbers("en", "pt")

_DAY = r"(?:3[01]|[12]\d|0?[1-9])(?!\d)"
_NTH = r"(?:st|nd|rd|th|er|[.º°o])?"
_TO = r"(?: ?[–—-] ?| (?:to|and|a|e) )"
_YEAR = r"(?P<year>[12]\d{3})(?![.,]?\d)"
_MONTH = rf"(?P<month>(?!(?-i:may|march|mar)\b){any_of(_MONTHS.keys() - _DOUBTFUL_MONTHS)})\b\.?"
_DAYS = rf"(?P<day>{_DAY}){_NTH}(?:{_TO}(?P<last>{_DAY}){_NTH})?"
_HAN = f"[{HAN_DIGITS}十]"
_START = r"(?=\d)(?<!\d)(?<!\d[.,:])"
_FORMS = [
    rf"{_START}(?P<year>[12]\d{{3}})(?P<mark>[-/.])(?P<month>1[0-2]|0?[1-9])(?P=mark)(?P<day>{_DAY})",
    rf"{_START}(?P<day>{_DAY})(?P<mark>[-/.])(?P<either>{_DAY})(?P=mark){_YEAR}",
    rf"(?=[\d十{HAN_DIGITS}])(?:(?P<year>\d{{4}}|{_HAN}{{4}}) ?[年년] ?)?(?P<month>\d\d?|{_HAN}{{1,2}}) ?[月월]"
    rf"(?: ?(?P<day>\d\d?|{_HAN}{{1,3}}) ?[日號号일])?",
    rf"{_START}{_DAYS}(?: de | of |[ /-])(?P<month>{any_of(_MONTHS)})\.?(?: de |,? |[/-]){_YEAR}",
    rf"\b{_MONTH} {_DAYS}(?![.,]?\d)\b,? {_YEAR}",
    rf"{_START}{_DAYS}(?: de | of | ){_MONTH}",
    rf"\b{_MONTH} {_DAYS}(?![.,:]?\d|%| [mb]illion)\b",
    rf"\b{_MONTH}(?: de | of |,? |/){_YEAR}",
]
_PATTERNS = [re.compile(form, re.IGNORECASE) for form in _FORMS]
_FRAGMENTS = [
    re.compile(rf"\b{_MONTH}", re.IGNORECASE),
    re.compile(r"\b(?P<year>[12]\d{3})-(?P<month>0[1-9]|1[0-2])\b"),
    re.compile(rf"\b(?P<day>{_DAY})\.? [^\W\d]{{3,}} {_YEAR}"),  # A month in a language that we lack.
]


class Day(NamedTuple):
    """A day of the calendar, in which 0 stands for a part that is not stated."""

    year: int
    month: int
    day: int


class Date(NamedTuple):
    """A date at its place in a text."""

    start: int
    end: int
    readings: tuple[Day, ...]
    """The days that it may mean: 03/04/2020 has two."""


def take_dates(text: str) -> tuple[list[Date], str]:
    """The dates, and the text with blanks in their place."""
    dates: list[Date] = []

    def take(match: re.Match[str]) -> str:
        dates.extend(_dates(match))
        return "\0" * len(match[0])

    for pattern in _PATTERNS:
        text = pattern.sub(take, text)
    return dates, text


def fragments(text: str) -> list[Day]:
    """Parts of dates, such as a month's name alone. An answer is not held to them, but they can confirm a date."""
    found = (date for pattern in _FRAGMENTS for match in pattern.finditer(text) for date in _dates(match))
    return [date.readings[0] for date in found]


def _dates(match: re.Match[str]) -> Iterator[Date]:
    parts = {name: _number(text) for name, text in match.groupdict().items() if text and name != "mark"}
    year, month, day = (parts.get(name, 0) for name in Day._fields)
    if either := parts.get("either"):
        yield Date(*match.span(), (Day(year, either, day), Day(year, day, either)))
    else:
        yield Date(*match.span(), (Day(year, month, day),))
    if last := parts.get("last"):
        yield Date(*match.span(), (Day(year, month, last),))


def _number(text: str) -> int:
    return _MONTHS.get(text.lower()) or int(from_han(text))
