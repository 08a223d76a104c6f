"""What a reader finds in a file: text, or sheets of cells."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from threadcite.log.files import Attachment
from threadcite.log.omissions import Omission

Cell = str | int | float
Unit = Literal["page", "slide"]


@dataclass(frozen=True)
class ExtractedText:
    """A document's text, with what it says about itself and what was left out of it."""

    title: str
    """The document's own title, or empty."""
    pages: list[str] = field(repr=False)
    """A PDF's pages or a presentation's slides, blank ones included. Any other document is one item."""
    paged: bool = False
    publisher: str = ""
    published: str = ""
    """The ISO date of its last change or, failing that, of its publication."""
    links: tuple[tuple[str, str], ...] = field(default=(), repr=False)
    """A web page's links, each as its label and its address."""
    unit: Unit = "page"
    left_out: tuple[Omission, ...] = ()
    scans: dict[int, bytes] = field(default_factory=dict, repr=False)
    """The scanned pages that are still unread, by number: each as a JPEG, or empty if it was not drawn."""
    scanned: dict[int, str] = field(default_factory=dict)
    """For each scanned page that has been read, what read it: `OCR` or `a model`."""
    attachments: tuple[Attachment, ...] = ()
    """The files within it that are still unread."""
    reader: str = ""
    """The reader and its version, for `is_current`."""


class Area(NamedTuple):
    """A rectangle of cells, counted from 0. `bottom` and `right` are just outside it."""

    top: int
    left: int
    bottom: int
    right: int


@dataclass(frozen=True)
class Sheet:
    """A sheet's cells as they were saved, before its tables, their headers and their types are worked out."""

    name: str
    rows: list[list[Cell]] = field(repr=False)
    delimiter: str = ""
    hidden: bool = False
    tables: list[Area] = field(default_factory=list)
    """The ranges that the workbook itself calls tables."""
    summaries: set[tuple[int, int]] = field(default_factory=set, repr=False)
    """The row and column of each cell that the workbook shows to sum up other rows."""
    units: dict[int, dict[int, str]] = field(default_factory=dict, repr=False)
    """By column and then row, the currency or unit that a number's format shows."""
    comments: dict[tuple[int, int], str] = field(default_factory=dict, repr=False)
    left_out: tuple[Omission, ...] = ()
    details_unread: bool = False
    """Only the values were read: the workbook is very large, or damaged elsewhere."""
