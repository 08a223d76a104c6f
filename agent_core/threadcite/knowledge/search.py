"""One search: gathers candidates, ranks them, and reads each result with its surroundings."""

from bisect import bisect
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import TYPE_CHECKING

from threadcite.evidence.passages import GAP
from threadcite.knowledge.ranking import REACH, Ranking, Window, rarity
from threadcite.knowledge.results import Hit
from threadcite.knowledge.surroundings import surroundings
from threadcite.knowledge.terms import index_terms
from threadcite.store import Store
from threadcite.store.knowledge.records import Passage, Scope

if TYPE_CHECKING:
    from threadcite.knowledge.embeddings.vectors import Vectors

_CANDIDATES = 60
_ENOUGH_SCORED = 3_000
_SHARE_SCORED = 40
_NEAREST = 30
_MOST_QUERY_CHARS = 2_000
_MOST_TERMS = 40
_PASSAGES_OF_A_DOCUMENT = 2


@dataclass
class Search:
    """Searches the passages of one scope."""

    store: Store
    scope: Scope
    total: int
    """About how many passages the index has."""
    vectors: "Vectors | None"

    async def ranked(self, query: str) -> list[list[int]]:
        """Return the entries that match, the best first, each as the ids of its best passages."""
        passages = self.store.passages
        weights, found = await self._by_words(query)
        meaning = await self.vectors.of_query(query) if self.vectors else None
        if self.vectors and meaning is not None:
            found += await self.vectors.nearest(meaning, self.scope, _NEAREST)
        windows = _windows(await passages.neighbours(found, REACH + 1))
        rows = await passages.terms({*found, *(id for window in windows.values() for id in window if id)}, self.scope)
        similarity = await self.vectors.similarities(meaning, rows) if self.vectors and meaning is not None else {}
        candidates = {id for id in (*found, *windows) if id in rows and rows[id]["matching"]}
        scores = Ranking(weights, rows, windows, similarity).scores(candidates)
        entries: dict[str, list[int]] = {}
        for id in sorted(scores, key=lambda id: (-scores[id], -rows[id]["at"], id)):
            entries.setdefault(rows[id]["entry"], []).append(id)
        return [ids[:_PASSAGES_OF_A_DOCUMENT] for ids in entries.values()]

    async def _by_words(self, query: str) -> tuple[dict[str, float], list[int]]:
        """Return the weights of the query's terms, and the passages that hold the most of them.

        In a large index only the passages with one of the rarer terms are scored, unless they are too few.
        """
        passages = self.store.passages
        counts = await passages.term_counts(list(dict.fromkeys(index_terms(query[:_MOST_QUERY_CHARS]))))
        terms = sorted(counts, key=lambda term: (counts[term], term))[:_MOST_TERMS]
        weights = {term: rarity(counts[term], self.total) for term in terms}
        enough = max(_ENOUGH_SCORED, self.total // _SHARE_SCORED)
        rarer = terms[: bisect(list(accumulate(counts[term] for term in terms)), enough) or 1]
        found = await passages.candidates(rarer, weights, self.scope, _CANDIDATES) if terms else []
        if rarer != terms and len(found) < _CANDIDATES:
            found = await passages.candidates(terms, weights, self.scope, _CANDIDATES)
        return weights, found

    async def hits(self, ranked: list[list[int]]) -> list[Hit]:
        """Read these entries. Every word that is shown passes the scope's condition here."""
        read = await self.store.passages.get([id for ids in ranked for id in ids], self.scope)
        best = [_joined(passages) for ids in ranked if (passages := [read[id] for id in ids if id in read])]
        around = await surroundings(best, self.store, self.scope)
        names = {key: chat.name for key, chat in (await self.store.sources.chats()).items()}
        return [
            Hit(one.entry, one.source, names.get(one.entry.chat, ""), one.page, around.get(one.id, ())) for one in best
        ]


def _windows(wide: dict[int, list[int | None]]) -> dict[int, Window]:
    """Return the windows of the messages that were found, and of the one on each side, which may be the answer."""
    windows = (ids[start : start + 2 * REACH + 1] for ids in wide.values() for start in range(3))
    return {middle: window for window in windows if (middle := window[REACH])}


def _joined(passages: list[Passage]) -> Passage:
    """Return an entry's best passage, with the text of the others that are on its page."""
    best = passages[0]
    same_page = sorted((one for one in passages if one.page == best.page), key=lambda one: one.position)
    return replace(best, entry=replace(best.entry, text=GAP.join(one.entry.text for one in same_page)))
