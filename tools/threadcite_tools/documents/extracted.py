"""What a parser finds in a file."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class ExtractedText:
    title: str
    """The document's own title, or empty."""
    pages: list[str] = field(repr=False)
    """A PDF's pages, blank ones included. Any other document is one item."""
    paged: bool = False
    publisher: str = ""
    published: str = ""
    """An ISO date."""


@dataclass(frozen=True)
class Sheet:
    """Cells as they were saved, before anything is made of them."""

    name: str
    rows: list[list["Cell"]] = field(repr=False)
    delimiter: str = ""
    hidden: bool = False


Cell = str | int | float
