"""What the team's index holds, and what a search of it may reach."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal

from threadcite.log.viewers import Viewers

Kind = Literal["connector", "import", "notes"]
"""A connector's source is searched only while the settings name it. The other kinds always are."""


@dataclass(frozen=True)
class Entry:
    """One message or one document."""

    id: str
    """Unique across sources. A message's is its key, such as `slack:CHANNEL_ID:TS`."""
    text: str
    """A form feed separates the pages of a document."""
    _: KW_ONLY
    title: str = ""
    """A document's title. A message has none."""
    url: str = ""
    author: str = ""
    """The author's name."""
    author_id: str = ""
    at: float = 0
    """When it was said or last changed, in seconds since 1970."""
    chat: str = ""
    """The key of the chat whose readers may read it. With none, the readers of folders and sites may."""
    thread: str = ""
    """For a reply, the id of its thread's first message; or another key that the messages of one talk share."""
    parent: str = ""
    """The id of the entry that it is removed with, as a file is with the message that shared it."""
    version: str = ""
    """Anything by which its connector can tell that it has not changed, and need not be read again."""
    caveat: str = ""
    """What a reader should know of it, such as what could not be read."""


@dataclass(frozen=True)
class Chat:
    """A channel or other chat, as the index knows it. One that it does not know is not public."""

    key: str
    name: str = ""
    public: bool = False


@dataclass(frozen=True)
class Passage:
    """A row of the index: an entry, with only one piece of its text."""

    entry: Entry
    position: int = 0
    page: int = 0
    """0 unless the entry has pages."""
    terms: str = ""
    """The terms of its text, with spaces between."""
    labels: str = ""
    """The terms of its author, title and heading; then, if it is from a chat, of its month and year."""
    id: int = 0
    source: str = ""
    """With `id`, set once it is stored."""


@dataclass(frozen=True)
class SourceState:
    """How a source's last sync went."""

    name: str
    kind: Kind = "connector"
    cursor: str = ""
    synced: float = 0
    """When a sync last reached its end."""
    error: str = ""
    """Why the last one did not."""


@dataclass(frozen=True)
class Scope:
    """The passages that one search may reach."""

    viewers: Viewers | None
    """None only for work that shows nothing, such as embedding."""
    sources: frozenset[str] = frozenset()
    """The connectors' sources that the settings name."""
    without: frozenset[str] = frozenset()
    """The chats that are left out."""
    within: frozenset[str] | None = None
    """Only these chats."""
    authors: frozenset[str] | None = None
    after: float | None = None
    before: float | None = None
