"""Reads the paragraphs, tables and notes of a Word document, in reading order."""

import posixpath
from collections.abc import Iterator

from threadcite.log.files import Attachment
from threadcite_tools.documents.extracted import ExtractedText
from threadcite_tools.documents.formats import RawFile
from threadcite_tools.documents.left_out import LeftOut
from threadcite_tools.documents.limits import MOST_COLUMNS
from threadcite_tools.documents.readers.formatting import Look, joined, symbol
from threadcite_tools.documents.readers.office.equations import equation
from threadcite_tools.documents.readers.office.graphics import GRAPHICS, graphic
from threadcite_tools.documents.readers.office.numbering import Numbering
from threadcite_tools.documents.readers.office.package import (
    Element,
    Part,
    attribute,
    name_of,
    open_package,
    outermost,
    title_of,
)
from threadcite_tools.plain_text import table_row

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# A second copy of each text box for old readers, text that was moved away or deleted, formatting, and pronunciation.
_HIDDEN = ("Fallback", "moveFrom", "del", "pPr", "rPr", "rt")
_OFF = ("0", "false", "off")


def read_word(file: RawFile) -> ExtractedText:
    package = open_package(file.data)
    [body] = package.related("officeDocument")
    reader = _WordReader(body)
    text = "\n\n".join([*reader.blocks(body.xml), *dict.fromkeys(reader.side_texts())])
    # Programs that make a document of HTML or RTF leave it as a file within, for Word to convert.
    chunks = tuple(Attachment(posixpath.basename(part.name), "", part.read()) for part in body.related("aFChunk"))
    title = title_of(package)
    return ExtractedText(
        "" if title == "Word Document" else title,  # python-docx gives this to a document with no title.
        [text or "\n".join(f"See {chunk.name}." for chunk in chunks)],
        left_out=reader.left_out.omissions,
        attachments=chunks,
    )


class _WordReader:
    """Walks one document's XML, counting its lists, its notes and what is left out."""

    def __init__(self, body: Part) -> None:
        self.left_out = LeftOut()
        self._body = self._part = body
        self._numbering = Numbering(body)
        self._notes: dict[str, dict[str | None, int]] = {"footnote": {}, "endnote": {}}

    def blocks(self, parent: Element) -> Iterator[str]:
        """Yield the text of each paragraph and table."""
        for child in outermost(parent, "p", "tbl", *_HIDDEN):
            if name_of(child) == "tbl":
                yield "\n".join(map(table_row, self._rows(child)))
            elif name_of(child) == "p":
                is_deleted = child.find("{*}pPr/{*}rPr/{*}del") is not None
                prefix = "" if is_deleted else self._numbering.prefix(child)
                if text := self._runs(child).strip():
                    yield prefix + text

    def side_texts(self) -> Iterator[str]:
        """Yield the headers, footers, notes and comments."""
        for kind in ("header", "footer", "footnotes", "endnotes", "comments"):
            for part in self._body.related(kind):
                self._part = part
                for item in part.xml if kind.endswith("s") else [part.xml]:
                    number = self._notes.get(name_of(item), {}).get(attribute(item, name="id"), "")
                    label = f"{kind.removesuffix('s').title()} {number}".strip()
                    yield from (f"{label}: {block}" for block in self.blocks(item))

    def _rows(self, table: Element) -> Iterator[list[str]]:
        """Yield the texts of each row. A cell that is merged down several rows is repeated in each."""
        above: list[str] = []
        for row in outermost(table, "tr"):
            if row.find("{*}trPr/{*}del") is not None:
                continue
            cells = [""] * _columns(attribute(row, "trPr/gridBefore"))
            for cell in outermost(row, "tc"):
                merge = cell.find("{*}tcPr/{*}vMerge")
                continued = merge is not None and attribute(merge) != "restart" and len(cells) < len(above)
                cells.append(above[len(cells)] if continued else "; ".join(self.blocks(cell)))
                cells += [""] * (_columns(attribute(cell, "tcPr/gridSpan")) - 1)
            yield (above := cells)

    def _runs(self, parent: Element) -> str:
        return joined((self._text(child), _look(child)) for child in parent)

    def _text(self, element: Element) -> str:
        match name := name_of(element):
            case "t":
                return element.text or ""
            case "sym" if attribute(element, name="font") == "Symbol":
                return symbol(int(attribute(element, name="char") or "0", 16))
            case "sym":
                return "□"
            case "checkBox":
                return "☒" if _is_ticked(element) else "☐"
            case "ddList":
                chosen = int(attribute(element, "result") or 0)
                return "".join(attribute(item) or "" for item in element.findall("{*}listEntry")[chosen : chosen + 1])
            case "oMath":
                return equation(element)
            case "oMathPara":
                return "\n".join(map(equation, element.iter("{*}oMath")))
            case "txbxContent":
                return "\n".join(["", *self.blocks(element), ""])
            case "footnoteReference" | "endnoteReference":
                notes = self._notes[kind := name.removesuffix("Reference")]
                return f" ({kind} {notes.setdefault(attribute(element, name='id'), len(notes) + 1)})"
        if name in GRAPHICS:
            return graphic(element, self._part, self.left_out)
        return "" if name in _HIDDEN else _CHARACTERS.get(name) or self._runs(element)


def _columns(count: str | None) -> int:
    return min(int(count or 0), MOST_COLUMNS)


def _is_ticked(box: Element) -> bool:
    settings = [*box.findall("{*}checked"), *box.findall("{*}default")]
    return bool(settings) and attribute(settings[0]) not in _OFF


def _look(element: Element) -> Look:
    """Return how a run is formatted. The marks of notes are raised too, but are written as words."""
    for setting in element.iterfind("{*}rPr/*") if name_of(element) == "r" else ():
        name, value = name_of(setting), attribute(setting)
        if name in ("vanish", "strike", "dstrike") and value not in _OFF:
            return "hidden" if name == "vanish" else "struck"
        if value == "superscript" and element.find("{*}t") is not None:
            return "raised"
    return ""
