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

_NEIGHBOURS = (0.3, 0.45, 1.0, 0.4, 0.3)
"""What a term counts for in each message, from two before to two after."""
_SATURATION = 0.9
_LENGTH_PENALTY = 0.5
_SUBSTANCE = 0.1
"""The power of its length by which a message's score is multiplied: "ok" is seldom what was looked for."""
_TITLE = 0.15
"""What a term counts for in a document's title or heading."""
_AUTHOR_OR_DATE = 2.0
_HALF_A_DATE = 0.3
"""A month or a year alone is more often the subject, as in "the May launch", than when it was said."""
_MEANING = 2.0
_NEIGHBOURS_MEANING = (0.0, 0.3, 1.0, 0.2, 0.0)

Window = Sequence[int | None]
"""A message's id between those of its neighbours, with None where it has none."""
_Counts = dict[int | None, dict[str, float]]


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
        terms = {id: row["terms"].split() for id, row in self.rows.items()}
        counts = self._counts(terms)
        scores = {
            id: self._of_message(id, counts, len(terms[id])) if id in self.windows else self._of_document(id, counts)
            for id in candidates
        }
        if self.similarity:
            unknown = min(self.similarity.values())
            whole = sum(self.weights.values()) or 1
            scores = {id: score / whole + _MEANING * self._by_meaning(id, unknown) for id, score in scores.items()}
        return scores

    def _counts(self, terms: Mapping[int, list[str]]) -> _Counts:
        """Return how often each passage holds each of the query's terms, less so the longer it is."""
        usual_length = sum(map(len, terms.values())) / max(len(terms), 1) or 1
        counts: _Counts = {}
        for id, own in terms.items():
            if found := self.weights.keys() & own:
                damping = 1 - _LENGTH_PENALTY + _LENGTH_PENALTY * len(own) / usual_length
                counts[id] = {term: own.count(term) / damping for term in found}
        return counts

    def _bm25(self, counts: Mapping[str, float]) -> float:
        return math.fsum(self.weights[term] * count / (count + _SATURATION) for term, count in counts.items())

    def _of_document(self, id: int, counts: _Counts) -> float:
        in_title = math.fsum(self.weights.get(label, 0) for label in self.rows[id]["labels"].split())
        return self._bm25(counts.get(id, {})) + _TITLE * in_title

    def _of_message(self, id: int, counts: _Counts, length: int) -> float:
        found: dict[str, float] = {}
        for neighbour, share in zip(self.windows[id], _NEIGHBOURS, strict=True):
            for term, count in counts[neighbour].items() if neighbour in counts else ():
                found[term] = found.get(term, 0) + share * count
        by_words = self._bm25(found) * math.pow(1 + length, _SUBSTANCE)
        labels = [self.weights.get(label, 0) for label in self.rows[id]["labels"].split()]
        author, date = labels[:-2], labels[-2:]
        by_labels = _AUTHOR_OR_DATE * sum(author) + (_AUTHOR_OR_DATE if all(date) else _HALF_A_DATE) * sum(date)
        # Without the limit, "who pays the bill?" would find all that Bill has said.
        return by_words + min(by_labels, 2 * by_words + by_labels / 5)

    def _by_meaning(self, id: int, unknown: float) -> float:
        own = self.similarity.get(id, unknown)
        if id not in self.windows:
            return own
        around = (self.similarity.get(other or id, own) for other in self.windows[id])
        return sum(map(float.__mul__, _NEIGHBOURS_MEANING, around)) / sum(_NEIGHBOURS_MEANING)
