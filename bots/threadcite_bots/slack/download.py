"""Fetches a file that someone has shared in Slack."""

from urllib.parse import urlsplit

import aiohttp
from slack_sdk.web.async_client import AsyncWebClient

from threadcite.inbox.messages import Upload
from threadcite.log.files import MOST_FILE_BYTES, Unreadable

_SECONDS = 120


async def download(client: AsyncWebClient, upload: Upload) -> bytes:
    # The request carries our token, and a file that is only linked to lives on someone else's server.
    host, slack = urlsplit(upload.reference).hostname or "", urlsplit(client.base_url).hostname
    if not client.session or not (host == slack or host.endswith((f".{slack}", ".slack.com"))):
        raise Unreadable("unavailable")
    try:
        async with client.session.get(
            upload.reference,
            headers={"Authorization": f"Bearer {client.token}"},
            proxy=client.proxy,
            timeout=aiohttp.ClientTimeout(total=_SECONDS),
        ) as response:
            # Without the scope, Slack sends us on to its sign-in page.
            signing_in = response.content_type == "text/html" and (response.history or "html" not in upload.media_type)
            if signing_in or response.status in (401, 403):
                raise Unreadable("unavailable", "scope files:read")
            response.raise_for_status()
            content = bytearray()
            async for piece in response.content.iter_any():
                content += piece
                if len(content) > MOST_FILE_BYTES:
                    break  # Enough for the caller to refuse it.
            return bytes(content)
    except (aiohttp.ClientError, TimeoutError):
        raise Unreadable("unavailable") from None
