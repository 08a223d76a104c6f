"""Puts each digest in the inbox when it is due."""

import logging
import math
import time

from threadcite.inbox.digest import Digest
from threadcite.inbox.messages import DigestRun, Incoming, Request
from threadcite.log.events import Person, new_id
from threadcite.runtime.policy import Policy
from threadcite.store import Change, Lane, Scheduled, Store

logger = logging.getLogger(__name__)

TICK_SECONDS = 5
"""How often to look for due digests. One long sleep would go wrong when a machine is suspended or its clock is set."""
TICKS_TO_A_REWIND = 12

_RECENT_SECONDS = 86_400


async def rewind(platform: str, store: Store) -> None:
    """Reschedule the digests whose next run was set while the clock was ahead."""
    every = await store.digests.due(platform, math.inf)
    now = time.time()
    async with store.change() as change:
        for scheduled in every:
            digest = scheduled.digest
            if scheduled.due > (due := digest.schedule.next_after(now)):
                logger.warning("The clock has gone back, so a digest in %s is scheduled anew", digest.address.chat_key)
                change.digests.rewind(digest.id, now, due)


async def fire(scheduled: Scheduled, store: Store, policy: Policy) -> list[Lane]:
    """Queue one run of a due digest, however many it has missed, and return the lanes that have new work."""
    digest = scheduled.digest
    key = f"digest:{digest.id}:{scheduled.due:.0f}"
    async with store.change(serialised_by=digest.address.chat_key) as change:
        change.digests.reschedule(digest.id, digest.schedule.next_after(time.time()))
        # Another process found it due too, or the clock has been set back a little.
        if await store.seen.within(key, _RECENT_SECONDS):
            return []
        change.seen.renew(key)
        if not await policy.admits(_message(digest, digest.owner), store):
            logger.warning("A digest in %s is skipped: its owner is no longer admitted", digest.address.chat_key)
            return []
        if not await store.inbox.runs_of(digest):  # Two at once would post the same news.
            thread, request = await new_run(digest, digest.owner, store, change)
            change.inbox.add(thread, thread, request)
    return change.lanes


async def new_run(
    digest: Digest, author: Person, store: Store, change: Change, by_hand: bool = False
) -> tuple[str, Request]:
    """Return the thread for a run of the digest, and the request to put in that thread's lane."""
    message = _message(digest, author)
    existing = await store.threads.at(message.place)
    thread = existing.id if existing else change.threads.start(message)
    run = DigestRun(id=digest.id, by_hand=by_hand)
    return thread, Request(message=message, language=digest.language, digest=run, heads_thread=not digest.room)


def _message(digest: Digest, author: Person) -> Incoming:
    place = digest.room or f"digest:{new_id()}"
    return Incoming(
        keys=(), address=digest.address, author=author, place=place, text=digest.question, member=digest.member
    )
