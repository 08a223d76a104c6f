"""Reads a PDF's text, page by page."""

import re
from ctypes import c_double

import pypdfium2
from pypdfium2 import raw

from threadcite.log.files import Unreadable
from threadcite_tools.documents.extracted import ExtractedText
from threadcite_tools.documents.formats import RawFile
from threadcite_tools.documents.limits import MOST_PAGES, check_count
from threadcite_tools.plain_text import superscript

_LOCKED = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
# PDFium marks a hyphen that ends a line with U+0002. It splits a word only before a small letter, not in ISO-9001.
_LINE_END_HYPHEN = "\x02"
_DROPPED = dict.fromkeys((0x00, 0x02, 0x0D, 0xFFFE))
_MAYBE_POWER = re.compile(r"(?<=\w)[-−0-9]+")


def read_pdf(file: RawFile) -> ExtractedText:
    try:
        pdf = pypdfium2.PdfDocument(file.data)
    except pypdfium2.PdfiumError as error:
        raise Unreadable("encrypted" if error.err_code in _LOCKED else "damaged") from None
    with pdf:
        check_count(len(pdf), MOST_PAGES, "pages")
        return ExtractedText(pdf.get_metadata_value("Title").strip(), [_page_text(page) for page in pdf], paged=True)


def _page_text(page: pypdfium2.PdfPage) -> str:
    """Return a page's text, with bars between table cells, split words joined, and powers kept raised."""
    text = page.get_textpage()
    chars = [chr(raw.FPDFText_GetUnicode(text.raw, index)) for index in range(text.count_chars())]
    for index in range(1, len(chars) - 1):
        if chars[index] == " " and not chars[index + 1].isspace() and _separates_cells(text, index, chars):
            chars[index] = " | "
        elif chars[index] == _LINE_END_HYPHEN and not chars[index + 1].islower():
            chars[index] = "-"
    for power in _MAYBE_POWER.finditer("".join(char[0] for char in chars)):
        for index in range(*power.span()):
            if _is_raised(text, index, beside=power.start() - 1):
                chars[index] = superscript(chars[index])
    page.close()
    # Characters beyond U+FFFF may arrive as two halves.
    return "".join(chars).translate(_DROPPED).encode("utf-16", "surrogatepass").decode("utf-16", "replace").strip()


def _separates_cells(text: pypdfium2.PdfTextPage, space: int, chars: list[str]) -> bool:
    """Return whether the space at this index is a gap between two cells: one wider than the line is high.

    Without a mark there, the cells 12 and 345 would read as 12 345.
    """
    # Between digits less will do, if no space was typed and the gap is wider than the one that groups thousands.
    tight = chars[space - 1].isdigit() and chars[space + 1].isdigit() and raw.FPDFText_IsGenerated(text.raw, space) == 1
    _, bottom, right, top = text.get_charbox(space - 1, loose=True)
    left, *_ = text.get_charbox(space + 1, loose=True)
    return bool(left - right > (top - bottom) * (0.3 if tight else 1) > 0)


def _is_raised(text: pypdfium2.PdfTextPage, index: int, beside: int) -> bool:
    """Return whether a character is smaller than the one at `beside`, and set to its right on a higher line."""
    (x, y), (line_x, line_y) = _origin(text, index), _origin(text, beside)
    if x <= line_x or y <= line_y:
        return False
    height = _height(text, beside)
    return 0.15 * height < y - line_y < height and _height(text, index) < 0.85 * height


def _origin(text: pypdfium2.PdfTextPage, index: int) -> tuple[float, float]:
    x, y = c_double(), c_double()
    raw.FPDFText_GetCharOrigin(text.raw, index, x, y)
    return x.value, y.value


def _height(text: pypdfium2.PdfTextPage, index: int) -> float:
    _, bottom, _, top = text.get_charbox(index, loose=True)
    return float(top - bottom)
