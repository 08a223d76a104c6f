"""Who is answered, where, and with what in view."""

import asyncio

import pytest

from tests.harness import after, bare, echo, last_question, prompt_text, steps, texts
from threadcite.runtime import intake, run_starter

pytestmark = pytest.mark.quick


async def test_a_private_message_is_answered_once_in_its_thread(bot, platform):
    asked = await platform.say("ping")
    await bot.settled()
    (answer,) = platform.bot_messages()
    assert (bare(answer.text), answer.chat) == ("Answer to ping", "@alice")
    assert answer.thread == (asked.id if platform.name == "slack" else None)


async def test_a_mention_gets_one_run_and_one_visible_answer(bot, platform, model):
    asked = await platform.say("ping", chat="team", mention=True)
    await bot.settled()
    (answer,) = platform.bot_messages()
    assert (bare(answer.text), answer.reply_to) == ("Answer to ping", asked.id)
    assert len(model.requests) == 1
    assert last_question(model.requests[0]) == "Alice: ping"


async def test_a_follow_up_sees_its_thread_after_a_restart(bot, platform, model):
    await platform.say("the code word is heron", chat="team", mention=True)
    answer = await platform.answer("heron")
    await bot.restart()
    await platform.say("which word?", reply_to=answer)
    await platform.answer("which word?")
    assert [m["role"] for m in model.requests[-1]["messages"]] == ["system", "user", "assistant", "user"]
    assert "heron" in prompt_text(model.requests[-1])


async def test_no_thread_sees_another(bot, platform, model):
    await platform.say("the code word is heron", chat="team", mention=True)
    await bot.settled()
    await platform.say("which word?", chat="team", mention=True)
    await platform.say("which word?")
    await platform.say("which word?", user="bob")
    await bot.settled()
    assert len(model.requests) == 4
    assert not any("heron" in prompt_text(request) for request in model.requests[1:])


async def test_a_mention_under_a_post_reads_it_with_its_author(bot, platform, model):
    post = await platform.say("Revenue grew 12% & costs <fell>", user="bob", chat="team")
    await platform.say("is this right?", reply_to=post, mention=True)
    await platform.answer("is this right?")
    assert "Bob: Revenue grew 12% & costs <fell>" in last_question(model.requests[0])


async def test_people_talking_and_bots_get_no_reply(bot, platform, model):
    asked = await platform.say("ping", chat="team", mention=True)
    answer = await platform.answer("ping")
    await platform.say("lunch?", user="bob", chat="team")
    await platform.say("ok", user="otherbot", reply_to=answer, mention=True, bot=True)
    aside = await platform.say("interesting", user="bob", reply_to=asked)
    await platform.say("is it not?", reply_to=aside)
    await bot.settled()
    assert platform.bot_messages() == [answer]
    assert len(model.requests) == 1


async def test_two_people_in_one_thread_each_get_their_own_answer_in_order(bot, platform, model):
    gate = asyncio.Event()
    model.script = steps([("calculate", {"expression": "1+1"})], after(gate, echo))
    first = await platform.say("first", chat="team", mention=True)
    await platform.until(lambda: model.requests)
    await platform.say("second", user="bob", reply_to=first, mention=True)
    await platform.until(lambda: not platform.unacknowledged)
    gate.set()
    await bot.settled()
    assert texts(platform) == ["Answer to first", "Answer to second"]


async def test_a_slow_thread_does_not_hold_up_another(bot, platform, model):
    model.script = lambda request: after(asyncio.Event(), "")(request) if "slow" in last_question(request) else "quick"
    await platform.say("slow")
    await platform.say("other", user="bob")
    assert await platform.answer("quick", "@bob")


async def test_a_correction_steers_the_run(bot, platform, model):
    gate = asyncio.Event()
    model.script = steps(after(gate, [("calculate", {"expression": "1+1"})]), echo)
    asked = await platform.say("price of Compal")
    await platform.until(lambda: model.requests)
    await platform.say("no, Quanta", reply_to=asked)
    await platform.until(lambda: not platform.unacknowledged)
    gate.set()
    await bot.settled()
    assert texts(platform) == ["Answer to no, Quanta"]
    assert "price of Compal" in prompt_text(model.requests[-1])


async def test_a_correction_too_late_to_steer_starts_the_next_run(bot, platform, model):
    gate = asyncio.Event()
    model.script = after(gate, echo)
    asked = await platform.say("Compal")
    await platform.until(lambda: model.requests)
    await platform.say("no, Quanta", reply_to=asked)
    await platform.until(lambda: not platform.unacknowledged)
    gate.set()
    await bot.settled()
    assert texts(platform) == ["Answer to Compal", "Answer to no, Quanta"]


async def test_a_split_paste_is_one_message(bot, platform, model, monkeypatch):
    for module in (intake, run_starter):  # However slow the machine, the pieces are in time.
        monkeypatch.setattr(module, "PIECE_SECONDS", 10)
    await bot.restart()
    model.script = ["One answer"]
    await platform.say("a" * 3900, chat="team", mention=True)
    await platform.say("b" * 3900, chat="team")
    await platform.say("the end", chat="team")
    await bot.settled()
    assert texts(platform) == ["One answer"]
    assert last_question(model.requests[0]) == f"Alice: {'a' * 3900}\n{'b' * 3900}\nthe end"


async def test_a_bare_mention_gets_help_and_no_model_call(bot, platform, model):
    await platform.say("", chat="team", mention=True)
    await platform.answer("Ask me a question")
    assert not model.requests


async def test_a_recording_that_the_model_cannot_take_is_said_to_be_unread(bot, platform, model):
    file = platform.attach("voice.ogg", b"OggS", "audio/ogg")
    await platform.say("", **file)
    await platform.answer("does not take")
    assert not model.requests
    await platform.say("what is this?", **file)
    assert "does not take" in (await platform.answer("Answer to")).text
