"""The paragraphs, tables and notes of a Word document, in reading order."""

import io
import re
from collections.abc import Iterator

import docx
from docx.document import Document
from docx.oxml.ns import qn
from docx.oxml.parser import parse_xml
from docx.oxml.xmlchemy import BaseOxmlElement as Element

from threadcite_tools.documents.extracted import Extracted, table_row

_MARKS = {qn("w:tab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
# A second copy of each text box for old readers, text that was moved away, and formatting.
_UNSEEN = ("}Fallback", "}moveFrom", "}del", "}pPr")


def read_word(data: bytes) -> Extracted:
    document = docx.Document(io.BytesIO(data))
    blocks = [*_blocks(document.element.body), *_notes(document)]
    title = document.core_properties.title
    # python-docx makes this title up for a document with no properties.
    return Extracted("" if title == "Word Document" else title, ["\n\n".join(filter(None, blocks))])


def _blocks(parent: Element) -> Iterator[str]:
    """The XML is walked because python-docx's own paragraphs leave out tracked insertions and content controls."""
    for child in parent:
        if child.tag == qn("w:p"):
            if text := _text(child).strip():
                yield _prefix(child) + text
        elif child.tag == qn("w:tbl"):
            yield "\n".join(table_row(_cells(row)) for row in _within(child, "w:tr"))
        else:
            yield from _blocks(child)


def _prefix(paragraph: Element) -> str:
    style = "".join(paragraph.xpath("./w:pPr/w:pStyle/@w:val"))
    if heading := re.fullmatch(r"Title|Heading([1-6])", style):
        return "#" * int(heading[1] or 1) + " "
    return "- " if style.startswith("List") or paragraph.xpath("./w:pPr/w:numPr") else ""


def _within(parent: Element, tag: str) -> Iterator[Element]:
    for child in parent:
        yield from [child] if child.tag == qn(tag) else _within(child, tag)


def _cells(row: Element) -> Iterator[str]:
    for cell in _within(row, "w:tc"):
        yield " ".join(_blocks(cell))
        for span in cell.xpath("./w:tcPr/w:gridSpan/@w:val"):
            yield from [""] * (int(span) - 1)


def _text(element: Element) -> str:
    if element.tag in (qn("w:t"), qn("m:t")):
        return element.text or ""
    if str(element.tag).endswith(_UNSEEN):
        return ""
    inner = "".join(map(_text, element))
    return f"\n{inner}\n" if element.tag == qn("w:p") else _MARKS.get(str(element.tag), inner)


def _notes(document: Document) -> Iterator[str]:
    for relation in document.part.rels.values():
        if relation.reltype.endswith(("/footnotes", "/endnotes")):
            yield from _blocks(parse_xml(relation.target_part.blob))
