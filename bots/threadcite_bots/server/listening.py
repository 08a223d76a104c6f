"""Runs an HTTP server for the length of a block."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web


@asynccontextmanager
async def listening(routes: list[web.RouteDef], host: str, port: int, shutdown_seconds: float) -> AsyncIterator[None]:
    """Serve these routes. Entering raises `OSError` if the address cannot be used."""
    app = web.Application()
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=shutdown_seconds)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
        yield
    finally:
        await runner.cleanup()
