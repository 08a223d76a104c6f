"""Reads a file once, when it arrives, into a description for the model and content to store."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace

from threadcite.log.events import Usage
from threadcite.log.files import Attachment, Document, Unreadable
from threadcite.models.base import Model
from threadcite_tools.documents import ExtractedText, RawFile
from threadcite_tools.documents.left_out import merged
from threadcite_tools.documents.limits import MOST_SCANS, SCAN_SECONDS
from threadcite_tools.documents.parsing import finished, in_worker, parse
from threadcite_tools.documents.scans import has_ocr, read_by_model, read_by_ocr
from threadcite_tools.files.description import describe_tables, describe_text
from threadcite_tools.files.stored import pack_tables, pack_text

PART_CHARS = 3_000


async def read(attachment: Attachment, *, scan_model: Model | None = None) -> Document:
    """Read an attachment, in a worker process. Scanned pages go to `scan_model` if it can see, and else to OCR.

    Raises `Unreadable` for a file that is past a limit, damaged, encrypted, of another format or without text.
    """
    seeing = scan_model if scan_model and scan_model.accepts("image/jpeg") else None
    scans = MOST_SCANS if seeing or has_ocr() else 0
    found = await in_worker(_read, RawFile(attachment.data, attachment.media_type, attachment.name, "", scans))
    if isinstance(found, Document):
        return found
    found, usage = await read_by_model(found, seeing, SCAN_SECONDS) if seeing else (found, Usage())
    return replace(await asyncio.to_thread(_text_document, await read_by_ocr(found, SCAN_SECONDS)), usage=usage)


def _read(file: RawFile) -> Document | ExtractedText:
    """Return the file as it is to be stored or, if it has scanned pages, as it was found."""
    if isinstance(found := parse(file), ExtractedText):
        return found if found.scans else _text_document(found)
    from threadcite_tools.files.tables.building import build_tables  # Only a worker needs it.

    if not (tables := build_tables(found, file.name)):
        raise Unreadable("no_text")
    left_out = merged(one for sheet in found for one in sheet.left_out)
    return Document("table", describe_tables(tables), pack_tables(tables), left_out)


def _text_document(found: ExtractedText) -> Document:
    found = finished(found)
    if not found.paged:
        found = replace(found, pages=list(split_into_parts(found.pages[0])))
    content = pack_text(found.pages, found.paged, found.unit, found.scanned)
    return Document("text", describe_text(found), content, found.left_out, found.attachments)


def split_into_parts(text: str) -> Iterator[str]:
    """Yield the text in parts of about a page, each cut at the strongest break in its second half."""
    start = 0
    while len(text) - start > PART_CHARS:
        end = start + PART_CHARS
        for mark in ("\n\n", "\n", "。", ". ", " "):
            if (found := text.rfind(mark, start + PART_CHARS // 2, end)) >= 0:
                end = found + len(mark)
                break
        yield text[start:end]
        start = end
    yield text[start:]
