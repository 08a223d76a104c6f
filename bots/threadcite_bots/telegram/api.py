"""python-telegram-bot's client on our HTTP transport, and its errors in the runtime's terms."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

import httpx
from telegram import Bot, error
from telegram.request import BaseRequest, RequestData

from threadcite.http import http_client
from threadcite.redaction import redact
from threadcite.runtime.adapter import BadFormat, MessageGone, Throttled, Undeliverable, Unreachable

WEBHOOK_SECRET = re.compile(r"[\w-]{0,256}")
WEBHOOK_SECRET_RULE = "TELEGRAM_WEBHOOK_SECRET may hold only letters, digits, _ and -, and at most 256 of them."

# Longer than the library's 5 s, since a send that times out may have been delivered all the same.
_READ_SECONDS = 20
_CONNECT_SECONDS = 10
_GONE = re.compile(r"message to (edit|delete) not found|message can't be|message_id_invalid", re.I)
_NO_WAY_IN = re.compile(r"chat not found|thread not found|rights|topic_|chat_write_forbidden|peer_id_invalid", re.I)


class Transport(BaseRequest):
    """The library's own transport uses httpx's pool, which slows with every chat that is being answered."""

    def __init__(self) -> None:
        self._client = http_client()

    @property
    def read_timeout(self) -> float:
        return _READ_SECONDS

    async def initialize(self) -> None:
        pass

    async def shutdown(self) -> None:
        await self._client.aclose()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        seconds = read_timeout if isinstance(read_timeout, int | float) else _READ_SECONDS
        try:
            response = await self._client.request(
                method,
                url,
                data=request_data.json_parameters if request_data else None,
                files=request_data.multipart_data or None if request_data else None,
                timeout=httpx.Timeout(seconds, connect=_CONNECT_SECONDS),
            )
        except httpx.HTTPError as failure:
            raise error.NetworkError(redact(f"{type(failure).__name__}: {failure}")) from None
        return response.status_code, response.content


def new_bot(token: str, api_url: str) -> Bot:
    """Close it with `await bot.request.shutdown()`."""
    base = api_url.rstrip("/").removesuffix("/bot")
    transport = Transport()
    return Bot(token, f"{base}/bot", f"{base}/file/bot", request=transport, get_updates_request=transport)


def flood_seconds(flood: error.RetryAfter) -> float:
    delay = flood.retry_after
    return delay.total_seconds() if isinstance(delay, timedelta) else delay


@contextmanager
def send_errors() -> Iterator[None]:
    try:
        yield
    except error.RetryAfter as flood:
        raise Throttled(flood_seconds(flood), whole_chat=True) from None
    except error.Forbidden as refusal:
        raise Undeliverable(refusal.message) from None
    except error.BadRequest as refusal:
        if "message is not modified" not in refusal.message.lower():
            reason = refusal.message
            kind = MessageGone if _GONE.search(reason) else Undeliverable if _NO_WAY_IN.search(reason) else BadFormat
            raise kind(reason) from None
    except error.TelegramError as failure:  # A revoked token too: the reply waits for the operator to replace it.
        raise Unreachable(redact(failure.message)) from None
