"""Scores the candidates of a search: by BM25, and by meaning where there are embeddings.

A message gains from those around it, since a reply seldom repeats its subject: "Yes, on Friday" is found by the
question before it. They are joined here and not in the index, so that a message's words are stored once.
The constants were tuned on the odd lines of the sets in `benchmarks/knowledge`.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

REACH = 2
"""How many messages on each side count."""

_NEIGHBOURS = (0.3, 0.6, 1.0, 0.4, 0.2)
"""What a term counts for in each message, from two before to two after."""
_SATURATION = 1.2
_LENGTH_PENALTY = 0.5
_LABEL = 1.0
"""What a term counts for in a message's author or date."""
_TITLE = 1.0
"""The same for a document's title or heading."""
_MEANING = 1.0
_NEIGHBOURS_MEANING = (0.0, 0.2, 1.0, 0.2, 0.0)

Window = Sequence[int | None]
"""A message's id between those of its neighbours, with None where it has none."""


def rarity(holding: int, total: int) -> float:
    """Return a term's weight, from how many of all the passages hold it."""
    return math.log(1 + (max(total, holding) - holding + 0.5) / (holding + 0.5))


@dataclass(frozen=True)
class Ranking:
    """Scores passages for one query."""

    weights: Mapping[str, float]
    """The query's terms, each with its rarity."""
    rows: Mapping[int, Any]
    """The `terms` and `labels` of the candidates and their neighbours, by id."""
    windows: Mapping[int, Window]
    similarity: Mapping[int, float]

    def scores(self, candidates: Collection[int]) -> dict[int, float]:
        counts = self._counts()
        scores = {id: self._by_words(id, counts) for id in candidates}
        if self.similarity:
            unknown = min(self.similarity.values())
            whole = sum(self.weights.values()) or 1
            scores = {id: score / whole + _MEANING * self._by_meaning(id, unknown) for id, score in scores.items()}
        return scores

    def _counts(self) -> dict[int | None, list[tuple[str, float]]]:
        """Return how often each passage holds each of the query's terms, less so the longer it is."""
        terms = {id: row["terms"].split() for id, row in self.rows.items()}
        usual_length = sum(map(len, terms.values())) / max(len(terms), 1) or 1
        counts: dict[int | None, list[tuple[str, float]]] = {}
        for id, own in terms.items():
            damping = 1 - _LENGTH_PENALTY + _LENGTH_PENALTY * len(own) / usual_length
            counts[id] = [(term, own.count(term) / damping) for term in self.weights.keys() & own]
        return counts

    def _by_words(self, id: int, counts: Mapping[int | None, list[tuple[str, float]]]) -> float:
        found: dict[str, float] = {}
        for neighbour, share in zip(self.windows[id], _NEIGHBOURS, strict=True) if id in self.windows else [(id, 1)]:
            for term, count in counts.get(neighbour, ()):
                found[term] = found.get(term, 0) + share * count
        for term in self.weights.keys() & self.rows[id]["labels"].split():
            found[term] = found.get(term, 0) + (_LABEL if id in self.windows else _TITLE)
        return sum(self.weights[term] * count / (count + _SATURATION) for term, count in found.items())

    def _by_meaning(self, id: int, unknown: float) -> float:
        own = self.similarity.get(id, unknown)
        if id not in self.windows:
            return own
        around = (self.similarity.get(other or id, own) for other in self.windows[id])
        return sum(map(float.__mul__, _NEIGHBOURS_MEANING, around)) / sum(_NEIGHBOURS_MEANING)
