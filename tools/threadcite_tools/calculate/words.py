"""Reads numbers written in English words, which small models pass to the calculator as the user wrote them."""

import re

from threadcite.text import numbers
from threadcite.toolkit import ToolError

_VALUES = numbers.ENGLISH_CARDINALS
_LARGE = {word: numbers.SCALES[word] for word in ("thousand", "million", "billion", "trillion")}
SCALES = {word: numbers.SCALES[word] for word in ("hundred", *_LARGE, "mn", "bn", "tn", *"万萬亿億")}

_ONES, _TEENS, _TENS = (
    "|".join(word for word, value in _VALUES.items() if low <= value < high)
    for low, high in [(1, 10), (10, 20), (20, 100)]
)
_BELOW_100 = rf"(?:(?:{_TENS})(?:[-\ ](?:{_ONES}))?|{_TEENS}|{_ONES})\b"
_BELOW_1000 = rf"{_BELOW_100}(?:\ hundred\b(?:\ (?:and\ )?{_BELOW_100})?)?"
_LARGE_WORD = rf"\ (?:{'|'.join(_LARGE)})\b"
NUMBER_IN_WORDS = rf"zero\b|{_BELOW_1000}(?:{_LARGE_WORD}\ (?:and\ )?{_BELOW_1000})*(?:{_LARGE_WORD})?"


def read_number_in_words(text: str) -> int:
    total = group = 0
    for word in re.split("[- ]", text.casefold()):
        if word in _LARGE:
            if 0 < total <= group * _LARGE[word]:
                raise ToolError(f"Write {text!r} in digits.")
            total, group = total + group * _LARGE[word], 0
        elif word == "hundred":
            group *= 100
        elif word in _VALUES:
            group += _VALUES[word]
        elif word != "and":
            raise ToolError(f"Write {text!r} in digits.")
    return total + group
