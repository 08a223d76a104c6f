"""Who may ask, how much, and what stays secret."""

import math

import pytest

from tests.harness import texts, visible
from tests.standins.openai import failure


async def test_someone_not_on_the_list_learns_only_their_id(bot, platform, model):
    await bot.restart(THREADCITE_ALLOW=f"{platform.name}:{platform.user_id('alice')}")
    await platform.say("my private business", user="mallory")
    await platform.say("help", user="mallory", chat="team", mention=True)
    await bot.settled()
    refusal = f"{platform.name}:{platform.user_id('mallory')}"
    assert [refusal in visible(message) for message in platform.bot_messages()] == [True, True]
    assert not model.requests
    assert b"private business" not in bot.stored_bytes()
    await platform.say("ping")
    assert await platform.answer("Answer to ping")


async def test_a_listed_chat_admits_its_members_there_only(bot, platform, model):
    await bot.restart(THREADCITE_ALLOW=f"{platform.name}:{platform.chat_id('team')}")
    await platform.say("here", chat="team", mention=True)
    await platform.say("elsewhere")
    await platform.say("just chatting", chat="other")
    await bot.settled()
    assert texts(platform, "team") == ["Answer to here"]
    assert "operator" in platform.bot_messages("@alice")[0].text
    assert not platform.bot_messages("other")


async def test_with_no_list_slack_admits_its_members_and_telegram_nobody(bot, platform):
    await bot.restart(THREADCITE_ALLOW="")
    await platform.say("ping")
    assert await platform.answer("Answer to ping" if platform.name == "slack" else "operator")


@pytest.mark.parametrize(
    ("setting", "value", "bob_too"),
    [
        ("THREADCITE_DAILY_QUESTIONS_PER_PERSON", "2", False),
        ("THREADCITE_DAILY_TOKENS_PER_PERSON", "200", False),
        ("THREADCITE_DAILY_QUESTIONS", "2", True),
        ("THREADCITE_DAILY_TOKENS", "200", True),
    ],
)
async def test_daily_caps_hold_across_a_restart(bot, platform, model, setting, value, bob_too):
    for text in ("one", "two"):
        await platform.say(text)
        await bot.settled()
    await bot.restart(**{setting: value})
    await platform.say("three")
    await platform.answer("daily limit")
    assert len(model.requests) == 2
    await platform.say("four", user="bob")
    assert await platform.answer("daily limit" if bob_too else "Answer to four", "@bob")


async def test_questions_asked_at_once_cannot_all_slip_under_a_cap(bot, platform, model):
    await bot.restart(THREADCITE_DAILY_QUESTIONS="3")
    for n in range(10):
        await platform.say("ping", user=f"user{n}")
    await bot.settled()
    assert len(model.requests) == 3
    assert len(platform.bot_messages()) == 10


async def test_no_secret_reaches_a_log_the_chat_or_the_store(process, platform, model):
    key = "sk-" + "s3cr3t" * 6
    secrets = [key, *(value for name, value in platform.env.items() if "TOKEN" in name)]
    model.script = lambda request: failure(401, f"Incorrect API key provided: {key}", "invalid_api_key")
    platform.fail("sendChatAction" if platform.name == "telegram" else "agents.sessions.setStatus", 500, math.inf)
    await process.start(OPENAI_API_KEY=key, THREADCITE_LOG_LEVEL="debug")
    await platform.say("are these good? " + " ".join(secrets))
    answer = await platform.answer("was refused")
    await process.stop()
    everything = process.log.read_text() + answer.text + str(model.requests) + process.stored_bytes().decode("latin-1")
    assert "bad_key" in everything
    assert [secret for secret in secrets if secret in everything] == []
