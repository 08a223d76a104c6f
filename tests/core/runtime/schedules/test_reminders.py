"""Reminders, from being set to being sent, on both platforms."""

import asyncio
import time
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.core.runtime.schedules.reminding import GROUP, ask, make_due, posts, script
from tests.harness import Bot, Worker, disk_full, observations, steps, visible
from tests.platforms.replies import Methods, containing
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram
from threadcite.runtime.schedules import listing, timer
from threadcite.store import Store
from threadcite_bots.config.settings import Settings

pytestmark = pytest.mark.stores("sqlite")
both_stores = pytest.mark.stores("sqlite", "postgres")
one_platform = pytest.mark.parametrize("platform", [Telegram], indirect=True)


@pytest.fixture
def env(env, model, monkeypatch):
    monkeypatch.setattr(timer, "TICK_SECONDS", 0.05)
    model.script = script
    return env | {"THREADCITE_CHECKS": "on"}


async def sent(bot, platform, ago=1):
    """What is posted once the reminders are due."""
    before = len(platform.messages)
    make_due(bot, ago)
    await platform.until(lambda: not bot.query("SELECT 1 FROM reminders"))
    await bot.settled()
    return platform.messages[before:]


async def test_it_needs_no_approval_and_comes_as_a_reply_to_its_asker_without_a_model(bot, platform, model):
    asked = await platform.say("set call Bob | PT1H", **GROUP)
    assert "⏰ call Bob · " in visible(await platform.answer("Set: "))
    await bot.settled()
    calls = len(model.requests)
    (post,) = await sent(bot, platform)
    assert (visible(post), post.chat, len(model.requests)) == ("⏰ Reminder: call Bob", "team", calls)
    assert (post.thread if platform.name == "slack" else post.reply_to) == asked.id

    await platform.say("Again, please", reply_to=post, mention=True)
    await platform.answer("Noted.")
    assert "call Bob" in str(model.requests[-1]["messages"])


async def test_one_for_everyone_is_approved_first_and_is_a_message_of_its_own(bot, platform):
    await platform.say("set stand-up | PT1H | everyone", **GROUP)
    question = await platform.answer("Post this for everyone here?")
    assert not bot.query("SELECT 1 FROM reminders")
    await platform.tap(question, "Approve")
    await platform.answer("Set: ")
    await bot.settled()
    (post,) = await sent(bot, platform)
    assert ("Set by" in post.text, post.thread in (None, post.id), post.reply_to) == (True, True, None)


async def test_a_local_time_is_in_the_askers_zone_which_is_asked_for_once_if_unknown(bot, platform):
    reply = await ask(bot, platform, "set tea | 2091-01-05T15:00")
    if platform.name == "telegram":
        assert "Which time zone" in reply
        reply = await ask(bot, platform, "Taipei")
    zone = {"slack": "Etc/UTC", "telegram": "Asia/Taipei"}[platform.name]
    assert f"tea · Fri 2091-01-05 15:00 ({zone})" in reply
    assert f"16:00 ({zone})" in await ask(bot, platform, "set cake | 2091-01-05T16:00")
    meant = [(datetime(2091, 1, 5, hour, tzinfo=ZoneInfo(zone)).timestamp(),) for hour in (15, 16)]
    assert bot.query("SELECT due FROM reminders ORDER BY due") == meant


@one_platform
async def test_a_zone_that_was_asked_for_lasts_until_the_approval(bot, platform):
    await platform.say("set stand-up | 2091-01-05T15:00 | everyone", **GROUP)
    await platform.say("São Paulo", reply_to=await platform.answer("Which time zone"), mention=True)
    await platform.tap(await platform.answer("Post this for everyone here?"), "Approve")
    assert "15:00 (America/Sao_Paulo)" in visible(await platform.answer("Set: "))


