"""Which threads hold the words of which of the team's messages and files, so that a deletion can reach them."""

from collections.abc import Iterable

from threadcite.log.team_text import struck
from threadcite.store.events import event_reader
from threadcite.store.subject import Reads, Writes, as_json

CHANGED, DELETED = 1, 2
"""The values of `gone`, which is 0 while an entry stands as it was read."""


class Quoted(Reads):
    """Strikes from the logs what has been marked as gone."""

    async def any_of(self, entry: str) -> bool:
        return bool(await self._read("SELECT 1 FROM quoted WHERE entry = ? LIMIT 1", entry))

    async def strike(self) -> bool:
        """Rewrite each log that holds marked words. Return whether there was one, and so something to scrub."""
        threads = await self._column("SELECT DISTINCT thread FROM quoted WHERE gone > 0")
        for thread in threads:
            await self._strike_in(thread)
        return bool(threads)

    async def _strike_in(self, thread: str) -> None:
        async with self._store.change(serialised_by=f"striking {thread}") as change:
            marks = await self._read("SELECT entry, gone FROM quoted WHERE thread = ? AND gone > 0", thread)
            # A run under way has the words in memory, and may store them again. The marks stay until it has ended.
            is_idle = not await self._read("SELECT 1 FROM inbox WHERE lane = ? AND run != ''", thread)
            rows = await self._read("SELECT id, body FROM events WHERE thread = ? ORDER BY id", thread)
            events = [event_reader().validate_json(row["body"]) for row in rows]
            changed, deleted = ({mark["entry"] for mark in marks if mark["gone"] == how} for how in (CHANGED, DELETED))
            for row, before, after in zip(rows, events, struck(events, changed, deleted), strict=True):
                if after != before:
                    change.quoted.rewrite(row["id"], row["body"], as_json(after))
            for mark in marks if is_idle else ():
                change.quoted.clear(thread, mark["entry"], mark["gone"])


class QuotedWrites(Writes):
    """Records what a thread quotes, and marks it when it goes."""

    def add(self, thread: str, entries: Iterable[str]) -> None:
        for entry in sorted(entries):
            self._do("INSERT INTO quoted (entry, thread) VALUES (?, ?) ON CONFLICT DO NOTHING", entry, thread)

    def mark(self, entry: str, how: int) -> None:
        """Mark an entry as `CHANGED` or `DELETED`, for the next `strike`."""
        self._do("UPDATE quoted SET gone = ? WHERE entry = ? AND gone < ?", how, entry, how)

    def rewrite(self, event: int, old: str, new: str) -> None:
        # The thread may have been erased since it was read, and SQLite gives a freed id to the next event.
        self._do("UPDATE events SET body = ? WHERE id = ? AND body = ?", new, event, old)

    def clear(self, thread: str, entry: str, how: int) -> None:
        """Take a mark off. The row stays, as the thread may still hold a changed message that a deletion must reach."""
        self._do("UPDATE quoted SET gone = 0 WHERE thread = ? AND entry = ? AND gone = ?", thread, entry, how)
