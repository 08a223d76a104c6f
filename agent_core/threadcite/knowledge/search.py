"""One search: gathers candidates, ranks them, and reads each result with its surroundings."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from threadcite.evidence.passages import GAP
from threadcite.knowledge.ranking import REACH, Ranking, rarity
from threadcite.knowledge.results import Hit
from threadcite.knowledge.surroundings import surroundings
from threadcite.knowledge.terms import index_terms
from threadcite.store import Store
from threadcite.store.knowledge.records import Passage, Scope

if TYPE_CHECKING:
    from threadcite.knowledge.embeddings.vectors import Vectors

_CANDIDATES = 60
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
        counts = await passages.term_counts(list(dict.fromkeys(index_terms(query)))[:500])
        rarest = sorted(counts, key=counts.__getitem__)[:_MOST_TERMS]
        if not (weights := {term: rarity(counts[term], self.total) for term in rarest}):
            return []
        found = await passages.candidates(rarest, weights, self.scope, _CANDIDATES)
        windows = await passages.neighbours(found, REACH)
        rows = {
            row["id"]: row for row in await passages.terms({*found, *(n for w in windows.values() for n in w if n)})
        }
        scores = Ranking(weights, rows, windows).scores([id for id in found if id in rows])
        entries: dict[str, list[int]] = {}
        for id in sorted(scores, key=lambda id: (-scores[id], -rows[id]["at"])):
            entries.setdefault(rows[id]["entry"], []).append(id)
        return [ids[:_PASSAGES_OF_A_DOCUMENT] for ids in entries.values()]

    async def hits(self, ranked: list[list[int]]) -> list[Hit]:
        """Read these entries. Every word that is shown passes the scope's condition here."""
        read = await self.store.passages.get([id for ids in ranked for id in ids], self.scope)
        best = [_joined(passages) for ids in ranked if (passages := [read[id] for id in ids if id in read])]
        around = await surroundings(best, self.store, self.scope)
        names = {key: chat.name for key, chat in (await self.store.sources.chats()).items()}
        return [
            Hit(one.entry, one.source, names.get(one.entry.chat, ""), one.page, around.get(one.id, ())) for one in best
        ]


def _joined(passages: list[Passage]) -> Passage:
    """Return an entry's best passage, with the text of the others that are on its page."""
    best = passages[0]
    same_page = sorted((one for one in passages if one.page == best.page), key=lambda one: one.position)
    return replace(best, entry=replace(best.entry, text=GAP.join(one.entry.text for one in same_page)))
