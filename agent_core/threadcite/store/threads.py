"""Threads: where each one is, and which chat messages lead to it."""

import time
from dataclasses import dataclass

from threadcite.inbox.messages import Incoming
from threadcite.log.events import new_id
from threadcite.store.inbox import TERMINAL
from threadcite.store.subject import Reads, Writes


@dataclass(frozen=True)
class ThreadInfo:
    """What is kept about a thread beside its log."""

    id: str
    place: str
    """The key of where it is on the platform."""
    chat: str
    starter: str
    crowded: bool
    """Someone besides the starter has spoken."""
    heard: str
    """The platform's id of the last message that was read."""
    joined: float
    """When the bot was first addressed, by the platform's clock."""
    updated: float


class Threads(Reads):
    """Finds threads by id, by message and by place."""

    async def get(self, thread: str) -> ThreadInfo | None:
        return next(iter(await self._where("id = ?", thread)), None)

    async def at(self, key: str) -> ThreadInfo | None:
        """Return the thread that a place or a message belongs to."""
        return next(iter(await self._where("id = (SELECT thread FROM links WHERE key = ?)", key)), None)

    async def in_place(self, place: str) -> list[ThreadInfo]:
        """Return a place's current thread, and those that the `new` command has left behind."""
        return await self._where("place = ?", place)

    async def latest(self, chat: str, starter: str) -> ThreadInfo | None:
        """Return the most recently active thread that a person started in a chat."""
        found = await self._where("chat = ? AND starter = ? ORDER BY updated DESC LIMIT 1", chat, starter)
        return next(iter(found), None)

    async def all(self) -> list[ThreadInfo]:
        """Return every thread, the most recently active first."""
        return await self._where("TRUE ORDER BY updated DESC")

    async def places(self, platform: str, most: int) -> list[str]:
        """Return the places of a platform's threads: those with a question waiting first, then the latest."""
        order = "id IN (SELECT thread FROM questions) DESC, updated DESC"
        query = f"SELECT place FROM threads WHERE place LIKE ? ORDER BY {order} LIMIT ?"
        return await self._column(query, f"{platform}:%", most)

    async def _where(self, condition: str, *parameters: object) -> list[ThreadInfo]:
        return [ThreadInfo(**row) for row in await self._read(f"SELECT * FROM threads WHERE {condition}", *parameters)]


class ThreadWrites(Writes):
    """Starts, links and erases threads."""

    def start(self, message: Incoming, heard: str = "") -> str:
        """Start a thread in the message's place, and return its id."""
        thread = new_id()
        self._do(
            "INSERT INTO threads (id, place, chat, starter, heard, joined, updated) VALUES (?, ?, ?, ?, ?, ?, ?)",
            *(thread, message.place, message.address.chat_key, message.author.id, heard, message.sent, time.time()),
        )
        self.link(message.place, thread)
        return thread

    def link(self, key: str, thread: str, question: str = "") -> None:
        """Record that a place or message belongs to a thread, and which question it put. It skips an erased thread."""
        self._do(
            """INSERT INTO links (key, thread, question) SELECT ?, id, ? FROM threads WHERE id = ?
            ON CONFLICT (key) DO UPDATE SET thread = excluded.thread, question = excluded.question""",
            *(key, question, thread),
        )

    def set_place(self, thread: str, place: str) -> None:
        self._do("UPDATE threads SET place = ? WHERE id = ?", place, thread)

    def mark_crowded(self, thread: str) -> None:
        """Record that someone besides the starter has spoken in the thread."""
        self._do("UPDATE threads SET crowded = 1 WHERE id = ?", thread)

    def mark_heard(self, thread: str, message: str) -> None:
        """Record the last message that was read in the thread, and that the thread is active."""
        self._do("UPDATE threads SET heard = ?, updated = ? WHERE id = ?", message, time.time(), thread)

    def detach(self, thread: str) -> None:
        """Remove all that leads to a thread, so that no further message joins it. Its log stays until `erase`."""
        for table in ("links", "questions", "asks", "reminders"):
            self._do(f"DELETE FROM {table} WHERE thread = ?", thread)
        self._change.passages.remove_notes(thread)
        self._change.feedback.erase(thread)
        self._change.statistics.erase(thread)
        self._do("DELETE FROM threads WHERE id = ?", thread)

    def erase(self, thread: str) -> None:
        self.detach(thread)
        for table in ("files", "events", "told", "quoted"):
            self._do(f"DELETE FROM {table} WHERE thread = ?", thread)

    def erase_if_forgotten(self, thread: str) -> None:
        """Erase whatever was written to a thread after it was detached. A live thread is left as it is."""
        for table in ("questions", "files", "events", "quoted"):
            gone = "NOT EXISTS (SELECT 1 FROM threads WHERE id = ?)"
            self._do(f"DELETE FROM {table} WHERE thread = ? AND {gone}", thread, thread)

    def move_chat(self, old: str, new: str) -> None:
        """Move a chat's threads, notes, schedules and questions to the new id that its platform has given it."""
        self._do("UPDATE notes SET owner = ? WHERE owner = ?", new, old)
        self._change.team_notes.move_chat(old, new)
        for table in ("threads", "digests", "reminders"):
            self._do(f"UPDATE {table} SET chat = ? WHERE chat = ?", new, old)
        self._do("UPDATE questions SET chat = ?, room = ? WHERE chat = ?", new, new, old)
        self._do("UPDATE windows SET chat = ? WHERE chat = ?", new, old)
        self._change.facts.set(f"formerly:{new}", old)

    def expire(self, before: float) -> None:
        """Erase the runs and idle threads from before a moment, except those that are still being worked on."""
        # An `ask` that was killed is taken up again only if its thread is.
        self._do("DELETE FROM inbox WHERE platform = ? AND received < ?", TERMINAL, before)
        old = "SELECT run FROM events WHERE at < ? AND run NOT IN (SELECT run FROM inbox)"
        # A summary retells the runs that it covers, so it goes with them; the next run writes another.
        retold = f"SELECT thread FROM events WHERE summarised = 1 AND run IN ({old})"
        self._do(f"DELETE FROM events WHERE type = 'summary' AND thread IN ({retold})", before)
        self._do(f"UPDATE events SET summarised = 0 WHERE summarised = 1 AND thread IN ({retold})", before)
        for table in ("questions", "files", "events"):
            self._do(f"DELETE FROM {table} WHERE run IN ({old})", before)
        self._do("DELETE FROM told WHERE at < ?", before)
        self._change.feedback.expire(before)
        self._change.statistics.expire(before)
        self._change.asks.expire(before)
        # A reminder's age counts from when it was due. Until then its thread stays, by which `forget` finds it.
        self._do("DELETE FROM reminders WHERE due < ?", before)
        in_use = "SELECT thread FROM inbox UNION SELECT thread FROM reminders"
        idle = f"SELECT id FROM threads WHERE updated < ? AND id NOT IN ({in_use})"
        for table in ("links", "quoted"):
            self._do(f"DELETE FROM {table} WHERE thread IN ({idle})", before)
        self._do(f"DELETE FROM threads WHERE id IN ({idle})", before)
