"""Scores the candidates of a search with BM25. A message also gains from those around it.

A reply seldom repeats its subject: "Yes, on Friday" is found by the question before it. The neighbours are joined here
and not in the index, so that a message's words are stored once, and go when it is deleted.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

REACH = 2
"""How many messages on each side count."""

_NEIGHBOURS = (0.3, 0.6, 1.0, 0.4, 0.2)
"""What a term counts for in each message, from two before to two after."""
_SATURATION = 1.2
_LENGTH_PENALTY = 0.5
_LABEL = 1.0


def rarity(holding: int, total: int) -> float:
    """Return a term's weight, from how many of all the passages hold it."""
    return math.log(1 + (max(total, holding) - holding + 0.5) / (holding + 0.5))


@dataclass(frozen=True)
class Ranking:
    """Scores passages for one query."""

    weights: Mapping[str, float]
    rows: Mapping[int, Any]
    """The `terms` and `labels` of the passages, by id."""
    windows: Mapping[int, Sequence[int | None]]
    """For a message, its id with those of its neighbours on each side."""

    def scores(self, passages: Sequence[int]) -> dict[int, float]:
        terms = {id: row["terms"].split() for id, row in self.rows.items()}
        usual_length = sum(map(len, terms.values())) / max(len(terms), 1) or 1
        found: dict[int | None, list[tuple[str, float]]] = {}
        for id, own in terms.items():
            damping = 1 - _LENGTH_PENALTY + _LENGTH_PENALTY * len(own) / usual_length
            found[id] = [(term, own.count(term) / damping) for term in self.weights.keys() & own]
        return {id: self._score(id, found) for id in passages}

    def _score(self, id: int, found: Mapping[int | None, list[tuple[str, float]]]) -> float:
        counts: dict[str, float] = {}
        window = zip(self.windows[id], _NEIGHBOURS, strict=True) if id in self.windows else [(id, 1.0)]
        for neighbour, share in window:
            for term, count in found.get(neighbour, ()):
                counts[term] = counts.get(term, 0) + share * count
        score = sum(self.weights[term] * count / (count + _SATURATION) for term, count in counts.items())
        return score + _LABEL * sum(self.weights.get(label, 0) for label in self.rows[id]["labels"].split())
