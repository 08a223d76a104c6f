"""What a connector is: a class that tells the index what has changed in one source."""

from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol

from threadcite.store.knowledge.records import Chat, Entry


class SyncError(Exception):
    """The source cannot be read now. The message is shown in `knowledge status`, and the index keeps what it has."""


@dataclass(frozen=True)
class Removed:
    """An entry that the source no longer has. It is indexed again if it comes back."""

    id: str


@dataclass(frozen=True)
class Erased:
    """An entry that was deleted for good. No source can bring it back, not even an old export."""

    id: str


@dataclass(frozen=True)
class Cursor:
    """How far the sync has got. It is stored with the changes before it, and the next sync is given it."""

    value: str


@dataclass(frozen=True)
class Problem:
    """One item that could not be read. `knowledge status` names it until a sync ends without it."""

    item: str
    reason: str


Change = Entry | Removed | Erased | Chat | Cursor | Problem
"""An `Entry` is added, or replaces the one with its id. A `Chat` gives a chat's name and says whether it is public."""


@dataclass(frozen=True)
class Known:
    """What the index has from a source's earlier syncs."""

    cursor: str
    versions: Callable[[], Awaitable[dict[str, str]]]
    """Returns the version of each of the source's entries, by id."""


class Connector(Protocol):
    """Reads one source. It is made from its entry in THREADCITE_KNOWLEDGE, and does no I/O until `changes`."""

    name: str
    """The source's name in the index and in `knowledge status`. It must not hold a secret."""
    interval: float
    """The seconds between one sync and the next, while the bot is serving."""

    def changes(self, known: Known) -> AsyncIterator[Change]:
        """Yield what has changed. Yielding an entry that has not changed is harmless."""
