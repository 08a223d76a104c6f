"""Reads from the store, and the door to its writes."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import Self
from weakref import WeakValueDictionary

from pydantic import ValidationError

from threadcite.inbox.digest import Digest
from threadcite.inbox.messages import Posted, Receipt, Request
from threadcite.log.events import Event, File, Question
from threadcite.store.change import Change
from threadcite.store.database import Database, Fenced, PostgresUrl, StoreError
from threadcite.store.rows import Backlog, InboxRow, Pending, Scheduled, ThreadInfo, event_reader, today
from threadcite.store.sqlite import Sqlite

logger = logging.getLogger(__name__)


def _database(location: Path | PostgresUrl) -> Database:
    if isinstance(location, Path):
        return Sqlite(location)
    try:
        from threadcite.store.postgres import Postgres
    except ImportError as error:
        raise StoreError(f"PostgreSQL needs the extra `postgres`: install threadcite[postgres] ({error}).") from None
    return Postgres(location)


class Store:
    def __init__(self, location: Path | PostgresUrl) -> None:
        self.shared = isinstance(location, PostgresUrl)
        """Whether other processes answer from it too."""
        self.database = _database(location)
        self._read = self.database.read
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def __aenter__(self) -> Self:
        await self.database.open()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.database.close()

    @asynccontextmanager
    async def change(self, serialised_by: str = "") -> AsyncIterator[Change]:
        """Changes that are serialised by one name take turns, from their first read to their commit."""
        if serialised_by:
            turn = self._turns.setdefault(serialised_by, asyncio.Lock())
            async with turn, self.database.serialised(serialised_by), self.change() as change:
                yield change
            return
        change = Change()
        yield change
        if change.statements:
            await self.database.write(change.statements, change.lanes)

    def alone(self, name: str) -> AbstractAsyncContextManager[object]:
        return self.database.alone(name)

    async def settle(self) -> None:
        await self.database.settle()

    async def probe(self, size: int = 16) -> None:
        """Raises `StoreError` unless a write of so many bytes succeeds."""
        await self.memorise("probed", secrets.token_hex(size // 2))

    async def scrub(self, seconds: float = 0) -> bool:
        return await self.database.scrub(seconds)

    # Threads

    async def thread(self, thread: str) -> ThreadInfo | None:
        return next(iter(await self._threads("id = ?", thread)), None)

    async def thread_at(self, key: str) -> ThreadInfo | None:
        return next(iter(await self._threads("id = (SELECT thread FROM links WHERE key = ?)", key)), None)

    async def threads_in(self, place: str) -> list[ThreadInfo]:
        """The current one, and those that `new` has left behind."""
        return await self._threads("place = ?", place)

    async def latest_thread(self, chat: str, starter: str) -> ThreadInfo | None:
        found = await self._threads("chat = ? AND starter = ? ORDER BY updated DESC LIMIT 1", chat, starter)
        return next(iter(found), None)

    async def threads(self) -> list[ThreadInfo]:
        """The latest first."""
        return await self._threads("TRUE ORDER BY updated DESC")

    async def places(self, platform: str, most: int) -> list[str]:
        """Where the platform's latest threads are, and those with a question waiting."""
        rows = await self._read(
            """SELECT place FROM threads WHERE place LIKE ?
            ORDER BY id IN (SELECT thread FROM questions) DESC, updated DESC LIMIT ?""",
            *(f"{platform}:%", most),
        )
        return [row["place"] for row in rows]

    async def _threads(self, condition: str, *parameters: object) -> list[ThreadInfo]:
        return [ThreadInfo(**row) for row in await self._read(f"SELECT * FROM threads WHERE {condition}", *parameters)]

    # The log

    async def events(self, thread: str, summarised_too: bool = False) -> list[Event]:
        which = "" if summarised_too else "AND summarised = 0"
        rows = await self._read(f"SELECT body FROM events WHERE thread = ? {which} ORDER BY id", thread)
        return [event_reader().validate_json(row["body"]) for row in rows]

    async def opening(self, thread: str) -> Event | None:
        rows = await self._read("SELECT body FROM events WHERE thread = ? ORDER BY id LIMIT 1", thread)
        return event_reader().validate_json(rows[0]["body"]) if rows else None

    async def files(self, thread: str) -> list[File]:
        """Those that people have sent, in summarised runs too."""
        rows = await self._read("SELECT body FROM files WHERE thread = ? AND sent_in = 1 ORDER BY at", thread)
        return [File.model_validate_json(row["body"]) for row in rows]

    async def content(self, file: File) -> bytes | None:
        rows = await self._read("SELECT content FROM files WHERE id = ?", file.id)
        return bytes(rows[0]["content"]) if rows else None

    async def question(self, question: str) -> Pending | None:
        return next(iter(await self._questions("id = ?", question)), None)

    async def question_at(self, key: str) -> Pending | None:
        return next(iter(await self._questions("id = (SELECT question FROM links WHERE key = ?)", key)), None)

    async def questions_for(self, asker: str) -> list[Pending]:
        """The latest first."""
        return await self._questions("asker = ? ORDER BY at DESC", asker)

    async def _questions(self, condition: str, *parameters: object) -> list[Pending]:
        return [
            Pending(
                Question.model_validate_json(row["body"]),
                *(row["thread"], row["chat"], row["room"], row["asker"]),
                Posted.model_validate_json(row["posted"]) if row["posted"] else None,
            )
            for row in await self._read(f"SELECT * FROM questions WHERE {condition}", *parameters)
        ]

    # The inbox

    async def has_seen(self, keys: Iterable[str]) -> bool:
        return any([await self._read("SELECT 1 FROM seen WHERE key = ?", key) for key in keys])

    async def has_seen_within(self, key: str, seconds: float) -> bool:
        """Either side of now, since the clock may have been set back."""
        return bool(await self._read("SELECT 1 FROM seen WHERE key = ? AND abs(at - ?) < ?", key, time.time(), seconds))

    async def last_item_id(self) -> int:
        return int((await self._read("SELECT coalesce(max(id), 0) AS id FROM inbox"))[0]["id"])

    async def count_items_by(self, author: str) -> int:
        return int((await self._read("SELECT count(*) AS n FROM inbox WHERE author = ?", author))[0]["n"])

    async def lanes(self, platform: str) -> list[str]:
        rows = await self._read("SELECT lane FROM inbox WHERE platform = ? GROUP BY lane ORDER BY min(id)", platform)
        return [row["lane"] for row in rows]

    async def backlog(self) -> Backlog:
        (waiting,) = await self._read("SELECT count(*) AS n, min(received) AS oldest FROM inbox WHERE run = ''")
        (begun,) = await self._read("SELECT count(*) AS n FROM inbox WHERE run != ''")
        return Backlog(waiting["n"], begun["n"], waiting["oldest"] or 0)

    async def next_item(self, lane: str) -> InboxRow | None:
        """Work already begun, then replies to questions, then the rest in order."""
        order = "run = '' AND receipt = '{}', urgent DESC, id"
        return next(iter(await self._items(f"lane = ? ORDER BY {order} LIMIT 1", lane)), None)

    async def item(self, item: int) -> InboxRow:
        if not (found := await self._items("id = ?", item)):
            raise Fenced("Another worker has finished this request.")
        return found[0]

    async def stopped_items(self) -> list[int]:
        return [row["id"] for row in await self._read("SELECT id FROM inbox WHERE stopped = 1")]

    async def last_item(self, chat: str, author: str) -> InboxRow | None:
        return next(iter(await self._items("chat = ? AND author = ? ORDER BY id DESC LIMIT 1", chat, author)), None)

    async def items_since(self, moment: float, lane: str, author: str) -> list[InboxRow]:
        return await self._items("lane = ? AND author = ? AND received > ? ORDER BY id", lane, author, moment)

    async def items_in(self, lane: str) -> list[InboxRow]:
        return await self._items("lane = ? ORDER BY id", lane)

    async def items_by(self, author: str) -> list[InboxRow]:
        return await self._items("author = ? ORDER BY id", author)

    async def runs_of(self, digest: Digest) -> list[InboxRow]:
        """Those that wait, or are under way."""
        items = await self._items("chat = ? ORDER BY id", digest.address.chat_key)
        return [item for item in items if item.request.digest and item.request.digest.id == digest.id]

    async def _items(self, condition: str, *parameters: object) -> list[InboxRow]:
        return [
            InboxRow(
                *(row["id"], row["lane"], row["thread"], row["received"], row["run"], bool(row["stopped"])),
                Request.model_validate_json(row["request"]),
                Receipt.model_validate_json(row["receipt"]),
            )
            for row in await self._read(f"SELECT * FROM inbox WHERE {condition}", *parameters)
        ]

    # Digests

    async def digest(self, digest: str) -> Scheduled | None:
        return next(iter(await self._digests("id = ?", digest)), None)

    async def digests_in(self, chat: str) -> list[Scheduled]:
        return await self._digests("chat = ? ORDER BY created", chat)

    async def digests_due(self, platform: str, moment: float) -> list[Scheduled]:
        return await self._digests("platform = ? AND due <= ? ORDER BY due", platform, moment)

    async def told(self, digest: str) -> list[str]:
        """The latest first."""
        return [
            row["text"] for row in await self._read("SELECT text FROM told WHERE digest = ? ORDER BY id DESC", digest)
        ]

    async def _digests(self, condition: str, *parameters: object) -> list[Scheduled]:
        found = []
        for row in await self._read(f"SELECT * FROM digests WHERE {condition}", *parameters):
            try:
                digest = Digest.model_validate_json(row["body"])
            except ValidationError:  # It must not silence the others.
                logger.error("A digest in %s is damaged, and is skipped; run threadcite doctor.", row["chat"])
                continue
            moved = digest.address.model_copy(update={"chat": row["chat"].partition(":")[2]})  # See `move_chat`.
            found.append(Scheduled(digest.model_copy(update={"address": moved}), row["due"], row["last"]))
        return found

    # Notes, usage and memory

    async def notes(self, owner: str) -> dict[int, str]:
        rows = await self._read("SELECT id, text FROM notes WHERE owner = ? ORDER BY id", owner)
        return {row["id"]: row["text"] for row in rows}

    async def used_today(self, person: str) -> tuple[int, int]:
        """Questions and tokens."""
        rows = await self._read("SELECT questions, tokens FROM usage WHERE day = ? AND person = ?", today(), person)
        return (rows[0]["questions"], rows[0]["tokens"]) if rows else (0, 0)

    async def former_chat(self, chat: str) -> str | None:
        return await self.recall(f"formerly:{chat}")

    async def recall(self, key: str) -> str | None:
        rows = await self._read("SELECT value FROM memory WHERE key = ?", key)
        return str(rows[0]["value"]) if rows else None

    async def memorise(self, key: str, value: str) -> None:
        async with self.change() as change:
            change.memorise(key, value)

    # Pacing, in a shared store only

    async def paces(self, keys: Sequence[str]) -> dict[str, float]:
        return {row["key"]: row["until"] for row in await self._read("SELECT * FROM paces WHERE key = ANY(?)", keys)}
