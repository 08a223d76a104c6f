"""Text as terms that can be compared, in any language."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from snowballstemmer import stemmer

_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff"
"""Scripts that do not mark where a word ends, as the inside of a character class."""

_WORD = re.compile(rf"[{_UNSPACED}]+|[^\W_{_UNSPACED}]+")
UNSPACED_CHAR = re.compile(f"[{_UNSPACED}]")
_ACCENT = re.compile("[\u0300-\u036f]")
_STEM_CHARS = 6

_FUNCTION_WORDS = """
a about after also an and any are as at be been before being between both but by can could did do does during each for
from had has have he her him his how i if in into is it its many me more most much my no not of on one or other our over
s she so some such than that the their them then there these they this those to under up was we were what when where
which while who whom whose why will with would you your
ao aos até com como da das de dos e é ela ele eles em entre era essa esse esta está este foi foram há isso já mais mas
na não nas nos o onde os ou para pela pelo por quais qual quando quantas quanto quantos que quem são se sem ser seu
sobre sua também tem um uma à"""
_IGNORED = frozenset(_FUNCTION_WORDS.split())


def words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text))


def terms(text: str) -> list[str]:
    """The stems of the words that carry meaning; for Chinese and its like, each pair of characters."""
    return [term for word in words(text) for term in _terms_of(word)]


def any_of(listed: Iterable[str]) -> str:
    """A pattern for these words. Grouping them by first letter spares `re` from trying each in turn."""
    ordered = sorted(listed, key=lambda word: (word[0], -len(word)))
    groups = (f"{first}(?:{'|'.join(word[1:] for word in group)})" for first, group in groupby(ordered, lambda w: w[0]))
    return f"(?:{'|'.join(groups)})"


def unaccented(text: str) -> str:
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text.casefold()))


def letters(text: str) -> str:
    """What is left of a text when case, accents, punctuation, citations and line breaks do not count."""
    return "".join(words(unaccented(re.sub(r"\[\d{1,3}\]", "", text))))


@lru_cache(maxsize=50_000)
def _terms_of(word: str) -> tuple[str, ...]:
    if UNSPACED_CHAR.match(word):
        return tuple(word[start : start + 2] for start in range(max(len(word) - 1, 1)))
    if word.casefold() in _IGNORED:
        return ()
    if word.isdigit():
        return (word,)
    # Cutting the stem short serves the languages whose endings the English stemmer does not know.
    # A stemmer holds state, so threads cannot share one.
    return (stemmer("english").stemWord(unaccented(word))[:_STEM_CHARS],)
