"""Builds the assistant from the settings: its model, tools, store and runtime."""

import asyncio
from collections.abc import Iterable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import Self

from filelock import Timeout

from threadcite.agent import Agent
from threadcite.inbox.messages import Request
from threadcite.knowledge import Connector, Index
from threadcite.log.result import Result
from threadcite.models.availability import Memory
from threadcite.models.base import Model
from threadcite.models.catalog import default_specs, load_fallback
from threadcite.runtime.engine import Runtime
from threadcite.runtime.policy import Cap, Policy
from threadcite.runtime.schedules import remind_tool, scheduling
from threadcite.store import Store
from threadcite.store.sqlite import duty_lock
from threadcite.toolkit import ToolFunction
from threadcite_bots.background import in_background
from threadcite_bots.config.errors import SetupError
from threadcite_bots.config.settings import Settings
from threadcite_bots.knowledge.sources import open_index
from threadcite_bots.toolbox import is_offered, open_tools, watchers
from threadcite_tools import files
from threadcite_tools.knowledge import tool as team_search


class Assistant:
    """The agent with its store and runtime. Several apps can share it: it runs until the last `async with` ends."""

    runtime: Runtime
    index: Index
    _loop: asyncio.AbstractEventLoop
    _stack: AsyncExitStack

    def __init__(
        self,
        settings: Settings,
        tools: Iterable[ToolFunction] = (),
        *,
        model: Model | None = None,
        index: Index | None = None,
    ) -> None:
        """Keep the settings; nothing opens before `async with`.

        `tools` are offered beside the built-in ones, and `model` and `index` replace those that the settings name.
        """
        self.settings = settings
        self._own_tools = list(tools)
        self._model = model
        self._index = index
        self._connectors: list[Connector] = []
        self._entries = 0
        self._switching = asyncio.Lock()

    async def __aenter__(self) -> Self:
        if self._entries and self._loop is not asyncio.get_running_loop():
            raise SetupError("This assistant runs on another event loop; give each loop its own, and its own database.")
        async with self._switching:
            if not self._entries:
                await self._open()
            self._entries += 1
        return self

    async def __aexit__(self, *exception: object) -> None:
        async with self._switching:
            self._entries -= 1
            if not self._entries:
                await self._stack.aclose()

    async def _open(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._on_duty = False
        settings = self.settings
        async with AsyncExitStack() as stack:
            store = Store(settings.database)
            model = self._model or model_for(settings, store.facts)
            stack.push_async_callback(model.aclose)
            planner = model_for(settings, store.facts, "planner_model") if settings.planner_model else None
            judge = model_for(settings, store.facts, "judge") if settings.judge and settings.checks else None
            scan_model = model_for(settings, store.facts, "scan_model") if settings.scan_model else None
            for extra in filter(None, (planner, judge, scan_model)):
                stack.push_async_callback(extra.aclose)
            agent = Agent(
                model,
                instructions=settings.instructions,
                max_steps=settings.max_steps,
                timeout=settings.timeout,
                checks=settings.checks,
                condense=settings.condense,
                reader=partial(files.read, scan_model=scan_model),
                planner=planner,
                judge=judge,
                research_limits=settings.research_limits,
            )
            for tool in await open_tools(settings, self._own_tools, stack, on_late=agent.add, model=model.name):
                agent.add(tool)
            await stack.enter_async_context(store)
            self.index, self._connectors = (self._index, []) if self._index else open_index(settings, store, stack)
            if settings.offers(team_search.NAME) and team_search.NAME not in agent.tools:
                agent.add(team_search.team_search_tool(self.index))
            # The platforms' clients go here. They close after the runtime, so that its last sends can finish.
            self.connections = await stack.enter_async_context(AsyncExitStack())
            self.runtime = await stack.enter_async_context(Runtime(agent, store, _policy(settings, model), self.index))
            self.runtime.show_stats_with(self._stats)
            self.runtime.watch_with(watchers(agent.tools.values()))
            self._stack = stack.pop_all()

    async def _stats(self, request: Request) -> Result:
        from threadcite_bots.stats.view import for_chat  # Its list of prices is slow to load, and seldom needed.

        return await for_chat(request, self.runtime.store, self.settings)

    async def go_on_duty(self) -> None:
        """Get ready to answer a platform: lock a SQLite store, start loading the model, and keep the index current.

        The lock is held until the last send is recorded, since two processes on one file would answer twice.
        """
        if self._on_duty:
            return
        database = self.settings.database
        try:
            if isinstance(database, Path):
                self.connections.enter_context(duty_lock(database))
        except Timeout:
            raise SetupError(f"Another threadcite is answering from {database}; stop it first.") from None
        self._on_duty = True
        await self._stack.enter_async_context(in_background(self.runtime.prepare_model()))
        if self._connectors or self.index.vectors:
            from threadcite.knowledge.service import keep_current

            await self._stack.enter_async_context(in_background(keep_current(self.index, self._connectors)))


def model_for(settings: Settings, memory: Memory | None = None, setting: str = "model") -> Model:
    """Build the list of models that a setting names. An error in it is reported under that setting's variable."""
    options = settings.model_options
    try:
        return load_fallback(getattr(settings, setting) or default_specs(options), options, memory)
    except ValueError as error:
        raise SetupError(str(error).replace("THREADCITE_MODEL", f"THREADCITE_{setting.upper()}")) from None


def _policy(settings: Settings, model: Model) -> Policy:
    return Policy(
        allow=frozenset(settings.allow),
        admins=frozenset(settings.admins),
        readers=frozenset(settings.knowledge_readers),
        per_person=Cap(settings.daily_questions_per_person, settings.daily_tokens_per_person),
        overall=Cap(settings.daily_questions, settings.daily_tokens),
        retention_days=settings.retention_days,
        pacing=settings.pacing,
        concurrency=settings.concurrency,
        digests=is_offered(scheduling.TOOL, settings, model.name),
        reminders=is_offered(remind_tool.TOOL, settings, model.name),
        alert_seconds=settings.alert_minutes * 60,
    )
