"""Reads a file once, when it arrives."""

from collections.abc import Iterator
from functools import partial

from threadcite.log.files import Attachment, Document, Unreadable
from threadcite_tools.documents import ExtractedText
from threadcite_tools.documents.formats import recognise
from threadcite_tools.documents.parsing import in_worker, parse
from threadcite_tools.files.description import describe_tables, describe_text
from threadcite_tools.files.stored import DocumentText, pack_tables, pack_text

PART_CHARS = 3_000


async def read(attachment: Attachment) -> Document:
    """Raises `Unreadable` for a file that is past a limit, damaged, encrypted, of another format or without text."""
    return await in_worker(partial(_read, media_type=attachment.media_type, name=attachment.name), attachment.data)


def _read(data: bytes, media_type: str, name: str) -> Document:
    format, text = recognise(data, media_type, name)
    if format not in ("delimited", "workbook", "html_table"):
        return _text_document(parse(format, text, data))
    from threadcite_tools.documents.readers.sheets import read_sheets
    from threadcite_tools.files.tables.building import build_tables

    if not (tables := build_tables(read_sheets(format, text, data), name)):
        raise Unreadable("no_text")
    return Document("table", describe_tables(tables), pack_tables(tables))


def _text_document(found: ExtractedText) -> Document:
    text = DocumentText(found.pages if found.paged else list(split_into_parts(found.pages[0])), found.paged)
    return Document("text", describe_text(text, found.title), pack_text(text))


def split_into_parts(text: str) -> Iterator[str]:
    """About a page each, cut at the strongest break in the second half."""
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
