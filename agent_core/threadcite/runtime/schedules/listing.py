"""Digests, reminders and alerts as one list, with one limit on its length."""

from dataclasses import dataclass
from typing import Literal

from threadcite.inbox.messages import Address
from threadcite.inbox.reminder import Watch
from threadcite.runtime.schedules.moments import shown
from threadcite.store import Pending, Scheduled, Store
from threadcite.text.phrases import phrase
from threadcite.toolkit import ToolError

MOST_IN_A_CHAT = 10
FAILURES_TO_TELL = 6
"""After so many failed checks in a row, an alert's source counts as unreachable."""


@dataclass(frozen=True)
class Entry:
    """One line of the list."""

    stored: Scheduled | Pending

    @property
    def id(self) -> str:
        return self.stored.digest.id if isinstance(self.stored, Scheduled) else self.stored.reminder.id

    @property
    def kind(self) -> Literal["digest", "reminder", "alert"]:
        return "digest" if isinstance(self.stored, Scheduled) else "alert" if self.stored.reminder.watch else "reminder"

    @property
    def address(self) -> Address:
        """Where it posts."""
        return self.stored.digest.address if isinstance(self.stored, Scheduled) else self.stored.reminder.address

    def described(self, language: str) -> str:
        """Return what it is and when it comes, as one line of plain text."""
        if isinstance(stored := self.stored, Scheduled):
            schedule = stored.digest.schedule
            when, due = schedule.described(language), schedule.shown(stored.due)
            return phrase("digests.entry", language, question=stored.digest.question, when=when, due=due)
        reminder = stored.reminder
        when = awaited(reminder.watch, language) if reminder.watch else shown(stored.due, reminder.zone, language)
        failing = [phrase("alert.failing", language)] if stored.failures >= FAILURES_TO_TELL else []
        return " · ".join([phrase(f"{self.kind}.heading", language, text=reminder.text), when, *failing])


async def in_chat(store: Store, chat: str) -> list[Entry]:
    """Return all that is scheduled in a chat, the oldest first."""
    return _in_order(await store.digests.in_chat(chat), await store.reminders.in_chat(chat))


async def of_person(store: Store, person: str) -> list[Entry]:
    """Return all that a person has scheduled, in any chat, the oldest first."""
    return _in_order(await store.digests.of_owner(person), await store.reminders.of_owner(person))


async def check_room(store: Store, chat: str, new: str) -> None:
    """Raise `ToolError` if a chat's list is full, unless the entry with the id `new` is on it already."""
    if sum(entry.id != new for entry in await in_chat(store, chat)) >= MOST_IN_A_CHAT:
        raise ToolError(
            f"This chat has {MOST_IN_A_CHAT} digests, reminders and alerts, which is the limit. "
            "The user must cancel one first, with the `digests` command."
        )


def awaited(watch: Watch, language: str) -> str:
    """Say what an alert waits for."""
    if watch.kind == "page":
        return phrase("alert.when_changed", language, page=watch.target)
    figure = phrase(f"figure.{watch.figure}", language)
    level = f"{watch.level:,.15g} {watch.unit}".strip()
    level = phrase(f"level.{watch.comparison}", language, level=level)
    return phrase("alert.when_passed", language, stock=watch.target, figure=figure, level=level)


def _in_order(digests: list[Scheduled], reminders: list[Pending]) -> list[Entry]:
    every: list[Scheduled | Pending] = [*digests, *reminders]
    return [Entry(stored) for stored in sorted(every, key=lambda stored: stored.created)]
