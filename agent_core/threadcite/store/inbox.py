"""The inbox: each accepted request, from its arrival until its reply has been sent."""

import time
from dataclasses import dataclass

from threadcite.inbox.digest import Digest
from threadcite.inbox.messages import Receipt, Request
from threadcite.store.database import Fenced
from threadcite.store.lane import Lane
from threadcite.store.subject import Reads, Writes, as_json

TERMINAL = "terminal"
"""The platform whose replies only the process that asked can show, so that its lanes go to no worker."""


@dataclass(frozen=True)
class InboxRow:
    """A request in the inbox."""

    id: int
    lane: str
    thread: str
    received: float
    run: str
    """The run that it started or resumed; empty while it waits."""
    stopped: bool
    request: Request
    receipt: Receipt

    @property
    def as_lane(self) -> Lane:
        return Lane.of(self.lane, self.request, self.stopped)


@dataclass(frozen=True)
class Backlog:
    """How much work the inbox holds, for the metrics."""

    waiting: int
    begun: int
    oldest: float
    """When the request that has waited longest came."""


class Inbox(Reads):
    """Reads the requests that wait or are under way."""

    async def get(self, row: int) -> InboxRow:
        if not (found := await self._where("id = ?", row)):
            raise Fenced("Another worker has finished this request.")
        return found[0]

    async def next_in(self, lane: str) -> InboxRow | None:
        """Work already begun, then replies to questions, then the rest in order."""
        order = "run = '' AND receipt = '{}', urgent DESC, id"
        return next(iter(await self._where(f"lane = ? ORDER BY {order} LIMIT 1", lane)), None)

    async def in_lane(self, lane: str) -> list[InboxRow]:
        return await self._where("lane = ? ORDER BY id", lane)

    async def by_author(self, author: str) -> list[InboxRow]:
        return await self._where("author = ? ORDER BY id", author)

    async def count_by_author(self, author: str) -> int:
        return int((await self._read("SELECT count(*) AS n FROM inbox WHERE author = ?", author))[0]["n"])

    async def last_by_author(self, chat: str, author: str) -> InboxRow | None:
        return next(iter(await self._where("chat = ? AND author = ? ORDER BY id DESC LIMIT 1", chat, author)), None)

    async def since(self, moment: float, lane: str, author: str) -> list[InboxRow]:
        return await self._where("lane = ? AND author = ? AND received > ? ORDER BY id", lane, author, moment)

    async def runs_of(self, digest: Digest) -> list[InboxRow]:
        """Those that wait, or are under way."""
        rows = await self._where("chat = ? ORDER BY id", digest.address.chat_key)
        return [row for row in rows if row.request.digest and row.request.digest.id == digest.id]

    async def stopped_ids(self) -> list[int]:
        return await self._column("SELECT id FROM inbox WHERE stopped = 1")

    async def last_id(self) -> int:
        return int((await self._read("SELECT coalesce(max(id), 0) AS id FROM inbox"))[0]["id"])

    async def lanes(self, platform: str) -> list[str]:
        return await self._column("SELECT lane FROM inbox WHERE platform = ? GROUP BY lane ORDER BY min(id)", platform)

    async def backlog(self) -> Backlog:
        (waiting,) = await self._read("SELECT count(*) AS n, min(received) AS oldest FROM inbox WHERE run = ''")
        (begun,) = await self._read("SELECT count(*) AS n FROM inbox WHERE run != ''")
        return Backlog(waiting["n"], begun["n"], waiting["oldest"] or 0)

    async def _where(self, condition: str, *parameters: object) -> list[InboxRow]:
        return [
            InboxRow(
                *(row["id"], row["lane"], row["thread"], row["received"], row["run"], bool(row["stopped"])),
                Request.model_validate_json(row["request"]),
                Receipt.model_validate_json(row["receipt"]),
            )
            for row in await self._read(f"SELECT * FROM inbox WHERE {condition}", *parameters)
        ]


class InboxWrites(Writes):
    """Adds requests, records how far each has got, and removes them."""

    def add(self, lane: str, thread: str, request: Request) -> None:
        address = request.message.address
        self._do(
            """INSERT INTO inbox (lane, thread, platform, chat, author, urgent, received, request)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
            *(lane, thread, address.platform, address.chat_key, request.message.author.id, bool(request.question)),
            *(self._change.received or time.time(), as_json(request)),
        )
        self._change.lanes.append(Lane.of(lane, request))

    def set_run(self, row: InboxRow, run: str) -> None:
        self._do("UPDATE inbox SET run = ? WHERE id = ?", run, row.id)

    def stop(self, row: InboxRow) -> None:
        self._do("UPDATE inbox SET stopped = 1 WHERE id = ?", row.id)
        self._change.lanes.append(Lane.of(row.lane, row.request, stopped=True))  # It no longer waits for a slot.

    def set_receipt(self, row: InboxRow, receipt: Receipt) -> None:
        self._do("UPDATE inbox SET receipt = ? WHERE id = ?", as_json(receipt), row.id)

    def remove(self, row: InboxRow) -> None:
        self._do("DELETE FROM inbox WHERE id = ?", row.id)
