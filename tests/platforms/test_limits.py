"""One person, one message or one model turn meets a limit, and is told."""

import asyncio

import pytest

from tests.harness import after, echo, last_question, observations, prompt_text, steps, texts, visible
from tests.platforms.replies import ASK, SUM
from tests.standins.openai import failure
from threadcite.runtime import intake, stored_thread


async def stored(platform):
    await platform.until(lambda: not platform.unacknowledged, timeout=60)


async def test_of_hundreds_of_calls_twenty_are_made_and_the_model_is_told(bot, platform, model):
    model.script = steps([("calculate", {"expression": f"{n} + 1"}) for n in range(300)], "Done.")
    await platform.say("ping")
    await bot.settled()
    results = observations(model.requests[-1])
    assert (len(results), texts(platform)) == (20, ["Done."])
    assert "280 more were not" in results[-1]


@pytest.mark.parametrize(("chars", "taken"), [(10, stored_thread.MOST_ADDED), (3_000, 16)], ids=["many", "long"])
async def test_what_one_run_cannot_take_in_is_answered_separately(bot, platform, model, chars, taken):
    gate = asyncio.Event()
    first = steps(after(gate, SUM), "Done.")
    model.script = lambda request: (echo if "Done." in prompt_text(request) else first)(request)
    asked = await platform.say("ping")
    await platform.until(lambda: model.requests)
    for n in range(taken + 1):
        await platform.say(f"added{n:02}".ljust(chars, "!"), reply_to=asked)
        await stored(platform)
    gate.set()
    await bot.settled(timeout=60)
    assert prompt_text(model.requests[1]).count("!" * (chars - 7)) == taken
    assert "will be answered separately" in last_question(model.requests[1])
    answer, *later = platform.bot_messages()
    assert "will be answered separately" in visible(answer)
    assert [message.text[:17] for message in later] == [f"Answer to added{taken}"]


async def test_past_their_backlog_a_person_is_told_once_and_can_still_stop(bot, platform, model, monkeypatch):
    monkeypatch.setattr(intake, "MOST_WAITING", 5)
    model.script = lambda request: (echo if last_question(request) == "ping" else after(asyncio.Event(), ""))(request)
    asked = await platform.say("first")
    for n in range(12):
        await stored(platform)
        await platform.say(f"more {n}", reply_to=asked)
    await platform.say("ping", user="bob")
    await platform.answer("Answer to ping")
    await platform.answer("5 of your messages are still waiting")
    await platform.until(lambda: len(bot.query("SELECT 1 FROM inbox")) == 5)
    await platform.say("stop", reply_to=asked)
    await bot.settled()
    assert [message.text[:8] for message in platform.bot_messages("@alice")] == ["5 of you", "Stopped."]


async def test_a_stranger_is_refused_once_and_again_after_a_while(bot, platform, model):
    await bot.restart(THREADCITE_ALLOW=f"{platform.name}:{platform.user_id('alice')}")
    for n in range(12):
        await platform.say(f"hello {n}", user="mallory")
    await bot.settled()
    await bot.restart()
    await platform.say("hello?", user="mallory")
    await platform.say("hello", user="trent")
    await bot.settled()
    assert [message.chat for message in platform.bot_messages()] == ["@mallory", "@trent"]
    bot.query("UPDATE seen SET at = at - 601")
    await platform.say("hello again", user="mallory")
    await bot.settled()
    assert (len(platform.bot_messages("@mallory")), model.requests) == (2, [])


async def test_someone_taken_off_the_list_is_not_answered_what_was_begun_or_waiting(bot, platform, model):
    model.script = after(asyncio.Event(), "")
    asked = await platform.say("begun")
    await platform.say("hello", user="bob")
    await platform.until(
        lambda: len(model.requests) == len(bot.query("SELECT 1 FROM inbox WHERE receipt != '{}'")) == 2
    )
    await platform.say("waiting", reply_to=asked)
    await stored(platform)
    await bot.stop()
    model.script = echo
    await bot.start(THREADCITE_ALLOW=f"{platform.name}:{platform.user_id('bob')}")
    await bot.settled()
    assert (texts(platform), len(model.requests)) == (["Answer to hello"], 3)


async def test_a_question_that_fails_through_no_fault_of_the_asker_is_free(bot, platform, model):
    await bot.restart(THREADCITE_DAILY_QUESTIONS_PER_PERSON="1", THREADCITE_DAILY_QUESTIONS="1")

    def refuse(request):
        return failure(401, "Incorrect API key provided.", "invalid_api_key")

    for script in (refuse, steps(SUM, refuse), lambda request: "", steps(ASK, refuse)):
        model.script = script
        await platform.say("ping")
        await bot.settled()
    await platform.tap(await platform.answer("Which Mercury?"), "planet")
    await bot.settled()
    assert not any("daily limit" in text for text in texts(platform))
    model.script = lambda request: failure(400, "It was flagged by moderation.")
    for _ in range(2):
        await platform.say("something nasty")
        await bot.settled()
    assert ["content filter" in texts(platform)[-2], "daily limit" in texts(platform)[-1]] == [True, True]


async def test_a_question_to_which_the_model_never_replies_is_free(bot, platform, model, monkeypatch):
    monkeypatch.setattr("threadcite.loop.budget._LEAST_CLOSING_SECONDS", 0.1)
    await bot.restart(THREADCITE_TIMEOUT="0.2")
    model.script = after(asyncio.Event(), "")
    await platform.say("ping")
    await bot.settled()
    assert bot.query("SELECT questions FROM usage") == [(0,), (0,)]
