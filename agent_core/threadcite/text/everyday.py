"""Reads everyday words, such as "sure, go ahead" or "please stop", by the lists in everyday.toml.

Something is a yes or a stop only if it holds nothing else, so a word that no list knows can never approve a call.
"""

import re
import tomllib
import unicodedata
from functools import cache
from importlib.resources import files
from typing import Literal

from threadcite.text.cues import pattern_of
from threadcite.text.language import detect
from threadcite.text.words import unaccented

Meaning = Literal["yes", "no", "unsure", "unknown", "other"]
"""`unsure` takes no side. `unknown` may be a yes in words that no list has. `other` is a condition or a new request."""

_LONGEST_REMARK = 200
_ENOUGH_CHARS = 1_000
_FEW_WORDS = 2
_WORD_OR_SIGN = re.compile(r"[^\s.,;!?¡'’\"“”*_`()。、…—–-]+")
_EMOJI_MODIFIER = re.compile("[\ufe0f\U0001f3fb-\U0001f3ff]")


def says(kind: str, text: str, language: str = "") -> bool:
    """Whether the start of the text holds an entry of that list, in one of the bot's languages or in any."""
    return bool(_pattern(kind, language[:2]).search(_normalised(text)))


def meaning(text: str) -> Meaning:
    """Return what a reply to a request for approval means."""
    if len(text) > _LONGEST_REMARK:
        return "other"
    found, rest = _take(text, "unsure", "yes_with_a_negative", "no", "yes", "filler")
    yes, no = bool(found & {"yes", "yes_with_a_negative"}), "no" in found
    if not rest:
        if "unsure" in found or yes == no or "?" in _normalised(text):
            return "unsure"
        return "yes" if yes else "no"
    if no or says("condition", " ".join(rest)):
        return "other"
    is_short = len(rest) <= _FEW_WORDS and len("".join(rest).encode()) <= 12  # A Chinese sentence has no spaces.
    return "unknown" if is_short or "unsure" in found or _pattern("yes").match(_normalised(text)) else "other"


def stop_language(text: str, under_way: bool) -> str | None:
    """Return the language of a text that only says to stop, and None for any other text.

    "Never mind" and its like count only if the person has something `under_way`.
    """
    if len(text) > _LONGEST_REMARK:
        return None
    kinds = ("call_off", "stop") if under_way else ("stop",)
    found, rest = _take(text, *kinds, "request", "before_stop", "filler")
    if rest or found.isdisjoint(kinds) or ("?" in _normalised(text) and "request" not in found):
        return None
    in_list = {language for language in ("pt", "zh") for kind in kinds if _pattern(kind, language).search(text)}
    return detect(text) if "zh" in in_list else "pt" if in_list else "en"


def _take(text: str, *kinds: str) -> tuple[set[str], list[str]]:
    """Strike out the entries of these lists in turn. Return the lists that had one, and the words that are left."""
    text, found = _normalised(text), set()
    for kind in kinds:
        text, count = _pattern(kind).subn(" ", text)
        found |= {kind} if count else set()
    return found, _WORD_OR_SIGN.findall(text)


def _normalised(text: str) -> str:
    text = _EMOJI_MODIFIER.sub("", unicodedata.normalize("NFKC", text[:_ENOUGH_CHARS]))
    return " ".join("".join(f" {c} " if unicodedata.category(c) == "So" else c for c in text).split())


@cache
def _pattern(kind: str, language: str = "") -> re.Pattern[str]:
    lists = _lists()[kind] | {"pt": f"{_lists()[kind]['pt'].strip()}, {unaccented(_lists()[kind]['pt'])}"}
    chosen = [lists[language]] if language else lists.values()
    return pattern_of(dict.fromkeys(entry for listed in chosen for entry in re.split(r",\s+", listed.strip())))


@cache
def _lists() -> dict[str, dict[str, str]]:
    return tomllib.loads(files("threadcite.text").joinpath("everyday.toml").read_text(encoding="utf-8"))
