import pytest

from threadcite_bots import Assistant, Settings


@pytest.fixture
def assistant(env):
    return Assistant(Settings.from_env(env))
