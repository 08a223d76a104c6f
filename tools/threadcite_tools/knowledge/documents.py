"""Reads a file into an entry of the index, with the readers that files sent to the bot get."""

from dataclasses import replace
from functools import cache

from threadcite.knowledge import Entry
from threadcite.log.files import Unreadable
from threadcite.text.phrases import phrase
from threadcite_tools.documents import ExtractedText, RawFile, describe_omissions, extract, is_current

_is_current = cache(is_current)  # It is asked of every file, at every look at a folder.


async def read_entry(file: RawFile, entry: Entry) -> Entry:
    """Return the entry with the file's text. Its version gains the reader's. Raises `Unreadable`."""
    return with_text(entry, await extract(file))


def with_text(entry: Entry, found: ExtractedText) -> Entry:
    left_out = describe_omissions(found.left_out, language="en")
    caveats = [f"Not read: {left_out}." if left_out else "", "Scanned pages were read by OCR." if found.scanned else ""]
    return replace(
        entry,
        text="\f".join(page.replace("\f", "\n") for page in found.pages),
        version=f"{entry.version}|{found.reader}",
        caveat=" ".join(filter(None, caveats)),
    )


def is_unchanged(stored: str | None, version: str) -> bool:
    """Whether an entry with the `stored` version was read from this version of its file, by today's reader."""
    then, _, reader = (stored or "").rpartition("|")
    return bool(version) and then == version and _is_current(reader)


def why_unreadable(error: Unreadable) -> str:
    """Return the reason in a sentence, without the advice that a person who sent the file would get."""
    detail = f" ({error.detail})" if error.detail else ""
    name = "this" if error.reason == "unsupported" else "It"
    return phrase(f"file.{error.reason}", "en", name=name, detail=detail).partition(f"{detail}; ")[0] + f"{detail}."
