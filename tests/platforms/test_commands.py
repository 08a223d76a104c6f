"""The commands, as plain words: the form that works on every platform."""

import asyncio
import re

import pytest

from tests.harness import after, bare, echo, prompt_text, steps, texts, visible
from threadcite.runtime.commands import parse


async def reply(bot, platform, text, **where):
    await platform.say(text, **where)
    await bot.settled()
    return bare(visible(platform.bot_messages()[-1]))


@pytest.mark.parametrize(
    ("word", "expected"), [("help", "Ask me a question"), ("Ajuda", "Faça uma pergunta"), ("說明", "問我問題吧")]
)
async def test_help_comes_in_the_language_of_the_word(bot, platform, model, word, expected):
    assert expected in await reply(bot, platform, word)
    assert not model.requests


async def test_commands_are_shown_as_they_must_be_typed_in_a_group(bot, platform):
    slash = "/" if platform.name == "telegram" else ""
    listed = await reply(bot, platform, "help", chat="team", mention=True)
    assert (f"{slash}digests" in listed, "/ask" in listed) == (True, bool(slash))
    await reply(bot, platform, "remember to `stop` at five")
    notes = await reply(bot, platform, "remember")
    assert "to `stop` at five" in notes
    assert re.search(r"first: `?(/?)remember delete 1", notes)[1] == slash


async def test_a_question_that_begins_with_a_command_word_is_a_question(bot, platform):
    for text in ("new cars in 2025", "remember when it rained?", "Remember the Alamo? Tell me about it."):
        assert await reply(bot, platform, text) == f"Answer to {text}"


async def test_a_question_that_was_taken_for_a_note_is_told_the_way_back(bot, platform):
    await reply(bot, platform, "remember one")
    noted = await reply(bot, platform, "Remember the Alamo")
    assert "To ask instead" in noted
    assert "Deleted note 2" in await reply(bot, platform, re.search(r"/?remember delete \d", noted)[0])


async def test_new_leaves_the_history_behind(bot, platform, model):
    first = await platform.say("the code word is heron", chat="team", mention=True)
    answer = await platform.answer("heron")
    assert "Only the person" in await reply(bot, platform, "new", user="bob", reply_to=first, mention=True)
    assert "afresh" in await reply(bot, platform, "new", reply_to=answer, mention=True)
    await reply(bot, platform, "which word?", reply_to=platform.bot_messages()[-1], mention=True)
    assert "heron" not in prompt_text(model.requests[-1])


async def test_stop_ends_a_run_whose_model_never_answers(bot, platform, model):
    model.script = after(asyncio.Event(), "")
    asked = await platform.say("slow", chat="team", mention=True)
    (placeholder,) = await platform.until(platform.bot_messages)
    await platform.until(lambda: model.requests)
    await platform.say("stop", user="bob", reply_to=placeholder, mention=True)
    await platform.answer("Only the person who asked")
    assert not placeholder.deleted
    assert await reply(bot, platform, "stop", reply_to=placeholder) == "Stopped."
    assert placeholder.deleted

    model.script = echo
    assert await reply(bot, platform, "next", reply_to=asked, mention=True) == "Answer to next"


async def test_stop_outside_the_thread_and_right_behind_the_question_still_stops_it(bot, platform, model):
    model.script = after(asyncio.Event(), "")
    await platform.say("slow")
    await platform.say("stop")
    await bot.settled()
    assert texts(platform) == ["Stopped."]


async def test_trace_and_usage(bot, platform, model):
    await bot.restart(THREADCITE_DAILY_QUESTIONS_PER_PERSON="5")
    model.script = steps([("calculate", {"expression": "2+2"}), ("calculate", {"expression": "1/0"})], "Four")
    await reply(bot, platform, "sums")
    trace = await reply(bot, platform, "trace")
    assert "✓ Calculating: 2+2" in trace
    assert "✗ Calculating: 1/0" in trace
    assert "Model calls: 2. Tokens: 220." in trace
    assert "Questions: 1 / 5. Tokens: 220." in await reply(bot, platform, "usage")
    assert "Questions: 0 / 5. Tokens: 0." in await reply(bot, platform, "usage", user="bob")


