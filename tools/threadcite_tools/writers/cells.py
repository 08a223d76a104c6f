"""Recovers the types that SQLite does not keep."""

import re
from collections.abc import Sequence
from datetime import date, datetime

from threadcite_tools.files.stored import SqlValue

_ISO = re.compile(r"(?:19|2\d)\d\d-\d\d-\d\d(?:[ T]\d\d:\d\d(?::\d\d(?:\.\d+)?)?)?", re.ASCII)


def as_dates(column: Sequence[SqlValue]) -> list[date | None] | None:
    """Return a column as dates, or as times if any has one; None unless every filled cell is one, from 1900 on."""
    filled = [value for value in column if value is not None]
    if not filled or not all(isinstance(value, str) and _ISO.fullmatch(value) for value in filled):
        return None
    kind = date if all(len(str(value)) == len("2024-01-31") for value in filled) else datetime
    try:
        return [None if value is None else kind.fromisoformat(str(value)) for value in column]
    except ValueError:  # There is no such day.
        return None


def is_numeric(column: Sequence[SqlValue]) -> bool:
    return not any(isinstance(value, str) for value in column)
