"""A few hundred of the benchmark's random cases, and proof that it notices a leak."""

import pytest

from benchmarks.permissions.suite import run_trials
from threadcite.runtime import viewers
from threadcite_bots.slack import standings

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seeds", [range(4), range(4, 8)], ids=str)
async def test_every_reply_agrees_with_the_model_of_the_rules(seeds):
    counts, faults = await run_trials(seeds)
    assert faults == []
    assert counts["cases"] == 100 and all(counts[kind] for kind in ("due", "forbidden", "commands", "withheld"))


async def test_taking_guests_for_members_is_noticed(monkeypatch):
    monkeypatch.setattr(standings, "standing_of", lambda user, me: "member")
    assert (await run_trials([0]))[0]["leaks"]


async def test_not_filtering_a_stored_thread_again_is_noticed(monkeypatch):
    async def everything(self, scopes):
        return set(scopes)

    monkeypatch.setattr(viewers.Readership, "readable", everything)
    assert (await run_trials([0]))[0]["leaks"]
