"""The tools that the settings call for."""

from collections.abc import Callable, Iterable
from contextlib import AsyncExitStack
from typing import Protocol

from threadcite.models.providers.grounding import Grounding
from threadcite.runtime.schedules import scheduling
from threadcite.toolkit import Tool, ToolFunction
from threadcite_bots.config.errors import SetupError
from threadcite_bots.config.settings import Settings
from threadcite_tools import files
from threadcite_tools.calculate import calculate
from threadcite_tools.own import load_tools
from threadcite_tools.parameter_query import parameter_query
from threadcite_tools.research import research
from threadcite_tools.stocks import Stocks
from threadcite_tools.web import Web
from threadcite_tools.wikipedia import Wikipedia

CHANNEL_TOOL = "channel_history"

_NEED_A_SETTING = ("web_search", "google_search")
# Given these too, the small built-in model picks among them by chance. THREADCITE_TOOLS can still name them.
_BEYOND_A_FIRST_TRY = ("web_search", "read_page", "get_stock_info", "research", scheduling.TOOL)


class Provider(Protocol):
    @property
    def tools(self) -> list[ToolFunction]: ...

    async def aclose(self) -> None: ...


def web_for(settings: Settings) -> Web:
    return Web(
        settings.search,
        searxng_url=settings.searxng_url,
        brave_api_key=settings.brave_api_key,
        tavily_api_key=settings.tavily_api_key,
        google_api_key=settings.google_api_key,
        google_cse_id=settings.google_cse_id,
        private_hosts=settings.private_hosts,
        contact=settings.contact,
        search_url=settings.search_url,
    )


def is_offered(tool: str, settings: Settings, model: str) -> bool:
    """For a built-in tool."""
    return settings.offers(tool) and not (model == "local" and settings.tools is None and tool in _BEYOND_A_FIRST_TRY)


async def open_tools(
    settings: Settings,
    in_code: Iterable[ToolFunction],
    stack: AsyncExitStack,
    on_late: Callable[[Tool], object],
    model: str = "",
) -> list[Tool]:
    """THREADCITE_TOOLS chooses among all but those given in code. `on_late` gets those of a slow MCP server."""
    try:
        providers: list[Provider] = [
            Wikipedia(settings.wikipedia_url, contact=settings.contact),
            web_for(settings),
            Stocks(settings.yahoo_url),
            *([Grounding(settings.grounding, settings.model_options)] if settings.grounding else []),
        ]
        for provider in providers:
            stack.push_async_callback(provider.aclose)
        loading = load_tools(
            settings.tool_files, settings.mcp_config, on_late=lambda tool: settings.offers(tool.name) and on_late(tool)
        )
        loaded = await stack.enter_async_context(loading)
    except ValueError as error:
        raise SetupError(str(error)) from None

    provided = [tool for provider in providers for tool in provider.tools]
    functions: list[ToolFunction] = [parameter_query, *provided, calculate, research, *files.TOOLS]
    built_in, given = list(map(Tool, functions)), list(map(Tool, in_code))
    _check_names([*(tool.name for tool in built_in + loaded + given), CHANNEL_TOOL, scheduling.TOOL], settings)
    return [
        *(tool for tool in built_in if is_offered(tool.name, settings, model)),
        *(tool for tool in loaded if settings.offers(tool.name)),
        *given,
    ]


def _check_names(names: list[str], settings: Settings) -> None:
    for name in names:
        if names.count(name) > 1:
            raise SetupError(f"Two tools are named {name}; rename yours.")
    for name in settings.tools or ():
        from_mcp = settings.mcp_config and "__" in name
        if name not in names and name not in _NEED_A_SETTING and not from_mcp:
            raise SetupError(f"THREADCITE_TOOLS names {name!r}, but the tools are: {', '.join(names)}.")
