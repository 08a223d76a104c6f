"""A parsed answer: a flat list of blocks, each of which knows the quotations and list items that it is inside."""

from dataclasses import dataclass

from threadcite_bots.markdown.spans import Spans

Row = list[Spans]


@dataclass(frozen=True, eq=False)
class Quote:
    """A quotation that holds blocks. Each is equal only to itself."""


@dataclass(frozen=True, eq=False)
class Item:
    """A list item that holds blocks, with its marker, such as `-` or `2.`. Each is equal only to itself."""

    marker: str


@dataclass(frozen=True)
class Paragraph:
    """A paragraph of styled text."""

    spans: Spans


@dataclass(frozen=True)
class Heading:
    """A heading, of level 1 to 6."""

    spans: Spans
    level: int


@dataclass(frozen=True)
class Code:
    """A code block. Its language may be empty."""

    text: str
    language: str


@dataclass(frozen=True)
class Table:
    """A table whose cells are styled text."""

    header: Row
    rows: list[Row]  # Each may be shorter or longer than the header.
    alignments: list[str]  # The cells of the delimiter row, such as "--:".

    @property
    def width(self) -> int:
        return max(map(len, [self.header, *self.rows]))


@dataclass(frozen=True)
class Rule:
    """A horizontal rule."""

    text = "———"  # How it is drawn where there are no dividers.


BlockContent = Paragraph | Heading | Code | Table | Rule


@dataclass(frozen=True)
class Block:
    """One paragraph, heading, code block, table or rule, with its place in lists and quotations."""

    content: BlockContent
    containers: tuple[Quote | Item, ...] = ()  # Outermost first. Only paragraphs and code have any.
    opens: tuple[Item, ...] = ()  # The items whose markers go before this block.
    tight: bool = False  # No blank line came before it.
