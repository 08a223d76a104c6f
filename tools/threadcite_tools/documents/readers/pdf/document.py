"""Reads a PDF page by page, and picks out the pages that are scans."""

import io
import re
from contextlib import closing

import pypdfium2
from pypdfium2 import raw

from threadcite.log.files import Attachment, Unreadable
from threadcite_tools.documents.extracted import ExtractedText
from threadcite_tools.documents.formats import RawFile
from threadcite_tools.documents.left_out import LeftOut
from threadcite_tools.documents.limits import MOST_PAGES, MOST_UNPACKED_BYTES, check_bytes, check_count
from threadcite_tools.documents.readers.pdf.annotations import annotations
from threadcite_tools.documents.readers.pdf.boxes import Box, runs_of
from threadcite_tools.documents.readers.pdf.graphics import Graphics, find_graphics
from threadcite_tools.documents.readers.pdf.layout import page_text
from threadcite_tools.documents.readers.pdf.ruled import with_ruled_tables
from threadcite_tools.documents.readers.pdf.words import PageText

_LOCKED = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
_NO_LETTER = re.compile("[\x01\x03-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_MOST_WORDS_ON_A_SCAN = 25  # A stamp, a page number, or the scanner's name.
_SHARE_OF_A_SCAN = 0.6
_SCAN_PIXELS = 2_000  # On the longer side: about 170 to the inch.


def read_pdf(file: RawFile) -> ExtractedText:
    try:
        pdf = pypdfium2.PdfDocument(file.data)
    except pypdfium2.PdfiumError as error:
        raise Unreadable("encrypted" if error.err_code in _LOCKED else "damaged") from None
    with pdf:
        check_count(len(pdf), MOST_PAGES, "pages")
        pdf.init_forms()
        left_out, pages = LeftOut(), []
        scans: dict[int, bytes] = {}
        if pdf.get_formtype() == raw.FORMTYPE_XFA_FULL:  # Its pages only ask for Adobe's reader.
            left_out.mark("object")
        for left_out.page in range(1, len(pdf) + 1):
            with closing(pdf[left_out.page - 1]) as page:
                text, is_scan = _read_page(page, left_out)
                pages.append(text)
                if is_scan:
                    scans[left_out.page] = _as_jpeg(page) if len(scans) < file.scans_to_draw else b""
        title, attached = pdf.get_metadata_value("Title").strip(), _attachments(pdf)
        return ExtractedText(title, pages, paged=True, left_out=left_out.omissions, scans=scans, attachments=attached)


def _read_page(page: pypdfium2.PdfPage, left_out: LeftOut) -> tuple[str, bool]:
    """Return a page's text, and whether it has to be read from its picture."""
    layer = PageText(page)
    if len(_NO_LETTER.findall(layer.text)) > len(layer.text) / 3:  # Its fonts do not say which letters they draw.
        return "", True
    words, graphics, added = layer.words(), find_graphics(page, layer), list(annotations(page, layer))
    area = page.get_width() * page.get_height()
    is_scan = _is_scan(words, graphics, area)
    for shown in filter(None, (one.shown for one in added)):
        shown.order = _order_beside(shown, words)
        words.append(shown)
    outside, tables = with_ruled_tables(words, graphics.rules)
    lines = [page_text([*runs_of(outside), *tables]), *dict.fromkeys(one.line for one in added)]
    if not is_scan:
        # A picture that the page's words lie on is a background, or a scan whose text is already known.
        shown_bare = [one for one in graphics.pictures if sum(map(one.holds, words)) <= _MOST_WORDS_ON_A_SCAN]
        lines += dict.fromkeys([left_out.mark("picture") for _ in shown_bare])
        lines += [left_out.mark("chart")] if graphics.drawing([*words, *tables]) else []
    return "\n".join(filter(None, lines)), is_scan


def _is_scan(words: list[Box], graphics: Graphics, area: float) -> bool:
    if not words:
        return bool(graphics.pictures or graphics.shapes)
    covered = sum(picture.width * picture.height for picture in graphics.pictures)
    return len(words) <= _MOST_WORDS_ON_A_SCAN and covered >= _SHARE_OF_A_SCAN * area


def _order_beside(value: Box, words: list[Box]) -> float:
    """Return a place in the drawing order for a field's value: just after the nearest word, which is its label."""
    nearest = min(words, key=lambda word: abs(word.right - value.left) + 10 * abs(word.y - value.y), default=None)
    return nearest.order + 0.01 if nearest else 0


def _as_jpeg(page: pypdfium2.PdfPage) -> bytes:
    image = page.render(_SCAN_PIXELS / max(page.get_size()), grayscale=True).to_pil()
    image.save(out := io.BytesIO(), "JPEG", quality=85)
    return out.getvalue()


def _attachments(pdf: pypdfium2.PdfDocument) -> tuple[Attachment, ...]:
    found, size = [], 0
    for attached in map(pdf.get_attachment, range(pdf.count_attachments())):
        try:
            data = bytes(attached.get_data())
        except pypdfium2.PdfiumError:  # It is then reported as a file with no text.
            data = b""
        check_bytes(size := size + len(data), MOST_UNPACKED_BYTES, "{} MB unpacked")
        found.append(Attachment(attached.get_name(), "", data))
    return tuple(found)
