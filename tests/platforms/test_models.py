"""What askers see when a provider is down or rationed."""

import asyncio
import time

import pytest

from tests.core.research.team import TOOL_FILE, Script, independent, once
from tests.harness import Bot, echo, texts, visible
from tests.standins.openai import failure
from threadcite import Agent, ModelOptions, Thread, load_model

RATIONED = "Rate limit reached on requests per day (RPD): Limit 20, Used 20, Requested 1."


async def test_questions_wait_for_a_provider_that_is_down(bot, platform, model):
    back = time.monotonic() + 4  # Longer than the three quick tries take.
    model.script = lambda request: echo(request) if time.monotonic() > back else failure(503, "Overloaded.")
    for user in ("alice", "bob"):
        await platform.say(f"ping {user}", user)
    await bot.settled(timeout=40)
    assert sorted(texts(platform)) == ["Answer to ping alice", "Answer to ping bob"]


async def test_an_outage_past_the_time_limit_is_named_and_costs_no_question(env, telegram, model):
    model.script = lambda request: failure(503, "Overloaded.")
    bot = await Bot(env, telegram).start(THREADCITE_TIMEOUT="6", THREADCITE_DAILY_QUESTIONS_PER_PERSON="1")
    try:
        await telegram.say("ping 1")
        await telegram.answer("is not available (Overloaded)")
        model.script = echo
        await telegram.say("ping 2")
        await telegram.answer("Answer to ping 2")
    finally:
        await bot.stop()


def rationed_once(script):
    """The first call is refused for the day's limit, which the server lifts a moment later."""
    refusals = [failure(429, RATIONED, headers={"Retry-After": "0.1"}) for _ in range(3)]
    return lambda request: refusals.pop() if refusals else script(request)


async def test_research_says_first_that_specialists_spare_a_rationed_model(env, platform, model, tmp_path):
    (tmp_path / "towers.py").write_text(TOOL_FILE)
    gate = asyncio.Event()
    model.script = rationed_once(Script(once(gate, independent(2)), main="Hello."))
    settings = {"THREADCITE_MODEL": "openai:big,openai:small", "THREADCITE_TOOL_FILES": str(tmp_path / "towers.py")}
    bot = await Bot(env | settings, platform).start()
    try:
        await platform.say("hi")
        await platform.answer("Hello.")
        await asyncio.sleep(0.2)
        await platform.say("research the towers")
        notice = await platform.answer("allows 20 requests a day")
        gate.set()
        await platform.answer("101 metres tall")
    finally:
        await bot.stop()
    assert visible(notice).endswith("and 0 are left. To spare them, the specialists will use openai:small.")
    roles = {(r["messages"][0]["content"][:12], r["model"]) for r in model.requests[4:]}
    assert {name for role, name in roles if role == "You are one "} == {"small"}
    assert {name for role, name in roles if role != "You are one "} == {"big"}


@pytest.mark.parametrize(("rationed", "summariser"), [(True, "small"), (False, "big")])
async def test_summaries_spare_a_rationed_model(model, rationed, summariser):
    model.script = (rationed_once if rationed else lambda script: script)(lambda request: "Very well! " * 50)
    both = load_model("openai:big,openai:small", ModelOptions(openai_base_url=model.url, context_tokens=4096))
    agent, thread = Agent(both), Thread()
    while not thread.summary:
        await agent.ask("Go on", thread)
        await asyncio.sleep(0.05)
    await both.aclose()
    assert [request["model"] for request in model.requests[-2:]] == [summariser, "big"]
