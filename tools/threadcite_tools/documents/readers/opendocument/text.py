"""Reads an OpenDocument text or presentation. odfdo is not used, because it leaves the numbers of lists unworked."""

import io
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from zipfile import ZipFile

from threadcite.log.files import Unreadable
from threadcite_tools.documents.extracted import ExtractedText
from threadcite_tools.documents.formats import RawFile
from threadcite_tools.documents.left_out import LeftOut
from threadcite_tools.documents.limits import MOST_COLUMNS, MOST_PAGES, check_count
from threadcite_tools.documents.readers.formatting import Look, joined
from threadcite_tools.documents.readers.office.package import Element, attribute, name_of, outermost, parse_xml
from threadcite_tools.documents.readers.opendocument.styles import Styles
from threadcite_tools.markup.formulas import formula
from threadcite_tools.plain_text import table_row

# Deleted text, the patterns of indexes, saved copies of numbers, pronunciation, and texts about other things.
_HIDDEN = ("tracked-changes", "index-title-template", "number", "ruby-text", "page-number", "forms", "title", "desc")
_BLOCKS = ("p", "h", "list", "table", "frame", "notes", "annotation")
_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}


def read_opendocument(file: RawFile) -> ExtractedText:
    archive = ZipFile(io.BytesIO(file.data))
    if b"encryption-data" in _member(archive, "META-INF/manifest.xml"):
        raise Unreadable("encrypted")
    content, styles, about = (parse_xml(_member(archive, f"{name}.xml")) for name in ("content", "styles", "meta"))
    reader, title = _Reader(archive, Styles(styles, content)), about.findtext(".//{*}title", "")
    if slides := content.findall("{*}body/{*}presentation/{*}page"):
        check_count(len(slides), MOST_PAGES, "slides")
        pages = []
        for reader.left_out.page, slide in enumerate(slides, 1):
            pages.append("\n\n".join(reader.blocks(slide)))
        return ExtractedText(title, pages, paged=True, unit="slide", left_out=reader.left_out.omissions)
    blocks = [block for body in content.iterfind("{*}body") for block in reader.blocks(body)]
    margins = (
        f"{name_of(margin).partition('-')[0].title()}: {block}"
        for margin in styles.iterfind(".//{*}master-page/*")
        for block in reader.blocks(margin)
    )
    text = "\n\n".join([*blocks, *dict.fromkeys(margins), *reader.notes])
    return ExtractedText(title, [text], left_out=reader.left_out.omissions)


def _member(archive: ZipFile, name: str) -> bytes:
    """Return a file of the archive, or empty XML if it has none of that name."""
    return archive.read(name) if name in archive.NameToInfo else b"<none/>"


def _spaced(text: str | None) -> str:
    """Return text with each run of white space as one space, which is how it is shown."""
    return re.sub(r"[ \t\r\n]+", " ", text or "")


