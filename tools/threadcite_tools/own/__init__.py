"""Loads the operator's own tools: from Python files, installed packages and MCP servers."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from threadcite.toolkit import Tool
from threadcite_tools.own.python import python_tools

__all__ = ["load_tools"]


@asynccontextmanager
async def load_tools(
    files: Sequence[Path], mcp_config: Path | None, *, on_late: Callable[[Tool], object] = lambda tool: None
) -> AsyncIterator[list[Tool]]:
    """Yield the tools, and keep their MCP servers running until the block ends.

    Raises `ValueError` for a mistake that the operator must mend. The block may be entered and left in different tasks.

    An MCP server that is down at the start is tried again. `on_late` gets each of its tools once it answers.
    """
    tools = python_tools(files)
    async with AsyncExitStack() as stack:
        if mcp_config:
            from threadcite_tools.own.config import read_config

            if servers := read_config(mcp_config):
                from threadcite_tools.own.discovery import mcp_tools  # mcp is slow to import

                taken = {tool.name for tool in tools}
                tools += await stack.enter_async_context(mcp_tools(servers, taken, on_late))
        yield tools
