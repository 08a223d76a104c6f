"""Small values by key, such as a time zone or how long a model is down."""

from threadcite.store.subject import Reads, Writes


class Facts(Reads):
    """Reads and writes one value at a time."""

    async def get(self, key: str) -> str | None:
        return next(iter(await self._column("SELECT value FROM memory WHERE key = ?", key)), None)

    async def set(self, key: str, value: str) -> None:
        async with self._store.change() as change:
            change.facts.set(key, value)

    async def former_chat(self, chat: str) -> str | None:
        return await self.get(f"formerly:{chat}")


class FactWrites(Writes):
    """Sets a value as part of a larger change."""

    def set(self, key: str, value: str) -> None:
        self._do("INSERT INTO memory VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value", key, value)
