"""Yes, no and stop as people say them, and what the model knows of where and when it is asked."""

import asyncio
import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.harness import after, observations, steps, texts
from tests.platforms.replies import SUM, approved_calls, approving


@pytest.fixture
def env(env, model, tmp_path):
    return approving(env, model, tmp_path)


async def test_doubt_is_asked_about_again_and_a_natural_yes_approves_across_a_kill(process, platform, model, tmp_path):
    await process.start()
    await platform.say("Send the note")
    question = await platform.answer("May I run")
    await platform.say("hmm, maybe", reply_to=question)
    again = await platform.answer("could not tell")
    await process.settled()
    await platform.until(lambda: not question.buttons)
    assert (again.buttons, len(model.requests), approved_calls(tmp_path)) == (["Approve", "Decline"], 1, [])
    await process.kill()
    await process.start()
    await platform.say("Yes please!", reply_to=again)
    await platform.answer("Result: sent")
    assert approved_calls(tmp_path) == ["hello"]

    model.script = after(asyncio.Event(), "")
    asked = await platform.say("Something slow")
    await platform.until(lambda: len(model.requests) == 3)
    await process.kill()
    await process.start()
    await platform.say("please stop", reply_to=asked)
    await platform.answer("Stopped.")
    await process.settled()


@pytest.mark.stores("sqlite")
@pytest.mark.parametrize("replies", [["ok, but not today"], ["yes to Ana's one", "yes to Ana's one"]])
async def test_a_qualified_yes_goes_to_the_model_and_approves_nothing(bot, platform, model, tmp_path, replies):
    asked = await platform.say("Send the note")
    for reply in replies:
        await bot.settled()
        await platform.say(reply, reply_to=asked)
    await platform.answer("did not approve")
    assert replies[-1] in observations(model.requests[-1])[0]
    assert approved_calls(tmp_path) == []


@pytest.mark.stores("sqlite")
async def test_an_ok_that_may_be_for_a_colleague_is_asked_about(bot, platform, tmp_path):
    asked = await platform.say("Send the note", chat="team", mention=True)
    await bot.settled()
    here = {"reply_to": asked} if platform.name == "slack" else {"chat": "team"}
    await platform.say("lunch at noon", user="bob", **here)
    await bot.settled()
    await platform.say("ok", **here)
    await platform.answer("could not tell")
    await bot.settled()
    assert approved_calls(tmp_path) == []
    await platform.say("ok", **here)
    assert await platform.answer("Result: sent")


@pytest.mark.stores("sqlite")
async def test_never_mind_stops_what_is_under_way_and_is_otherwise_a_message(bot, platform, model):
    asked = await platform.say("Send the note")
    await bot.settled()
    await platform.say("deixa pra lá", reply_to=asked)
    await platform.answer("Parei.")
    model.script = lambda request: "As you like."
    await platform.say("never mind", reply_to=asked)
    assert await platform.answer("As you like.")


@pytest.mark.stores("sqlite")
async def test_a_reminder_or_a_question_is_not_saved_as_a_note(bot, platform, model):
    model.script = lambda request: "Heard."
    for text in ("lembrar de pagar a conta amanhã", "Remember the Alamo, when was it"):
        await platform.say(text)
        await bot.settled()
    assert (texts(platform), bot.query("SELECT * FROM notes")) == (["Heard."] * 2, [])


@pytest.mark.stores("sqlite")
async def test_the_model_knows_the_time_the_place_and_its_limits(bot, platform, model):
    model.script = steps(SUM, "Done")
    if platform.name == "slack":
        platform.person("alice", tz="Pacific/Kiritimati")
    else:
        bot.query(f"INSERT INTO memory VALUES ('zone:telegram:{platform.user_id('alice')}', 'Pacific/Kiritimati')")
    await platform.say("What time is it?", chat="team", mention=True)
    await bot.settled()
    first, second = (request["messages"] for request in model.requests)
    system, question = (message["content"] for message in first)
    told = datetime.fromisoformat(re.match(r"\[Now: \w+ (.*\+14:00), Pacific/Kiritimati\]\n", question)[1])
    assert abs(datetime.now(ZoneInfo("UTC")) - told).total_seconds() < 180
    assert f"You are in {'a Slack channel' if platform.name == 'slack' else 'a Telegram group'}" in system
    assert "only through your tools" in system
    assert second[:2] == first and not re.search(r"\d:\d\d", system), "a provider's cache holds"


@pytest.mark.stores("sqlite")
async def test_an_unknown_zone_is_said_to_be_and_the_time_passes_the_checks(bot, platform, model):
    def tell_the_time(request):
        told = datetime.fromisoformat(re.match(r"\[Now: \w+ (.*), asker's zone", request["messages"][1]["content"])[1])
        return f"It is {told:%-I:%M %p} on {told:%A, %-d %B %Y}."

    model.script = tell_the_time
    if platform.name == "slack":
        platform.person("alice", tz="Mars/Olympus_Mons")
    await platform.say("What time is it?")
    await bot.settled()
    assert re.fullmatch(r"It is [^⚠]*", platform.bot_messages()[0].text) and len(model.requests) == 1
