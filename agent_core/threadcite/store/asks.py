"""The messages in which people asked something, so that an edit or a deletion can find the work that it undoes."""

import time
from dataclasses import dataclass

from threadcite.inbox.messages import Incoming
from threadcite.store.subject import Reads, Writes


@dataclass(frozen=True)
class AskRecord:
    """What became of one person's message. It holds none of their words."""

    key: str
    thread: str
    author: str
    at: float
    words: str
    """A hash of its latest wording."""
    files: str
    """A hash of its files' names and sizes."""
    edited: float
    """When it was last edited, by the platform's clock."""
    run: str
    """The run that it started; empty while it waits, or if it joined another."""
    replies: str
    """The ids of the messages in the run's latest reply, separated by spaces."""


class Asks(Reads):
    """Finds the record of a message."""

    async def of(self, message: Incoming) -> AskRecord | None:
        rows = await self._read("SELECT * FROM asks WHERE key = ? AND author = ?", _key(message), message.author.id)
        return AskRecord(**rows[0]) if rows else None


class AskWrites(Writes):
    """Records a message, its run and its reply."""

    def add(self, message: Incoming, thread: str, words: str, files: str) -> None:
        self._do(
            """INSERT INTO asks (key, thread, author, at, words, files) VALUES (?, ?, ?, ?, ?, ?)
            ON CONFLICT (key) DO UPDATE SET thread = excluded.thread, author = excluded.author, at = excluded.at,
            words = excluded.words, files = excluded.files, edited = 0, run = '', replies = ''""",
            *(_key(message), thread, message.author.id, time.time(), words, files),
        )

    def reword(self, message: Incoming, words: str, edited: float) -> None:
        self._do("UPDATE asks SET words = ?, edited = ? WHERE key = ?", words, edited, _key(message))

    def set_run(self, message: Incoming, run: str, files: str) -> None:
        self._do("UPDATE asks SET run = ?, files = ? WHERE key = ?", run, files, _key(message))

    def set_replies(self, run: str, messages: tuple[str, ...]) -> None:
        self._do("UPDATE asks SET replies = ? WHERE run = ?", " ".join(messages), run)

    def remove(self, message: Incoming) -> None:
        self._do("DELETE FROM asks WHERE key = ?", _key(message))

    def expire(self, before: float) -> None:
        self._do("DELETE FROM asks WHERE at < ?", before)


def _key(message: Incoming) -> str:
    return message.address.key(message.address.message)