async def test_personal_notes_stay_out_of_groups_and_channel_notes_stay_in_theirs(bot, platform, model):
    await reply(bot, platform, "remember I am diabetic")
    await reply(bot, platform, "remember we cover the EU, in euros", chat="team", mention=True)
    for where, expected in [
        ({}, {"diabetic"}),
        ({"chat": "team", "mention": True}, {"euros"}),
        ({"chat": "team", "mention": True, "user": "bob"}, {"euros"}),
        ({"chat": "other", "mention": True}, set()),
        ({"user": "bob"}, set()),
    ]:
        await reply(bot, platform, "ping", **where)
        assert {word for word in ("diabetic", "euros") if word in prompt_text(model.requests[-1])} == expected
    assert "diabetic" not in await reply(bot, platform, "remember", chat="team", mention=True)


async def test_notes_can_be_listed_and_deleted(bot, platform):
    await reply(bot, platform, "remember one")
    await reply(bot, platform, "記住：兩個")
    assert "1. one\n2. 兩個" in await reply(bot, platform, "remember")
    assert "no note 3" in await reply(bot, platform, "remember delete 3")
    assert "no note 4" in await reply(bot, platform, "remember cancel 4")
    await reply(bot, platform, "lembrar apagar 1")
    assert "1. 兩個" in await reply(bot, platform, "remember")
    assert "300 characters" in await reply(bot, platform, "remember " + "x" * 301)


async def test_forget_erases_the_bytes_and_only_the_starter_may(bot, platform, model):
    await platform.say("the code word is heron", chat="team", mention=True)
    answer = await platform.answer("heron")
    await reply(bot, platform, "an unrelated egret")
    assert "Only the person" in await reply(bot, platform, "forget", user="bob", reply_to=answer, mention=True)
    assert b"heron" in bot.stored_bytes()
    assert "erased" in await reply(bot, platform, "forget", reply_to=answer, mention=True)
    assert b"heron" not in bot.stored_bytes()
    assert b"egret" in bot.stored_bytes()
    assert "Questions: 2." in await reply(bot, platform, "usage")


async def test_forget_with_more_words_erases_nothing(bot, platform):
    first = await platform.say("the code word is heron")
    await bot.settled()
    assert "send it alone" in await reply(bot, platform, "/forget note 1", reply_to=first)
    assert bot.query("SELECT 1 FROM events")


async def test_forget_during_a_run_stops_it_and_leaves_nothing(bot, platform, model):
    model.script = after(asyncio.Event(), "")
    asked = await platform.say("the code word is heron")
    await platform.until(lambda: model.requests)
    assert "erased" in await reply(bot, platform, "forget", reply_to=asked)
    assert b"heron" not in bot.stored_bytes()


async def test_standing_instructions_reach_the_model(bot, platform, model):
    await bot.restart(THREADCITE_INSTRUCTIONS="Use metric units.")
    await reply(bot, platform, "ping")
    assert "Use metric units." in model.requests[0]["messages"][0]["content"]


async def test_forget_covers_what_new_left_behind_and_is_not_undone_by_the_next_message(bot, platform, model):
    first = await platform.say("the code word is heron")
    await bot.settled()
    where = {"reply_to": first} if platform.name == "slack" else {}
    for text in ("new", "forget", "hello again"):
        await reply(bot, platform, text, **where)
    assert "heron" not in prompt_text(model.requests[-1])
    assert b"heron" not in bot.stored_bytes()


async def test_new_with_a_question_asks_it_afresh(bot, platform):
    assert await reply(bot, platform, "/new ping") == "Answer to ping"


async def test_stop_reaches_a_run_that_began_before_new(bot, platform, model):
    model.script = after(asyncio.Event(), "")
    first = await platform.say("slow")
    await platform.until(lambda: model.requests)
    await platform.say("new", reply_to=first)
    await platform.answer("afresh")
    assert await reply(bot, platform, "stop", reply_to=first) == "Stopped."


@pytest.mark.parametrize(("text", "name"), [("Sources?", "sources"), ("forget?", None), ("New?", None)])
def test_a_question_mark_spoils_only_a_command_that_changes_something(text, name):
    command = parse(text)
    assert (command and command.name) == name
