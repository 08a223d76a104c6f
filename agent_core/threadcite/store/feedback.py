"""What people make of answers: their ratings, and what they say was wrong."""

import time
from dataclasses import astuple, dataclass

from threadcite.store.subject import Reads, Writes

_TABLES = ("answers", "ratings", "corrections")


@dataclass(frozen=True)
class SentAnswer:
    """The run whose answer one of the bot's messages holds."""

    thread: str
    run: str
    topic: str
    """The `thread` of the address that it went to. A reaction does not tell it."""


@dataclass(frozen=True)
class Rated:
    """One person's rating of one answer: 1 or -1."""

    run: str
    chat: str
    person: str
    value: int
    at: float


@dataclass(frozen=True)
class Correction:
    """What one person has said, or has been asked, about one answer."""

    run: str
    person: str
    thread: str
    at: float
    text: str = ""
    message: str = ""
    """The platform's id of the message with that text."""
    prompt: str = ""
    """The id of the bot's open question: what was wrong, or once there is text, whether to keep that as a note."""
    waiting: bool = False
    """The person has said nothing since that question, so their next message may answer it."""
    answered: bool = False
    """The text went to the agent too."""


class Feedback(Reads):
    """Finds answers by message, with their ratings and corrections."""

    async def answer_at(self, key: str) -> SentAnswer | None:
        return await self._answer("message = ?", key)

    async def latest_answer(self, thread: str) -> SentAnswer | None:
        return await self._answer("thread = ? ORDER BY at DESC LIMIT 1", thread)

    async def marked_at(self, mark: str, person: str) -> float:
        """Return when a person last set or removed a mark, by the platform's clock; 0 if never."""
        return max(await self._column("SELECT at FROM ratings WHERE mark = ? AND person = ?", mark, person), default=0)

    async def ratings(self, since: float) -> list[Rated]:
        """Return one rating for each person and answer: the latest of their marks that still stands."""
        query = """SELECT run, chat, person, value, at FROM ratings JOIN threads ON threads.id = thread
            WHERE value != 0 AND at >= ? ORDER BY at"""
        return list({(row["run"], row["person"]): Rated(**row) for row in await self._read(query, since)}.values())

    async def correction(self, run: str, person: str) -> Correction | None:
        return await self._correction("run = ? AND person = ?", run, person)

    async def prompted(self, prompt: str) -> Correction | None:
        """Return the correction that has this open question."""
        return await self._correction("prompt = ?", prompt)

    async def prompted_at(self, key: str) -> Correction | None:
        """Return the correction whose open question the bot's message with this key put."""
        return await self._correction("prompt = (SELECT question FROM links WHERE key = ? AND question != '')", key)

    async def waiting(self, thread: str, person: str) -> Correction | None:
        """Return the correction whose question is the last thing that a person was asked in a thread."""
        return await self._correction("thread = ? AND person = ? AND waiting = 1 ORDER BY at DESC", thread, person)

    async def prompt_message(self, correction: Correction) -> str:
        """Return the id of the message that put a correction's open question; empty if it has not been sent."""
        query = "SELECT key FROM links WHERE thread = ? AND question = ?"
        return str(max(await self._column(query, correction.thread, correction.prompt), default="")).rpartition(":")[2]

    async def _answer(self, condition: str, *parameters: object) -> SentAnswer | None:
        rows = await self._read(f"SELECT thread, run, topic FROM answers WHERE {condition}", *parameters)
        return SentAnswer(**rows[0]) if rows else None

    async def _correction(self, condition: str, *parameters: object) -> Correction | None:
        rows = await self._read(f"SELECT * FROM corrections WHERE {condition}", *parameters)
        return Correction(**rows[0]) if rows else None


class FeedbackWrites(Writes):
    """Records answers' messages, ratings and corrections."""

    def add_answer(self, key: str, row: int, topic: str) -> None:
        """Record that a message holds the answer to the request in this inbox row. It skips an erased thread."""
        self._do(
            """INSERT INTO answers (message, thread, run, topic, at)
            SELECT ?, thread, run, ?, ? FROM inbox JOIN threads ON threads.id = thread WHERE inbox.id = ?
            ON CONFLICT (message) DO UPDATE SET thread = excluded.thread, run = excluded.run, at = excluded.at""",
            *(key, topic, time.time(), row),
        )

    def mark(self, mark: str, person: str, answer: SentAnswer, value: int, at: float) -> None:
        """Set one of a person's marks. A removed one stays as 0, so that a late copy of its setting is known as old."""
        self._do(
            """INSERT INTO ratings (mark, person, thread, run, value, at) VALUES (?, ?, ?, ?, ?, ?)
            ON CONFLICT (mark, person) DO UPDATE
            SET thread = excluded.thread, run = excluded.run, value = excluded.value, at = excluded.at""",
            *(mark, person, answer.thread, answer.run, value, at),
        )

    def put(self, correction: Correction) -> None:
        """Store a correction. No other question of the kind then waits for that person in the thread."""
        self._do("DELETE FROM corrections WHERE run = ? AND person = ?", correction.run, correction.person)
        self.stop_waiting(correction)
        self._do("INSERT INTO corrections VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", *astuple(correction))

    def remove_correction(self, run: str, person: str) -> None:
        """Erase what a person said of an answer. The row stays, so that they are not asked again."""
        self._do("UPDATE corrections SET text = '', prompt = '', waiting = 0 WHERE run = ? AND person = ?", run, person)

    def stop_waiting(self, correction: Correction) -> None:
        self._do(
            "UPDATE corrections SET waiting = 0 WHERE thread = ? AND person = ?", correction.thread, correction.person
        )

    def erase(self, thread: str) -> None:
        for table in _TABLES:
            self._do(f"DELETE FROM {table} WHERE thread = ?", thread)

    def expire(self, before: float) -> None:
        for table in _TABLES:
            self._do(f"DELETE FROM {table} WHERE at < ?", before)
