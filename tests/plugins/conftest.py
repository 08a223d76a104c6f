import pytest

from tests.standins.slack import Slack
from tests.standins.telegram import Telegram
from threadcite_bots import Assistant, Settings


@pytest.fixture
def assistant(env):
    return Assistant(Settings.from_env(env))


@pytest.fixture
async def slack():
    async with Slack() as server:
        yield server
        assert not server.violations


@pytest.fixture
async def telegram():
    async with Telegram() as server:
        yield server
        assert not server.violations
