"""Slack's Web API: calls that are made once, with errors in the runtime's terms."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from itertools import count, islice
from typing import Any

import aiohttp
from slack_sdk.errors import SlackApiError, SlackRequestError
from slack_sdk.web.async_client import AsyncWebClient

from threadcite.common.http import retry_after
from threadcite.runtime.adapter import BadFormat, MessageGone, SendError, Throttled, Undeliverable, Unreachable

Json = dict[str, Any]

BAD_TOKEN = "invalid_auth token_revoked token_expired account_inactive"
"""The error codes that mean that the token is no good. An uninstalled app gets the last."""

LARGEST_PAGE = 999

_TIMEOUT_SECONDS = 20
_PAGE = 200
_THREAD_PAGE = 1_000
_MOST_THREAD_PAGES = 50  # What Slack allows in a minute.
_CODES_BY_ERROR: dict[type[SendError], str] = {
    MessageGone: "message_not_found cant_update_message edit_window_closed cant_delete_message",
    BadFormat: "invalid_blocks invalid_blocks_format invalid_chunks msg_blocks_too_long msg_blocks_too_many "
    "msg_too_long block_mismatch",
    # With a revoked token the reply waits for the operator to replace it.
    Unreachable: "internal_error fatal_error service_unavailable request_timeout update_failed team_added_to_org "
    f"messaging_processing_failed external_channel_migrating {BAD_TOKEN}",
}


@dataclass(frozen=True)
class Identity:
    """The bot's own ids, and its workspace's ids and address, as `auth.test` gives them."""

    user: str
    bot: str
    team: str
    enterprise: str
    url: str


def new_client(token: str, api_url: str) -> AsyncWebClient:
    """Return a client that never retries. The SDK's default retries could post a message twice."""
    session = aiohttp.ClientSession(
        timeout=aiohttp.ClientTimeout(total=_TIMEOUT_SECONDS), connector=aiohttp.TCPConnector(limit=0)
    )
    return AsyncWebClient(token, base_url=api_url.rstrip("/") + "/", session=session, retry_handlers=[])


class SlackApi:
    """Calls the Web API through the SDK's client, and turns the SDK's errors into the runtime's `SendError`s."""

    def __init__(self, client: AsyncWebClient) -> None:
        self.client = client

    async def aclose(self) -> None:
        if self.client.session:
            await self.client.session.close()

    async def call(self, method: str, **arguments: object) -> Json:
        """Call a method of the SDK's client. A refusal's message is Slack's error code."""
        try:
            return dict((await getattr(self.client, method)(**arguments)).data)
        except SlackApiError as error:
            raise _translated(error) from None
        except SlackRequestError as error:  # The middle step of an upload.
            raise Undeliverable(str(error)) from None
        except (aiohttp.ClientError, TimeoutError) as error:
            raise Unreachable(repr(error)) from None
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise Unreachable(f"the reply is not the Web API's ({error!r})") from None

    async def send(self, method: str, **arguments: object) -> str:
        """Call a method that makes a message, and return its `ts`."""
        if not (ts := (await self.call(method, **arguments)).get("ts")):
            raise Unreachable("the reply names no message")
        return str(ts)

    async def identify(self) -> Identity:
        me = await self.call("auth_test")
        return Identity(
            me["user_id"], me.get("bot_id", ""), me["team_id"], me.get("enterprise_id", ""), me.get("url", "")
        )

    async def history(self, channel: str, most_pages: int, **arguments: object) -> tuple[list[Json], bool]:
        """Return a channel's messages, newest first, and whether there are older ones that were not read."""
        return await self._paged("conversations_history", most_pages, channel=channel, limit=_PAGE, **arguments)

    async def replies(self, channel: str, root: str, **arguments: object) -> list[Json]:
        """Return a thread's messages in order. Its first message is included, whatever period is asked for.

        Slack gives the oldest first, so a thread too long to read is refused: stopping early would lose the latest.
        """
        arguments |= {"channel": channel, "ts": root, "limit": _THREAD_PAGE}
        messages, has_more = await self._paged("conversations_replies", _MOST_THREAD_PAGES, **arguments)
        if has_more:
            raise Undeliverable("the thread is too long to read")
        return list({message["ts"]: message for message in messages}.values())

    async def _paged(self, method: str, most_pages: int, /, **arguments: object) -> tuple[list[Json], bool]:
        """Return the messages of up to `most_pages` pages, and whether more remain."""
        pages = [page async for page in self.pages(method, most_pages, **arguments)]
        return [message for page in pages for message in page["messages"]], bool(pages[-1].get("has_more"))

    async def pages(self, method: str, most: int | None = None, /, **arguments: object) -> AsyncIterator[Json]:
        """Yield the pages of a listing, or the first `most`. A page may be short, or empty, though more follow."""
        cursor = None
        for _ in islice(count(), most):
            yield (page := await self.call(method, cursor=cursor, **arguments))
            if not (cursor := (page.get("response_metadata") or {}).get("next_cursor")):
                return

    async def listing(self, method: str, key: str, /, **arguments: object) -> list[Any]:
        """Return all that a method lists under `key`."""
        pages = [page async for page in self.pages(method, limit=LARGEST_PAGE, **arguments)]
        if not all(isinstance(page.get(key), list) for page in pages):
            raise Unreachable(f"the reply has no {key}")
        return [item for page in pages for item in page[key]]


def _translated(error: SlackApiError) -> SendError:
    response = error.response
    data = getattr(response, "data", None)
    code = data.get("error", "") if isinstance(data, dict) else ""
    status = getattr(response, "status_code", None) or getattr(response, "status", 0)
    if status == 429 or code in ("ratelimited", "rate_limited"):
        return Throttled(retry_after(dict(response.headers)) or 1)
    if status >= 500 or not code:
        return Unreachable(f"HTTP {status}")
    return next((kind for kind, codes in _CODES_BY_ERROR.items() if code in codes.split()), Undeliverable)(code)
