"""Finds the time zone that a run tells the time in. No failure to find it may cost the answer."""

import asyncio
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from threadcite.inbox.messages import Incoming
from threadcite.runtime.adapter import Adapter
from threadcite.runtime.delivery.sender import optional
from threadcite.runtime.schedules.scheduling import known_zone
from threadcite.store import Store

_LOOK_UP_SECONDS = 3


async def time_zone_of(message: Incoming, adapter: Adapter[Any], store: Store) -> str:
    """Return the IANA name of the author's zone, as the platform tells it or as they last gave it; else nothing."""
    zone = ""
    with optional("look up a time zone"):
        async with asyncio.timeout(_LOOK_UP_SECONDS):
            zone = await known_zone(store, adapter, message)
    try:
        return zone and ZoneInfo(zone).key
    except (ZoneInfoNotFoundError, ValueError):  # The platform's list of zones may be newer than this machine's.
        return ""
