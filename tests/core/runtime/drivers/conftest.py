from contextlib import AsyncExitStack

import pytest

from tests.harness import Bot, BotProcess, Worker
from threadcite.store import Store
from threadcite_bots.config.settings import Settings


@pytest.fixture
def backend():
    return "postgres"


@pytest.fixture
async def tables(env):
    """For triggers. Made once a bot runs, one could wait for its transaction while holding up its event loop."""
    async with Store(Settings.from_env(env).database):
        pass


class Fleet:
    """Processes on one database, which end with the test."""

    def __init__(self, env, telegram, stack):
        self._env, self._telegram, self._stack = env, telegram, stack

    async def serve(self, *platforms, **env):
        return await self._start(Bot(self._env, *platforms or [self._telegram]), env)

    async def work(self, *platforms, **env):
        return await self._start(Worker(self._env, *platforms or [self._telegram]), env)

    async def process(self):
        process = BotProcess(self._env, self._telegram)
        self._stack.push_async_callback(process.kill)
        return await process.start()

    async def _start(self, bot, env):
        self._stack.push_async_callback(bot.cancel)
        return await bot.start(**env)


@pytest.fixture
async def fleet(env, telegram):
    async with AsyncExitStack() as stack:
        yield Fleet(env, telegram, stack)
