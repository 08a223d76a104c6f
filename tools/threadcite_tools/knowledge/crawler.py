"""Fetches a site's files one at a time, as its robots.txt allows, through the guard that `read_page` uses."""

import asyncio
import time
from collections.abc import Callable

from protego import Protego
from yarl import URL

from threadcite import ToolError
from threadcite.knowledge import SyncError
from threadcite.log.files import MOST_FILE_BYTES
from threadcite_tools.documents import RawFile
from threadcite_tools.web.download import BadStatus, download
from threadcite_tools.web.guard import AddressGuard

PAGE_SECONDS = 30
_ROBOT = "threadcite"
_MOST_ROBOTS_BYTES = 2_000_000
_TOO_MANY_REQUESTS = 429


class NotAllowed(ToolError):
    """An address, or one that it redirects to, is outside the site or is closed by its robots.txt."""


class Crawler:
    """The requests of one sync. It raises `SyncError` where the site as a whole cannot be read now."""

    def __init__(self, guard: AddressGuard, user_agent: str) -> None:
        self._guard = guard
        self._user_agent = user_agent
        self._robots: dict[URL, Protego] = {}
        self._last_request = 0.0

    async def fetch(self, url: URL, is_wanted: Callable[[URL], bool]) -> RawFile:
        """Return a file, or raise `ToolError`. No request goes to an address that is unwanted or closed to robots."""

        async def check(hop: URL) -> None:
            if not is_wanted(hop):
                raise NotAllowed(f"It leads to {hop}, which is outside the address given.")
            if not await self.allows(hop):
                raise NotAllowed("The site's robots.txt does not allow reading it.")

        await check(url)
        pause = (await self.robots(url)).crawl_delay(_ROBOT) or 0
        await asyncio.sleep(self._last_request + pause - time.monotonic())
        try:
            async with asyncio.timeout(PAGE_SECONDS):
                return await download(url, self._guard, self._user_agent, MOST_FILE_BYTES, check)
        except TimeoutError:
            raise ToolError(f"It did not come within {PAGE_SECONDS} s.") from None
        except BadStatus as error:
            raise SyncError(str(error)) if error.status == _TOO_MANY_REQUESTS else error from None
        finally:
            self._last_request = time.monotonic()

    async def allows(self, url: URL) -> bool:
        return bool((await self.robots(url)).can_fetch(str(url), _ROBOT))

    async def robots(self, url: URL) -> Protego:
        """Return a host's rules. As RFC 9309 says, with no file all is allowed, and with a failing server nothing."""
        if (origin := url.origin()) not in self._robots:
            try:
                async with asyncio.timeout(PAGE_SECONDS):
                    file = await download(origin / "robots.txt", self._guard, self._user_agent, _MOST_ROBOTS_BYTES)
                self._robots[origin] = Protego.parse(file.data.decode("utf-8-sig", "replace"))
            except TimeoutError:
                raise SyncError(f"{url.host} did not answer within {PAGE_SECONDS} s.") from None
            except ToolError as error:
                if not isinstance(error, BadStatus) or error.status >= 500 or error.status == _TOO_MANY_REQUESTS:
                    raise SyncError(str(error)) from None
                self._robots[origin] = Protego.parse("")
        return self._robots[origin]
