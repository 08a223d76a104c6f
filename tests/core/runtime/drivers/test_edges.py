"""Failures that could reorder, mix up, strand or keep a message."""

import asyncio

import pytest

from tests.harness import after, disk_full, echo, last_question, prompt_text, query, run, steps, texts

on_both_stores = pytest.mark.stores("sqlite", "postgres")

EXPORT = '''
from threadcite import Attachment

async def export(title: str) -> Attachment:
    """Export."""
    return Attachment(title + ".csv", "text/csv", b"a,b")
'''


@on_both_stores
async def test_a_batch_keeps_its_order_when_one_write_fails(fleet, telegram, database, tables, caplog):
    await telegram.say("first")
    await telegram.say("second")
    with disk_full(database, "inbox", "new.request LIKE '%first%'"):
        starting = asyncio.create_task(fleet.serve())
        await telegram.until(lambda: "left unconfirmed" in caplog.text)
    await (await starting).settled()
    assert texts(telegram) == ["Answer to first", "Answer to second"]


@on_both_stores
async def test_a_disk_with_room_only_for_small_writes_costs_one_model_call(
    fleet, telegram, database, tables, model, caplog
):
    with disk_full(database, "events", "new.type = 'turn'"), disk_full(database, "memory", "length(new.value) > 1000"):
        await fleet.serve()
        await telegram.say("ping")
        await telegram.until(lambda: caplog.text.count("The work waits") >= 3, timeout=60)
        assert len(model.requests) == 1
    assert await telegram.answer("Answer to ping")


@on_both_stores
async def test_runs_that_wait_for_one_platform_take_no_slots_from_the_other(slack, fleet, telegram, model):
    model.script = lambda request: (after(asyncio.Event(), "") if "ping" in last_question(request) else echo)(request)
    await fleet.serve(telegram, slack, THREADCITE_CONCURRENCY="2")
    for user in ("alice", "bob"):
        await telegram.say("ping", user=user)
    await telegram.until(lambda: len(model.requests) == 2)
    await slack.say("hello", user="carol")
    assert await slack.answer("Answer to hello")


@pytest.mark.stores("postgres")
async def test_what_another_worker_writes_after_forget_is_erased_too(fleet, telegram, model, monkeypatch):
    monkeypatch.setattr("threadcite.runtime.engine._STOP_SECONDS", 60)
    gate = asyncio.Event()
    model.script = lambda r: after(asyncio.Event() if "for ever" in last_question(r) else gate, echo)(r)
    bot = await fleet.serve(THREADCITE_CONCURRENCY="1")
    await telegram.say("for ever", user="zoe")
    await telegram.until(lambda: model.requests)
    await fleet.work()
    await telegram.say("my secret")
    await telegram.until(lambda: len(model.requests) == 2)
    await telegram.say("/new")
    await telegram.answer("Starting afresh")
    await telegram.say("/forget")
    await telegram.answer("I have erased")
    gate.set()
    await telegram.until(lambda: len(bot.query("SELECT 1 FROM inbox")) == 1)
    assert not bot.query("SELECT 1 FROM events WHERE body LIKE '%secret%'")


@on_both_stores
async def test_retention_erases_an_ask_that_was_killed(fleet, env, model, telegram, tmp_path, database):
    model.script = after(asyncio.Event(), "")
    asking = asyncio.create_task(run("ask", "my secret", env=env, cwd=tmp_path))
    await telegram.until(lambda: model.requests, timeout=60)
    asking.cancel()
    await asyncio.wait([asking])
    for table, column in (("events", "at"), ("threads", "updated"), ("inbox", "received")):
        query(database, f"UPDATE {table} SET {column} = {column} - 86400 * 100")
    assert query(database, "SELECT 1 FROM events")
    bot = await fleet.serve(THREADCITE_RETENTION_DAYS="1")
    await telegram.until(lambda: not bot.query("SELECT 1 FROM inbox UNION SELECT 1 FROM events"))


async def test_pieces_sent_to_two_chats_stay_apart(fleet, telegram, model):
    await telegram.say("private head " + "a " * 2030)
    await telegram.say("group head " + "b " * 2020, "alice", "team", mention=True)
    await telegram.say("private tail")
    await (await fleet.serve()).settled()
    seen = {
        ("group head" in text, "private head" in text, "private tail" in text)
        for text in map(prompt_text, model.requests)
    }
    assert seen == {(True, False, False), (False, True, True)}


async def test_a_file_with_a_line_break_in_its_name_is_sent(fleet, telegram, model, tmp_path):
    (tmp_path / "export.py").write_text(EXPORT)
    model.script = steps([("export", {"title": "two\nlines"})], "Here it is.")
    bot = await fleet.serve(THREADCITE_TOOL_FILES=str(tmp_path / "export.py"))
    await telegram.say("export it")
    await bot.settled()
    assert telegram.bot_messages()[-1].file == b"a,b"
