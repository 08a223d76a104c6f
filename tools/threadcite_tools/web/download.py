"""Downloads one page, within limits, from addresses that the guard allows."""

import socket
from collections.abc import Awaitable, Callable

import aiohttp
from aiohttp.abc import AbstractResolver, ResolveResult
from yarl import URL

from threadcite import ToolError
from threadcite_tools.documents import RawFile
from threadcite_tools.web.guard import AddressGuard

MOST_REDIRECTS = 8
CONNECT_SECONDS = 5
_ACCEPT = "text/html,application/xhtml+xml,application/pdf,text/plain,*/*;q=0.5"
_LONGEST_HEADER = 65_536  # Some sites' security policies exceed aiohttp's 8 kB.


class BadStatus(ToolError):
    """The server answered, but not with a page."""

    def __init__(self, host: str | None, status: int) -> None:
        super().__init__(f"{host} answered HTTP {status}.")
        self.status = status


class _GuardedResolver(AbstractResolver):
    """Makes aiohttp look host names up through the guard, so that it connects only to checked addresses."""

    def __init__(self, guard: AddressGuard) -> None:
        self._guard = guard

    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        return [
            ResolveResult(
                hostname=host,
                host=address,
                port=port,
                family=socket.AF_INET6 if ":" in address else socket.AF_INET,
                proto=0,
                flags=socket.AI_NUMERICHOST,
            )
            for address in await self._guard.resolve(host)
        ]

    async def close(self) -> None:
        pass


async def download(
    url: URL,
    guard: AddressGuard,
    user_agent: str,
    most_bytes: int,
    check: Callable[[URL], Awaitable[None]] | None = None,
) -> RawFile:
    """Return the page's bytes, with the address at which its redirects ended. Every failure is a `ToolError`.

    `check` is given each address before it is requested, and may raise.
    """

    async def guard_each_hop(request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
        guard.check_literal(request.url.raw_host or "")
        if check:
            await check(request.url)
        return await send(request)

    # A session for each page, so that cookies last through its redirects and reach nobody else's.
    session = aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(resolver=_GuardedResolver(guard), use_dns_cache=False),
        middlewares=[guard_each_hop],
        trust_env=False,  # A proxy would choose the address itself, unseen by the guard.
        headers={"User-Agent": user_agent, "Accept": _ACCEPT},
        timeout=aiohttp.ClientTimeout(sock_connect=CONNECT_SECONDS),
        max_field_size=_LONGEST_HEADER,
    )
    try:
        async with session, session.get(url, max_redirects=MOST_REDIRECTS + 1) as response:
            data, final = await _body(response, most_bytes), response.url.with_fragment(None)
            return RawFile(data, response.headers.get("Content-Type", ""), final.name, str(final))
    except aiohttp.TooManyRedirects:
        raise ToolError(f"The page redirects more than {MOST_REDIRECTS} times.") from None
    except aiohttp.RedirectClientError:
        raise ToolError("The page redirects to something that is not a web address.") from None
    except (aiohttp.ClientError, ValueError) as error:
        raise ToolError(f"{url.host} is out of reach ({type(error).__name__}).") from None


async def _body(response: aiohttp.ClientResponse, most_bytes: int) -> bytes:
    """Read the response's body, and refuse an error, a picture or recording, or more than `most_bytes`."""
    if response.status >= 300:
        raise BadStatus(response.url.host, response.status)
    if response.content_type.startswith(("image/", "audio/", "video/")):
        raise ToolError("That is a picture, a sound or a video, not a page with text.")
    too_large = ToolError(f"The page is larger than {most_bytes / 1e6:g} MB.")
    if (response.content_length or 0) > most_bytes:
        raise too_large
    body = bytearray()
    async for chunk in response.content.iter_any():  # Already decompressed.
        body += chunk
        if len(body) > most_bytes:
            raise too_large
    return bytes(body)
