"""A parsed answer: a flat list of blocks, each made of evenly styled spans."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import regex

_VISIBLE = regex.compile(r"[^\s\p{Default_Ignorable_Code_Point}\u2800\ufffc]")
RULE_TEXT = "———"


class Style(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False
    code: bool = False
    url: str | None = None
    language: str | None = None  # Set in a code block, if only to "".
    quoted: bool = False


class Span(NamedTuple):
    text: str
    style: Style = Style()


Spans = list[Span]
Row = list[Spans]


@dataclass(frozen=True, eq=False)
class Quote:
    pass


@dataclass(frozen=True, eq=False)
class Item:
    marker: str


@dataclass(frozen=True)
class Paragraph:
    spans: Spans


@dataclass(frozen=True)
class Heading:
    spans: Spans
    level: int


@dataclass(frozen=True)
class Code:
    text: str
    language: str


@dataclass(frozen=True)
class Table:
    header: Row
    rows: list[Row]  # Each may be shorter or longer than the header.
    alignments: list[str]  # The cells of the delimiter row, such as "--:".

    @property
    def width(self) -> int:
        return max(map(len, [self.header, *self.rows]))


@dataclass(frozen=True)
class Rule:
    pass


BlockContent = Paragraph | Heading | Code | Table | Rule


@dataclass(frozen=True)
class Block:
    content: BlockContent
    containers: tuple[Quote | Item, ...] = ()  # Outermost first. Only paragraphs and code have any.
    opens: tuple[Item, ...] = ()  # The items whose markers go before this block.
    tight: bool = False  # No blank line came before it.


def text_of(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans)


def merged(spans: Iterable[Span]) -> Spans:
    runs = groupby((span for span in spans if span.text), key=lambda span: span.style)
    return [Span(text_of(run), style) for style, run in runs]


def emboldened(spans: Spans) -> Spans:
    return merged(Span(text, style._replace(bold=True)) for text, style in spans)


def is_blank(text: str) -> bool:
    return not _VISIBLE.search(text)
