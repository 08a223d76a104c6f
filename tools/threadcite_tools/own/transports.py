"""Opens the pipe or the HTTP connection that an MCP server's settings describe."""

import asyncio
import os
import shlex
import shutil
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TextIO

import httpx2
from mcp import Client, StdioServerParameters, stdio_client
from mcp.client.sse import sse_client
from mcp.client.streamable_http import streamable_http_client

from threadcite_tools.own.config import ServerConfig

_HTTP_TIMEOUT = httpx2.Timeout(10, read=None)  # Each request has its own limit, and a stream may idle.


@asynccontextmanager
async def connected(config: ServerConfig, on_diagnostic: Callable[[str], None]) -> AsyncIterator[Client]:
    """Yield a connected client.

    `on_diagnostic` takes each line of a command's standard error, and each HTTP refusal.
    """

    async def note_refusal(response: httpx2.Response) -> None:
        if response.is_error:  # The SDK's own error leaves the status out.
            on_diagnostic(f"HTTP {response.status_code}")

    async with AsyncExitStack() as stack:
        if config.transport == "stdio":
            client = Client(stdio_client(_process(config), await stack.enter_async_context(_pipe_to(on_diagnostic))))
        elif config.transport == "sse":
            client = Client(sse_client(config.url, config.headers), mode="legacy")
        else:
            hooks = {"response": [note_refusal]}
            http = httpx2.AsyncClient(headers=config.headers, timeout=_HTTP_TIMEOUT, event_hooks=hooks)
            await stack.enter_async_context(http)
            client = Client(streamable_http_client(config.url, http_client=http, keep_open_on_network_error=True))
        yield await stack.enter_async_context(client)


def _process(config: ServerConfig) -> StdioServerParameters:
    command, args = config.command, config.args
    # Cursor saves a whole command line here. A program's path may hold spaces too, but its first word is no program.
    if not args and shutil.which(command.partition(" ")[0]) and not shutil.which(command):
        command, *args = shlex.split(command.replace("\\", "\\\\"))
    cwd = os.path.expanduser(config.cwd) or None
    return StdioServerParameters(command=os.path.expanduser(command), args=args, env=config.env, cwd=cwd)


@asynccontextmanager
async def _pipe_to(on_line: Callable[[str], None]) -> AsyncIterator[TextIO]:
    """Yield a pipe whose lines go to `on_line`. On our own standard error, a server's keys would escape redaction."""
    reading, writing = os.pipe()

    def read() -> None:
        with os.fdopen(reading, encoding="utf-8", errors="replace") as lines:
            for line in filter(None, map(str.strip, lines)):
                on_line(line)

    reader = threading.Thread(target=read, name="MCP standard error", daemon=True)
    reader.start()
    try:
        with os.fdopen(writing, "w") as pipe:
            yield pipe
    finally:
        await asyncio.to_thread(reader.join, 1)  # Its last words say why it stopped.
