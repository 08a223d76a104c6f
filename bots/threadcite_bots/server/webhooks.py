"""The HTTP server for platforms that call us. It starts when the first of them asks for it.

It has two routes, both for POST: `SLACK_PATH`, and the path of TELEGRAM_WEBHOOK_URL.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Self

from threadcite_bots.config.errors import SetupError
from threadcite_bots.config.settings import Settings

if TYPE_CHECKING:
    from aiohttp import web

__all__ = ["SLACK_PATH", "WebhookServer"]

logger = logging.getLogger(__name__)

SLACK_PATH = "/slack/events"

Handler = Callable[["web.Request"], Awaitable["web.StreamResponse"]]


class WebhookServer:
    def __init__(self, settings: Settings) -> None:
        self._host, self._port = settings.webhook_host, settings.webhook_port
        self._handlers: dict[str, Handler] = {}
        self._runner: web.AppRunner | None = None
        self._starting = asyncio.Lock()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        if self._runner:
            await self._runner.cleanup()

    async def route(self, path: str, handler: Handler) -> None:
        self._handlers[path] = handler
        async with self._starting:
            self._runner = self._runner or await self._start()
        logger.info("Listening for POST http://%s:%d%s", self._host, self._port, path)

    async def _start(self) -> "web.AppRunner":
        from aiohttp import web

        async def dispatch(request: web.Request) -> web.StreamResponse:
            if request.path not in self._handlers:
                raise web.HTTPNotFound
            return await self._handlers[request.path](request)

        app = web.Application()
        app.router.add_post("/{path:.*}", dispatch)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=3)
        await runner.setup()
        try:
            await web.TCPSite(runner, self._host, self._port).start()
        except OSError as error:
            await runner.cleanup()
            raise SetupError(
                f"Cannot listen on {self._host}:{self._port} ({error.strerror}); "
                "change THREADCITE_WEBHOOK_HOST or THREADCITE_WEBHOOK_PORT."
            ) from None
        return runner
