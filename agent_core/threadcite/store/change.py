"""Writes to the store. Everything asked of one `Change` is committed together."""

import json
import time
from collections.abc import Iterable, Mapping

from threadcite.common.redaction import whole_characters
from threadcite.inbox.digest import Digest
from threadcite.inbox.messages import Incoming, Posted, Receipt, Request
from threadcite.log.events import (
    MAIN,
    Answer,
    Event,
    ModelTurn,
    Observation,
    Question,
    Record,
    Reply,
    Spoken,
    Stop,
    Summary,
    new_id,
)
from threadcite.store.database import Statement
from threadcite.store.rows import EVENT_VERSION, EVERYONE, MOST_TOLD, TERMINAL, InboxRow, Lane, day_of, today


def _json(record: Record) -> str:
    return whole_characters(json.dumps(record.model_dump(), ensure_ascii=False, separators=(",", ":")))


class Change:
    def __init__(self) -> None:
        self.statements: list[Statement] = []
        self.lanes: list[Lane] = []
        """Those that it gives new work."""
        self.received: float | None = None
        """When the requests that it enqueues came, if not just now."""

    def _do(self, sql: str, *parameters: object) -> None:
        self.statements.append((sql, parameters))

    # Threads

    def start_thread(self, message: Incoming, heard: str = "") -> str:
        thread = new_id()
        self._do(
            "INSERT INTO threads (id, place, chat, starter, heard, joined, updated) VALUES (?, ?, ?, ?, ?, ?, ?)",
            *(thread, message.place, message.address.chat_key, message.author.id, heard, message.sent, time.time()),
        )
        self.link(message.place, thread)
        return thread

    def link(self, key: str, thread: str, question: str = "") -> None:
        """Does nothing for a thread that has been erased."""
        self._do(
            """INSERT INTO links (key, thread, question) SELECT ?, id, ? FROM threads WHERE id = ?
            ON CONFLICT (key) DO UPDATE SET thread = excluded.thread, question = excluded.question""",
            *(key, question, thread),
        )

    def place(self, thread: str, place: str) -> None:
        self._do("UPDATE threads SET place = ? WHERE id = ?", place, thread)

    def crowd(self, thread: str) -> None:
        self._do("UPDATE threads SET crowded = 1 WHERE id = ?", thread)

    def hear(self, thread: str, message: str) -> None:
        self._do("UPDATE threads SET heard = ?, updated = ? WHERE id = ?", message, time.time(), thread)

    def detach(self, thread: str) -> None:
        """No further message will find its way into the thread."""
        for table in ("links", "questions"):
            self._do(f"DELETE FROM {table} WHERE thread = ?", thread)
        self._do("DELETE FROM threads WHERE id = ?", thread)

    def erase(self, thread: str) -> None:
        self.detach(thread)
        for table in ("files", "events", "told"):
            self._do(f"DELETE FROM {table} WHERE thread = ?", thread)

    def erase_if_forgotten(self, thread: str) -> None:
        for table in ("questions", "files", "events"):
            gone = "NOT EXISTS (SELECT 1 FROM threads WHERE id = ?)"
            self._do(f"DELETE FROM {table} WHERE thread = ? AND {gone}", thread, thread)

    def move_chat(self, old: str, new: str) -> None:
        self._do("UPDATE notes SET owner = ? WHERE owner = ?", new, old)
        for table in ("threads", "digests"):
            self._do(f"UPDATE {table} SET chat = ? WHERE chat = ?", new, old)
        self._do("UPDATE questions SET chat = ?, room = ? WHERE chat = ?", new, new, old)
        self.memorise(f"formerly:{new}", old)

    # The log

    def append(
        self, thread: str, events: Iterable[Event], cause: Incoming, contents: Mapping[str, bytes] | None = None
    ) -> None:
        """Add events that followed from the message `cause`, and keep what is derived from them in step."""
        for event in events:
            body = _json(event)
            self._do(
                "INSERT INTO events (thread, run, type, at, version, body) VALUES (?, ?, ?, ?, ?, ?)",
                *(thread, event.run, event.type, event.at, EVENT_VERSION, body),
            )
            for position, file in enumerate(event.files if isinstance(event, Spoken | Observation | Answer) else ()):
                at = event.at + position / 1e6  # They are read back in this order.
                self._do(
                    "INSERT INTO files (id, thread, run, at, sent_in, body, content) VALUES (?, ?, ?, ?, ?, ?, ?)",
                    *(file.id, thread, event.run, at, isinstance(event, Spoken), _json(file)),
                    (contents or {})[file.id],
                )
            if isinstance(event, Question):
                self._do(
                    """INSERT INTO questions (id, thread, run, chat, room, asker, at, body)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
                    *(event.id, thread, event.run, cause.address.chat_key, cause.room, cause.author.id, event.at, body),
                )
            if isinstance(event, Reply) or (isinstance(event, Answer | Stop) and event.agent == MAIN):
                self._do("DELETE FROM questions WHERE run = ?", event.run)
            if isinstance(event, ModelTurn | Observation | Summary) and event.usage.model_calls:
                self.count(cause.author.id, tokens=event.usage.input_tokens + event.usage.output_tokens)
            if isinstance(event, Summary):
                for run in event.covers:
                    self._do("UPDATE events SET summarised = 1 WHERE run = ?", run)

    def set_aside(self, run: str) -> None:
        """It stays in the history, but is no part of the conversation."""
        self._do("UPDATE events SET summarised = 2 WHERE run = ?", run)

    def post_question(self, question: str, posted: Posted) -> None:
        self._do("UPDATE questions SET posted = ? WHERE id = ?", _json(posted), question)

    def expire(self, before: float) -> None:
        """Erase the runs that began before then, unless one is still being worked on."""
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
        idle = "SELECT id FROM threads WHERE updated < ? AND id NOT IN (SELECT thread FROM inbox)"
        self._do(f"DELETE FROM links WHERE thread IN ({idle})", before)
        self._do(f"DELETE FROM threads WHERE id IN ({idle})", before)

    # The inbox

    def see(self, keys: Iterable[str]) -> None:
        for key in keys:
            self._do("INSERT INTO seen (key, at) VALUES (?, ?)", key, time.time())

    def see_again(self, key: str) -> None:
        self._do(
            "INSERT INTO seen (key, at) VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET at = excluded.at",
            key,
            time.time(),
        )

    def unsee(self, before: float) -> None:
        self._do("DELETE FROM seen WHERE at < ?", before)

    def enqueue(self, lane: str, thread: str, request: Request) -> None:
        address = request.message.address
        self._do(
            """INSERT INTO inbox (lane, thread, platform, chat, author, urgent, received, request)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
            *(lane, thread, address.platform, address.chat_key, request.message.author.id, bool(request.question)),
            *(self.received or time.time(), _json(request)),
        )
        self.lanes.append(Lane.of(lane, request))

    def take(self, item: InboxRow, run: str) -> None:
        self._do("UPDATE inbox SET run = ? WHERE id = ?", run, item.id)

    def stop(self, item: InboxRow) -> None:
        self._do("UPDATE inbox SET stopped = 1 WHERE id = ?", item.id)
        self.lanes.append(Lane.of(item.lane, item.request, stopped=True))  # It no longer waits for a slot.

    def record(self, item: InboxRow, receipt: Receipt) -> None:
        self._do("UPDATE inbox SET receipt = ? WHERE id = ?", _json(receipt), item.id)

    def dequeue(self, item: InboxRow) -> None:
        self._do("DELETE FROM inbox WHERE id = ?", item.id)

    # Digests

    def add_digest(self, digest: Digest, due: float) -> None:
        self._do(
            """INSERT INTO digests (id, platform, chat, created, due, body) VALUES (?, ?, ?, ?, ?, ?)
            ON CONFLICT (id) DO UPDATE SET body = excluded.body""",
            *(digest.id, digest.address.platform, digest.address.chat_key, time.time(), due, _json(digest)),
        )

    def reschedule(self, digest: str, due: float) -> None:
        self._do("UPDATE digests SET due = ? WHERE id = ?", due, digest)

    def rewind_digest(self, digest: str, now: float, due: float) -> None:
        self.reschedule(digest, due)
        self._do("UPDATE digests SET last = ? WHERE id = ? AND last > ?", now, digest, now)

    def tell(self, digest: str, thread: str, began: float, sentences: Iterable[str]) -> None:
        self._do("UPDATE digests SET last = ?, misses = 0 WHERE id = ?", began, digest)
        for text in sentences:
            self._do(
                "INSERT INTO told (digest, thread, at, text) SELECT id, ?, ?, ? FROM digests WHERE id = ?",
                *(thread, began, text, digest),
            )
        latest = "SELECT id FROM told WHERE digest = ? ORDER BY id DESC LIMIT ?"
        self._do(f"DELETE FROM told WHERE digest = ? AND id NOT IN ({latest})", digest, digest, MOST_TOLD)

    def miss_digest(self, digest: str, most: int) -> None:
        self._do("UPDATE digests SET misses = misses + 1 WHERE id = ?", digest)
        self._do("DELETE FROM told WHERE digest IN (SELECT id FROM digests WHERE id = ? AND misses >= ?)", digest, most)
        self._do("DELETE FROM digests WHERE id = ? AND misses >= ?", digest, most)

    def cancel_digest(self, digest: str) -> None:
        self._do("DELETE FROM told WHERE digest = ?", digest)
        self._do("DELETE FROM digests WHERE id = ?", digest)

    # Notes, usage and memory

    def add_note(self, owner: str, text: str) -> None:
        self._do("INSERT INTO notes (owner, text) VALUES (?, ?)", owner, text)

    def delete_note(self, note: int) -> None:
        self._do("DELETE FROM notes WHERE id = ?", note)

    def count(self, person: str, questions: int = 0, tokens: int = 0) -> None:
        self._do(
            """INSERT INTO usage (day, person, questions, tokens) VALUES (?, ?, ?, ?), (?, ?, ?, ?)
            ON CONFLICT (day, person) DO UPDATE
            SET questions = usage.questions + excluded.questions, tokens = usage.tokens + excluded.tokens""",
            *(today(), person, questions, tokens),
            *(today(), EVERYONE, questions, tokens),
        )

    def uncount(self, person: str, asked: float) -> None:
        """Take a question back from the day on which it was asked."""
        for whose in (person, EVERYONE):
            self._do(
                "UPDATE usage SET questions = questions - 1 WHERE day = ? AND person = ? AND questions > 0",
                *(day_of(asked), whose),
            )

    def memorise(self, key: str, value: str) -> None:
        self._do("INSERT INTO memory VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value", key, value)

    # Pacing, in a shared store only

    def pace(self, key: str, until: float) -> None:
        self._do("INSERT INTO paces VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET until = excluded.until", key, until)

    def unpace(self, before: float) -> None:
        self._do("DELETE FROM paces WHERE until < ?", before)
