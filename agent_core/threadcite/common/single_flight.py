"""Lets callers who want the same thing at the same time share one piece of work."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class SingleFlight(Generic[T]):
    """Runs one task for each key at a time. All who wait get its result or error, and nothing is kept afterwards."""

    def __init__(self) -> None:
        self._work: dict[Hashable, asyncio.Future[T]] = {}
        self._waiting: Counter[Hashable] = Counter()

    async def do(self, key: Hashable, start: Callable[[], Awaitable[T]]) -> T:
        """Wait for the task that is running under `key`, first calling `start` if there is none."""
        if key not in self._work:
            self._work[key] = asyncio.ensure_future(start())
        self._waiting[key] += 1
        try:
            return await asyncio.shield(self._work[key])
        finally:
            self._waiting[key] -= 1
            if not self._waiting[key]:  # A cancelled caller ends the task only if nobody else waits for it.
                del self._waiting[key]
                self._work.pop(key).cancel()
