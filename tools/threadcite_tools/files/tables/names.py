"""Makes names for tables and columns that SQL takes without quotes."""

import re
import sqlite3
import unicodedata
from collections.abc import Iterable
from contextlib import closing
from itertools import count

import regex

_LONGEST = 40
_WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{N}\p{M}]*")  # In Hindi and Thai, vowels are marks.


def sql_names(labels: Iterable[str], blank: str) -> list[str]:
    """Return a distinct name for each label. One with no letters or digits is named `blank` and its position."""
    names: list[str] = []
    for position, label in enumerate(labels, 1):
        base = _sql_name(label) or f"{blank}_{position}"
        candidates = (base if copy == 1 else f"{base}_{copy}" for copy in count(1))
        names.append(next(name for name in candidates if name not in names))
    return names


def _sql_name(label: str) -> str:
    # Models drop accents at random, so names have none.
    plain = re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", label).lower())
    name = "_".join(_WORD.findall(unicodedata.normalize("NFKC", plain).lower()))[:_LONGEST].rstrip("_")
    if name[:1].isdigit() or name.startswith("sqlite"):
        return f"_{name}"
    return f"{name}_" if name and _is_reserved(name) else name


def _is_reserved(name: str) -> bool:
    """Return whether the name is a keyword that needs quotes, by trying it in SQLite."""
    with closing(sqlite3.connect(":memory:")) as database:
        try:
            query = f"WITH `{name}` AS (SELECT 7 AS `{name}`) SELECT {name} FROM {name}"
            return bool(database.execute(query).fetchone() != (7,))
        except sqlite3.Error:
            return True
