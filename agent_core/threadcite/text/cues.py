"""Lists of the words that signal what a sentence does, such as negating or advising, from cues.toml."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from threadcite.text.words import UNSPACED_CHAR

_LETTER = "[A-Za-zÀ-ÿ]"


@cache
def cue(name: str) -> re.Pattern[str]:
    """A pattern that finds any of the list's entries, in any case. It is compiled when first used."""
    return pattern_of(listed(name))


def pattern_of(listed: Iterable[str]) -> re.Pattern[str]:
    """A pattern that finds any of these entries, trying the longest first."""
    entries = sorted(listed, key=len, reverse=True)
    spaced = "|".join(entry for entry in entries if not UNSPACED_CHAR.search(entry)) or "(?!)"
    unspaced = [entry for entry in entries if UNSPACED_CHAR.search(entry)]
    return re.compile("|".join([rf"(?<!{_LETTER})(?:{spaced})(?!{_LETTER})", *unspaced]).replace("'", "['’]"), re.I)


def listed(name: str) -> list[str]:
    """The entries of a list, as they are written."""
    return re.split(r",\s+", _lists()[name].strip())


@cache
def _lists() -> dict[str, str]:
    return tomllib.loads(files("threadcite.text").joinpath("cues.toml").read_text(encoding="utf-8"))
