"""The one place where the parts are put together."""

from collections.abc import Iterable
from contextlib import AsyncExitStack
from dataclasses import fields
from typing import Self

from threadcite.agent import Agent
from threadcite.models.base import Memory, Model
from threadcite.models.catalog import ModelOptions, default_specs, load_model
from threadcite.runtime.engine import Runtime
from threadcite.runtime.policy import Cap, Policy
from threadcite.store import Store
from threadcite.tool import ToolFunction
from threadcite_bots.errors import SetupError
from threadcite_bots.settings import Settings
from threadcite_tools.calculate import calculate
from threadcite_tools.parameter_query import parameter_query
from threadcite_tools.wikipedia import Wikipedia

CHANNEL_TOOL = "channel_history"


class Assistant:
    """The agent with its store and runtime. Enter it with `async with`, then serve it or mount it in an app."""

    runtime: Runtime

    def __init__(self, settings: Settings, tools: Iterable[ToolFunction] = (), model: Model | None = None) -> None:
        """`tools` are offered beside the built-in ones, and `model` replaces the one that the settings name."""
        self.settings = settings
        self._own_tools = list(tools)
        self._model = model

    async def __aenter__(self) -> Self:
        settings = self.settings
        async with AsyncExitStack() as stack:
            store = Store(settings.database)
            model = self._model or model_for(settings, store)
            wikipedia = Wikipedia(settings.wikipedia_url, settings.contact)
            tools = self._chosen([parameter_query, *wikipedia.tools, calculate]) + self._own_tools
            agent = Agent(
                model, tools, instructions=settings.instructions, max_steps=settings.max_steps, timeout=settings.timeout
            )
            await stack.enter_async_context(store)
            stack.push_async_callback(model.aclose)
            stack.push_async_callback(wikipedia.aclose)
            # What the runtime sends with is closed after it, so that its last sends can finish.
            self.connections = await stack.enter_async_context(AsyncExitStack())
            self.runtime = await stack.enter_async_context(Runtime(agent, store, _policy(settings)))
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._stack.aclose()

    def offers(self, tool: str) -> bool:
        return self.settings.tools is None or tool in self.settings.tools

    def _chosen(self, built_in: list[ToolFunction]) -> list[ToolFunction]:
        known = [*(tool.__name__ for tool in built_in + self._own_tools), CHANNEL_TOOL]
        for name in self.settings.tools or ():
            if name not in known:
                raise SetupError(f"THREADCITE_TOOLS names {name!r}, but the tools are: {', '.join(known)}.")
        return [tool for tool in built_in if self.offers(tool.__name__)]


def model_for(settings: Settings, memory: Memory | None = None) -> Model:
    options = ModelOptions(**{field.name: getattr(settings, field.name) for field in fields(ModelOptions)})
    try:
        return load_model(settings.model or default_specs(options), options, memory)
    except ValueError as error:
        raise SetupError(str(error)) from None


def _policy(settings: Settings) -> Policy:
    return Policy(
        allow=frozenset(settings.allow),
        per_person=Cap(settings.daily_questions_per_person, settings.daily_tokens_per_person),
        overall=Cap(settings.daily_questions, settings.daily_tokens),
        retention_days=settings.retention_days,
        pacing=settings.pacing,
    )
