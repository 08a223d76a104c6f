"""What only Telegram has: slash commands, topics, albums, upgraded groups, and its webhook."""

import asyncio
import itertools

import pytest

from tests.harness import Bot, after, echo, free_port, last_question, observations, prompt_text, steps, texts, visible
from threadcite_bots import Settings, SetupError
from threadcite_bots.serving import serve

PRIVATE_TOOL = """
from threadcite import tool

@tool(private=True)
async def diary() -> str:
    "The asker's diary."
    return "Dentist at noon"
"""


@pytest.fixture
def platform(telegram):
    telegram.basic_groups = ["small"]
    return telegram


async def test_the_menu_is_published_and_typing_is_shown(bot, platform):
    await platform.until(lambda: len(platform.commands) == 3)
    assert list(platform.commands["default", ""]) == [
        "ask",
        "help",
        "research",
        "digests",
        "new",
        "stop",
        "sources",
        "trace",
        "usage",
        "remember",
        "notes",
        "stats",
        "forget",
        "context",
    ]
    assert "ajuda" in platform.commands["default", "pt"]
    await platform.say("ping")
    await bot.settled()
    assert platform.called("sendChatAction")[0]["action"] == "typing"


async def test_start_greets_in_the_apps_language(bot, platform):
    await platform.say("/start", language_code="pt-br")
    assert await platform.answer("Faça uma pergunta")


async def test_a_private_chat_is_one_thread_until_new(bot, platform, model):
    for text in ("the code word is heron", "which word?"):
        await platform.say(text)
        await bot.settled()
    assert "heron" in prompt_text(model.requests[-1])
    await bot.stop()
    await platform.say("/new")
    await platform.say("which word?")
    await bot.start()
    await bot.settled()
    assert len(model.requests) == 3
    assert "heron" not in prompt_text(model.requests[-1])


@pytest.mark.parametrize("where", [{}, {"chat": "team", "mention": True}], ids=["private", "forum"])
async def test_each_topic_is_answered_in_place_and_apart(bot, platform, model, where):
    await platform.say("heron", topic=5, **where)
    await bot.settled()
    await platform.say("egret", topic=6, **where)
    await bot.settled()
    assert [(message.text, message.thread) for message in platform.bot_messages()] == [
        ("Answer to heron", 5),
        ("Answer to egret", 6),
    ]
    assert "heron" not in prompt_text(model.requests[-1])


async def test_in_privacy_mode_ask_and_replies_work_and_other_bots_commands_are_left_alone(bot, platform):
    await platform.say("/help@another_bot", chat="team")
    await platform.say("/roll 6", chat="team")
    platform.privacy = True
    await platform.say("/ask unheard, as the bot has not posted here", chat="team")
    await platform.say("/ask ping", chat="team", mention=True)
    await platform.say("pong", reply_to=await platform.answer("ping"))
    await bot.settled()
    await platform.say("/ask again", chat="team")
    await bot.settled()
    assert texts(platform) == ["Answer to ping", "Answer to pong", "Answer to again"]


async def test_a_mention_after_an_emoji_or_before_chinese_is_found_and_removed(bot, platform, model):
    await platform.say(f"🎉🎉 @{platform.username} 台北101多高？", chat="team")
    await bot.settled()
    assert last_question(model.requests[0]) == "Alice: 🎉🎉 台北101多高？"


async def test_an_album_is_one_message(bot, platform, model):
    model.script = ["Three cats."]
    await bot.stop()  # So that they come in one batch, however slow the machine.
    for n, caption in enumerate(("", "what are these?", "")):
        await platform.say(caption, media_group_id="77", **platform.attach("", b"jpeg %d" % n, "image/jpeg"))
    await bot.start()
    await bot.settled()
    assert texts(platform) == ["Three cats."]
    assert [part["type"] for part in last_question(model.requests[0])].count("image_url") == 3


async def test_a_group_that_becomes_a_supergroup_keeps_its_access_notes_and_answer(bot, platform, model):
    await bot.restart(THREADCITE_ALLOW=f"telegram:{platform.chat_id('small')}")
    await platform.say("/remember prices in euros", chat="small")
    await bot.settled()
    gate = asyncio.Event()
    model.script = after(gate, echo)
    await platform.say("before", chat="small", mention=True)
    await platform.until(lambda: len(platform.bot_messages()) == 2)
    await platform.migrate("small")
    gate.set()
    assert (await platform.answer("Answer to before")).chat_id == platform.chat_id("small")
    await platform.say("after", chat="small", mention=True)
    await platform.answer("Answer to after")
    assert "prices in euros" in prompt_text(model.requests[-1])


