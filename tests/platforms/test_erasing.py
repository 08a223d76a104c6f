"""What is deleted is gone from the file and from its write-ahead log."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.harness import after, steps
from threadcite.runtime import handler


async def say(bot, platform, text, **where):
    await platform.say(text, **where)
    await bot.settled()
    return platform.bot_messages()[-1]


async def gone(bot, platform):
    await platform.until(lambda: b"heron" not in bot.stored_bytes(), what="the word to be gone")


@contextmanager
def reading(database):
    """As a backup does."""
    with closing(sqlite3.connect(database, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM events").fetchall()
        yield


@pytest.mark.stores("sqlite")
async def test_forget_waits_for_a_reader_and_nobody_else_does(bot, platform, database, monkeypatch):
    monkeypatch.setattr(handler, "SCRUB_SECONDS", 100)
    answer = await say(bot, platform, "the code word is heron")
    with reading(database):
        await platform.say("forget", reply_to=answer)
        await platform.until(lambda: not bot.query("SELECT 1 FROM events"))
        await platform.say("ping", user="bob")
        await platform.answer("Answer to ping")
        assert platform.bot_messages("@alice") == [answer]
    assert "on disk" not in (await platform.answer("erased")).text
    assert b"heron" not in bot.stored_bytes()


@pytest.mark.stores("sqlite")
@pytest.mark.parametrize("restart", [False, True])
async def test_a_reader_that_stays_is_named_and_outlasted(bot, platform, database, monkeypatch, restart):
    monkeypatch.setattr(handler, "SCRUB_SECONDS", 0.1)
    answer = await say(bot, platform, "the code word is heron")
    with closing(sqlite3.connect(database)) as idle:  # The last connection to close would empty the log itself.
        idle.execute("SELECT 1 FROM events").fetchall()
        with reading(database):
            assert "stay on disk until" in (await say(bot, platform, "forget", reply_to=answer)).text
            if restart:
                await bot.stop()
        if restart:
            await bot.start()
        await gone(bot, platform)


@pytest.mark.parametrize("where", [{}, {"chat": "team"}], ids=["private", "group"])
async def test_forget_after_new_erases_what_came_before(bot, platform, where):
    answer = await say(bot, platform, "the code word is heron", mention=bool(where), **where)
    for text in ("new", "hello", "new", "forget"):
        answer = await say(bot, platform, text, reply_to=answer, mention=bool(where))
    assert "erased" in answer.text
    await gone(bot, platform)


async def test_forget_after_new_erases_a_run_that_was_still_under_way(bot, platform, model):
    model.script = after(asyncio.Event(), "")
    asked = await platform.say("the code word is heron")
    await platform.until(lambda: model.requests)
    await platform.say("new", reply_to=asked)
    await platform.answer("afresh")
    await say(bot, platform, "forget", reply_to=asked)
    await gone(bot, platform)


async def test_a_deleted_note_is_gone(bot, platform):
    for text in ("remember the code word is heron", "remember", "remember delete 1"):
        await say(bot, platform, text)
    assert b"heron" not in bot.stored_bytes()


async def test_a_cancelled_digest_is_gone_and_so_is_the_reply_that_names_it(bot, platform, model):
    model.script = steps([("schedule_digest", {"question": "Any heron?", "timezone": "Asia/Taipei"})], "Set up.")
    question = await say(bot, platform, "Every day, tell me the news")
    await platform.tap(question, "Approve")
    await bot.settled()
    await say(bot, platform, "forget", reply_to=question)
    assert b"heron" in bot.stored_bytes()
    assert "heron" in (await say(bot, platform, "digests cancel 1")).text
    await gone(bot, platform)
