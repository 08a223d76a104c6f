"""Full-text queries, the only ones that differ between SQLite and PostgreSQL.

They only gather candidates. The ranking that users see is done on those in Python, and so is the same on both.
"""

from collections.abc import Mapping, Sequence
from typing import Protocol

from threadcite.store.database import Statement
from threadcite.store.knowledge.conditions import marks


class FullText(Protocol):
    """Builds one database's full-text queries. A term holds only letters and digits."""

    def counts(self, terms: Sequence[str]) -> Statement:
        """Select each `term` with `n`, the number of passages that hold it."""

    def candidates(self, wanted: Sequence[str], weights: Mapping[str, float], where: Statement, most: int) -> Statement:
        """Select the `id` of the passages that hold a wanted term, those with the most weight first."""


class Fts5:
    """SQLite's FTS5. Its BM25 finds the terms' weights itself."""

    def counts(self, terms: Sequence[str]) -> Statement:
        return f"SELECT term, doc AS n FROM knowledge_fts_terms WHERE term IN ({marks(terms)})", terms

    def candidates(self, wanted: Sequence[str], weights: Mapping[str, float], where: Statement, most: int) -> Statement:
        query = " OR ".join(f'"{term}"' for term in wanted)
        if others := " OR ".join(f'"{term}"' for term in weights if term not in wanted):
            # They add to the score, and bring no rows of their own: a row that holds a wanted term holds the first.
            query = f"({query}) AND ({query} OR {others})"
        sql = f"""SELECT p.id FROM knowledge_fts CROSS JOIN knowledge_passages p INDEXED BY knowledge_passages_by_scope
            WHERE knowledge_fts MATCH ? AND p.id = knowledge_fts.rowid AND {where[0]}
            ORDER BY bm25(knowledge_fts, 1, 2) LIMIT ?"""
        return sql, [query, *where[1], most]


class TsVector:
    """PostgreSQL's full-text search. Its own ranking ignores how rare a term is, so the weights are summed instead."""

    def counts(self, terms: Sequence[str]) -> Statement:
        count = "SELECT count(*) FROM knowledge_passages WHERE words @@ quote_literal(term)::tsquery"
        return f"SELECT term, ({count}) AS n FROM unnest(?::text[]) AS term", [list(terms)]

    def candidates(self, wanted: Sequence[str], weights: Mapping[str, float], where: Statement, most: int) -> Statement:
        score = " + ".join(["(p.words @@ ?::tsquery)::int * ?"] * len(weights))
        sql = f"""SELECT p.id FROM knowledge_passages p WHERE p.words @@ ?::tsquery AND {where[0]}
            ORDER BY ({score}) / ln(20 + length(p.words)) DESC, p.id DESC LIMIT ?"""
        weighted = [value for term, weight in weights.items() for value in (f"'{term}'", weight)]
        return sql, [" | ".join(f"'{term}'" for term in wanted), *where[1], *weighted, most]
