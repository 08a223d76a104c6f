"""Starts the MCP servers side by side, and gathers their tools as each one answers."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import asynccontextmanager

from jsonschema import SchemaError
from mcp import types

from threadcite.common.retry import backoff
from threadcite.toolkit import Tool, ToolError
from threadcite_tools.own.config import ServerConfig
from threadcite_tools.own.mcp_server import McpServer
from threadcite_tools.own.mcp_tool import McpTool

logger = logging.getLogger(__name__)

START_SECONDS = 15.0
FIRST_RETRY_SECONDS = 5.0
_LONGEST_RETRY_SECONDS = 300
_LEFT_OUT = "The tool %s of %s is left out: %s."


@asynccontextmanager
async def mcp_tools(
    configs: Mapping[str, ServerConfig], taken: set[str], on_late: Callable[[Tool], object]
) -> AsyncIterator[list[Tool]]:
    """Yield the tools of the servers that answer in time, and pass the others' to `on_late` when they do.

    A tool whose name is in `taken` is left out.
    """
    servers = [McpServer(name, config) for name, config in configs.items()]
    attempts = {server: asyncio.create_task(_listing(server)) for server in servers}
    tasks: list[asyncio.Task[object]] = [*attempts.values()]

    async def add_later(server: McpServer) -> None:
        listed, delays = await attempts[server], backoff(FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS)
        while listed is None:
            await asyncio.sleep(next(delays))
            listed = await _listing(server)
        for tool in _offered(server, listed, taken):
            on_late(tool)

    try:
        await asyncio.wait(attempts.values(), timeout=START_SECONDS)
        tools: list[Tool] = []
        for server, attempt in attempts.items():
            if not attempt.done():
                logger.warning("The MCP server %s is slow to start; going on without it for now.", server.name)
            if attempt.done() and (listed := attempt.result()) is not None:
                tools += _offered(server, listed, taken)
            else:
                tasks.append(asyncio.create_task(add_later(server)))
        yield tools
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(asyncio.wait(tasks), *(server.aclose() for server in servers))


async def _listing(server: McpServer) -> list[types.Tool] | None:
    """Return the server's tools, or None if it cannot be reached."""
    try:
        return await server.tools()
    except ToolError as error:
        logger.error("%s It will be tried again.", error)
        return None


def _offered(server: McpServer, listed: list[types.Tool], taken: set[str]) -> Iterator[Tool]:
    """Yield the listed tools that the server's settings allow, and log any that cannot be used."""
    config = server.config
    by_name = {tool.name: tool for tool in listed}
    # With a misspelt name, the tool that was meant would answer in public.
    if isinstance(config.private, list) and (unknown := set(config.private) - set(by_name)):
        message = "The MCP server %s is left out: `private` names %s, but its tools are: %s."
        logger.error(message, server.name, ", ".join(sorted(unknown)), ", ".join(by_name))
        return
    for name in sorted(set(config.tools) - {"*", *by_name}):
        logger.warning("The MCP server %s has no tool %s. Its tools are: %s.", server.name, name, ", ".join(by_name))
    for name, entry in by_name.items():
        if name in config.disabled_tools or not {name, "*"} & set(config.tools):
            continue
        try:
            tool = McpTool(server, entry)
        except SchemaError as error:
            logger.warning(_LEFT_OUT, name, server.name, f"its schema is not valid ({error.message})")
            continue
        if tool.name in taken:
            logger.warning(_LEFT_OUT, name, server.name, f"another is named {tool.name}")
        else:
            yield tool
