"""A correction is kept as a team note, which later answers cite to those who may read where it was said."""

import time

import pytest

from tests.harness import Bot, visible
from tests.platforms.colleagues import CORRECTION, LIMIT, react, say, searching, tap, view

TABLES = ("answers", "ratings", "corrections", "team_notes", "run_records", "knowledge_passages")
sqlite = pytest.mark.stores("sqlite")


@pytest.fixture
def env(env, model):
    model.script = searching
    return env | {"THREADCITE_CHECKS": "off"}  # The first answer is a wrong figure from memory.


async def correct(bot, platform, user="bob", text=CORRECTION, **where):
    """Ask, correct the answer and keep the correction. Return the answer."""
    answer = await say(bot, platform, LIMIT, user, **where)
    offer = await say(bot, platform, text, user, reply_to=answer)
    assert "Kept as note" in (await tap(bot, platform, offer, "Keep it", user)).text
    return answer


async def is_cited(bot, platform, user="alice", **where):
    return "The limit is 40" in (await say(bot, platform, LIMIT, user, **where)).text


async def test_a_correction_is_answered_kept_cited_and_removed(bot, platform, model):
    await bot.restart(THREADCITE_ADMINS=f"{platform.name}:{platform.user_id('root')}")
    await correct(bot, platform, chat="team")
    assert len(model.requests) == 2, "the correction is answered like any message"
    assert all("team_search" not in str(request) for request in model.requests)

    cited = await say(bot, platform, LIMIT, chat="team")
    today = time.strftime("%Y-%m-%d", time.gmtime())
    assert [part for part in ("The limit is 40", "Team note", "Bob", today) if part not in visible(cited)] == []
    assert str(next(m.id for m in platform.messages if m.text == CORRECTION)).replace(".", "") in cited.links[0]

    assert f"Bob, {today}: {CORRECTION}" in visible(await say(bot, platform, "notes", chat="team"))
    assert "Only its author" in (await say(bot, platform, "notes delete 1", chat="team")).text
    assert "no note 1" in (await say(bot, platform, "notes delete 1")).text
    assert "Deleted note 1" in (await say(bot, platform, "notes delete 1", "root")).text
    assert not await is_cited(bot, platform, chat="team")

    await correct(bot, platform, chat="team")
    assert CORRECTION in visible(await say(bot, platform, "notes", "bob")), "in private, one's own from anywhere"
    assert "Deleted note 2" in (await say(bot, platform, "notes delete 2", "bob")).text
    assert not await is_cited(bot, platform, chat="team")


async def test_a_note_has_the_audience_of_its_slack_chat(env, slack, telegram):
    bot = await Bot(env, slack, telegram).start()
    try:
        slack.channel("board", "bob", "alice", private=True)
        await correct(bot, slack, chat="board")
        assert await is_cited(bot, slack, chat="board")
        assert await is_cited(bot, slack, "alice")
        assert not await is_cited(bot, slack, "carol")
        assert not await is_cited(bot, slack, chat="general")
        assert "no team notes" in (await say(bot, slack, "notes", chat="general")).text

        await correct(bot, slack, "dave", chat="team")
        assert await is_cited(bot, slack, chat="general")
        assert await is_cited(bot, slack, "carol")
        slack.person("guest", is_restricted=True)
        assert not await is_cited(bot, slack, "guest")
        assert not await is_cited(bot, telegram)
    finally:
        await bot.stop()


@sqlite
async def test_a_note_made_in_private_stays_there(bot, platform):
    await correct(bot, platform)
    assert await is_cited(bot, platform, "bob")
    assert not await is_cited(bot, platform, "bob", chat="team")
    assert not await is_cited(bot, platform, "alice")


async def test_a_telegram_groups_note_stays_there_and_follows_its_upgrade(env, telegram):
    telegram.basic_groups = ("team",)
    bot = await Bot(env, telegram).start()
    try:
        await correct(bot, telegram, chat="team")
        assert not await is_cited(bot, telegram, chat="other")
        assert not await is_cited(bot, telegram, "bob")
        await telegram.migrate("team")
        assert await is_cited(bot, telegram, chat="team")
    finally:
        await bot.stop()


@sqlite
async def test_a_note_is_added_by_command_or_by_a_typed_yes(bot, platform):
    assert "note 1" in (await say(bot, platform, "notes add the heron *sleeps* <!channel>", chat="team")).text
    assert "heron *sleeps* <!channel>" in visible(await say(bot, platform, "notes", chat="team"))
    assert "1000 characters" in (await say(bot, platform, "notes add " + "x" * 1001, chat="team")).text
    assert (await say(bot, platform, "notes on the French Revolution")).text == "It is 25."

    offer = await say(bot, platform, CORRECTION, reply_to=await say(bot, platform, "ping", chat="team"))
    assert offer.buttons == ["Keep it", "No"]
    assert "Kept as note 2" in (await say(bot, platform, "yes please", reply_to=offer)).text
    await platform.until(lambda: not offer.buttons)


async def note_a_heron(bot, platform):
    answer = await say(bot, platform, LIMIT)
    why = await react(bot, platform, answer, "👎")
    await tap(bot, platform, await say(bot, platform, "The heron has changed it", reply_to=why), "Keep it")
    assert [table for table in TABLES if not bot.query(f"SELECT 1 FROM {table}")] == []
    return answer


async def test_forget_reaches_every_record(bot, platform):
    answer = await note_a_heron(bot, platform)
    await say(bot, platform, "forget", reply_to=answer)
    await react(bot, platform, answer, "👍")
    assert [table for table in TABLES if bot.query(f"SELECT 1 FROM {table}")] == []
    assert b"heron" not in bot.stored_bytes()


async def test_retention_reaches_every_record(bot, platform):
    await note_a_heron(bot, platform)
    await bot.restart(THREADCITE_RETENTION_DAYS="1")
    assert (await view(bot))["team_notes"] == 1
    await bot.restart(THREADCITE_RETENTION_DAYS="0.00000001")
    assert [table for table in TABLES if bot.query(f"SELECT 1 FROM {table}")] == []
    assert b"heron" not in bot.stored_bytes()


@sqlite
async def test_a_removed_note_is_gone_from_disk(bot, platform):
    answer = await note_a_heron(bot, platform)
    assert await is_cited(bot, platform, reply_to=answer) is False and b"heron" in bot.stored_bytes()
    await say(bot, platform, "notes delete 1")
    assert b"heron" not in bot.stored_bytes()
