"""python-telegram-bot's client on our HTTP transport, and its errors in the runtime's terms."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

import aiohttp
from telegram import Bot, error
from telegram.request import BaseRequest, RequestData

from threadcite.common.http import http_session
from threadcite.common.redaction import redact
from threadcite.runtime.adapter import BadFormat, MessageGone, Throttled, Undeliverable, Unreachable

POLLER = "telegram's poller"
"""The name of the lock, in a shared store, that the one process which polls Telegram holds."""

WEBHOOK_SECRET = re.compile(r"[\w-]{0,256}")
WEBHOOK_SECRET_RULE = "TELEGRAM_WEBHOOK_SECRET may hold only letters, digits, _ and -, and at most 256 of them."

# Longer than the library's 5 s, since a send that times out may have been delivered all the same.
_READ_SECONDS = 20
_CONNECT_SECONDS = 10
_LONGEST_SECONDS = 300
_GONE = re.compile(r"message to (edit|delete) not found|message can't be|message_id_invalid", re.I)
_CANNOT_POST = re.compile(r"chat not found|thread not found|rights|topic_|chat_write_forbidden|peer_id_invalid", re.I)


class Transport(BaseRequest):
    """The library's own transport uses httpx's pool, which slows with every chat that is being answered."""

    def __init__(self) -> None:
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return _READ_SECONDS

    async def initialize(self) -> None:
        pass

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()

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
        timeout = aiohttp.ClientTimeout(total=_LONGEST_SECONDS, connect=_CONNECT_SECONDS, sock_read=seconds)
        self._session = self._session or http_session(url)
        try:
            async with self._session.request(method, url, timeout=timeout, **_body(request_data)) as response:
                return response.status, await response.read()
        except (aiohttp.ClientError, TimeoutError) as failure:
            raise error.NetworkError(redact(f"{type(failure).__name__}: {failure}")) from None


def _body(request: RequestData | None) -> dict[str, Any]:
    if not request or not request.multipart_data:
        return {"json": request and request.parameters}
    form = aiohttp.FormData(request.json_parameters, quote_fields=False)
    for name, (filename, content, media_type) in request.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=media_type)
    return {"data": form}


def new_bot(token: str, api_url: str) -> Bot:
    base = api_url.rstrip("/").removesuffix("/bot")
    return bot_at(token, f"{base}/bot{token}", f"{base}/file/bot{token}")


def bot_at(token: str, url: str, file_url: str) -> Bot:
    """Close it with `await bot.request.shutdown()`."""
    warnings.filterwarnings("ignore", "Please use 'Bot", module=__name__)  # The library's advice against `call`.
    transport = Transport()
    return Bot(token, lambda _: url, lambda _: file_url, request=transport, get_updates_request=transport)


async def call(bot: Bot, method: str, read_seconds: float = _READ_SECONDS, **arguments: object) -> Any:
    """The result as JSON. The library's own methods fail, after the call took effect, on a field they cannot read."""
    try:
        return await bot.do_api_request(method, arguments, read_timeout=read_seconds)
    except (KeyError, TypeError, AttributeError) as failure:
        raise error.NetworkError(f"the reply is not the Bot API's ({failure!r})") from None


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
            kind = MessageGone if _GONE.search(reason) else Undeliverable if _CANNOT_POST.search(reason) else BadFormat
            raise kind(reason) from None
    except error.TelegramError as failure:  # A revoked token too: the reply waits for the operator to replace it.
        raise Unreachable(redact(failure.message)) from None
