"""What a reader finds in a file: text, or sheets of cells."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class ExtractedText:
    """A document's text, with what it says about itself."""

    title: str
    """The document's own title, or empty."""
    pages: list[str] = field(repr=False)
    """A PDF's pages, blank ones included. Any other document is one item."""
    paged: bool = False
    publisher: str = ""
    published: str = ""
    """An ISO date."""
    links: tuple[tuple[str, str], ...] = field(default=(), repr=False)
    """A web page's links, each as its label and its address."""


@dataclass(frozen=True)
class Sheet:
    """One table's cells as they were saved, before its header and types are worked out."""

    name: str
    rows: list[list["Cell"]] = field(repr=False)
    delimiter: str = ""
    hidden: bool = False


Cell = str | int | float
