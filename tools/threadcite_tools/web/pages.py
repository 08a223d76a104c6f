"""Gets a page's text from its address."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from importlib.metadata import version
from typing import TypeVar
from urllib.parse import quote

from cachetools import TTLCache
from yarl import URL

from threadcite import ToolError
from threadcite.common.single_flight import SingleFlight
from threadcite.log.files import Reason, Unreadable
from threadcite_tools.documents import ExtractedText, RawFile, extract
from threadcite_tools.web.guard import AddressGuard

T = TypeVar("T")

CACHE_SECONDS = 5 * 60
SCAN_SECONDS = 8  # No scanned page is begun later, so that the page is still read within its time.
CACHE_CHARS = 20_000_000
_PROBLEMS: Mapping[Reason, str] = {
    "too_large": "is too large",
    "too_long": "is too long",
    "too_slow": "takes too long to read",
    "unsupported": "is of a kind that cannot be read",
    "encrypted": "needs a password",
    "no_text": "has no text; it may be a scan, or need JavaScript",
    "damaged": "is damaged",
}


@dataclass(frozen=True)
class WebPage:
    """A page that was read, with the address at which its redirects ended."""

    url: URL
    content: ExtractedText


class PageReader:
    """Downloads and parses pages, and caches them briefly so that asking for more of one costs no download."""

    def __init__(self, guard: AddressGuard, contact: str | None) -> None:
        self._guard = guard
        self._contact = contact
        self.cache: TTLCache[URL, WebPage] = TTLCache(CACHE_CHARS, CACHE_SECONDS, getsizeof=_size)
        self._in_flight = SingleFlight[WebPage]()

    async def read(self, url: URL, seconds: float, most_bytes: int) -> WebPage:
        """Return the page, or raise a `ToolError` that tells the model why it cannot be read."""
        if cached := self.cache.get(url):
            return cached
        async with _as_tool_errors(seconds):
            page = await self._in_flight.do((url, most_bytes), partial(self._fetch, url, most_bytes))
        self.cache[url] = self.cache[page.url] = page
        return page

    async def read_afresh(
        self, url: URL, seconds: float, most_bytes: int, parse: Callable[[RawFile], Awaitable[T]]
    ) -> T:
        """Download the page whatever the cache holds, and return what `parse` makes of it."""
        async with _as_tool_errors(seconds):
            return await parse(await self._download(url, most_bytes))

    async def _fetch(self, url: URL, most_bytes: int) -> WebPage:
        file = await self._download(url, most_bytes)
        return WebPage(URL(file.url, encoded=True), await extract(file, SCAN_SECONDS))

    async def _download(self, url: URL, most_bytes: int) -> RawFile:
        await asyncio.to_thread(import_module, "aiohttp")  # Slow, the first time.
        from threadcite_tools.web.download import download

        return await download(url, self._guard, user_agent(self._contact), most_bytes)


def user_agent(contact: str | None) -> str:
    contact = f"; {quote(contact.strip(), safe=' @:/,+?=&#%')}" if contact else ""
    return f"Mozilla/5.0 (compatible; threadcite/{version('threadcite')}{contact})"


@asynccontextmanager
async def _as_tool_errors(seconds: float) -> AsyncIterator[None]:
    """Limit the time to read a page, and say why it cannot be read."""
    try:
        async with asyncio.timeout(seconds):
            yield
    except TimeoutError:
        raise ToolError(f"The page could not be read within {seconds:g} s.") from None
    except Unreadable as error:
        detail = f" ({error.detail})" if error.detail else ""
        raise ToolError(f"The page {_PROBLEMS.get(error.reason, 'cannot be read')}{detail}.") from None


def _size(page: WebPage) -> int:
    links = sum(len(label + url) for label, url in page.content.links)
    return min(sum(map(len, page.content.pages)) + links + 1000, CACHE_CHARS)