async def test_update_ids_may_begin_again_lower(bot, platform):
    await platform.say("one")
    await bot.settled()
    platform.updates.ids = itertools.count(7)
    await platform.say("two")
    assert await platform.answer("Answer to two")


async def test_a_leftover_webhook_is_removed_without_losing_its_updates(bot, platform):
    await bot.stop()
    platform.updates.set_webhook("https://example.com/old", None, None, False)
    await platform.say("ping")
    await bot.start()
    assert await platform.answer("Answer to ping")


async def test_by_webhook_with_the_secret_token_checked(env, platform, model):
    port = free_port()
    url = f"http://127.0.0.1:{port}/hooks/tele%20gram"
    bot = await Bot(env | {"TELEGRAM_WEBHOOK_URL": url, "THREADCITE_WEBHOOK_PORT": str(port)}, platform).start()
    asked = await platform.say("ping")
    await platform.answer("Answer to ping")
    forged = {"update_id": 1, "message": asked.raw | {"message_id": 5}}
    for headers in ({}, {"X-Telegram-Bot-Api-Secret-Token": "guess"}):
        async with platform.http.post(url, json=forged, headers=headers) as response:
            assert response.status == 401
    await bot.settled()
    assert len(model.requests) == 1
    assert not platform.called("getUpdates")
    await bot.stop()


async def test_in_a_group_a_reply_to_ones_own_question_steers_its_run(bot, platform, model):
    gate = asyncio.Event()
    model.script = steps(after(gate, [("calculate", {"expression": "1+1"})]), echo)
    asked = await platform.say("price of Compal", chat="team", mention=True)
    await platform.until(lambda: model.requests)
    await platform.say("no, Quanta", reply_to=asked)
    await platform.until(lambda: not platform.unacknowledged)
    gate.set()
    await bot.settled()
    assert texts(platform) == ["Answer to no, Quanta"]


async def test_a_path_is_not_a_command(bot, platform, model):
    await platform.say("/etc/hosts is what?")
    await bot.settled()
    assert last_question(model.requests[0]) == "/etc/hosts is what?"


@pytest.mark.stores("sqlite")
@pytest.mark.parametrize(("channel", "name"), [(None, "team"), ("news", "news")], ids=["admin", "channel"])
async def test_someone_anonymous_is_answered_and_types_their_choice(bot, platform, model, channel, name):
    await bot.restart(THREADCITE_ALLOW=f"telegram:{platform.chat_id('team')}")
    ask = [("parameter_query", {"question": "Which Mercury?", "options": ["planet", "@element"]})]
    model.script = steps(ask, lambda request: observations(request)[-1])
    masked = platform.anonymously("team", channel)
    await platform.say("/ask How big is Mercury?", **masked)
    await bot.settled()
    (question,) = platform.bot_messages()
    assert (visible(question), question.buttons) == ("Which Mercury?\n\n• planet\n• @element", [])
    assert last_question(model.requests[0]) == f"{name}: How big is Mercury?"
    await platform.say("planet", reply_to=question, **masked)
    assert await platform.answer("replied: planet")


@pytest.mark.stores("sqlite")
async def test_a_private_result_for_someone_anonymous_is_sent_nowhere(bot, platform, model, tmp_path):
    (tmp_path / "diary.py").write_text(PRIVATE_TOOL)
    await bot.restart(THREADCITE_TOOL_FILES=str(tmp_path / "diary.py"))
    model.script = steps([("diary", {})], "Done")
    await platform.say("/ask what is on today?", **platform.anonymously("team"))
    await bot.settled()
    assert "could not be reached privately" in observations(model.requests[-1])[0]
    assert "Dentist" not in str(platform.calls)


@pytest.mark.stores("sqlite")
async def test_the_copy_of_a_linked_channels_post_is_no_question(bot, platform):
    await platform.say("is our bot", mention=True, is_automatic_forward=True, **platform.anonymously("team", "news"))
    await bot.settled()
    assert not platform.bot_messages()


@pytest.mark.stores("sqlite")
async def test_the_webhook_cannot_take_slacks_route(env, platform, caplog):
    with pytest.raises(SetupError):
        await serve(Settings.from_env(env | platform.env | {"TELEGRAM_WEBHOOK_URL": f"{platform.url}/slack/events"}))
    assert "give TELEGRAM_WEBHOOK_URL another" in caplog.text


async def test_a_command_in_a_group_may_have_a_capital_or_punctuation(bot, platform):
    for text in ("/Ask one", "/ask: two", "/ask，three", "/usage."):
        await platform.say(text, chat="team")
        await bot.settled()
    *answers, usage = (message.text for message in platform.bot_messages())
    assert (answers, "Questions: 3" in usage) == (["Answer to one", "Answer to two", "Answer to three"], True)
