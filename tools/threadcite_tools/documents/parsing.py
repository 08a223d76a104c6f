"""Sends a file to a worker, and there to the parser for its format."""

import json
import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from threadcite.common.redaction import whole_characters
from threadcite.log.files import MOST_FILE_BYTES, Unreadable
from threadcite_tools.documents.extracted import ExtractedText, Sheet, table_row
from threadcite_tools.documents.formats import Format, is_container, recognise
from threadcite_tools.documents.limits import HEAVY_SECONDS, LIGHT_SECONDS, MOST_CHARS
from threadcite_tools.documents.pool import Pool, WorkerDied

T = TypeVar("T")

# Two pools, so that web pages never queue behind a book.
_LIGHT = Pool(3)
_HEAVY = Pool(2)
_MOST_LIGHT_BYTES = 3_000_000
_ESCAPED_LETTERS = re.compile(r"\\\\|((?:\\u(?!00[0-7])[0-9a-fA-F]{4})+)")


async def extract(data: bytes, media_type: str, name: str, url: str = "") -> ExtractedText:
    """The text of a file. Its format is told from its bytes first, and from `name` and `media_type` after that.

    Raises:
        Unreadable: It is past a limit, damaged, encrypted, of another format, or has no text.
    """
    return await in_worker(partial(_recognise_and_parse, media_type=media_type, name=name, url=url), data)


async def in_worker(parser: Callable[[bytes], T], data: bytes) -> T:
    if len(data) > MOST_FILE_BYTES:
        raise Unreadable("too_large", f"{MOST_FILE_BYTES // 10**6} MB")
    heavy = len(data) > _MOST_LIGHT_BYTES or is_container(data)
    pool, seconds = (_HEAVY, HEAVY_SECONDS) if heavy else (_LIGHT, LIGHT_SECONDS)
    try:
        return await pool.run(partial(_parse_or_refuse, parser, data), seconds)
    except TimeoutError:
        raise Unreadable("too_slow", f"{seconds} s") from None
    except WorkerDied:
        raise Unreadable("damaged", "the parser crashed or ran out of memory") from None


def _parse_or_refuse(parser: Callable[[bytes], T], data: bytes) -> T:
    try:
        return parser(data)
    except (Unreadable, MemoryError, ImportError):
        raise
    except Exception as error:  # Parsers raise all sorts on broken input.
        raise Unreadable("damaged", type(error).__name__) from None


def _recognise_and_parse(data: bytes, media_type: str, name: str, url: str) -> ExtractedText:
    return parse(*recognise(data, media_type, name, url), data, url)


def parse(format: Format, text: str, data: bytes, url: str = "") -> ExtractedText:
    """For workers only. Each library is imported when its format turns up, as each takes long to load."""
    if format == "pdf":
        from threadcite_tools.documents.readers.pdf import read_pdf

        found = read_pdf(data)
    elif format == "word":
        from threadcite_tools.documents.readers.word import read_word

        found = read_word(data)
    elif format == "html":
        from threadcite_tools.documents.readers.html import read_html

        found = read_html(text, url)
    elif format == "text":
        found = ExtractedText("", [_without_json_escapes(text.strip())])
    else:
        from threadcite_tools.documents.readers.sheets import read_sheets

        found = ExtractedText("", ["\n\n".join(map(_as_text, read_sheets(format, text, data)))])
    if sum(map(len, found.pages)) > MOST_CHARS:
        raise Unreadable("too_long", f"{MOST_CHARS:,} characters")
    if not any(page.strip() for page in found.pages):
        raise Unreadable("no_text")
    # A Mac may write é as two characters.
    return replace(found, pages=[unicodedata.normalize("NFC", page) for page in found.pages])


def _without_json_escapes(text: str) -> str:
    r"""Most programs write São in JSON as S\u00e3o, which no search for the word would find."""
    if not text.startswith(("{", "[")):
        return text
    return _ESCAPED_LETTERS.sub(
        lambda found: whole_characters(json.loads(f'"{found[1]}"')) if found[1] else found[0], text
    )


def _as_text(sheet: Sheet) -> str:
    rows = "\n".join(table_row(row) for row in sheet.rows if any(cell != "" for cell in row))
    return f"## {sheet.name}\n\n{rows}" if sheet.name and rows else rows
