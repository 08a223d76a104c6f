"""Which tools a specialist gets."""

import json
from collections.abc import Mapping
from functools import partial

from threadcite.common.single_flight import SingleFlight
from threadcite.log.events import SubTask
from threadcite.toolkit import Tool

ASK_TOOL = "parameter_query"

_SEARCHES = ("google_search", "web_search")  # The first is there only if grounding is switched on.
_START_JOBS = ("research", "revise_report")
_FOR_EVERYONE = (ASK_TOOL, "calculate")
_GOES_WITH = {"wikipedia": "wikipedia_page", "wikipedia_page": "wikipedia", "web_search": "read_page"}


def tools_for_team(tools: Mapping[str, Tool]) -> dict[str, Tool]:
    """Return the tools that only look things up, wrapped so that identical calls under way share one result."""
    once = SingleFlight[object]()

    async def call(tool: Tool, /, **arguments: object) -> object:
        key = tool.name, json.dumps(arguments, sort_keys=True, default=repr)
        return await once.do(key, partial(tool.function, **arguments))

    looking = (tool for tool in tools.values() if tool.traits.only_looks and tool.name not in _START_JOBS)
    return {tool.name: tool.calling(partial(call, tool)) for tool in looking}


def tools_for_task(task: SubTask, tools: Mapping[str, Tool]) -> dict[str, Tool]:
    """Return the tools that a sub-task names, or all if it names none. The plan can add or withhold web search."""
    names = {*(task.tools or (name for name in tools if name not in _SEARCHES)), *_FOR_EVERYONE}
    if task.web or (task.web is None and not task.tools):
        names.update([name for name in _SEARCHES if name in tools][:1])
    names |= {_GOES_WITH[name] for name in names if name in _GOES_WITH}
    return {name: tool for name, tool in tools.items() if name in names}
