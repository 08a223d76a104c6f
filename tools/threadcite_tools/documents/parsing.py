"""Sends a file to a worker process, and there to the reader for its format."""

import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pkgutil import resolve_name
from typing import TypeVar

from threadcite.log.files import MOST_FILE_BYTES, Unreadable
from threadcite_tools.documents.extracted import ExtractedText, Sheet
from threadcite_tools.documents.formats import RawFile, is_container, reader_for
from threadcite_tools.documents.left_out import on_pages
from threadcite_tools.documents.limits import HEAVY_SECONDS, LIGHT_SECONDS, MOST_CHARS, check_bytes, check_count
from threadcite_tools.documents.pool import Pool, WorkerDied

T = TypeVar("T")

# Two pools, so that web pages never queue behind a book.
_LIGHT = Pool(3)
_HEAVY = Pool(2)
_MOST_LIGHT_BYTES = 3_000_000


async def in_worker(parser: Callable[[RawFile], T], file: RawFile) -> T:
    """Run `parser` on the file in a worker process, within the limits on size, time and memory."""
    check_bytes(len(file.data), MOST_FILE_BYTES)
    heavy = len(file.data) > _MOST_LIGHT_BYTES or is_container(file.data)
    pool, seconds = (_HEAVY, HEAVY_SECONDS) if heavy else (_LIGHT, LIGHT_SECONDS)
    try:
        return await pool.run(partial(_parse_or_refuse, parser, file), seconds)
    except TimeoutError:
        raise Unreadable("too_slow", f"{seconds} s") from None
    except WorkerDied:
        raise Unreadable("damaged", "the parser crashed or ran out of memory") from None


def parse(file: RawFile) -> ExtractedText | list[Sheet]:
    """Import the reader for the file's format, and return what it finds. Call this only in a worker."""
    found = resolve_name(f"threadcite_tools.documents.readers.{reader_for(file)}")(file)
    return found if isinstance(found, list) else checked(found)


def _parse_or_refuse(parser: Callable[[RawFile], T], file: RawFile) -> T:
    """Run `parser`, and report its errors as a damaged file: libraries raise all sorts on broken input."""
    try:
        return parser(file)
    except (Unreadable, MemoryError, ImportError):
        raise
    except Exception as error:
        raise Unreadable("damaged", type(error).__name__) from None


def checked(found: ExtractedText) -> ExtractedText:
    """Refuse a text that is too long, and compose its accents: a Mac may write é as two characters."""
    check_count(sum(map(len, found.pages)), MOST_CHARS, "characters")
    return replace(found, pages=[unicodedata.normalize("NFC", page) for page in found.pages])


def finished(found: ExtractedText) -> ExtractedText:
    """Give up on the scans that are still unread, and refuse a document that is left with no text."""
    unread = [on_pages("scan", list(found.scans))] if found.scans else []
    if not (found.links or any(page.strip() for page in found.pages)):
        raise Unreadable("no_text", unread[0].where if unread else "")
    return replace(found, scans={}, left_out=(*unread, *found.left_out))
