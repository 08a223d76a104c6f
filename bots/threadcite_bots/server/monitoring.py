"""Serves `/healthz` and Prometheus's `/metrics`."""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from aiohttp import web

from threadcite.runtime.engine import Runtime
from threadcite.store import StoreError
from threadcite_bots.config.errors import SetupError
from threadcite_bots.config.settings import Settings
from threadcite_bots.server.listening import listening
from threadcite_bots.server.metrics import Metrics

logger = logging.getLogger(__name__)

_PROBE_SECONDS = 3


@asynccontextmanager
async def monitoring(settings: Settings, runtime: Runtime, stopped: Collection[str]) -> AsyncIterator[None]:
    """Serve both routes during the block. The caller adds to `stopped` the name of each platform that gives up."""
    if not settings.metrics_port:
        yield
        return
    metrics = Metrics()
    runtime.measure_with(metrics)

    async def health(request: web.Request) -> web.Response:
        problems = [f"{platform} has stopped" for platform in stopped]
        writable = not runtime.stalled
        try:
            await asyncio.wait_for(runtime.store.probe(), _PROBE_SECONDS)
        except (StoreError, TimeoutError):
            writable = False
        if not writable:
            problems.append("the store cannot be written")  # Why is in the log, which needs no open port.
        return web.json_response({"ok": not problems, "problems": problems}, status=503 if problems else 200)

    async def report(request: web.Request) -> web.Response:
        backlog = None
        with suppress(StoreError, TimeoutError):
            backlog = await asyncio.wait_for(runtime.store.inbox.backlog(), _PROBE_SECONDS)
        return web.Response(body=metrics.text(backlog), headers={"Content-Type": metrics.content_type})

    host, port = settings.metrics_host, settings.metrics_port
    routes = [web.get("/healthz", health), web.get("/metrics", report)]
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(listening(routes, host, port, shutdown_seconds=1))
        except OSError as error:
            problem = f"/healthz and /metrics cannot be served on {host}:{port} ({error.strerror})"
            if {"metrics_host", "metrics_port"} & settings.model_fields_set:
                raise SetupError(f"{problem}; change THREADCITE_METRICS_HOST or THREADCITE_METRICS_PORT.") from None
            # A second worker on the machine finds the default port taken, and is still of use.
            logger.warning("%s; give this process its own THREADCITE_METRICS_PORT.", problem)
        yield
