"""A small record of each run, so that the operator's view need not read the whole log."""

from collections.abc import AsyncIterator

from threadcite.log.events import Record, Usage
from threadcite.store.subject import Reads, Writes, as_json

_PAGE = 1_000


class RunRecord(Record):
    """How one run went, in figures. It holds nothing that a person or a model wrote."""

    run: str
    """For a request that was refused before it started a run, the request's id."""
    thread: str
    chat: str
    person: str
    at: float
    outcome: str
    """`answered`, `partial`, `failed`, `asked`, `stopped`, `undelivered` or `unfinished`."""
    cause: str = ""
    """Why it failed or was cut short."""
    scheduled: bool = False
    """A timer started it, so it is nobody's question."""
    seconds: float | None = None
    """From the asker's last message to the delivered reply, where that is known."""
    doubts: int = 0
    unsourced: bool = False
    spent: dict[str, Usage]
    """By model."""


class Statistics(Reads):
    """Reads the records of runs."""

    async def since(self, moment: float) -> AsyncIterator[list[RunRecord]]:
        """Yield the records from a moment on, a page at a time."""
        query = f"SELECT body FROM run_records WHERE (at, run) > (?, ?) ORDER BY at, run LIMIT {_PAGE}"
        after = (moment, "")
        while page := [RunRecord.model_validate_json(body) for body in await self._column(query, *after)]:
            yield page
            after = (page[-1].at, page[-1].run)

    async def unrecorded(self, moment: float) -> list[tuple[str, str, str]]:
        """Return the run, thread and chat of each run since a moment that has no record.

        Those are the runs under way, and the ones from before the store kept records.
        """
        rows = await self._store.database.scan(
            """SELECT DISTINCT run, thread, chat FROM events JOIN threads ON threads.id = thread
            WHERE at >= ? AND type = 'message' AND NOT EXISTS (SELECT 1 FROM run_records WHERE run = events.run)""",
            moment,
        )
        return [(row["run"], row["thread"], row["chat"]) for row in rows]


class StatisticsWrites(Writes):
    """Adds and erases the records of runs."""

    def put(self, record: RunRecord) -> None:
        """Store a run's record, in place of the one from before it paused. It skips an erased thread."""
        self._do(
            """INSERT INTO run_records (run, thread, at, body) SELECT ?, id, ?, ? FROM threads WHERE id = ?
            ON CONFLICT (run) DO UPDATE SET body = excluded.body""",
            *(record.run, record.at, as_json(record), record.thread),
        )

    def erase(self, thread: str) -> None:
        self._do("DELETE FROM run_records WHERE thread = ?", thread)

    def expire(self, before: float) -> None:
        self._do("DELETE FROM run_records WHERE at < ?", before)
