"""The index's sources: how each one's last sync went, what it could not read, and the chats that it told of."""

from collections.abc import Mapping
from typing import Any

from threadcite.store.knowledge.records import Chat, Kind, SourceState
from threadcite.store.subject import Reads, Writes


class Sources(Reads):
    """Reads the state of sources and chats."""

    async def all(self) -> dict[str, SourceState]:
        rows = await self._read("SELECT * FROM knowledge_sources ORDER BY name")
        return {row["name"]: SourceState(**row) for row in rows}

    async def any_always_searched(self) -> bool:
        """Whether there is an import or a note."""
        held = "EXISTS (SELECT 1 FROM knowledge_passages WHERE source = name)"
        return bool(await self._read(f"SELECT 1 FROM knowledge_sources WHERE kind != 'connector' AND {held} LIMIT 1"))

    async def problems(self, source: str) -> dict[str, str]:
        """Return why each of a source's items could not be read, by the item's name."""
        rows = await self._read("SELECT item, reason FROM knowledge_problems WHERE source = ? ORDER BY item", source)
        return {row["item"]: row["reason"] for row in rows}

    async def caveats(self, source: str) -> dict[str, str]:
        """Return what was left out of a source's documents, by title. Those shared in chats are not named."""
        sql = "SELECT title, caveat FROM knowledge_passages WHERE source = ? AND chat = '' AND position = 0"
        rows = await self._store.database.scan(f"{sql} AND caveat != '' ORDER BY title", source)
        return {row["title"]: row["caveat"] for row in rows}

    async def sizes(self) -> dict[str, Any]:
        """Return for each source the number of its `messages` and `documents`, and the `newest` one's moment."""
        rows = await self._store.database.scan(
            """SELECT source, count(*) FILTER (WHERE title = '') AS messages, max(at) AS newest,
            count(*) FILTER (WHERE title != '') AS documents FROM knowledge_passages
            WHERE position = 0 GROUP BY source"""
        )
        return {row["source"]: row for row in rows}

    async def chats(self) -> dict[str, Chat]:
        rows = await self._read("SELECT key, name, public FROM knowledge_chats")
        return {row["key"]: Chat(row["key"], row["name"], bool(row["public"])) for row in rows}


class SourceWrites(Writes):
    """Records syncs and chats."""

    def register(self, source: str, kind: Kind) -> None:
        self._do("INSERT INTO knowledge_sources (name, kind) VALUES (?, ?) ON CONFLICT DO NOTHING", source, kind)

    def set_cursor(self, source: str, cursor: str) -> None:
        self._do("UPDATE knowledge_sources SET cursor = ? WHERE name = ?", cursor, source)

    def add_problems(self, source: str, problems: Mapping[str, str]) -> None:
        for item, reason in problems.items():
            replace = "ON CONFLICT (source, item) DO UPDATE SET reason = excluded.reason"
            self._do(f"INSERT INTO knowledge_problems VALUES (?, ?, ?) {replace}", source, item, reason)

    def finish(self, source: str, at: float, problems: Mapping[str, str]) -> None:
        """Record a sync that reached its end, with all that it could not read."""
        self._do("UPDATE knowledge_sources SET synced = ?, error = '' WHERE name = ?", at, source)
        self._do("DELETE FROM knowledge_problems WHERE source = ?", source)
        self.add_problems(source, problems)

    def fail(self, source: str, error: str) -> None:
        self._do("UPDATE knowledge_sources SET error = ? WHERE name = ?", error, source)

    def remove(self, source: str) -> None:
        self._change.passages.remove_source(source)
        self._do("DELETE FROM knowledge_problems WHERE source = ?", source)
        self._do("DELETE FROM knowledge_sources WHERE name = ?", source)
        unused = "NOT EXISTS (SELECT 1 FROM knowledge_passages WHERE chat = knowledge_chats.key)"
        self._do(f"DELETE FROM knowledge_chats WHERE live = 0 AND {unused}")

    def describe(self, chat: Chat, live: bool = True) -> None:
        """Record a chat's name, and whether it is public.

        What is not `live` comes from an export. It cannot make a known chat public, or rename one that is live.
        """
        update = "name = excluded.name, public = excluded.public, live = 1"
        if not live:
            update = "public = excluded.public WHERE knowledge_chats.live = 0 AND excluded.public = 0"
        sql = f"INSERT INTO knowledge_chats VALUES (?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET {update}"
        self._do(sql, chat.key, chat.name, chat.public, live)
