"""Reads the paragraphs, tables and notes of a Word document, in reading order."""

import io
import re
from collections.abc import Iterator
from itertools import groupby

from docx.opc.part import Part
from docx.oxml.ns import qn
from docx.oxml.parser import parse_xml
from docx.oxml.xmlchemy import BaseOxmlElement as Element
from docx.package import Package

from threadcite_tools.documents.extracted import ExtractedText
from threadcite_tools.documents.formats import RawFile
from threadcite_tools.plain_text import struck_out, superscript, table_row

# How an element's text is written. Without those for equations, a half would read as 12.
_FORMS = {
    qn(tag): form
    for tags, form in (
        ("w:p", "\n{}\n"),
        ("w:tab w:ptab", "\t"),
        ("w:br w:cr", "\n"),
        ("w:noBreakHyphen", "-"),
        ("m:num", "({})/"),
        ("m:den m:d", "({})"),
        ("m:sup", "^({})"),
        ("m:sub", "_({})"),
        ("m:rad", "√({})"),
        ("m:deg", "degree {}: "),
    )
    for tag in tags.split()
}
# The characters of the Symbol font that bear on a figure. Any other becomes □, so that its neighbours stay apart.
_SYMBOLS = dict(zip(bytes.fromhex("25 2B 2D 3C 3E 6D A3 B0 B1 B3 B4 B8 BB"), "%+−<>µ≤°±≥×÷≈", strict=True))
# A second copy of each text box for old readers, text that was moved away, formatting, and pronunciation.
_HIDDEN = ("}Fallback", "}moveFrom", "}del", "}pPr", "}rt")
_SIDE_TEXTS = {"header": "Header: ", "footer": "Footer: ", "footnotes": "", "endnotes": "", "comments": "Comment: "}


def read_word(file: RawFile) -> ExtractedText:
    package = Package.open(io.BytesIO(file.data))  # docx.Document refuses templates, and documents with macros.
    body = package.main_document_part
    blocks = [*_blocks(parse_xml(body.blob)), *dict.fromkeys(_side_texts(body))]
    title = package.core_properties.title
    # python-docx makes this title up for a document with no properties.
    return ExtractedText("" if title == "Word Document" else title, ["\n\n".join(filter(None, blocks))])


def _side_texts(body: Part) -> Iterator[str]:
    """Yield the headers, footers, notes and comments."""
    for kind, label in _SIDE_TEXTS.items():
        for relation in body.rels.values():
            if relation.reltype.endswith(f"/{kind}"):
                yield from (label + block for block in _blocks(parse_xml(relation.target_part.blob)))


def _blocks(parent: Element) -> Iterator[str]:
    """Yield the text of each paragraph and table.

    The XML is walked because python-docx's own paragraphs leave out tracked insertions and content controls.
    """
    for child in parent:
        if child.tag == qn("w:p"):
            if text := _text(child).strip():
                yield _prefix(child) + text
        elif child.tag == qn("w:tbl"):
            yield "\n".join(map(table_row, _rows(child)))
        else:
            yield from _blocks(child)


def _prefix(paragraph: Element) -> str:
    """Return the Markdown that marks the paragraph as a heading or a list item, if it is one."""
    style = "".join(paragraph.xpath("./w:pPr/w:pStyle/@w:val"))
    if heading := re.fullmatch(r"Title|Heading([1-6])", style):
        return "#" * int(heading[1] or 1) + " "
    return "- " if style.startswith("List") or paragraph.xpath("./w:pPr/w:numPr") else ""


def _within(parent: Element, tag: str) -> Iterator[Element]:
    """Yield the outermost descendants with this tag, so not those of a nested table."""
    for child in parent:
        yield from [child] if child.tag == qn(tag) else _within(child, tag)


def _rows(table: Element) -> Iterator[list[str]]:
    """Yield the texts of each row. A cell that is merged down several rows is repeated in each."""
    above: list[str] = []
    for row in _within(table, "w:tr"):
        cells = [""] * sum(map(int, row.xpath("./w:trPr/w:gridBefore/@w:val")))
        for cell in _within(row, "w:tc"):
            continued = cell.xpath("./w:tcPr/w:vMerge[not(@w:val='restart')]") and len(cells) < len(above)
            cells.append(above[len(cells)] if continued else "; ".join(_blocks(cell)))
            for span in cell.xpath("./w:tcPr/w:gridSpan/@w:val"):
                cells += [""] * (int(span) - 1)
        yield (above := cells)


def _text(element: Element) -> str:
    if element.tag in (qn("w:t"), qn("m:t")):
        return element.text or ""
    if element.tag == qn("w:sym"):
        code = int(element.get(qn("w:char"), "0"), 16) % 256
        return _SYMBOLS.get(code, "□") if element.get(qn("w:font")) == "Symbol" else "□"
    if str(element.tag).endswith(_HIDDEN):
        return ""
    # Word breaks text into runs anywhere, even inside a number.
    inner = "".join(_formatted("".join(map(_text, runs)), style) for style, runs in groupby(element, _formatting))
    form = _FORMS.get(str(element.tag), "{}")
    return form.format(inner) if inner or "{}" not in form else ""


def _formatting(element: Element) -> str:
    """Return the name of a run's formatting if it changes the meaning: hidden, struck out or raised."""
    for setting in element.iterfind(f"{qn('w:rPr')}/*") if element.tag == qn("w:r") else ():
        name, value = str(setting.tag).rpartition("}")[2], setting.get(qn("w:val"))
        if name in ("vanish", "strike", "dstrike") and value not in ("0", "false", "off"):
            return name
        if value == "superscript":
            return value
    return ""


def _formatted(text: str, formatting: str) -> str:
    if formatting == "superscript":
        return re.sub(r"\S+", lambda word: superscript(word[0]), text)
    return "" if formatting == "vanish" else struck_out(text) if formatting else text
