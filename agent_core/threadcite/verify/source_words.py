"""Finds a source's own words: those behind a claim, and those that a judge says it has quoted."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate

from threadcite.evidence.checks.quotes import letters
from threadcite.log.events import Source
from threadcite.text.segments import segments
from threadcite.text.words import terms

_LONGEST_SENTENCE = 400
_ELLIPSIS = re.compile(r"\.{3}|…")
_FEWEST_LETTERS = 3


class SourceWords:
    """All the text that was read of one source, cut into sentences and table rows when first needed."""

    def __init__(self, readings: Iterable[Source]) -> None:
        self.text = "\n\n".join(dict.fromkeys(one.text for one in readings if one.text and one.access != "unread"))

    def closest(self, claim: str) -> str:
        """The sentence that shares the most terms with the claim; "" if none shares a third of them."""
        wanted = frozenset(terms(claim))
        shared = [len(wanted & found) for found in self._terms]
        most = max(shared, default=0)
        return self._sentences[shared.index(most)] if most and most * 3 >= len(wanted) else ""

    def around(self, quote: str) -> str:
        """The whole sentences that hold these words, or "" if the source lacks them.

        Whole sentences, so that a quotation which starts just after a "not" cannot mislead the reader.
        """
        wanted = letters(quote)
        start = self._letters.find(wanted)
        if start < 0 or len(wanted) < _FEWEST_LETTERS:
            return ""
        first, last = bisect_right(self._ends, start), bisect_left(self._ends, start + len(wanted))
        return " ".join(self._sentences[first : last + 1])

    @cached_property
    def _sentences(self) -> list[str]:
        return [self.text[one.start : one.end] for one in segments(self.text, _LONGEST_SENTENCE)]

    @cached_property
    def _terms(self) -> list[frozenset[str]]:
        return [frozenset(terms(sentence)) for sentence in self._sentences]

    @cached_property
    def _letters(self) -> str:
        return "".join(map(letters, self._sentences))

    @cached_property
    def _ends(self) -> list[int]:
        """Where each sentence ends within `_letters`."""
        return list(accumulate(len(letters(sentence)) for sentence in self._sentences))


def quoted_parts(quote: str) -> list[str]:
    """The passages of a quotation that joins several with an ellipsis."""
    return [part for part in _ELLIPSIS.split(quote) if letters(part)]
