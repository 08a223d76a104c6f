"""A group's window of recent talk: who turns it on, whose words it holds, and where they never go."""

import time

import pytest

from tests.harness import prompt_text, texts

on_sqlite = pytest.mark.stores("sqlite")


@pytest.fixture
def platform(telegram):
    telegram.admins["team"].add("alice")
    return telegram


async def say(bot, platform, text, user="alice", **more):
    message = await platform.say(text, user, **{"chat": "team"} | more)
    await bot.settled()
    return message


async def turn_on(bot, platform, *agreeing):
    await say(bot, platform, "/context on", mention=True)
    notice = await platform.answer("Context is on")
    for user in agreeing:
        await platform.tap(notice, "I agree", user)
    await bot.settled()
    return notice


async def prompt_for(bot, platform, model, question="is that true?", **more):
    await say(bot, platform, question, mention=True, **more)
    return prompt_text(model.requests[-1])


async def test_it_holds_only_consenting_words_and_only_in_memory(process, platform, model):
    await process.start()
    await say(process, platform, "Too early", "bob")
    await turn_on(process, platform, "bob")
    await say(process, platform, "Herons sleep standing", "bob")
    await say(process, platform, "Storks do too", "carol")
    await say(process, platform, "So do cranes")
    prompt = await prompt_for(process, platform, model)
    assert "Bob: Herons sleep standing" in prompt
    assert [word for word in ("Too early", "Storks", "cranes") if word in prompt] == []
    assert b"Herons" not in process.stored_bytes() + process.log.read_bytes()

    await process.kill()
    await process.start()
    await say(process, platform, "Owls do not", "bob")
    prompt = await prompt_for(process, platform, model)
    assert "Owls" in prompt and "Herons" not in prompt


@on_sqlite
async def test_it_ends_at_twenty_messages_or_fifteen_minutes_and_keeps_topics_apart(bot, platform, model):
    await turn_on(bot, platform, "bob")
    await say(bot, platform, "stale", "bob", date=int(time.time()) - 901)
    await say(bot, platform, "fading", "bob", date=int(time.time()) - 899)
    await say(bot, platform, "elsewhere", "bob", topic=7)
    origin = {"type": "hidden_user", "date": 1, "sender_user_name": "Dora"}
    await say(bot, platform, "borrowed", "bob", forward_origin=origin)
    await platform.wait(lambda: False, 1.1)
    assert "Bob:" not in await prompt_for(bot, platform, model)
    said = [await platform.say(f"line {n}.", "bob", "team") for n in range(21)]
    await platform.edit(said[5], "line five.")
    prompt = await prompt_for(bot, platform, model)
    assert (prompt.count("Bob: line"), "line 0." in prompt, "line 4.\nBob: line five." in prompt) == (20, False, True)
    assert "Bob:" not in await prompt_for(bot, platform, model, "How tall is the Eiffel Tower?")


@pytest.mark.parametrize("ending", ["tap", "/context retirar", "/context off", "/forget"])
async def test_the_words_go_at_once(bot, platform, model, ending):
    notice = await turn_on(bot, platform)
    await say(bot, platform, "/context agree", "bob", mention=True)
    await say(bot, platform, "Herons sleep standing", "bob")
    assert "Herons" in await prompt_for(bot, platform, model)
    if ending == "tap":
        await platform.tap(notice, "Withdraw", "bob")
    else:
        await say(bot, platform, ending, "bob" if "retirar" in ending else "alice", mention=True)
    if ending == "/context off":
        await turn_on(bot, platform)
    await say(bot, platform, "Owls do not", "bob")
    prompt = await prompt_for(bot, platform, model)
    assert ("Herons" in prompt, "Owls" in prompt) == (False, ending == "/forget")


@on_sqlite
async def test_who_can_turn_it_on_and_where(bot, platform):
    async def reply(**more):
        await say(bot, platform, "/context on", mention=True, **more)
        return texts(platform)[-1]

    assert "Only an administrator" in await reply(user="bob")
    assert "is for groups" in await reply(chat="@alice")
    platform.fail("getChatAdministrators", 502)
    assert "Try again" in await reply()
    platform.privacy = True
    assert "Privacy mode" in await reply()
    assert not bot.query("SELECT * FROM windows")
    platform.admins["team"].add(None)
    assert "Context is on" in await reply(**platform.anonymously("team"))
    await bot.restart(THREADCITE_ALLOW="telegram:1")
    platform.admins["other"].add("alice")
    assert "Context is on" not in await reply(chat="other")
