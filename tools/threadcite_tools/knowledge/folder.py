"""The connector for a folder of documents."""

import asyncio
import os
import time
import unicodedata
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from threadcite.common.redaction import whole_characters
from threadcite.knowledge import Change, Entry, Known, Problem, Removed, SyncError
from threadcite.log.files import MOST_FILE_BYTES, Unreadable
from threadcite_tools.documents import SUFFIXES, RawFile
from threadcite_tools.knowledge.documents import is_unchanged, read_entry, why_unreadable
from threadcite_tools.knowledge.exclusion import is_excluded

LEAST_SECONDS = 2.0
_IDLE_SHARE = 50
"""Between two looks at a folder, it is left alone for this many times as long as a look takes."""
_HIDDEN = (".", "~$", "__MACOSX")  # Office marks an open file with one that begins ~$.


@dataclass
class _Listing:
    """What one look at the folder found, by paths within it."""

    files: dict[str, os.stat_result] = field(default_factory=dict)
    closed: dict[str, str] = field(default_factory=dict)
    """The folders that could not be opened, with the reason."""
    is_empty: bool = True


class Folder:
    """Indexes the documents in a folder and below it. It looks for changes, since network drives announce none.

    `exclude` holds patterns of paths to leave out, and `own` the paths of the bot's own files.
    """

    def __init__(self, path: Path, exclude: Iterable[str] = (), own: Iterable[Path] = ()) -> None:
        self._root = Path(os.path.abspath(path))
        self.name = whole_characters(str(self._root))
        self.interval = LEAST_SECONDS
        self._exclude = [_within(self._root, pattern) for pattern in exclude]
        self._own = tuple(own)
        self._unreadable: dict[str, tuple[str, str]] = {}
        """The version of each file that could not be read, with the reason. It is not tried again until it changes."""

    async def changes(self, known: Known) -> AsyncIterator[Change]:
        began = time.monotonic()
        listing, versions = await asyncio.to_thread(self._list), await known.versions()
        self.interval = max(LEAST_SECONDS, (time.monotonic() - began) * _IDLE_SHARE)
        if reason := listing.closed.get(""):
            raise SyncError(f"The folder cannot be opened ({reason}).")
        if listing.is_empty and versions:
            raise SyncError(
                "The folder is empty, as one that is not mounted is. To erase it: threadcite knowledge remove"
            )
        for path, reason in listing.closed.items():
            yield Problem(path, f"The folder cannot be opened ({reason}).")
        unseen = tuple(map(self._id, listing.closed))
        for id in versions.keys() - map(self._id, listing.files):
            if not id.startswith(unseen):
                yield Removed(id)
        for path, status in listing.files.items():
            version = f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}"
            if not is_unchanged(stored := versions.get(self._id(path)), version):
                async for change in self._read(path, status.st_mtime, version, stored is not None):
                    yield change

    async def _read(self, path: str, changed: float, version: str, indexed: bool) -> AsyncIterator[Change]:
        failed, reason = self._unreadable.get(path, ("", ""))
        if failed != version:
            file = self._root / path
            title = unicodedata.normalize("NFC", path)
            entry = Entry(self._id(path), "", title=title, url=file.as_uri(), at=changed, version=version)
            try:
                yield await read_entry(RawFile(await asyncio.to_thread(_content, file), name=file.name), entry)
                return
            except OSError as error:  # It may be only for a moment, so what the index has of it stays.
                yield Problem(path, f"It cannot be opened ({error.strerror}).")
                return
            except Unreadable as error:
                self._unreadable[path] = version, (reason := why_unreadable(error))
        if indexed:
            yield Removed(self._id(path))
        yield Problem(path, reason)

    def _id(self, path: str) -> str:
        """Return a file's id. The dot marks where the folder ends, so a folder inside another has ids of its own."""
        return whole_characters(f"file:{self.name}/./{path}")

    def _list(self) -> _Listing:
        """Walk the folder. Links are never followed: what one leads to is either outside, or found by its own name."""
        listing, root = _Listing(), self._root.resolve()
        own = {str(path.resolve()) for path in self._own}
        waiting = [""]
        for folder in waiting:
            try:
                for item in sorted(os.scandir(root / folder), key=lambda item: item.name):
                    path = folder + item.name
                    if item.name.startswith(_HIDDEN):
                        continue
                    listing.is_empty = False
                    if item.path in own or is_excluded(path, self._exclude):
                        continue
                    if item.is_dir(follow_symlinks=False):
                        waiting.append(f"{path}/")
                    elif item.is_file(follow_symlinks=False) and os.path.splitext(path)[1].lower() in SUFFIXES:
                        listing.files[path] = item.stat()
            except OSError as error:
                listing.closed[folder] = error.strerror or type(error).__name__
        return listing


def _within(root: Path, pattern: str) -> str:
    """Return a pattern without the folder's own path, with which it may have been written."""
    whole = Path(os.path.abspath(os.path.expanduser(pattern)))
    return str(whole.relative_to(root)) if root in whole.parents else pattern


def _content(file: Path) -> bytes:
    """Read a file, up to just past the largest that can be indexed. One that has become a link is refused."""
    with open(file, "rb", opener=lambda path, flags: os.open(path, flags | getattr(os, "O_NOFOLLOW", 0))) as opened:
        return opened.read(MOST_FILE_BYTES + 1)
