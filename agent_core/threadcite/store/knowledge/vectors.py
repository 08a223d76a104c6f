"""The passages' embeddings, one byte to a dimension. A passage has at most one, from the model that was last set."""

from collections.abc import Collection, Mapping
from typing import Any

from threadcite.store.knowledge.conditions import marks, permitted, row_by_row
from threadcite.store.knowledge.records import Scope
from threadcite.store.subject import Reads, Writes

_LACKS = "NOT EXISTS (SELECT 1 FROM knowledge_vectors v WHERE v.passage = p.id AND v.model = ?)"


class Vectors(Reads):
    """Reads vectors, and finds the passages that lack one."""

    async def lacking(self, model: str, scope: Scope, after: int, most: int) -> list[Any]:
        """Return the scope's next passages after an id that have no vector from this model."""
        where, values = permitted(scope)
        sql = f"SELECT id, title, author, text FROM knowledge_passages p WHERE id > ? AND {_LACKS}"
        return await self._store.database.scan(
            f"{sql} AND {row_by_row(where)} ORDER BY id LIMIT ?", after, model, *values, most
        )

    async def count_lacking(self, model: str, scope: Scope) -> int:
        where, values = permitted(scope)
        sql = f"SELECT count(*) AS n FROM knowledge_passages p WHERE {_LACKS} AND {where}"
        return int((await self._store.database.scan(sql, model, *values))[0]["n"])

    async def since(self, model: str, after: int, most: int) -> list[Any]:
        """Return the next vectors after an id, each with its `passage` and that passage's `source` and `chat`."""
        sql = """SELECT v.id, passage, vector, source, chat FROM knowledge_vectors v
            JOIN knowledge_passages p ON p.id = passage WHERE v.id > ? AND model = ? ORDER BY v.id LIMIT ?"""
        return await self._store.database.scan(sql, after, model, most)

    async def of(self, model: str, passages: Collection[int]) -> dict[int, bytes]:
        sql = f"SELECT passage, vector FROM knowledge_vectors WHERE model = ? AND passage IN ({marks(passages)})"
        return {row["passage"]: row["vector"] for row in await self._store.database.scan(sql, model, *passages)}


class VectorWrites(Writes):
    """Stores vectors."""

    def set(self, model: str, vectors: Mapping[int, bytes]) -> None:
        """Store vectors by their passages' ids. One whose passage was deleted meanwhile is dropped."""
        self._do(f"DELETE FROM knowledge_vectors WHERE passage IN ({marks(vectors)})", *vectors)
        for passage, vector in vectors.items():
            sql = "INSERT INTO knowledge_vectors (passage, model, vector) SELECT id, ?, ? FROM knowledge_passages"
            self._do(f"{sql} WHERE id = ?", model, vector, passage)
