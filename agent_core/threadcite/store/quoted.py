"""Which threads hold the words of which of the team's messages and files, so that a deletion can reach them."""

from collections.abc import Iterable

from threadcite.log.events import Spoken
from threadcite.log.team_text import struck
from threadcite.store.events import event_reader
from threadcite.store.subject import Reads, Writes, as_json

CHANGED, DELETED = 1, 2
"""The values of `gone`, which is 0 while there is nothing to strike."""


class Quoted(Reads):
    """Strikes from the logs what has been marked as gone."""

    async def holds(self, entry: str) -> bool:
        """Whether any thread holds an entry's words."""
        return bool(await self._read("SELECT 1 FROM quoted WHERE entry = ? LIMIT 1", entry))

    async def is_marked(self, thread: str) -> bool:
        return bool(await self._read("SELECT 1 FROM quoted WHERE gone > 0 AND thread = ? LIMIT 1", thread))

    async def strike_all(self) -> None:
        for thread in await self._column("SELECT DISTINCT thread FROM quoted WHERE gone > 0"):
            await self.strike(thread)

    async def strike(self, thread: str) -> None:
        """Rewrite a thread's log without the marked words. `Store.scrub` then takes them off the disk."""
        async with self._store.change(serialised_by=f"striking {thread}") as change:
            marks = await self._read("SELECT entry, gone FROM quoted WHERE gone > 0 AND thread = ?", thread)
            # A request under way has the words in memory, and may store them again. The marks stay until it has ended.
            is_idle = not await self._read("SELECT 1 FROM inbox WHERE lane = ? LIMIT 1", thread)
            rows = await self._read("SELECT id, body FROM events WHERE thread = ? ORDER BY id", thread)
            events = [event_reader().validate_json(row["body"]) for row in rows]
            changed, deleted = ({mark["entry"] for mark in marks if mark["gone"] == how} for how in (CHANGED, DELETED))
            for row, before, after in zip(rows, events, struck(events, changed, deleted), strict=True):
                if after != before:
                    change.quoted.rewrite(row["id"], row["body"], as_json(after))
                if isinstance(before, Spoken) and before.entry in deleted:
                    change.quoted.erase_files(file.id for file in before.files)
            for mark in marks if is_idle else ():
                change.quoted.unmark(thread, mark["entry"], mark["gone"])


class QuotedWrites(Writes):
    """Records what a thread holds, and marks it when it goes."""

    def add(self, thread: str, entries: Iterable[str]) -> None:
        """Record that a thread holds these entries. One that was deleted just after it was read is marked at once."""
        gone = f"(SELECT count(*) * {DELETED} FROM knowledge_erased WHERE key = ? AND at = 0)"
        for entry in sorted(entries):
            self._do(f"INSERT INTO quoted VALUES (?, ?, {gone}) ON CONFLICT DO NOTHING", entry, thread, entry)

    def mark(self, entry: str, how: int) -> None:
        """Mark an entry as `CHANGED` or `DELETED`, for the next `Store.scrub` to strike."""
        self._do("UPDATE quoted SET gone = ? WHERE entry = ? AND gone < ?", how, entry, how)

    def mark_changed(self, query: str, *parameters: object) -> None:
        """Mark the entries that a query selects."""
        self._do(f"UPDATE quoted SET gone = {CHANGED} WHERE gone = 0 AND entry IN ({query})", *parameters)

    def unmark(self, thread: str, entry: str, how: int) -> None:
        self._do("UPDATE quoted SET gone = 0 WHERE thread = ? AND entry = ? AND gone = ?", thread, entry, how)

    def rewrite(self, event: int, old: str, new: str) -> None:
        # The thread may have been erased since it was read, and SQLite gives a freed id to the next event.
        self._do("UPDATE events SET body = ? WHERE id = ? AND body = ?", new, event, old)

    def erase_files(self, files: Iterable[str]) -> None:
        for file in files:
            self._do("DELETE FROM files WHERE id = ?", file)
