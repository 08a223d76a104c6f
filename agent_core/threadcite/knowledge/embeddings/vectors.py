"""Embeds the index's passages, and finds those nearest to a query, with no extension in the database.

Memory holds one bit for each dimension, its sign. Those choose a few hundred passages, whose stored vectors decide.
"""

import asyncio
import logging
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from threadcite.knowledge.embeddings.base import Embedder
from threadcite.models.base import ModelError
from threadcite.store import Store
from threadcite.store.knowledge.records import Scope

logger = logging.getLogger(__name__)

QUERY_SECONDS = 10
_TEXTS_AT_ONCE = 50
_MOST_CHARS = 2_500
_BLOCK = 8_192
_RESCORED = 300


def as_bytes(vector: Sequence[float] | NDArray[Any]) -> bytes:
    """Return a vector's direction, in one byte for each dimension."""
    values = np.nan_to_num(np.asarray(vector, np.float32))
    return bytes(np.rint(values * 127 / max(np.abs(values).max(), 1e-9)).astype(np.int8).tobytes())


def _signs(vectors: NDArray[Any]) -> NDArray[np.uint64]:
    bits = np.pad(vectors > 0, ((0, 0), (0, -vectors.shape[1] % 64)))
    return np.packbits(bits, axis=1).view(np.uint64)


def _matrix(vectors: Collection[bytes]) -> NDArray[np.int8]:
    return np.frombuffer(b"".join(vectors), np.int8).reshape(len(vectors), -1)


class _Block(NamedTuple):
    """Some passages' ids and signs, and the number of each one's place: its source and chat."""

    passages: NDArray[np.int64]
    places: NDArray[np.int32]
    signs: NDArray[np.uint64]
    """A row for each 64 dimensions, and a column for each passage."""


class Vectors:
    """One model's vectors of the passages in a store."""

    def __init__(self, store: Store, embedder: Embedder) -> None:
        self.model = embedder.name
        self._store = store
        self._embedder = embedder
        self._embedded_to = 0
        self._blocks: list[_Block] = []
        self._places: dict[tuple[str, str], int] = {}
        self._loaded_to = 0
        self._loading = asyncio.Lock()

    async def fill(self, scope: Scope, on_progress: Callable[[int], object]) -> None:
        """Embed the scope's passages that have no vector, and report how many after each batch."""
        newest = await self._store.passages.last_id()
        while rows := await self._store.vectors.lacking(self.model, scope, self._embedded_to, _TEXTS_AT_ONCE):
            texts = [f"{row['title'] or row['author']}: {row['text']}"[:_MOST_CHARS] for row in rows]
            vectors = await self._embedder.embed(texts)
            async with self._store.change(serialised_by="vectors") as change:
                ids = (row["id"] for row in rows)
                change.vectors.set(self.model, dict(zip(ids, map(as_bytes, vectors), strict=True)))
            self._embedded_to = rows[-1]["id"]
            on_progress(len(rows))
        self._embedded_to = max(self._embedded_to, newest)

    async def of_query(self, query: str) -> NDArray[np.float32] | None:
        """Return a query's vector, or None if there is nothing to compare it with or the model fails."""
        await self._load()
        if not self._blocks:
            return None
        try:
            async with asyncio.timeout(QUERY_SECONDS):
                (vector,) = await self._embedder.embed([query[:_MOST_CHARS]], as_query=True)
        except (ModelError, TimeoutError) as error:
            logger.warning("A search goes by words alone: %s", str(error) or f"{self.model} took too long")
            return None
        return np.asarray(vector, np.float32) / max(float(np.linalg.norm(vector)), 1e-9)

    async def nearest(self, query: NDArray[np.float32], scope: Scope, most: int) -> list[int]:
        """Return the ids of the scope's passages that are nearest to a query's vector."""
        if scope.authors is None and scope.after is None and scope.before is None:
            places = await self._store.passages.places(scope)
            column, allowed = "places", [self._places[place] for place in places if place in self._places]
        else:
            column, allowed = "passages", await self._store.passages.ids(scope)
        roughly = await asyncio.to_thread(self._by_signs, query, column, np.array(allowed, np.int64))
        similarity = await self.similarities(query, roughly)
        return sorted(similarity, key=lambda id: -similarity[id])[:most]

    async def similarities(self, query: NDArray[np.float32], passages: Collection[int]) -> dict[int, float]:
        """Return the cosine between the query and each of these passages that has a vector."""
        stored = await self._store.vectors.of(self.model, passages)
        if not (stored := {id: vector for id, vector in stored.items() if len(vector) == len(query)}):
            return {}
        vectors = _matrix(stored.values()).astype(np.float32)
        cosines = (vectors * query).sum(axis=1) / np.maximum(np.linalg.norm(vectors, axis=1), 1e-9)
        return dict(zip(stored, cosines.tolist(), strict=True))

    def _by_signs(self, query: NDArray[np.float32], column: str, allowed: NDArray[np.int64]) -> list[int]:
        wanted = _signs(query[None]).T
        if not (blocks := [block for block in self._blocks if len(block.signs) == len(wanted)]):
            return []
        kept = np.isin(np.concatenate([getattr(block, column) for block in blocks]), allowed)
        passages = np.concatenate([block.passages for block in blocks])[kept]
        differing = [np.bitwise_count(block.signs ^ wanted).sum(axis=0, dtype=np.uint16) for block in blocks]
        return list(passages[np.argsort(np.concatenate(differing)[kept], kind="stable")[:_RESCORED]].tolist())

    async def _load(self) -> None:
        """Read the vectors that were stored since the last search. A deleted one's signs stay, and lead to nothing."""
        async with self._loading:
            while rows := await self._store.vectors.since(self.model, self._loaded_to, _BLOCK):
                self._loaded_to = rows[-1]["id"]
                rows = [row for row in rows if len(row["vector"]) == len(rows[-1]["vector"])]
                places = [self._places.setdefault((row["source"], row["chat"]), len(self._places)) for row in rows]
                signs = _signs(_matrix([row["vector"] for row in rows])).T.copy()
                self._add(_Block(np.array([row["passage"] for row in rows]), np.array(places, np.int32), signs))

    def _add(self, block: _Block) -> None:
        """Add a block, joined to the last if that is short. The list is replaced, since a search may be reading it."""
        blocks = list(self._blocks)
        if blocks and len(blocks[-1].passages) < _BLOCK and len(blocks[-1].signs) == len(block.signs):
            last = blocks.pop()
            block = _Block._make(np.hstack([last[part], block[part]]) for part in range(len(block)))
        self._blocks = [*blocks, block]
