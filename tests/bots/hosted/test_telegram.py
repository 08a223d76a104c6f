"""What a python-telegram-bot application keeps, and what the assistant takes."""

import asyncio

import pytest
from telegram import Update
from telegram.ext import (
    ApplicationHandlerStop,
    CommandHandler,
    ConversationHandler,
    Defaults,
    MessageHandler,
    TypeHandler,
    filters,
)

from tests.bots.hosted.hosts import ASK, TelegramHost
from tests.harness import observations, steps
from threadcite_bots.telegram import mount


@pytest.fixture
def host(telegram):
    return TelegramHost(telegram)


async def test_the_host_gets_all_that_is_not_said_to_the_assistant(host, telegram, assistant):
    host.catch_all()
    host.catch_all(group=1)
    async with host.running(mount(host.app, assistant, when=~filters.Regex("ticket"))):
        await telegram.say("ticket")
        await telegram.say("lunch?", chat="team")
        await telegram.say("ping", chat="team", mention=True)
        await telegram.answer("Answer to ping")
    assert [text for _, text in host.got] == ["ticket", "ticket", "lunch?", "lunch?"]
    assert len(telegram.bot_messages()) == 1


async def test_the_assistant_takes_a_rich_message_and_the_edit_that_mentions_it(host, telegram, assistant):
    async with host.running(mount(host.app, assistant)):
        await telegram.say("", rich_message={"blocks": [{"type": "paragraph", "text": "ping"}]})
        await telegram.edit(await telegram.say("pong", chat="team"), f"@{telegram.username} pong")
        await telegram.answer("Answer to ping")
        await telegram.answer("Answer to pong")
    assert len(telegram.bot_messages()) == 2


async def test_a_thumb_counts_if_the_host_asks_for_reactions(host, telegram, assistant):
    telegram.updates.allowed = ["message", "message_reaction"]
    async with host.running(mount(host.app, assistant)):
        await telegram.say("ping")
        answer = await telegram.answer("Answer to ping")
        await assistant.runtime.drained()
        await telegram.react(answer, "👎")
        assert await telegram.answer("What was wrong?")


async def test_the_host_keeps_its_commands_and_its_menu(host, telegram, assistant):
    host.app.add_handler(CommandHandler("help", host.noting("command")), group=3)
    host.app.add_handler(MessageHandler(filters.COMMAND, host.noting("unknown")), group=3)
    async with host.running(mount(host.app, assistant)):
        for text in ("/help", "/deploy now", "/stop", "/ask ping"):
            await telegram.say(text)
        await telegram.answer("Answer to ping")
        await assistant.runtime.drained()
    assert host.got == [("command", "/help"), ("unknown", "/deploy now")]
    assert len(telegram.bot_messages()) == 2
    assert not telegram.commands


async def test_the_hosts_gate_and_conversations_come_first(host, telegram, assistant, model):
    async def gate(update, context):
        if update.effective_user.username == "bob":
            raise ApplicationHandlerStop

    async def begin(update, context):
        return "naming"

    async def end(update, context):
        host.got.append(update.message.text)
        return ConversationHandler.END

    states = {"naming": [MessageHandler(filters.TEXT, end)]}
    host.app.add_handler(TypeHandler(Update, gate), group=-1)
    host.app.add_handler(ConversationHandler([CommandHandler("register", begin)], states, []))
    async with host.running(mount(host.app, assistant)):
        await telegram.say("let me in", user="bob")
        for text in ("/register", "Alice Liddell", "ping"):
            await telegram.say(text)
        await telegram.answer("Answer to ping")
        await assistant.runtime.drained()
    assert host.got == ["Alice Liddell"]
    assert len(model.requests) == 1


@pytest.mark.parametrize(
    "configure",
    [
        lambda builder: builder,
        lambda builder: builder.arbitrary_callback_data(True).defaults(Defaults(parse_mode="HTML", block=False)),
    ],
    ids=["plain", "with its own defaults"],
)
async def test_a_tap_reaches_the_assistant_after_a_restart(telegram, assistant, model, configure):
    model.script = steps(ASK, lambda request: observations(request)[-1])
    first, second = TelegramHost(telegram, configure), TelegramHost(telegram, configure)
    second.catch_all()
    async with first.running(mount(first.app, assistant)):
        await telegram.say("How big is Mercury?")
        question = await telegram.answer("Which Mercury?")
    async with second.running(mount(second.app, assistant, when=filters.Regex("Mercury"))):
        await telegram.tap(question, "planet")
        await telegram.answer("replied: planet")
    assert not second.got


@pytest.mark.stores("sqlite", "postgres")
async def test_a_reply_typed_to_the_whole_group_is_overheard(host, telegram, assistant, model):
    model.script = steps(ASK, lambda request: observations(request)[-1])
    host.catch_all()
    async with host.running(mount(host.app, assistant)):
        await telegram.say("How big is Mercury?", chat="team", mention=True)
        await telegram.answer("Which Mercury?")
        await telegram.say("the planet", chat="team")
        await telegram.answer("replied: the planet")
    assert host.got == [("any", "the planet")]


@pytest.mark.stores("sqlite", "postgres")
async def test_run_polling_runs_the_assistant_between_the_hosts_hooks(telegram, assistant):
    seen, loops = [], []

    async def hook(application):
        loops.append(asyncio.get_running_loop())
        seen.append(dict(application.handlers))

    host = TelegramHost(telegram, lambda builder: builder.post_init(hook).post_shutdown(hook))
    mount(host.app, assistant)
    polling = asyncio.create_task(asyncio.to_thread(host.app.run_polling, stop_signals=None))
    try:
        await telegram.say("ping")
        await telegram.answer("Answer to ping")
    finally:
        loops[0].call_soon_threadsafe(host.app.stop_running)
        await polling
    assert seen == [{}, {}]
