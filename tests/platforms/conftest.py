import pytest


@pytest.fixture
def env(env):
    """With the checks on, as users have them."""
    return env | {"THREADCITE_CHECKS": "on"}
