"""Retries a search that found nothing, with fewer words.

A wiki wants every word to match, so one slip or one word too many finds nothing.
"""

import asyncio
import re

from threadcite.text.words import terms, words
from threadcite_tools.wikipedia.api import HITS, Wiki, WikiPage

_MOST_SEARCHES = 4
_LEAST_SHARE = 0.5
_NAME = re.compile(r"\b[A-ZÀ-Þ][\w'’.-]*(?: [A-ZÀ-Þ][\w'’.-]*)+")


async def near_misses(wiki: Wiki, query: str) -> list[WikiPage]:
    """Return pages that match a part of the query, those with most of its words first."""
    found = await asyncio.gather(*map(wiki.search, shorter_queries(query)))
    pages = {page.id: page for hits in found for page in hits}.values()
    wanted = set(terms(query))

    def closeness(page: WikiPage) -> float:
        """Return the share of the query's words that the page has. A word in the title counts twice."""
        title = set(terms(page.title))
        return (len(wanted & title) + len(wanted & title.union(terms(page.opening or "")))) / len(wanted)

    return sorted((page for page in pages if closeness(page) >= _LEAST_SHARE), key=closeness, reverse=True)[:HITS]


def shorter_queries(query: str) -> list[str]:
    """Return the queries to try: the names in it, its meaningful words, then those words less one."""
    meaningful = [word for word in words(query) if terms(word)]
    if len(meaningful) < 2:
        return []
    less_one = [meaningful[:n] + meaningful[n + 1 :] for n in reversed(range(len(meaningful)))]
    parts = [meaningful, *less_one] if len(meaningful) > 2 else [meaningful]  # One word of two is another subject.
    queries = dict.fromkeys([*_NAME.findall(query), *map(" ".join, parts)])
    return [shorter for shorter in queries if words(shorter) != words(query)][:_MOST_SEARCHES]
