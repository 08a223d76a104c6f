import pytest
from hypothesis import settings

from tests.harness import Bot, BotProcess, base_env, echo
from tests.standins.openai import OpenAIServer
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram

pytest_plugins = ["tests.wiki.fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
async def model():
    """A scripted model behind an OpenAI-compatible server. Set `model.script` to change what it says."""
    async with OpenAIServer(echo) as server:
        yield server


@pytest.fixture
def env(tmp_path, model):
    return base_env(tmp_path, model)


@pytest.fixture(params=[Slack, Telegram], ids=["slack", "telegram"])
async def platform(request):
    """Every test that takes this is part of the contract that each adapter must keep."""
    async with request.param() as server:
        yield server
        assert not server.violations


@pytest.fixture
async def bot(env, platform):
    running = await Bot(env, platform).start()
    yield running
    await running.stop()


@pytest.fixture
async def process(env, platform):
    """Not yet started."""
    running = BotProcess(env, platform)
    yield running
    await running.kill()
