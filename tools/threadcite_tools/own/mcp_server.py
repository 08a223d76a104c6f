"""Sends requests to one MCP server, and connects again whenever the connection is lost or the server hangs."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

import anyio
from mcp import Client, types
from mcp.shared.exceptions import ConnectionClosedError, SessionNotFoundError

from threadcite import ToolError
from threadcite.common.redaction import redact
from threadcite_tools.own.config import ServerConfig
from threadcite_tools.own.transports import connected

logger = logging.getLogger(__name__)

T = TypeVar("T")
Request = Callable[[Client], Awaitable[T]]

_CONNECT_SECONDS = 120  # npx and uvx download a server the first time.
_PROBE_SECONDS = 3
_MOST_TIMEOUTS = 3  # In a row. A server can be alive enough to list its tools, and stuck in every one of them.
_MOST_PAGES = 100


class _ConnectionLost(ToolError):
    """The connection ended under a request."""


class _Connection:
    """One connection to a server.

    It lives in its own task, because the SDK must be left in the task that entered it.
    """

    def __init__(self, name: str, config: ServerConfig, closing: list[asyncio.Task[None]]) -> None:
        """Start connecting once the tasks in `closing` have ended, since an old process may hold a port or a lock."""
        self.timeouts = 0
        self._name = name
        self._client: Client | None = None
        self._problem = "it did not answer"
        self._diagnostic = ""
        self._opened_or_failed = asyncio.Event()
        self._check_wanted = asyncio.Event()
        self._answer_by = 0.0
        self._scope = anyio.CancelScope(deadline=anyio.current_time() + _CONNECT_SECONDS)
        self.task = asyncio.create_task(self._keep_open(config, closing), name=f"MCP {name}")

    @property
    def ended(self) -> bool:
        return self._scope.cancel_called or self.task.done()

    async def client(self) -> Client:
        """Wait for the connection to open, and return its client. Raises `ToolError` if it fails."""
        await self._opened_or_failed.wait()
        if not self._client:
            diagnostic = f" ({self._diagnostic[:300]})" if self._diagnostic else ""
            raise ToolError(redact(f"The MCP server {self._name} cannot be reached: {self._problem}{diagnostic}."))
        return self._client

    def close(self) -> None:
        self._scope.cancel()  # Unlike a task's cancellation, this lets the SDK finish stopping the process.

    def check_alive(self, deadline: float) -> None:
        """Probe the server after an unanswered request, and close unless it answers by `deadline` or soon after."""
        self._answer_by = deadline
        self._check_wanted.set()

    async def _keep_open(self, config: ServerConfig, closing: list[asyncio.Task[None]]) -> None:
        try:
            with self._scope:
                if closing:
                    await asyncio.wait(closing)
                async with connected(config, self._keep_diagnostic) as self._client:
                    self._scope.deadline = math.inf
                    self._opened_or_failed.set()
                    await self._until_hung(self._client)
                    logger.warning("The MCP server %s hangs, and is restarted for the next call.", self._name)
                    self.close()
        except Exception as error:
            self._problem = _cause(error)
        finally:
            self._client = None
            self._opened_or_failed.set()

    async def _until_hung(self, client: Client) -> None:
        """Probe the server each time `check_alive` asks, and return once it fails or has timed out too often."""
        while await self._check_wanted.wait() and self.timeouts < _MOST_TIMEOUTS:
            self._check_wanted.clear()
            seconds = max(self._answer_by - anyio.current_time(), _PROBE_SECONDS)
            with anyio.move_on_after(seconds) as limit, suppress(Exception):  # A refusal is a sign of life too.
                await _probe(client)
            if limit.cancelled_caught:
                return

    def _keep_diagnostic(self, diagnostic: str) -> None:
        """Log a line of the server's standard error or an HTTP refusal, and keep the last to explain a failure."""
        self._diagnostic = redact(diagnostic)
        logger.debug("%s: %s", self._name, self._diagnostic)


class McpServer:
    """The client of one MCP server. It connects when first used, and every failure is a `ToolError`."""

    def __init__(self, name: str, config: ServerConfig) -> None:
        self.name = name
        self.config = config
        self._connections: list[_Connection] = []
        self._closed = False

    async def tools(self) -> list[types.Tool]:
        return await self._send_with_retry(_all_tools)

    async def call(self, tool: str, arguments: dict[str, Any], repeatable: bool) -> types.CallToolResult:
        """Call a tool. Only a `repeatable` call is sent again when the connection is lost."""

        def request(client: Client) -> Awaitable[types.CallToolResult]:
            return client.call_tool(tool, arguments)

        if repeatable:
            return await self._send_with_retry(request)
        # A connection that died while idle shows only when used, so it is tried with something harmless.
        await self._send_with_retry(_probe)
        return await self._send(request, caveat=" It may still have acted, so check before trying again.")

    async def aclose(self) -> None:
        self._closed = True
        for connection in self._connections:
            connection.close()
        if self._connections:
            await asyncio.wait([connection.task for connection in self._connections])

    def _connection(self) -> _Connection:
        """Return the open connection, or start a new one."""
        if self._closed:
            raise ToolError(f"The MCP server {self.name} has been shut down.")
        if not self._connections or self._connections[-1].ended:
            closing = [connection for connection in self._connections if not connection.task.done()]
            self._connections = [*closing, _Connection(self.name, self.config, [old.task for old in closing])]
        return self._connections[-1]

    async def _send_with_retry(self, request: Request[T]) -> T:
        try:
            return await self._send(request)
        except _ConnectionLost:
            return await self._send(request)

    async def _send(self, request: Request[T], caveat: str = "") -> T:
        """Send the request once, within the server's time limit. `caveat` is added to an error's message."""
        connection, seconds = self._connection(), self.config.timeout_seconds
        client = await connection.client()  # Outside the time limit, as a start can be slow.
        deadline = anyio.current_time() + seconds
        try:
            async with asyncio.timeout_at(deadline):
                result = await request(client)
        except asyncio.CancelledError:  # The caller's own time limit may be the shorter one.
            connection.check_alive(deadline)
            raise
        except TimeoutError:
            connection.timeouts += 1
            connection.check_alive(deadline)
            raise ToolError(f"The MCP server {self.name} did not answer in {seconds:g} seconds.{caveat}") from None
        except (ConnectionClosedError, SessionNotFoundError):
            connection.close()
            raise _ConnectionLost(f"The connection to the MCP server {self.name} was lost.{caveat}") from None
        except Exception as error:
            raise ToolError(redact(f"The MCP server {self.name} failed: {_cause(error)}.{caveat}")) from None
        if request is not _probe:
            connection.timeouts = 0
        return result


async def _probe(client: Client) -> object:
    """Make a request that changes nothing, to learn whether the server answers."""
    return await client.list_tools(cache_mode="bypass")


async def _all_tools(client: Client) -> list[types.Tool]:
    tools, cursor = [], None
    for _ in range(_MOST_PAGES):
        page = await client.list_tools(cursor=cursor)
        tools += page.tools
        if not (cursor := page.next_cursor):
            break
    return tools


def _cause(error: BaseException) -> str:
    """Return the first underlying error's message, on one line."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return " ".join(str(error).split()).rstrip(".") or type(error).__name__
