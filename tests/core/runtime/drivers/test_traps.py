"""What goes wrong with procrastinate unless it is guarded against."""

import asyncio
import signal

import pytest

from tests.harness import after, disk_full, echo, observations, query, steps, texts
from tests.platforms.replies import PARAGRAPHS, SUM, containing, has_placeholder, paragraphs_shown
from threadcite.runtime.delivery.pacing import SharedPacer
from threadcite.runtime.drivers import job_manager, workers

TAKEN_OVER = "has taken this conversation over"


@pytest.fixture
def impatient(monkeypatch):
    """Workers in this process take another for dead after a second."""
    monkeypatch.setattr(job_manager, "STALLED_SECONDS", 1)
    monkeypatch.setattr(workers, "HEARTBEAT_SECONDS", 0.2)
    monkeypatch.setattr(job_manager, "RESCUE_SECONDS", 0.1)


async def test_a_message_and_its_job_are_committed_together(fleet, telegram, database, tables, caplog):
    with disk_full(database, "procrastinate_jobs"):
        bot = await fleet.serve()
        await telegram.say("ping")
        await telegram.until(lambda: "disk full" in caplog.text)
        assert telegram.unacknowledged
        assert not bot.query("SELECT 1 FROM inbox")
    await bot.settled()
    assert texts(telegram) == ["Answer to ping"]
    await telegram.until(lambda: not bot.query("SELECT 1 FROM procrastinate_jobs"))


async def test_a_fetch_looks_blocked_jobs_up_by_their_lane(database, tables):
    """Otherwise it goes through all the jobs once for each."""
    query(
        database,
        """INSERT INTO procrastinate_jobs (queue_name, task_name, lock, status)
        SELECT 'q', 't', n % 1000, CASE WHEN n < 1000 THEN 'doing' ELSE 'todo' END::procrastinate_job_status
        FROM generate_series(0, 1999) AS n;
        ANALYZE""",
    )
    query(database, "BEGIN; SELECT procrastinate_fetch_job_v2(NULL, NULL)")
    assert query(database, "SELECT pg_stat_get_xact_numscans('jobs_by_lane'::regclass)")[0][0] >= 1000


async def test_a_dead_workers_lane_is_taken_over_with_a_message_waiting_in_it(fleet, telegram, model, impatient):
    gate = asyncio.Event()
    model.script = steps(SUM, after(gate, echo))
    dying = await fleet.process()
    first = await telegram.say("one", chat="team", mention=True)
    await telegram.until(lambda: len(model.requests) == 2)
    await telegram.say("two", user="bob", reply_to=first, mention=True)
    await telegram.until(lambda: not telegram.unacknowledged)
    await has_placeholder(dying, telegram)
    await dying.stop(signal.SIGKILL)
    gate.set()
    await (await fleet.work()).settled()
    assert texts(telegram) == ["Answer to one", "Answer to two"]
    assert [len(observations(request)) for request in model.requests] == [0, 1, 1, 0, 1]


async def test_a_frozen_worker_that_wakes_cannot_write_or_end_the_job(fleet, telegram, model, impatient):
    stale, fresh = asyncio.Event(), asyncio.Event()
    model.script = after(stale, "Stale")
    frozen = await fleet.process()
    await telegram.say("ping")
    await telegram.until(lambda: model.requests)
    await has_placeholder(frozen, telegram)
    frozen.process.send_signal(signal.SIGSTOP)
    model.script = after(fresh, "Fresh")
    await fleet.work()
    await telegram.until(lambda: len(model.requests) == 2, timeout=40)

    stale.set()
    frozen.process.send_signal(signal.SIGCONT)
    await telegram.until(lambda: TAKEN_OVER in frozen.log.read_text())
    assert await frozen.stop() == 0
    assert frozen.query("SELECT status::text, attempts FROM procrastinate_jobs") == [("doing", 1)]
    fresh.set()
    await frozen.settled()
    assert texts(telegram) == ["Fresh"]
    assert b"Stale" not in frozen.stored_bytes()
    assert "Traceback" not in frozen.log.read_text()


