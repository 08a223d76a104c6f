"""A sync stores what its connector gives, and a failure takes nothing away."""

import pytest

from tests.core.knowledge.samples import GENERAL, Scripted, eventually, found, said
from threadcite.knowledge import Cursor, Index, Problem, SyncError
from threadcite.knowledge.service import keep_current
from threadcite.knowledge.sync import Sync
from threadcite.store import Store
from threadcite_bots.background import in_background
from threadcite_bots.config.settings import Settings


@pytest.mark.stores("sqlite", "postgres")
@pytest.mark.parametrize("error", [SyncError("It is down."), KeyError("It is down.")])
async def test_a_sync_that_fails_keeps_what_it_read_and_goes_on_from_there(index, store, error):
    first = Scripted(GENERAL, said(1, "one"), Cursor("1"), Problem("a.pdf", "Damaged."), said(2, "two"), error)
    await Sync(index, first).run()
    state = (await store.sources.all())["slack"]
    assert "It is down." in state.error
    assert (state.synced, await store.sources.problems("slack")) == (0, {"a.pdf": "Damaged."})

    await Sync(index, second := Scripted(said(3, "three"))).run()
    state = (await store.sources.all())["slack"]
    assert (second.cursors, state.error, await store.sources.problems("slack")) == (["1"], "", {})
    assert state.synced
    assert len(await found(index, "")) == 3


async def test_one_failing_source_does_not_hold_up_another(index):
    failing, working = Scripted(RuntimeError("A bug.")), Scripted(GENERAL, said(1, "launch"))
    failing.name = "other"

    async def both_have_run_again():
        return len(failing.cursors) > 1 and len(working.cursors) > 1

    async with in_background(keep_current(index, [failing, working])):
        await eventually(both_have_run_again)
    assert await found(index, "launch") == ["slack:C1:1"]


@pytest.mark.stores("postgres")
async def test_one_process_syncs_a_source_and_another_takes_over(index, database):
    first, second = Scripted(), Scripted(GENERAL, said(1, "launch"))

    async def has_run(times):
        return len(first.cursors) >= times

    async with Store(Settings(database=database).database) as other:
        leading = in_background(keep_current(index, [first]))
        await leading.__aenter__()
        await eventually(lambda: has_run(1))
        async with in_background(keep_current(Index(other), [second])):
            await eventually(lambda: has_run(20))
            assert second.cursors == []
            await leading.__aexit__(None, None, None)
            await eventually(lambda: found(index, "launch"))
