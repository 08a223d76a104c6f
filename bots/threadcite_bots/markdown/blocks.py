"""A parsed answer: a flat list of blocks, each made of evenly styled spans."""

from dataclasses import dataclass

from threadcite_bots.markdown.spans import Spans

Row = list[Spans]


@dataclass(frozen=True, eq=False)
class Quote:
    """A quotation that holds blocks. Each is equal only to itself."""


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
    text = "———"  # How it is drawn where there are no dividers.


BlockContent = Paragraph | Heading | Code | Table | Rule


@dataclass(frozen=True)
class Block:
    content: BlockContent
    containers: tuple[Quote | Item, ...] = ()  # Outermost first. Only paragraphs and code have any.
    opens: tuple[Item, ...] = ()  # The items whose markers go before this block.
    tight: bool = False  # No blank line came before it.
