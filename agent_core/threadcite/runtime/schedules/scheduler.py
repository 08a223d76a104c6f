"""The one loop that starts whatever has fallen due: reminders, digests, and the checks of alerts."""

import asyncio
import logging
import time
from itertools import count

from threadcite.runtime.schedules import alerts, reminders, timer
from threadcite.runtime.services import Services
from threadcite.store import StoreError

logger = logging.getLogger(__name__)


async def keep_time(platform: str, services: Services) -> None:
    """Start a platform's scheduled work as it falls due, until cancelled. Every process on a store may do so."""
    store = services.store
    checking: dict[str, asyncio.Task[None]] = {}
    async with asyncio.TaskGroup() as checks:  # They run beside the loop, so that a slow site delays no reminder.
        for tick in count():
            next_tick = time.time() + timer.TICK_SECONDS
            try:
                next_tick = await _fire_reminders(platform, services, next_tick)
                if tick % timer.TICKS_TO_A_REWIND == 0:
                    await timer.rewind(platform, store)
                for scheduled in await store.digests.due(platform, time.time()):
                    services.wake(*await timer.fire(scheduled, store, services.policy))
                checking = {alert: task for alert, task in checking.items() if not task.done()}
                for pending in await alerts.claim(platform, services):
                    if pending.reminder.id not in checking:
                        checking[pending.reminder.id] = checks.create_task(alerts.check(pending, services))
            except StoreError as error:
                logger.error("%s", error)
            await asyncio.sleep(min(next_tick - time.time(), timer.TICK_SECONDS))


async def _fire_reminders(platform: str, services: Services, next_tick: float) -> float:
    """Fire the reminders that are due. Return when the next one is, if that is before the next tick."""
    for pending in await services.store.reminders.due(platform, next_tick):
        if pending.due > time.time():
            return pending.due
        services.wake(*await reminders.fire(pending, services.store))
    return next_tick