@one_platform
@pytest.mark.parametrize(
    ("asked", "shown", "late"),
    [
        ("lembrar de pagar a conta amanhã: set pagar a conta", "Lembrete: pagar a conta", "Chegou atrasado"),
        ("請記得明天提醒我這件事：set 繳電話費", "提醒：繳電話費", "這則提醒晚了"),
        ("请记得明天提醒我这件事：set 缴电话费", "提醒：缴电话费", "这条提醒晚了"),
    ],
)
async def test_it_speaks_the_askers_language_and_says_when_it_is_late(bot, platform, asked, shown, late):
    await ask(bot, platform, f"{asked} | PT1H")
    (post,) = await sent(bot, platform, ago=3 * 86_400)
    assert (shown in post.text, late in post.text) == (True, True)


async def test_its_text_stays_text_and_holds_only_links_that_were_given(bot, platform, model):
    text = "tell @channel *now* about https://acme.example/a_b"
    model.script = steps([("remind", {"text": text, "at": "PT1H"})], lambda request: request["messages"][-1]["content"])
    assert "only links that" in await ask(bot, platform, "Remind me", user="bob")
    await ask(bot, platform, "Remind me of https://acme.example/a_b")
    (post,) = await sent(bot, platform)
    assert ("@channel" in post.text, "@channel *now*" in visible(post)) == (False, True)
    assert post.links == ["https://acme.example/a_b"]


@one_platform
async def test_a_time_that_is_past_or_unreadable_sets_nothing(bot, platform, model):
    model.script = steps([("remind", {"text": "tea", "at": at}) for at in ("2001-01-05T15:00Z", "Friday at 3")], "No.")
    assert "⏰" not in await ask(bot, platform, "Remind me")
    past, unreadable = observations(model.requests[-1])
    assert ("has passed" in past, "at must be one of these" in unreadable) == (True, True)
    assert not bot.query("SELECT 1 FROM reminders")


@one_platform
async def test_the_models_own_wording_of_the_time_passes_the_checks(bot, platform, model):
    call = [("remind", {"text": "call the bank", "at": "2091-01-05T15:00 Asia/Taipei"})]
    model.script = steps(call, "I will remind you on Friday, 5 January 2091 at 3:00 PM to call the bank.")
    assert "⚠️" not in await ask(bot, platform, "Remind me that Friday afternoon to call the bank")
    assert len(model.requests) == 2


@one_platform
async def test_a_call_that_a_crash_left_unrecorded_is_made_again_unasked_and_sets_nothing_twice(
    bot, platform, database
):
    with disk_full(database, "events", when="new.type = 'observation'"):
        await platform.say("set tea | PT0.3S")
        await platform.answer("Reminder: tea")
        await bot.stop()
    await bot.start()
    await platform.answer("Set: ")
    await bot.settled()
    assert (len(posts(platform)), bot.query("SELECT 1 FROM reminders")) == (1, [])


@both_stores
async def test_they_share_the_digests_list_and_its_limit(bot, platform, model, env):
    model.script = steps([("schedule_digest", {"question": "Any news?", "timezone": "UTC"})], "Done.")
    await platform.say("Every day, tell us the news", **GROUP)
    await platform.tap(await platform.answer("Set up this digest?"), "Approve")
    await bot.settled()
    ten = [("remind", {"text": f"chore {n}", "at": "PT1H"}) for n in range(10)]
    model.script = steps(ten, "Done.")
    await ask(bot, platform, "Remind me of my chores", user="bob", chat="team", mention=True)
    assert str(model.requests[-1]).count("which is the limit") == 1

    listed = await ask(bot, platform, "reminders", **GROUP)
    assert ("1. Any news?" in listed, listed.count("Reminder: chore")) == (True, 9)
    assert "Only a digest" in await ask(bot, platform, "digests run 2", **GROUP)
    assert "Cancelled: chore" in await ask(bot, platform, "digests cancel 2", **GROUP)
    async with Store(Settings.from_env(env).database) as store:
        theirs = [
            await listing.of_person(store, f"{platform.name}:{platform.user_id(who)}") for who in ("alice", "bob")
        ]
    assert [[entry.kind for entry in entries] for entries in theirs] == [["digest"], ["reminder"] * 8]
    assert len(await sent(bot, platform)) == 8


