"""Keeps sends within a platform's rates, with answers ahead of progress."""

import asyncio
import time
from collections.abc import Sequence

from cachetools import TLRUCache

from threadcite.runtime.adapter import Rate


class Pacer:
    def __init__(self, enabled: bool = True) -> None:
        self._enabled = enabled
        # Both map a key to a moment, and drop it once that has passed.
        self._drained: TLRUCache[str, float] = TLRUCache(100_000, lambda key, moment, now: moment)
        self._held: TLRUCache[str, float] = TLRUCache(100_000, lambda key, moment, now: moment)

    def hold(self, chat: str, seconds: float) -> None:
        """Obey a 429, whether or not our own pacing is on."""
        self._held[chat] = time.monotonic() + seconds

    async def turn(self, chat: str, rates: Sequence[Rate], spare_only: bool = False) -> None:
        """Wait until a send is allowed, and count it. Progress asks for spare capacity only."""
        rates = rates if self._enabled else ()
        while (wait := self._wait(chat, rates, spare_only)) > 0:  # noqa: ASYNC110  (it waits for time alone)
            await asyncio.sleep(wait)
        for rate in rates:
            self._drained[rate.key] = self._drained.get(rate.key, time.monotonic()) + 1 / rate.per_second

    def _wait(self, chat: str, rates: Sequence[Rate], spare_only: bool) -> float:
        now = time.monotonic()
        moments = [self._held.get(chat, now)]
        for rate in rates:
            ahead = rate.burst - 1 - (max(rate.burst // 3, 1) if spare_only else 0)
            moments.append(self._drained.get(rate.key, now) - max(ahead, 0) / rate.per_second)
        return max(moments) - now
