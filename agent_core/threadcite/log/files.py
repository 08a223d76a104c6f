"""Files on their way into a thread, or out of it."""

import re
from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, count
from os.path import splitext
from typing import Literal

from threadcite.log.events import Usage
from threadcite.log.omissions import Omission

MOST_FILE_BYTES = 50_000_000
MOST_ATTACHMENTS = 10  # Files within files, at any depth.
MOST_MEDIA_BYTES = 14_000_000  # In base64 this still fits the 20 MB of a Gemini request.


@dataclass(frozen=True)
class Attachment:
    """A file's bytes. Return one from a tool, and it is shown in the chat after the answer."""

    name: str
    media_type: str
    data: bytes = field(repr=False)

    async def read(self) -> bytes:
        return self.data


def each_once(files: Iterable[Attachment]) -> Iterator[Attachment]:
    """Yield the files without repeats. Of different files with one name, the later ones are numbered."""
    names: set[str] = set()
    for file in dict.fromkeys(files):
        stem, suffix = splitext(file.name)
        numbered = (f"{stem}-{number}{suffix}" for number in count(2))
        names.add(name := next(name for name in chain([file.name], numbered) if name not in names))
        yield replace(file, name=name)


def file_stem(title: str, default: str) -> str:
    """Return a title as the name of a file, without its suffix."""
    return "-".join(re.findall(r"[^\W_]+", title.lower()))[:60].strip("-") or default


@dataclass(frozen=True)
class Document:
    """A file once it has been read. `content` is stored with the thread, for the tools that consult it."""

    kind: Literal["text", "table"]
    description: str
    content: bytes = field(repr=False)
    left_out: tuple[Omission, ...] = ()
    attachments: tuple[Attachment, ...] = ()
    """The files within it, such as an e-mail's. Each is read in its turn, as if it had been sent too."""
    usage: Usage = field(default_factory=Usage)
    """What it cost to have a model read its scanned pages."""


Reason = Literal[
    "too_large", "too_many", "too_long", "too_slow", "unsupported", "encrypted", "no_text", "damaged", "unavailable"
]


class Unreadable(Exception):
    """A file cannot be read.

    `reason` chooses the sentence that the user is shown. `detail` is short: a limit, or the line at fault.
    """

    def __init__(self, reason: Reason, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason = reason
        self.detail = detail


Reader = Callable[[Attachment], Awaitable[Document]]
"""Converts a file that someone sent, or raises `Unreadable`."""
