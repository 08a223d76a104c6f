"""Calls a search service. Errors quote neither the request nor the reply, as either may hold the key."""

import asyncio
from importlib import import_module
from typing import Any

from threadcite.common.http import retry_after
from threadcite_tools.web.hits import SearchUnavailable

ATTEMPTS = 3
LONGEST_WAIT_SECONDS = 3


async def call_api(method: str, url: str, advice: str, **request: Any) -> Any:
    """Return the reply's JSON, retrying a short rate limit.

    `advice` tells the operator what to check if it is refused.
    """
    await asyncio.to_thread(import_module, "aiohttp")  # Slow, the first time.
    import aiohttp  # Not httpx, which logs each address: Google's holds the key.

    try:
        async with aiohttp.ClientSession(trust_env=True) as session:
            for attempts_left in reversed(range(ATTEMPTS)):
                # A redirect would carry the key to another host.
                async with session.request(method, url, allow_redirects=False, **request) as response:
                    if response.status == 200:
                        return await response.json(content_type=None)
                wait = retry_after(response.headers)
                wait = 1 if wait is None else wait  # Free plans allow a request a second.
                if response.status != 429 or wait > LONGEST_WAIT_SECONDS or not attempts_left:
                    break
                await asyncio.sleep(wait)
    except aiohttp.ClientError as error:
        raise SearchUnavailable(f"is out of reach ({type(error).__name__})") from None
    if response.status == 429:
        raise SearchUnavailable("answered HTTP 429: too many searches, or the quota is spent")
    raise SearchUnavailable(f"answered HTTP {response.status}" + (f"; {advice}" if response.status < 500 else ""))
