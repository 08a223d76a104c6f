"""Reminders and alerts that have not been sent yet."""

import logging
import time
from dataclasses import dataclass

from pydantic import ValidationError

from threadcite.inbox.reminder import Reminder
from threadcite.store.subject import Reads, Writes, as_json

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Pending:
    """A reminder or an alert, with how it stands."""

    reminder: Reminder
    thread: str
    """The thread in which it was set."""
    created: float
    due: float
    """When a reminder is to be sent, or an alert is next checked."""
    failures: int
    """How many of an alert's checks in a row have failed."""


class Reminders(Reads):
    """Finds reminders and alerts."""

    async def get(self, reminder: str) -> Pending | None:
        return next(iter(await self._where("id = ?", reminder)), None)

    async def in_chat(self, chat: str) -> list[Pending]:
        return await self._where("chat = ?", chat)

    async def in_thread(self, thread: str) -> list[Pending]:
        return await self._where("thread = ?", thread)

    async def of_owner(self, person: str) -> list[Pending]:
        return await self._where("owner = ?", person)

    async def due(self, platform: str, moment: float) -> list[Pending]:
        """Return a platform's reminders, without its alerts, that are due at this moment, the earliest first."""
        return await self._where("platform = ? AND alert = 0 AND due <= ? ORDER BY due, created", platform, moment)

    async def alerts_outside(self, platform: str, start: float, end: float, most: int) -> list[Pending]:
        """Return a platform's alerts whose next check is not between two moments, the earliest first."""
        condition = "platform = ? AND alert = 1 AND (due <= ? OR due > ?) ORDER BY due LIMIT ?"
        return await self._where(condition, platform, start, end, most)

    async def memory(self, alert: str) -> str:
        """Return what an alert's watcher kept for its next check."""
        return "".join(await self._column("SELECT memory FROM reminders WHERE id = ?", alert))

    async def _where(self, condition: str, *parameters: object) -> list[Pending]:
        """Return those that meet a condition. One that is damaged is logged and skipped."""
        found = []
        columns = "chat, thread, created, due, failures, body"
        for row in await self._read(f"SELECT {columns} FROM reminders WHERE {condition}", *parameters):
            try:
                reminder = Reminder.model_validate_json(row["body"])
            except ValidationError:
                logger.error("A reminder in %s is damaged, and is skipped; run threadcite doctor.", row["chat"])
                continue
            if row["chat"] != reminder.address.chat_key:  # See `move_chat`. Its messages are numbered afresh.
                moved = reminder.address.model_copy(update={"chat": row["chat"].partition(":")[2], "message": ""})
                reminder = reminder.model_copy(update={"address": moved})
            found.append(Pending(reminder, row["thread"], row["created"], row["due"], row["failures"]))
        return found


class ReminderWrites(Writes):
    """Adds, reschedules and removes reminders and alerts."""

    def add(self, reminder: Reminder, thread: str, run: str, due: float, memory: str = "") -> None:
        """Store what a run has set, unless its thread has been erased. One that exists becomes this run's."""
        address = reminder.address
        self._do(
            """INSERT INTO reminders (id, platform, chat, owner, thread, run, alert, created, due, body, memory)
            SELECT ?, ?, ?, ?, id, ?, ?, ?, ?, ?, ? FROM threads WHERE id = ?
            ON CONFLICT (id) DO UPDATE SET run = excluded.run""",
            *(reminder.id, address.platform, address.chat_key, reminder.owner.id, run, int(bool(reminder.watch))),
            *(time.time(), due, as_json(reminder), memory, thread),
        )

    def reschedule(self, alert: str, due: float) -> None:
        self._do("UPDATE reminders SET due = ? WHERE id = ?", due, alert)

    def set_memory(self, alert: str, memory: str) -> None:
        self._do("UPDATE reminders SET memory = ? WHERE id = ?", memory, alert)

    def set_failures(self, alert: str, failures: int) -> None:
        self._do("UPDATE reminders SET failures = ? WHERE id = ?", failures, alert)

    def remove(self, reminder: str) -> None:
        self._do("DELETE FROM reminders WHERE id = ?", reminder)

    def cancel_set_by(self, run: str) -> None:
        self._do("DELETE FROM reminders WHERE run = ?", run)
