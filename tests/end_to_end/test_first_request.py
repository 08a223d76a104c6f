"""A plain question costs one model call of under 5,000 characters, counted as the speed benchmark counts them."""

import json

import pytest

from tests.harness import Bot

MOST_CHARS = 5_000
ROOM_FOR_TEAM_SEARCH = 350


@pytest.mark.stores("sqlite")
async def test_a_plain_question_costs_one_small_request(env, platform, model):
    model.script = lambda request: "Because the air scatters blue light most."
    bot = await Bot(env | {"THREADCITE_SEARCH": "ddgs", "THREADCITE_CHECKS": "on"}, platform).start()
    try:
        for where in ({}, {"chat": "team", "mention": True}):
            await platform.say("Why is the sky blue?", **where)
            await bot.settled()
    finally:
        await bot.stop()
    private, group = (len(json.dumps(one, ensure_ascii=False, separators=(",", ":"))) for one in model.requests)
    print(f"\n{platform.name}: {private:,} characters in private, {group:,} in a group")
    assert {"web_search", "remind"} <= {tool["function"]["name"] for tool in model.requests[0]["tools"]}
    assert max(private, group) < MOST_CHARS - ROOM_FOR_TEAM_SEARCH