@one_platform
async def test_it_waits_neither_for_a_run_nor_for_tomorrows_cap(bot, platform, model):
    await bot.restart(THREADCITE_DAILY_QUESTIONS_PER_PERSON="2")
    await ask(bot, platform, "set tea | PT1H")
    model.script, calls = lambda request: asyncio.Event().wait(), len(model.requests)
    await platform.say("A question that takes for ever")
    await platform.until(lambda: len(model.requests) > calls)
    make_due(bot)
    assert await platform.answer("Reminder: tea")


async def test_one_that_its_chat_refuses_goes_to_its_owner(bot, platform):
    await ask(bot, platform, "Hello")
    await ask(bot, platform, "set tea | PT1H", **GROUP)
    refusal = {"slack": "not_in_channel", "telegram": "Forbidden: bot was kicked from the supergroup chat"}
    platform.fail(Methods(platform).post, refusal[platform.name], when=containing("Reminder"))
    (post,) = await sent(bot, platform)
    assert (post.chat, visible(post)) == ("@alice", "⏰ Reminder: tea")


@one_platform
async def test_none_is_sent_for_somebody_who_is_no_longer_admitted(bot, platform):
    await ask(bot, platform, "set tea | PT1H")
    await bot.restart(THREADCITE_ALLOW=f"telegram:{platform.user_id('bob')}")
    assert await sent(bot, platform) == []


@both_stores
async def test_retention_spares_one_that_waits_and_forget_still_finds_it(bot, platform):
    asked = await platform.say("set feed the heron | P400D")
    await bot.settled()
    await ask(bot, platform, "set walk the otter | P400D", user="bob")
    await bot.stop()
    bot.query("UPDATE events SET at = 1")
    bot.query("UPDATE threads SET updated = 1")
    bot.query("UPDATE reminders SET due = 1 WHERE body LIKE '%otter%'")
    await bot.start(THREADCITE_RETENTION_DAYS="30")
    assert (b"heron" in bot.stored_bytes(), b"otter" in bot.stored_bytes()) == (True, False)
    assert "cancelled its reminders and alerts (1)" in await ask(bot, platform, "forget", reply_to=asked)
    assert b"heron" not in bot.stored_bytes()


@pytest.mark.parametrize("platform", [Slack], indirect=True)
async def test_the_operator_can_leave_it_out_or_replace_it(bot, platform, model, tmp_path):
    async def offered(**env):
        await bot.restart(**env)
        await ask(bot, platform, "Hello")
        return {tool["function"]["name"]: str(tool) for tool in model.requests[-1]["tools"]}

    assert "remind" not in await offered(THREADCITE_TOOLS="calculate")
    ours = (await offered(THREADCITE_TOOLS="remind,read_page"))["remind"]
    assert ("URL" in ours, "TSMC" in ours) == (True, False)
    (tmp_path / "mine.py").write_text('async def remind(who: str) -> str:\n    "Ring their pager."')
    assert "pager" in (await offered(THREADCITE_TOOL_FILES=str(tmp_path / "mine.py")))["remind"]


@one_platform
async def test_a_damaged_one_does_not_silence_the_others(bot, platform):
    await ask(bot, platform, "set tea | PT1H")
    columns = "platform, chat, owner, thread, run, alert, 0, 0, 0"
    bot.query(f"INSERT INTO reminders SELECT 'damaged', {columns}, '{{', '' FROM reminders")
    make_due(bot)
    assert await platform.answer("Reminder: tea")


@one_platform
@pytest.mark.stores("postgres")
async def test_those_that_every_worker_finds_due_are_sent_once(env, platform, model, monkeypatch):
    monkeypatch.setattr(timer, "TICK_SECONDS", 0.01)
    fleet = [Bot(env, platform), Worker(env, platform), Worker(env, platform)]
    try:
        for member in fleet:
            await member.start()
        model.script = steps([("remind", {"text": f"chore {n}", "at": "PT1H"}) for n in range(8)], "Done.")
        await ask(fleet[0], platform, "Remind me of my chores")
        fleet[0].query(f"UPDATE reminders SET due = {time.time() + 0.3}")
        await platform.until(lambda: len(posts(platform)) >= 8)
        await fleet[0].settled()
        assert sorted(post.text[-1] for post in posts(platform)) == list("01234567")
    finally:
        for member in fleet:
            await member.cancel()
