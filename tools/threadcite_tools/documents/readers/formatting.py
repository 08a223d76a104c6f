"""Spells out the formatting that changes what a text means."""

import re
from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter
from typing import Literal

from threadcite_tools.plain_text import struck_out, superscript

Look = Literal["", "hidden", "struck", "raised"]

# The characters of the Symbol font that bear on a figure.
_SYMBOLS = dict(zip(bytes.fromhex("25 2B 2D 3C 3E 6D A3 B0 B1 B3 B4 B7 B8 BB"), "%+−<>µ≤°±≥×•÷≈", strict=True))


def joined(runs: Iterable[tuple[str, Look]]) -> str:
    """Return runs of text as one. Those that look alike are joined first, since a run may end inside a number."""
    return "".join(_spelled("".join(text for text, _ in alike), look) for look, alike in groupby(runs, itemgetter(1)))


def symbol(code: int) -> str:
    """Return a character of the Symbol font. An unknown one is □, so that its neighbours stay apart."""
    return _SYMBOLS.get(code % 256, "□")


def _spelled(text: str, look: Look) -> str:
    if look == "raised":
        return re.sub(r"\S+", lambda word: superscript(word[0]), text)
    return "" if look == "hidden" else struck_out(text) if look else text
