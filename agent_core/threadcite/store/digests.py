"""Digests, with the sentences that each has already posted."""

import json
import logging
import time
from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import ValidationError

from threadcite.inbox.digest import Digest
from threadcite.store.subject import Reads, Writes, as_json

logger = logging.getLogger(__name__)

MOST_TOLD = 300
"""How many of a digest's posts are remembered."""


@dataclass(frozen=True)
class Scheduled:
    """A digest, with when it is next due and when it last worked."""

    digest: Digest
    due: float
    last: float
    created: float


class Digests(Reads):
    """Finds digests."""

    async def get(self, digest: str) -> Scheduled | None:
        return next(iter(await self._where("id = ?", digest)), None)

    async def in_chat(self, chat: str) -> list[Scheduled]:
        """Return a chat's digests, the oldest first."""
        return await self._where("chat = ? ORDER BY created", chat)

    async def of_owner(self, person: str) -> list[Scheduled]:
        """Return the digests that a person set up. The table has no column for that, so their records are searched."""
        return [one for one in await self._where("body LIKE ?", f'%"{person}"%') if one.digest.owner.id == person]

    async def due(self, platform: str, moment: float) -> list[Scheduled]:
        """Return a platform's digests that are due at this moment, the longest overdue first."""
        return await self._where("platform = ? AND due <= ? ORDER BY due", platform, moment)

    async def told(self, digest: str) -> list[tuple[str, frozenset[str]]]:
        """Return what the digest has posted, the latest post first, each with the scopes of the team's text in it."""
        rows = await self._read("SELECT text, scopes FROM told WHERE digest = ? ORDER BY id DESC", digest)
        return [(row["text"], frozenset(json.loads(row["scopes"]))) for row in rows]

    async def _where(self, condition: str, *parameters: object) -> list[Scheduled]:
        """Return the digests that meet a condition. One that is damaged is logged and skipped."""
        found = []
        for row in await self._read(f"SELECT * FROM digests WHERE {condition}", *parameters):
            try:
                digest = Digest.model_validate_json(row["body"])
            except ValidationError:  # The other digests must still run.
                logger.error("A digest in %s is damaged, and is skipped; run threadcite doctor.", row["chat"])
                continue
            moved = digest.address.model_copy(update={"chat": row["chat"].partition(":")[2]})  # See `move_chat`.
            digest = digest.model_copy(update={"address": moved})
            found.append(Scheduled(digest, row["due"], row["last"], row["created"]))
        return found


class DigestWrites(Writes):
    """Adds, reschedules and cancels digests."""

    def add(self, digest: Digest, due: float) -> None:
        """Store a digest. One that exists is updated, and keeps its due time."""
        self._do(
            """INSERT INTO digests (id, platform, chat, created, due, body) VALUES (?, ?, ?, ?, ?, ?)
            ON CONFLICT (id) DO UPDATE SET body = excluded.body""",
            *(digest.id, digest.address.platform, digest.address.chat_key, time.time(), due, as_json(digest)),
        )

    def reschedule(self, digest: str, due: float) -> None:
        self._do("UPDATE digests SET due = ? WHERE id = ?", due, digest)

    def rewind(self, digest: str, now: float, due: float) -> None:
        """Reschedule a digest after the clock was set back, so that its last run is not in the future."""
        self.reschedule(digest, due)
        self._do("UPDATE digests SET last = ? WHERE id = ? AND last > ?", now, digest, now)

    def record_post(
        self, digest: str, thread: str, began: float, sentences: Iterable[str], scopes: Iterable[str] = ()
    ) -> None:
        """Record a run that worked, with what it posted. Only the latest `MOST_TOLD` posts are kept."""
        self._do("UPDATE digests SET last = ?, misses = 0 WHERE id = ?", began, digest)
        for text in sentences:
            self._do(
                "INSERT INTO told (digest, thread, at, text, scopes) SELECT id, ?, ?, ?, ? FROM digests WHERE id = ?",
                *(thread, began, text, json.dumps(sorted(scopes)), digest),
            )
        latest = "SELECT id FROM told WHERE digest = ? ORDER BY id DESC LIMIT ?"
        self._do(f"DELETE FROM told WHERE digest = ? AND id NOT IN ({latest})", digest, digest, MOST_TOLD)

    def record_miss(self, digest: str, most: int) -> None:
        """Count a post that could not be delivered, and delete the digest after `most` in a row."""
        self._do("UPDATE digests SET misses = misses + 1 WHERE id = ?", digest)
        self._do("DELETE FROM told WHERE digest IN (SELECT id FROM digests WHERE id = ? AND misses >= ?)", digest, most)
        self._do("DELETE FROM digests WHERE id = ? AND misses >= ?", digest, most)

    def cancel(self, digest: str) -> None:
        self._do("DELETE FROM told WHERE digest = ?", digest)
        self._do("DELETE FROM digests WHERE id = ?", digest)
