"""A PDF's text, page by page."""

import pypdfium2
from pypdfium2 import raw

from threadcite.files import Unreadable
from threadcite_tools.documents.extracted import Extracted
from threadcite_tools.documents.limits import MOST_PAGES

_LOCKED = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
# PDFium marks a hyphen that splits a word over two lines with U+0002.
_DROPPED = dict.fromkeys((0x00, 0x02, 0x0D, 0xFFFE))


def read_pdf(data: bytes) -> Extracted:
    try:
        pdf = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        raise Unreadable("encrypted" if error.err_code in _LOCKED else "damaged") from None
    with pdf:
        if len(pdf) > MOST_PAGES:
            raise Unreadable("too_long", f"{MOST_PAGES:,} pages")
        return Extracted(pdf.get_metadata_value("Title").strip(), [_page_text(page) for page in pdf], paged=True)


def _page_text(page: pypdfium2.PdfPage) -> str:
    text = page.get_textpage()
    chars = [chr(raw.FPDFText_GetUnicode(text.raw, index)) for index in range(text.count_chars())]
    for index in range(1, len(chars) - 1):
        if chars[index] == " " and not chars[index + 1].isspace() and _parts_cells(text, index):
            chars[index] = " | "
    page.close()
    # Characters beyond U+FFFF may arrive as two halves.
    return "".join(chars).translate(_DROPPED).encode("utf-16", "surrogatepass").decode("utf-16", "replace").strip()


def _parts_cells(text: pypdfium2.PdfTextPage, space: int) -> bool:
    """A gap wider than the line is high. Without a mark there, the cells 12 and 345 would read as 12 345."""
    _, bottom, right, top = text.get_charbox(space - 1, loose=True)
    left, *_ = text.get_charbox(space + 1, loose=True)
    return bool(left - right > top - bottom > 0)
