"""Links that open a page at given words. Browsers call this a text fragment, and ignore one that matches nothing."""

import re
from collections.abc import Iterable
from itertools import takewhile
from urllib.parse import quote

_WORD = re.compile(r"[^\s，。、；：！？]*[^\W_]")
_END_CHARS = 30


def link_to(url: str, words: str) -> str:
    """The address, opened at the first passage of `words`. A long passage is named by its two ends."""
    passage = words.split(" … ")[0].lstrip("#>-*• ")
    spans = [word.span() for word in _WORD.finditer(passage)]
    if not spans or "|" in passage or ":~:" in url:  # A table's row is written our way, not the page's.
        return url
    start, end = spans[0][0], spans[-1][1]
    head = _furthest((stop for _, stop in spans), start)
    tail = _furthest((first for first, _ in reversed(spans)), end)
    ends = [passage[start:head], passage[tail:end]] if head < tail else [passage[start:end]]
    directive = ",".join(quote(" ".join(text.split()), safe="").replace("-", "%2D") for text in ends)
    return f"{url}{'' if '#' in url else '#'}:~:text={directive}"


def _furthest(edges: Iterable[int], origin: int) -> int:
    """The last of the words' edges that lies near the origin, or else the first. A browser matches whole words only."""
    first, *rest = edges
    return [first, *takewhile(lambda edge: abs(edge - origin) <= _END_CHARS, rest)][-1]
