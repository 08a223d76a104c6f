"""Cuts a text into sentences and table rows, and groups them into paragraphs."""

import re
from collections.abc import Iterator
from typing import NamedTuple

Span = tuple[int, int]

_LONG_PARAGRAPH = 1200
_SHORT_PARAGRAPH = 200
_ABBREVIATIONS = """Mr Mrs Ms Dr Dra Prof Sr Sra Jr St Mt No Inc Ltd Co Corp vs est approx ca
Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec"""
_NOT_ABBREVIATED = "".join(rf"(?<!\b{word}\.)" for word in ["[A-Z]", "[a-z]", *_ABBREVIATIONS.split()])
_CLOSING = r"[\"'”’)」』）*_]*+(?: ?\[\d{1,3}\])*+"
_SENTENCE_END = re.compile(rf"[.!?]{_NOT_ABBREVIATED}{_CLOSING}(?=\s++[^a-zà-ÿ])|[。！？]{_CLOSING}")
# A PDF breaks its lines in mid-sentence.
_LINE = re.compile(r"\S[^\n]*(?:(?<=[^\n]{40})(?<![.!?|])\n(?![^\n]* \| )[a-zà-ÿ][^\n]*)*")
_TABLE_TITLE = "Table: "
_RULE = re.compile(r"[|: ]*-[-|: ]*")


class Segment(NamedTuple):
    """The place of a sentence or table row. `paragraph` is the offset at which its paragraph starts."""

    start: int
    end: int
    paragraph: int
    header: Span | None
    """For a table's row, where the names of its columns are."""


def sentences(text: str, start: int, end: int) -> Iterator[Span]:
    """The sentences of one line, each with the citations that follow its full stop."""
    for stop in [*(match.end() for match in _SENTENCE_END.finditer(text, start, end)), end]:
        if sentence := text[start:stop].lstrip():
            first = stop - len(sentence)
            yield first, first + len(sentence.rstrip())
        start = stop


def segments(text: str, longest: int) -> Iterator[Segment]:
    """The sentences and rows of a text, in order. One over `longest` characters (a row: twice that) is cut up."""
    paragraph = previous_end = 0
    header: Span | None = None
    for line in _LINE.finditer(text):
        start, end = line.start(), line.start() + len(line[0].rstrip())
        after_blank = text.count("\n", previous_end, start) > 1
        is_row = line[0].startswith("|") or line[0].count(" | ") > 1 or "\t" in line[0]
        if after_blank or not is_row:
            header = None
        if header and _RULE.fullmatch(text, start, end) and header[1] == previous_end:
            header = (header[0], end)
        if after_blank or is_row or start - paragraph > _SHORT_PARAGRAPH:
            paragraph = start
        for sentence in [(start, end)] if is_row else sentences(text, start, end):
            for first, last in _cut(text, sentence, longest * 2 if is_row else longest):
                if first - paragraph > _LONG_PARAGRAPH:
                    paragraph = first
                yield Segment(first, last, paragraph, header if header and header[1] < first else None)
        if line[0].startswith(_TABLE_TITLE) or (is_row and not header):
            header = (start, end)
        previous_end = end


def _cut(text: str, span: Span, longest: int) -> Iterator[Span]:
    start, end = span
    while end - start > longest:
        space = text.rfind(" ", start + longest // 2 + 1, start + longest)
        stop = space if space > 0 else start + longest
        yield start, stop
        start = stop + (space > 0)
    yield start, end
