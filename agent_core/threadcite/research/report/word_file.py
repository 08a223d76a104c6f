"""A Word document in the making. It adds what python-docx lacks: links, bookmarks, numbering and page numbers."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from io import BytesIO
from typing import Any

from docx import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement
from docx.shared import Cm, Pt, RGBColor
from docx.text.paragraph import Paragraph
from yarl import URL

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_EAST_ASIAN = {"zh-Hant": "zh-TW", "zh-Hans": "zh-CN", "ja": "ja-JP", "ko": "ko-KR"}
_ALIGNMENTS = {"right": WD_ALIGN_PARAGRAPH.RIGHT, "center": WD_ALIGN_PARAGRAPH.CENTER}
_PICTURE_WIDTH, _TALLEST_PICTURE = Cm(11), Cm(20)


@dataclass(frozen=True)
class Look:
    """How a piece of text is set."""

    emphases: frozenset[str] = frozenset()
    """Of `bold`, `italic` and `strike`."""
    code: bool = False
    raised: bool = False
    link: str = ""
    """A web address, or `#` and a bookmark's name."""


class WordFile:
    """An A4 document with numbered pages."""

    def __init__(self, title: str, language: str) -> None:
        self._document = document = Document()
        self._bookmarks = 0
        properties = document.core_properties
        properties.title, properties.language = _NOT_IN_XML.sub("", title), language
        properties.author, properties.comments = "threadcite", ""
        properties.created = properties.modified = datetime.now(UTC)
        page = document.sections[0]
        page.page_width, page.page_height = Cm(21), Cm(29.7)
        page.left_margin = page.right_margin = Cm(2.5)
        footer = page.footer.paragraphs[0]
        footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
        _add(footer._p, "fldSimple", instr="PAGE").append(footer.add_run("1")._r)
        self._set_language(language)
        self._add_styles()

    def add_paragraph(self, style: str, text: str = "", numbering: int | None = None, bookmark: str = "") -> Paragraph:
        paragraph = self._document.add_paragraph(style=style)
        if numbering is not None:
            properties: Any = paragraph._p.get_or_add_pPr().get_or_add_numPr()  # type: ignore[attr-defined]
            properties.get_or_add_ilvl().val, properties.get_or_add_numId().val = 0, numbering
        if bookmark:
            self._bookmarks += 1
            _add(paragraph._p, "bookmarkStart", id=self._bookmarks, name=bookmark)
            _add(paragraph._p, "bookmarkEnd", id=self._bookmarks)
        self.add_text(paragraph, text, Look())
        return paragraph

    def add_text(self, paragraph: Paragraph, text: str, look: Look) -> None:
        if not (text := _NOT_IN_XML.sub("", text)):
            return
        if not paragraph.text and _starts_right_to_left(text):
            properties: Any = paragraph._p.get_or_add_pPr()
            properties.insert_element_before(OxmlElement("w:bidi"), "w:spacing", "w:ind", "w:jc")
        style = "Citation" if look.raised else "Hyperlink" if look.link else "Inline Code" if look.code else None
        run = paragraph.add_run(text, style)
        for emphasis in look.emphases:
            setattr(run.font, emphasis, True)
        if look.link.startswith("#"):
            _add(paragraph._p, "hyperlink", anchor=look.link[1:]).append(run._r)
        elif address := _well_formed(look.link):
            link = _add(paragraph._p, "hyperlink")
            link.set(qn("r:id"), paragraph.part.relate_to(address, RELATIONSHIP_TYPE.HYPERLINK, is_external=True))
            link.append(run._r)

    def new_numbering(self, style: str, start: int) -> int:
        """Return the id of a list in this style that counts afresh. Without one, Word would count on from the last."""
        lists: Any = self._document.part.numbering_part.element
        usual = lists.num_having_numId(self._document.styles[style].element.pPr.numPr.numId.val)
        fresh = lists.add_num(usual.abstractNumId.val)
        fresh.add_lvlOverride(0).add_startOverride(start)
        return int(fresh.numId)

    def add_table(self, rows: int, alignments: Sequence[str]) -> list[list[Paragraph]]:
        """Add an empty table whose first row heads every page, and return each cell's paragraph."""
        table = self._document.add_table(rows, len(alignments), "Table Grid")
        paragraphs = [[cell.paragraphs[0] for cell in row.cells] for row in table.rows]
        _add(table.rows[0]._tr.get_or_add_trPr(), "tblHeader")
        for cell in table.rows[0].cells:
            _add(cell._tc.get_or_add_tcPr(), "shd", val="clear", color="auto", fill="E6EEF7")
        style = self._document.styles["Table Text"].style_id
        for row in paragraphs:
            for paragraph, alignment in zip(row, alignments, strict=True):
                paragraph._p.style, paragraph.alignment = style, _ALIGNMENTS.get(alignment)
        self._document.add_paragraph(style="Table Text")  # Two tables with nothing between would become one.
        return paragraphs

    def add_picture(self, png: bytes, description: str) -> None:
        paragraph = self._document.add_paragraph()
        paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER
        picture = paragraph.add_run().add_picture(BytesIO(png), _PICTURE_WIDTH)
        if (excess := picture.height / _TALLEST_PICTURE) > 1:
            picture.width, picture.height = Cm(_PICTURE_WIDTH.cm / excess), _TALLEST_PICTURE
        picture._inline.docPr.set("descr", _NOT_IN_XML.sub("", description))

    def add_rule(self) -> None:
        borders = _add(self._document.add_paragraph()._p.get_or_add_pPr(), "pBdr")
        _add(borders, "bottom", val="single", sz=4, space=1, color="BFC5CC")

    def saved(self) -> bytes:
        self._document.save(file := BytesIO())
        return file.getvalue()

    def _set_language(self, language: str) -> None:
        """Tell Word the language, for its spelling check and for the form of Chinese characters."""
        default = self._document.styles.element.xpath("w:docDefaults//w:lang")[0]
        default.set(qn("w:eastAsia"), _EAST_ASIAN.get(language, "zh-CN"))
        if language not in _EAST_ASIAN:
            default.set(qn("w:val"), {"en": "en-US", "pt": "pt-BR"}.get(language, language))
        for theme in self._document.settings.element.xpath("w:themeFontLang"):
            theme.set(qn("w:eastAsia"), _EAST_ASIAN.get(language, "zh-CN"))

    def _add_styles(self) -> None:
        styles = self._document.styles
        styles["Normal"].font.name = "Calibri"
        for name in ("Hyperlink", "Citation"):
            font = styles.add_style(name, WD_STYLE_TYPE.CHARACTER, builtin=name == "Hyperlink").font
            font.color.rgb = RGBColor.from_string("1A5A96")
            font.underline, font.superscript = name == "Hyperlink", name == "Citation"
        styles.add_style("Inline Code", WD_STYLE_TYPE.CHARACTER).font.name = "Consolas"
        for name, size, before, after in (("Code", 9.5, 0, 10), ("Table Text", 10, 3, 3), ("Passage", 9.5, 0, 8)):
            style = styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
            style.base_style, style.font.size = styles["Normal"], Pt(size)
            spacing = style.paragraph_format
            spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(before), Pt(after), 1
        styles["Code"].font.name = "Consolas"
        styles["Passage"].font.color.rgb = RGBColor.from_string("55606E")
        styles["Passage"].paragraph_format.left_indent = Cm(0.63)


def _add(parent: Any, tag: str, **attributes: object) -> Any:
    """Append an element of Word's own namespace, and return it."""
    parent.append(
        element := OxmlElement(f"w:{tag}", {qn(f"w:{name}"): str(value) for name, value in attributes.items()})
    )
    return element


def _well_formed(address: str) -> str:
    """Return the address in ASCII, or nothing if it is not one. Word calls a file damaged for one bad link."""
    try:
        return str(URL(address))
    except ValueError:
        return ""


def _starts_right_to_left(text: str) -> bool:
    directions = (unicodedata.bidirectional(char) for char in text)
    return next((one for one in directions if one in ("L", "R", "AL")), "L") != "L"