class _Reader:
    """Walks one file's XML, counting its lists and what is left out, and collecting its notes."""

    def __init__(self, archive: ZipFile, styles: Styles) -> None:
        self.left_out = LeftOut()
        self.notes: list[str] = []
        self._archive = archive
        self._styles = styles
        self._counts: defaultdict[str | None, dict[int, int]] = defaultdict(dict)
        """Each list's numbers, under its id and, until the next list of that style, under its style's name."""

    def blocks(self, parent: Element) -> Iterator[str]:
        """Yield the text of each paragraph, list item and table."""
        return (block for child in outermost(parent, *_BLOCKS, *_HIDDEN) for block in self._block(child) if block)

    def _block(self, element: Element, label: str | None = None) -> Iterator[str]:
        match name_of(element):
            case "p" | "h":
                prefix = self._heading(element, label) if name_of(element) == "h" else label or ""
                text = joined([(self._runs(element), self._styles.look(element))]).strip()
                yield text and prefix + text
            case "list":
                first = next(element.iter("{*}p", "{*}h"), None)
                style = attribute(element, name="style-name") or self._styles.list_of(first)
                goes_on = attribute(element, name="continue-numbering") == "true"
                earlier = attribute(element, name="continue-list") or (style if goes_on else None)
                counts = self._counts[earlier] if earlier else {}
                self._counts[style] = self._counts[attribute(element, name="id")] = counts
                yield from self._items(element, style, counts, 1)
            case "table":
                yield "\n".join(map(table_row, self._rows(element)))
            case "notes":
                spoken = "\n".join(self.blocks(element))
                yield spoken and f"Speaker's notes: {spoken}"
            case "annotation":
                yield f"Comment: {' '.join(self.blocks(element))}"
            case "frame":
                yield self._frame(element).strip()
            case name if name not in _HIDDEN:
                yield from self.blocks(element)

    def _heading(self, heading: Element, label: str | None) -> str:
        """Return a heading's Markdown and its number: its `label` in a list, or else its place in the outline."""
        depth = int(attribute(heading, name="outline-level") or 1)
        if label is None and self._styles.list_of(heading) != "" and not attribute(heading, name="is-list-header"):
            start = attribute(heading, name="start-value")
            label = self._styles.next_label("Outline", self._counts["Outline"], depth, start)
        return "#" * min(depth, 6) + " " + (label or "").lstrip(" -")

    def _items(self, items: Element, style: str | None, counts: dict[int, int], depth: int) -> Iterator[str]:
        for item in items:
            for position, child in enumerate(each for each in item if name_of(each) != "soft-page-break"):
                if name_of(child) == "list":
                    yield from self._items(child, attribute(child, name="style-name") or style, counts, depth + 1)
                    continue
                start = attribute(item, name="start-value")
                is_numbered = name_of(item) == "list-item" and not position
                yield from self._block(
                    child, self._styles.next_label(style, counts, depth, start) if is_numbered else ""
                )

    def _rows(self, table: Element) -> Iterator[list[str]]:
        """Yield the texts of each row. A cell that is merged down several rows is repeated in each."""
        merged: dict[int, tuple[str, int]] = {}  # By column: the text, and the row before which it ends.
        for number, row in enumerate(outermost(table, "table-row")):
            cells: list[str] = []
            for cell in row:
                for _ in range(min(int(attribute(cell, name="number-columns-repeated") or 1), MOST_COLUMNS)):
                    if name_of(cell) == "table-cell":
                        text = "; ".join(self.blocks(cell))
                        merged[len(cells)] = text, number + int(attribute(cell, name="number-rows-spanned") or 1)
                    text, end = merged.get(len(cells), ("", 0))
                    cells.append(text if number < end else "")
            yield cells

    def _frame(self, frame: Element) -> str:
        """Return the text of a frame's first child. Any others are pictures of it, for programs that cannot show it."""
        description = frame.findtext("{*}desc") or frame.findtext("{*}title")
        child = next(iter(frame), frame)
        match name_of(child):
            case "image":
                return self.left_out.mark("picture", description)
            case "plugin":
                return self.left_out.mark("recording", description)
            case "object" | "object-ole":
                path = posixpath.normpath(f"{attribute(child, name='href')}/content.xml")
                inner = parse_xml(_member(self._archive, path))
                if name_of(inner) == "math":
                    return formula(inner)
                text = "\n".join(block for chart in inner.iterfind("{*}body/{*}chart") for block in self.blocks(chart))
                return f"\nChart: {text}\n" if text else self.left_out.mark("object", description)
        text = "\n".join(self._block(child) if child is not frame else ())
        return f"# {text}" if text and attribute(frame, name="class") == "title" else f"\n{text}\n"

    def _runs(self, parent: Element) -> str:
        runs: list[tuple[str, Look]] = [(_spaced(parent.text), "")]
        for child in parent:
            runs.append((self._text(child), self._styles.look(child) if name_of(child) == "span" else ""))
            runs.append((_spaced(child.tail), ""))
        return joined(run for run in runs if run[0])

    def _text(self, element: Element) -> str:
        match name := name_of(element):
            case "note":
                label = f"{attribute(element, name='note-class')} {element.findtext('{*}note-citation', '')}"
                self.notes.append(f"{label.capitalize()}: {' '.join(self.blocks(element))}")
                return f" ({label})"
            case "annotation":
                self.notes += self._block(element)
                return ""
            case "frame":
                return self._frame(element)
            case "p" | "list":  # In a shape.
                return "\n".join(["", *self._block(element), ""])
        return "" if name in _HIDDEN else _CHARACTERS.get(name) or self._runs(element)
