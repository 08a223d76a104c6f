"""The HTTP server for platforms that call us. It starts when the first of them asks for it.

It has two routes, both for POST: `SLACK_PATH`, and the path of TELEGRAM_WEBHOOK_URL.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING

from threadcite_bots.config.errors import SetupError
from threadcite_bots.config.settings import Settings

if TYPE_CHECKING:
    from aiohttp import web


logger = logging.getLogger(__name__)

SLACK_PATH = "/slack/events"

Handler = Callable[["web.Request"], Awaitable["web.StreamResponse"]]


class WebhookServer(AsyncExitStack):
    """One port that the platforms share. It opens with the first route, and closes when `async with` ends."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._host, self._port = settings.webhook_host, settings.webhook_port
        self._handlers: dict[str, Handler] = {}
        self._starting = asyncio.Lock()
        self._started = False

    async def route(self, path: str, handler: Handler) -> None:
        """Pass each POST to this path to the handler."""
        self._handlers[path] = handler
        async with self._starting:
            if not self._started:
                await self._start()
                self._started = True
        logger.info("Listening for POST http://%s:%d%s", self._host, self._port, path)

    async def _start(self) -> None:
        from aiohttp import web

        from threadcite_bots.server.listening import listening

        async def dispatch(request: web.Request) -> web.StreamResponse:
            if request.path not in self._handlers:
                raise web.HTTPNotFound
            return await self._handlers[request.path](request)

        try:
            await self.enter_async_context(listening([web.post("/{path:.*}", dispatch)], self._host, self._port, 3))
        except OSError as error:
            remedy = "change THREADCITE_WEBHOOK_HOST or THREADCITE_WEBHOOK_PORT"
            raise SetupError(f"Cannot listen on {self._host}:{self._port} ({error.strerror}); {remedy}.") from None
