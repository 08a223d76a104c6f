import pytest

from threadcite.knowledge import Index
from threadcite.store import Store
from threadcite_bots.config.settings import Settings


@pytest.fixture
async def store(database):
    async with Store(Settings(database=database).database) as opened:
        yield opened


@pytest.fixture
def index(store):
    return Index(store, ["slack", "/docs"])
