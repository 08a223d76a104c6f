"""Slack's Web API: calls that are made once, with errors in the runtime's terms."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Any

import aiohttp
from slack_sdk.errors import SlackApiError, SlackRequestError
from slack_sdk.web.async_client import AsyncWebClient

from threadcite.common.http import retry_after
from threadcite.runtime.adapter import BadFormat, MessageGone, SendError, Throttled, Undeliverable, Unreachable

Json = dict[str, Any]

BAD_TOKEN = "invalid_auth token_revoked token_expired account_inactive"
"""The last is what an uninstalled app gets."""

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
    user: str
    bot: str
    team: str
    enterprise: str
    url: str


def new_client(token: str, api_url: str) -> AsyncWebClient:
    """The SDK's default retries would post a message twice."""
    session = aiohttp.ClientSession(
        timeout=aiohttp.ClientTimeout(total=_TIMEOUT_SECONDS), connector=aiohttp.TCPConnector(limit=0)
    )
    return AsyncWebClient(token, base_url=api_url.rstrip("/") + "/", session=session, retry_handlers=[])


class SlackApi:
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

    async def pages(self, method: str, most: int, size: int = _PAGE, /, **arguments: object) -> AsyncIterator[Json]:
        """At most `most` pages of `conversations_history` or `conversations_replies`."""
        cursor = None
        for _ in range(most):
            page = await self.call(method, limit=size, cursor=cursor, **arguments)
            yield page
            if not (cursor := page.get("response_metadata", {}).get("next_cursor")):
                return

    async def replies(self, channel: str, root: str, **arguments: object) -> list[Json]:
        """A thread's messages in order. Its root comes first, whatever period is asked for.

        Slack gives the oldest first, so to stop early would lose the latest, which matter most.
        """
        reading = self.pages(
            "conversations_replies", _MOST_THREAD_PAGES, _THREAD_PAGE, channel=channel, ts=root, **arguments
        )
        pages = [page async for page in reading]
        if pages[-1].get("has_more"):
            raise Undeliverable("the thread is too long to read")
        return list({message["ts"]: message for page in pages for message in page["messages"]}.values())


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
