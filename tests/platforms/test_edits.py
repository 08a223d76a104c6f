"""An edit that adds a mention is a question, unless the message has been answered."""

import pytest

from tests.harness import texts


def naming_us(platform, text):
    return f"@{'threadcite' if platform.name == 'slack' else platform.username} {text}"


async def test_a_mention_added_by_an_edit_is_answered_once(bot, platform):
    said = await platform.say("ping", chat="team")
    await platform.edit(said, "ping?")
    await bot.settled()
    assert not platform.bot_messages()
    await platform.edit(said, naming_us(platform, "ping"))
    await bot.settled()
    await bot.restart()
    await platform.edit(said, naming_us(platform, "Ping!"))
    await bot.settled()
    assert texts(platform) == ["Answer to ping"]


async def test_a_remark_that_was_overheard_in_our_thread_can_be_edited_into_a_question(bot, platform):
    asked = await platform.say("ping", chat="team", mention=True)
    await bot.settled()
    remark = await platform.say("pong", user="bob", reply_to=asked)
    await bot.settled()
    await platform.edit(remark, naming_us(platform, "pong"))
    await bot.settled()
    assert texts(platform) == ["Answer to ping", "Answer to pong"]


async def test_what_was_answered_without_a_mention_is_not_answered_again_when_it_gains_one(bot, platform):
    private = await platform.say("one")
    await platform.say("two", chat="team", mention=True)
    follow_up = await platform.say("three", reply_to=await platform.answer("two"))
    await bot.settled()
    for message in (private, follow_up):
        await platform.edit(message, naming_us(platform, message.text))
    await bot.settled()
    assert sorted(texts(platform)) == ["Answer to one", "Answer to three", "Answer to two"]


@pytest.mark.stores("sqlite")
async def test_an_edit_of_a_message_too_old_for_its_answer_to_be_on_record_is_ignored(bot, platform):
    long_ago = {"at": 1e9} if platform.name == "slack" else {"date": 10**9}
    await platform.edit(await platform.say("ping", chat="team", **long_ago), naming_us(platform, "ping"))
    await bot.settled()
    assert not platform.bot_messages()
