"""Identical work in flight is done once."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class SingleFlight(Generic[T]):
    """All who wait get the same result or error, and nothing is kept afterwards."""

    def __init__(self) -> None:
        self._work: dict[Hashable, asyncio.Future[T]] = {}
        self._waiting: Counter[Hashable] = Counter()

    async def do(self, key: Hashable, start: Callable[[], Awaitable[T]]) -> T:
        if key not in self._work:
            self._work[key] = asyncio.ensure_future(start())
        self._waiting[key] += 1
        try:
            return await asyncio.shield(self._work[key])
        finally:
            self._waiting[key] -= 1
            if not self._waiting[key]:  # One asker's `stop` ends it only if nobody else needs it.
                del self._waiting[key]
                self._work.pop(key).cancel()
