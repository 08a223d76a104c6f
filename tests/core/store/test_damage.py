"""`doctor` names a damaged store."""

import logging

import pytest

from tests.core.store.test_store import exchange, write
from tests.harness import query
from threadcite.store import Store
from threadcite_bots.cli.doctor.store import check_store
from threadcite_bots.config.diagnosis import Level
from threadcite_bots.config.logs import OWN_TOOLS
from threadcite_bots.config.settings import Settings

PAGE = 4096


@pytest.fixture
async def settings(env, monkeypatch):
    for name in ("handlers", "propagate"):  # The check takes this logger over.
        monkeypatch.setattr(logging.getLogger(OWN_TOOLS), name, [] if name == "handlers" else True)
    settings = Settings.from_env(env)
    async with Store(settings.database) as store:
        await write(store, *(event for n in range(600) for event in exchange(f"run{n}", 0)))
    assert {finding.level for finding in await check_store(settings)} == {Level.OK}
    return settings


def zeroed(data):
    start = data.index(b"asked run300") // PAGE * PAGE
    return data[:start] + bytes(PAGE) + data[start + PAGE :]


DAMAGE = {
    "a page of zeros": zeroed,
    "cut short": lambda data: data[: len(data) // 2],
    "garbled text": lambda data: data.replace(b'"asked run599', b"{asked run599"),
    "not text": lambda data: data.replace(b"asked run599", b"asked \xff\xfen599"),
}


@pytest.mark.parametrize("damage", DAMAGE)
async def test_a_damaged_file_is_named_without_quoting_it(settings, damage):
    settings.database.write_bytes(DAMAGE[damage](settings.database.read_bytes()))
    (finding,) = await check_store(settings)
    assert finding.level == Level.BROKEN
    assert (f"{settings.database} is damaged" in str(finding), "asked" in str(finding)) == (True, False)


@pytest.mark.stores("sqlite", "postgres")
async def test_a_record_that_cannot_be_read_is_named(settings, database):
    query(database, "UPDATE events SET body = '{}' WHERE id IN (7, 1100)")
    (finding,) = await check_store(settings)
    assert "events that cannot be read: 2, the first with the id 7" in str(finding)