async def test_a_worker_that_has_lost_its_lane_sends_no_more(fleet, telegram, model, caplog, monkeypatch):
    async def hold_and_lose_the_lane(*arguments, hold=SharedPacer.hold):
        """It is told to wait, and meanwhile the lane passes to another, who is slow to begin."""
        await hold(*arguments)
        taken = "UPDATE procrastinate_jobs SET status = 'todo', attempts = 1, scheduled_at = now() + interval '1 hour'"
        await asyncio.to_thread(bot.query, taken)

    monkeypatch.setattr(SharedPacer, "hold", hold_and_lose_the_lane)
    model.script = ["\n\n".join(PARAGRAPHS)]
    bot = await fleet.serve()
    telegram.fail("sendMessage", 429, when=containing("Paragraph 25."))
    await telegram.say("long")
    await telegram.until(lambda: TAKEN_OVER in caplog.text)
    assert 25 not in paragraphs_shown(telegram)
    bot.query("UPDATE procrastinate_jobs SET scheduled_at = NULL")
    await bot.settled()
    assert paragraphs_shown(telegram) == list(range(30))


async def test_no_number_of_restarts_uses_a_job_up(fleet, telegram, model):
    gate = asyncio.Event()
    model.script = after(gate, echo)
    bot = await fleet.serve()
    await telegram.say("ping")
    await telegram.until(lambda: model.requests)
    await has_placeholder(bot, telegram)
    await bot.stop()
    assert bot.query("UPDATE procrastinate_jobs SET attempts = 1000 RETURNING status::text") == [("todo",)]
    asked = len(model.requests)
    await bot.start()
    await telegram.until(lambda: len(model.requests) > asked)
    await bot.stop()
    gate.set()
    await bot.start()
    await bot.settled()
    assert texts(telegram) == ["Answer to ping"]


async def test_a_worker_that_was_struck_from_the_register_goes_on(fleet, telegram):
    bot = await fleet.serve()
    await telegram.until(lambda: bot.query("DELETE FROM procrastinate_workers RETURNING id"))
    await telegram.say("ping")
    assert await telegram.answer("Answer to ping")


async def test_a_job_whose_ending_was_lost_does_not_block_its_lane(fleet, telegram, impatient, caplog):
    bot = await fleet.serve()
    bot.query("ALTER FUNCTION procrastinate_finish_job_v1 RENAME TO gone")
    await telegram.say("one")
    await telegram.until(lambda: "procrastinate_finish_job_v1" in caplog.text)
    bot.query("ALTER FUNCTION gone RENAME TO procrastinate_finish_job_v1")
    await telegram.say("two")
    await bot.settled()
    assert texts(telegram) == ["Answer to one", "Answer to two"]


async def test_heartbeats_go_on_after_one_has_failed(fleet, telegram, impatient, caplog):
    bot = await fleet.serve()
    bot.query("ALTER FUNCTION procrastinate_update_heartbeat_v1 RENAME TO gone")
    await telegram.until(lambda: "procrastinate_update_heartbeat_v1" in caplog.text)
    bot.query("ALTER FUNCTION gone RENAME TO procrastinate_update_heartbeat_v1")
    last = bot.query("SELECT last_heartbeat FROM procrastinate_workers")
    await telegram.until(lambda: bot.query("SELECT last_heartbeat FROM procrastinate_workers") != last)


async def test_no_work_waits_for_the_poll(fleet, telegram, model, monkeypatch):
    monkeypatch.setattr(workers, "POLL_SECONDS", 3600)
    gate = asyncio.Event()
    model.script = after(gate, echo)
    bot = await fleet.serve(THREADCITE_CONCURRENCY="1")
    listening = "SELECT 1 FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND state = 'idle'"
    await telegram.until(lambda: bot.query(listening))
    first = await telegram.say("one", chat="team", mention=True)
    await telegram.say("two", user="bob", reply_to=first, mention=True)
    await telegram.say("three", user="carol")
    await telegram.until(lambda: not telegram.unacknowledged)
    gate.set()
    await bot.settled()
    assert sorted(texts(telegram)) == ["Answer to one", "Answer to three", "Answer to two"]
