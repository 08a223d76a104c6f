"""The three things we ask of a MediaWiki: search, find a page, and render it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from threadcite_tools.wikipedia.article import Article, read_article, read_choices
from threadcite_tools.wikipedia.editions import LanguageEdition
from threadcite_tools.wikipedia.transport import Transport

T = TypeVar("T")

HITS = 5
_PAGE_QUERY: dict[str, str | int] = {
    "action": "query",
    "prop": "info|pageprops",
    "inprop": "url|varianttitles",
    "ppprop": "disambiguation",
    "redirects": 1,
}


@dataclass(frozen=True)
class WikiPage:
    """What a search or a look-up tells of a page. Its full text is an `Article`, fetched apart."""

    id: int
    title: str
    url: str
    is_disambiguation: bool
    opening: str | None
    """Only searches bring it, and only from wikis with the TextExtracts extension."""
    fragment: str
    """The section that a redirect to this page points at."""


@dataclass(frozen=True)
class Wiki:
    """The API of one language edition."""

    transport: Transport
    url: str
    edition: LanguageEdition

    async def search(self, query: str) -> list[WikiPage]:
        # Openings are asked for as HTML, because in the plain text 10<sup>6</sup> becomes 106.
        openings: dict[str, str | int] = {"prop": "info|pageprops|extracts", "exintro": 1}
        return await self._pages(generator="search", gsrsearch=query, gsrwhat="text", gsrlimit=HITS, **openings)

    async def with_openings(self, pages: list[WikiPage]) -> list[WikiPage]:
        """Return the pages with their openings, fetching any that the search did not bring."""

        async def complete(page: WikiPage) -> WikiPage:
            return page if page.opening is not None else replace(page, opening=(await self.read(page)).preview)

        return await asyncio.gather(*map(complete, pages))

    async def by_title(self, title: str) -> WikiPage | None:
        # A leading U+001F makes that character the list separator, so that a | stays part of the title.
        return next(iter(await self._pages(titles=f"\x1f{title}", converttitles=1)), None)

    async def by_id(self, page_id: int) -> WikiPage | None:
        return next(iter(await self._pages(pageids=page_id)), None)

    async def read(self, page: WikiPage) -> Article:
        """Fetch the page's full text, or the choices of a disambiguation page."""
        read = read_choices if page.is_disambiguation else read_article
        params: dict[str, str | int] = {"action": "parse", "pageid": page.id, "prop": "text", "disableeditsection": 1}
        return await self._get(params, lambda reply: read(reply["parse"]["text"]))

    async def _pages(self, **params: str | int) -> list[WikiPage]:
        return await self._get(_PAGE_QUERY | params, lambda reply: _read_pages(reply, self.edition.variant))

    async def _get(self, params: dict[str, str | int], read: Callable[[dict[str, Any]], T]) -> T:
        variant = {"variant": self.edition.variant} if self.edition.variant else {}
        return await self.transport.get(self.url, {**params, **variant}, read)


def _read_pages(reply: dict[str, Any], variant: str) -> list[WikiPage]:
    """Return the pages in a query's reply, in the order of their rank."""
    if not {"query", "batchcomplete"} & set(reply):
        raise ValueError("not a reply to a query")
    query = reply.get("query") or {}  # A search without hits has none.
    fragments = {redirect["to"]: redirect.get("tofragment", "") for redirect in query.get("redirects", ())}
    found = [page for page in query.get("pages", ()) if "pageid" in page and "missing" not in page]
    return [
        WikiPage(
            id=page["pageid"],
            title=page.get("varianttitles", {}).get(variant, page["title"]),
            url=page["fullurl"],
            is_disambiguation="disambiguation" in page.get("pageprops", ()),
            opening=read_article(page["extract"]).preview if "extract" in page else None,
            fragment=fragments.get(page["title"], ""),
        )
        for page in sorted(found, key=lambda page: page.get("index", 0))
    ]
