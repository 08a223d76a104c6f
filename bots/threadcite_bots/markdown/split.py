"""Cuts styled text into pieces that fit a message, at the most natural places."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import accumulate

import regex

from threadcite_bots.markdown.spans import Span, Spans, text_of

_CITATIONS = r"(?: ?\[\d{1,4}\]){0,20}+"
# Best first: after a block, a line, a sentence, a word or clause, anything.
_BREAKS = [
    regex.compile(pattern)
    for pattern in (
        r"\n\n+",
        r"\n",
        rf"[.!?…][\"'”’)]?{_CITATIONS} +|[。！？][」』”）]?{_CITATIONS} *",
        r"[ \t]+|[，、；：]",
        r"(?s).",
    )
]
# A flag is taken first, since \X would count back over all the flags before it.
_GRAPHEME = regex.compile(r"\p{Regional_Indicator}{1,2}[\p{Grapheme_Extend}\u200d]*|\X")
_LOOKAHEAD = 16


def units(text: str) -> int:
    """Return the length in UTF-16 code units, in which the platforms count."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def split(spans: Spans, limit: int, size: Callable[[Spans], float]) -> Iterator[Spans]:
    """Yield consecutive pieces whose `size`, as they would be sent, is within `limit`."""
    text = _StyledText(spans)
    start, guess = 0, limit
    while start < len(text.whole):
        # Where markup is dense, pieces are short, and measuring a full window for each would be slow.
        dense = guess < min(limit, len(text.whole) - start) and size(text.between(start, start + guess)) > limit
        room = guess if dense else limit
        while True:
            end = text.natural_end(start, room)
            piece = text.between(start, end)
            taken = size(piece)
            if taken <= limit or end - start == 1:
                break
            room = max(1, int((end - start) * limit / taken))
        yield piece
        start, guess = end, 2 * (end - start)


class _StyledText:
    """Spans that can be sliced by the positions of their characters."""

    def __init__(self, spans: Spans) -> None:
        self.spans = spans
        self.whole = text_of(spans)
        self.starts = [0, *accumulate(len(span.text) for span in spans)]

    def between(self, start: int, end: int) -> Spans:
        return [
            Span(self.whole[max(start, self.starts[i]) : min(end, self.starts[i + 1])], self.spans[i].style)
            for i in range(self._index(start), self._index(end - 1) + 1)
        ]

    def natural_end(self, start: int, room: int) -> int:
        """Return the best place to end a piece that begins at `start` and has at most `room` characters."""
        if start + room >= len(self.whole):
            return len(self.whole)
        window = self.whole[start : start + room + _LOOKAHEAD]
        grapheme_ends = set(accumulate(map(len, _GRAPHEME.findall(window))))
        # First without cutting a link or leaving the piece mostly empty.
        for spare_links, earliest in ((True, room // 3), (True, 0), (False, 0)):
            for pattern in _BREAKS:
                for cut in reversed([match.end() for match in pattern.finditer(window, earliest)]):
                    if cut <= room and cut in grapheme_ends and not (spare_links and self._in_link(start + cut)):
                        return start + cut
        return start + room

    def _index(self, position: int) -> int:
        return bisect_right(self.starts, position) - 1

    def _in_link(self, position: int) -> bool:
        before, after = (self.spans[self._index(at)].style.url for at in (position - 1, position))
        return before is not None and before == after
