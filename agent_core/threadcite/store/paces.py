"""When each rate limit next allows a send. Only processes that share a store need this."""

from collections.abc import Sequence

from threadcite.store.subject import Reads, Writes


class Paces(Reads):
    """Reads when each rate limit next allows a send."""

    async def of(self, keys: Sequence[str]) -> dict[str, float]:
        """Return the stored time for each of these keys that has one."""
        return {row["key"]: row["until"] for row in await self._read("SELECT * FROM paces WHERE key = ANY(?)", keys)}


class PaceWrites(Writes):
    """Sets when each rate limit next allows a send, and drops past times."""

    def set(self, key: str, until: float) -> None:
        self._do("INSERT INTO paces VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET until = excluded.until", key, until)

    def expire(self, before: float) -> None:
        self._do("DELETE FROM paces WHERE until < ?", before)
