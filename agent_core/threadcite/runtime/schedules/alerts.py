"""Checks the alerts that are due, and tells of one that has fired or whose source stays unreachable."""

import logging
import re
import time

from threadcite.inbox.watcher import Checked
from threadcite.log.result import literal_with_links
from threadcite.runtime.schedules.listing import FAILURES_TO_TELL, awaited
from threadcite.runtime.schedules.reminders import as_message, post
from threadcite.runtime.services import Services
from threadcite.store import Change, Pending, StoreError
from threadcite.text.phrases import phrase
from threadcite.toolkit import ToolError

logger = logging.getLogger(__name__)

MOST_STARTED = 10
"""How many checks start at one tick, so that the first tick after downtime floods no source."""


async def claim(platform: str, services: Services) -> list[Pending]:
    """Return the alerts that this process is to check now, each with its next check already scheduled.

    So no other process checks it too, and one that dies meanwhile leaves nothing to clear up.
    """
    store, interval = services.store, services.policy.alert_seconds

    async def due() -> list[Pending]:
        # One that is due too far ahead was scheduled with a longer interval, or by a clock that has gone back.
        return await store.reminders.alerts_outside(platform, time.time(), time.time() + 2 * interval, MOST_STARTED)

    if not await due():
        return []
    async with store.change(serialised_by=f"alerts:{platform}") as change:
        for pending in (claimed := await due()):
            change.reminders.reschedule(pending.reminder.id, time.time() + interval)
    return claimed


async def check(claimed: Pending, services: Services) -> None:
    """Look at an alert's source, and record what was found. An alert that fires is moved to the inbox."""
    store, alert = services.store, claimed.reminder
    try:
        if not await services.policy.admits(as_message(alert), store):
            return
        memory = await store.reminders.memory(alert.id)
        found = await _look(claimed, memory, services)
        async with store.change(serialised_by=alert.address.chat_key) as change:
            if not (pending := await store.reminders.get(alert.id)):  # It was cancelled, or fired elsewhere.
                return
            if isinstance(found, str):
                _record_failure(change, pending, found)
            elif found.news:
                change.reminders.remove(alert.id)
                post(change, pending, f"{found.news}\n\n{phrase('alert.ended', alert.language)}")
            elif pending.failures or found.memory != memory:
                change.reminders.set_memory(alert.id, found.memory)
                change.reminders.set_failures(alert.id, 0)
        services.wake(*change.lanes)
    except StoreError as error:
        logger.error("%s An alert waits for its next check.", error)


async def _look(pending: Pending, memory: str, services: Services) -> Checked | str:
    """Return what the alert's watcher finds, or why it could not look."""
    alert = pending.reminder
    if not (alert.watch and (watcher := services.watchers.get(alert.watch.kind))):
        return "its tool is no longer offered"
    try:
        return await watcher.check(alert.watch, memory, alert.language, services.policy.alert_seconds)
    except ToolError as error:
        return str(error)
    except Exception as error:  # One source's fault must not stop the scheduler.
        logger.exception("An alert's check failed")
        return type(error).__name__


def _record_failure(change: Change, pending: Pending, reason: str) -> None:
    """Count a failed check. The owner is told once for each run of failures, and the checks go on."""
    alert = pending.reminder
    change.reminders.set_failures(alert.id, failures := pending.failures + 1)
    if failures == FAILURES_TO_TELL and alert.watch:
        # The reason is worded for a model, in English, and can name what the person watches.
        status = "".join(f" ({found})" for found in re.findall(r"HTTP \d+", reason)[:1])
        logger.warning("The source of an alert in %s is unreachable%s", alert.address.chat_key, status)
        when = literal_with_links(awaited(alert.watch, alert.language))
        post(change, pending, phrase("alert.unreachable", alert.language, when=when, count=failures, status=status))
