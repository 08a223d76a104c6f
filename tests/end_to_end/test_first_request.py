"""A plain question costs one model call of under 5,000 characters, counted as the speed benchmark counts them."""

import json

import pytest

from tests.harness import Bot, run

MOST_CHARS = 5_000


@pytest.mark.stores("sqlite")
@pytest.mark.parametrize("team_search", [False, True], ids=["default", "with-team-search"])
async def test_a_plain_question_costs_one_small_request(env, platform, model, team_search, tmp_path):
    model.script = lambda request: "Because the air scatters blue light most."
    env |= {"THREADCITE_SEARCH": "ddgs", "THREADCITE_CHECKS": "on"}
    if team_search:
        (folder := tmp_path / "handbook").mkdir()
        (folder / "leave.md").write_text("Staff have 25 days of leave.")
        env |= {"THREADCITE_KNOWLEDGE": str(folder), "THREADCITE_KNOWLEDGE_READERS": f"{platform.name}:*"}
        assert (await run("knowledge", "sync", env=env, cwd=tmp_path)).code == 0
    bot = await Bot(env, platform).start()
    try:
        for where in ({}, {"chat": "team", "mention": True}):
            await platform.say("Why is the sky blue?", **where)
            await bot.settled()
    finally:
        await bot.stop()
    private, group = (len(json.dumps(one, ensure_ascii=False, separators=(",", ":"))) for one in model.requests)
    print(f"\n{platform.name}: {private:,} characters in private, {group:,} in a group")
    offered = {tool["function"]["name"] for tool in model.requests[1]["tools"]}
    assert ({"web_search", "remind"} <= offered, "team_search" in offered) == (True, team_search)
    assert max(private, group) < MOST_CHARS
