"""Reads a file once, when it arrives, into a description for the model and content to store."""

from collections.abc import Iterator

from threadcite.log.files import Attachment, Document, Unreadable
from threadcite_tools.documents import ExtractedText, RawFile
from threadcite_tools.documents.parsing import in_worker, parse
from threadcite_tools.files.description import describe_tables, describe_text
from threadcite_tools.files.stored import pack_tables, pack_text

PART_CHARS = 3_000


async def read(attachment: Attachment) -> Document:
    """Read an attachment, in a worker process.

    Raises `Unreadable` for a file that is past a limit, damaged, encrypted, of another format or without text.
    """
    return await in_worker(_read, RawFile(attachment.data, attachment.media_type, attachment.name))


def _read(file: RawFile) -> Document:
    if isinstance(found := parse(file), ExtractedText):
        pages = found.pages if found.paged else list(split_into_parts(found.pages[0]))
        return Document("text", describe_text(pages, found.paged, found.title), pack_text(pages, found.paged))
    from threadcite_tools.files.tables.building import build_tables  # Only a worker needs it.

    if not (tables := build_tables(found, file.name)):
        raise Unreadable("no_text")
    return Document("table", describe_tables(tables), pack_tables(tables))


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
