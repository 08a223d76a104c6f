"""Each thread's log of events, and the files that came with them."""

from collections.abc import Iterable, Mapping
from functools import cache

from pydantic import TypeAdapter

from threadcite.inbox.messages import Incoming
from threadcite.log.events import (
    MAIN,
    Answer,
    Event,
    File,
    Observation,
    Paid,
    Question,
    Reply,
    Spoken,
    Stop,
    Summary,
)
from threadcite.log.team_text import entries_of
from threadcite.store.subject import Reads, Writes, as_json

EVENT_VERSION = 1


class Events(Reads):
    """Reads a thread's log and its files."""

    async def of(self, thread: str, summarised_too: bool = False) -> list[Event]:
        """Return a thread's events in order. Summarised and excluded runs are left out, unless `summarised_too`."""
        which = "" if summarised_too else "AND summarised = 0"
        rows = await self._read(f"SELECT body FROM events WHERE thread = ? {which} ORDER BY id", thread)
        return [event_reader().validate_json(row["body"]) for row in rows]

    async def of_run(self, run: str) -> list[Event]:
        """Return one run's events in order, whether or not it is still part of the conversation."""
        bodies = await self._column("SELECT body FROM events WHERE run = ? ORDER BY id", run)
        return [event_reader().validate_json(body) for body in bodies]

    async def first(self, thread: str) -> Event | None:
        rows = await self._read("SELECT body FROM events WHERE thread = ? ORDER BY id LIMIT 1", thread)
        return event_reader().validate_json(rows[0]["body"]) if rows else None

    async def said_in(self, chat: str) -> list[tuple[str, Spoken]]:
        """Return what people have said in a chat's threads, in order, each after its thread's place.

        Runs that are under way, or were left out of the conversation, are not read.
        """
        rows = await self._store.database.scan(
            """SELECT place, body FROM threads JOIN events ON events.thread = threads.id WHERE chat = ?
            AND type IN ('message', 'reply') AND summarised < 2 AND run NOT IN (SELECT run FROM inbox) ORDER BY at""",
            chat,
        )
        events = ((row["place"], event_reader().validate_json(row["body"])) for row in rows)
        return [(place, event) for place, event in events if isinstance(event, Spoken) and event.author]

    async def files(self, thread: str) -> list[File]:
        """Return the files that people have sent in a thread, in summarised runs too."""
        rows = await self._read("SELECT body FROM files WHERE thread = ? AND sent_in = 1 ORDER BY at", thread)
        return [File.model_validate_json(row["body"]) for row in rows]

    async def content(self, file: File) -> bytes | None:
        """Return a file's bytes; None if it has been erased."""
        return next(map(bytes, await self._column("SELECT content FROM files WHERE id = ?", file.id)), None)


class EventWrites(Writes):
    """Appends to a thread's log."""

    def append(
        self, thread: str, events: Iterable[Event], cause: Incoming, contents: Mapping[str, bytes] | None = None
    ) -> None:
        """Add the events that followed from the message `cause`, with their files' `contents` by id.

        It also updates what is derived from the log: waiting questions, token counts and which runs are summarised.
        """
        for event in events:
            body = as_json(event)
            self._do(
                "INSERT INTO events (thread, run, type, at, version, body) VALUES (?, ?, ?, ?, ?, ?)",
                *(thread, event.run, event.type, event.at, EVENT_VERSION, body),
            )
            self._change.quoted.add(thread, entries_of(event))
            for position, file in enumerate(event.files if isinstance(event, Spoken | Observation | Answer) else ()):
                if file.id not in (contents or {}):  # It came with the question's earlier wording.
                    self._do("UPDATE files SET run = ?, sent_in = 1 WHERE id = ?", event.run, file.id)
                    continue
                at = event.at + position / 1e6  # They are read back in this order.
                self._do(
                    "INSERT INTO files (id, thread, run, at, sent_in, body, content) VALUES (?, ?, ?, ?, ?, ?, ?)",
                    *(file.id, thread, event.run, at, isinstance(event, Spoken), as_json(file)),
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
            if isinstance(event, Paid) and event.usage.model_calls:
                self._change.usage.add(cause.author.id, tokens=event.usage.input_tokens + event.usage.output_tokens)
            if isinstance(event, Summary):
                for run in event.covers:
                    self._do("UPDATE events SET summarised = 1 WHERE run = ?", run)

    def exclude_run(self, run: str) -> None:
        """Leave a run out of the conversation. It stays in the history."""
        self._do("UPDATE events SET summarised = 2 WHERE run = ?", run)

    def exclude_files(self, run: str) -> None:
        """Leave the files that came with a run out of the thread's files."""
        self._do("UPDATE files SET sent_in = 0 WHERE run = ?", run)

    def undo_summary(self, summary: Summary) -> None:
        """Bring the runs that a summary covers back into the conversation."""
        for run in summary.covers:
            self._do("UPDATE events SET summarised = 0 WHERE run = ? AND summarised = 1", run)


@cache
def event_reader() -> TypeAdapter[Event]:
    """Return the parser of stored events. It is built on first use, for a quick start."""
    return TypeAdapter(Event)
