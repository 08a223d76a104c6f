"""The keys of messages already received, by which a second delivery of one is dropped."""

import time
from collections.abc import Iterable

from threadcite.store.subject import Reads, Writes


class Seen(Reads):
    """Looks keys up."""

    async def any_of(self, keys: Iterable[str]) -> bool:
        return any([await self._read("SELECT 1 FROM seen WHERE key = ?", key) for key in keys])

    async def within(self, key: str, seconds: float) -> bool:
        """Either side of now, since the clock may have been set back."""
        return bool(await self._read("SELECT 1 FROM seen WHERE key = ? AND abs(at - ?) < ?", key, time.time(), seconds))


class SeenWrites(Writes):
    """Records keys, and drops old ones."""

    def add(self, keys: Iterable[str]) -> None:
        for key in keys:
            self._do("INSERT INTO seen (key, at) VALUES (?, ?)", key, time.time())

    def renew(self, key: str) -> None:
        self._do("INSERT INTO seen VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET at = excluded.at", key, time.time())

    def expire(self, before: float) -> None:
        self._do("DELETE FROM seen WHERE at < ?", before)
