"""Returns all of a file as text: its own, that of its scanned pages, and that of the files within it."""

from collections.abc import Iterator
from dataclasses import replace

from threadcite.log.files import MOST_ATTACHMENTS, Unreadable
from threadcite.log.omissions import Omission
from threadcite_tools.documents.extracted import ExtractedText, Sheet
from threadcite_tools.documents.formats import RawFile, reader_for
from threadcite_tools.documents.left_out import merged
from threadcite_tools.documents.limits import MOST_CHARS, MOST_SCANS, SCAN_SECONDS
from threadcite_tools.documents.parsing import checked, finished, in_worker, parse
from threadcite_tools.documents.scans import has_ocr, read_by_ocr
from threadcite_tools.documents.stamps import reader_stamp
from threadcite_tools.plain_text import table_row


async def extract(file: RawFile, scan_seconds: float = SCAN_SECONDS) -> ExtractedText:
    """Return the text of a file, with any table written as rows of text. No model is called.

    Raises:
        Unreadable: It is past a limit, damaged, encrypted, of another format, or has no text.
    """
    return await _extract(file, scan_seconds, iter(range(MOST_ATTACHMENTS)))


async def _extract(file: RawFile, scan_seconds: float, allowance: Iterator[int]) -> ExtractedText:
    """Read a file, then its attachments. Each of them, at any depth, takes one item of `allowance`."""
    found = await in_worker(_parse_as_text, replace(file, scans_to_draw=MOST_SCANS if has_ocr() else 0))
    if found.scans or found.attachments:  # Then its text depends on more than one reader.
        found = replace(await read_by_ocr(found, scan_seconds), reader=reader_stamp())
    found = finished(found)
    pages, left_out = list(found.pages), list(found.left_out)
    for attached in found.attachments:
        try:
            if next(allowance, None) is None:
                raise Unreadable("too_many")
            inner = await _extract(RawFile(attached.data, attached.media_type, attached.name), scan_seconds, allowance)
            if sum(map(len, pages + inner.pages)) > MOST_CHARS:
                raise Unreadable("too_long")
        except Unreadable:
            left_out.append(Omission("attachment", where=attached.name))
            continue
        heading = f"## Attachment: {attached.name}{' (read by OCR)' if inner.scanned else ''}"
        pages[-1] = "\n\n".join([pages[-1], heading, *inner.pages])
        left_out += [replace(one, where=f"{attached.name} {one.where}".strip()) for one in inner.left_out]
    return replace(found, pages=pages, left_out=merged(left_out), attachments=())


def _parse_as_text(file: RawFile) -> ExtractedText:
    if isinstance(found := parse(file), list):
        left_out = merged(one for sheet in found for one in sheet.left_out)
        found = checked(ExtractedText("", ["\n\n".join(map(_as_text, found))], left_out=left_out))
    return replace(found, reader=reader_stamp(reader_for(file)))


def _as_text(sheet: Sheet) -> str:
    """Return a sheet's rows, with each number's unit and each cell's comment."""
    rows = [list(row) for row in sheet.rows] if sheet.units else sheet.rows
    for column, units in sheet.units.items():
        for row, unit in units.items():
            if isinstance(value := rows[row][column], int | float):
                rows[row][column] = f"{value * 100:.13g}%" if unit == "%" else f"{value} {unit}"
    lines = [table_row(row) for row in rows if any(cell != "" for cell in row)]
    lines += [f"Comment on row {row + 1}: {text}" for (row, _), text in sheet.comments.items()]
    text = "\n".join(lines)
    return f"## {sheet.name}\n\n{text}" if sheet.name and text else text
