"""Several processes on one database behave as one bot."""

import asyncio
import time
from types import SimpleNamespace

import pytest

from tests.harness import after, echo, last_question, observations, query, run, steps, texts
from tests.platforms.replies import ASK, SUM, has_placeholder
from threadcite.runtime import engine
from threadcite.runtime.adapter import Rate
from threadcite.runtime.delivery import pacing
from threadcite.runtime.delivery.pacing import SharedPacer
from threadcite.runtime.schedules import timer
from threadcite.store import PostgresUrl, Store, StoreError, postgres


@pytest.fixture
async def receiver(fleet, telegram, model):
    """A `serve` whose one slot is taken for good, so that runs go to other workers. `model.then` scripts those."""
    model.then = echo
    never = after(asyncio.Event(), "")
    model.script = lambda request: (never if "for ever" in last_question(request) else model.then)(request)
    bot = await fleet.serve(THREADCITE_CONCURRENCY="1")
    await telegram.say("for ever", user="zoe")
    await telegram.until(lambda: model.requests)
    return bot


async def test_a_thread_stays_in_order_across_workers(fleet, telegram, model):
    running, overlaps = set(), []

    async def script(request):
        thread = last_question(request)[-1]
        overlaps.append(thread in running)
        running.add(thread)
        await asyncio.sleep(0.02)
        running.discard(thread)
        return echo(request)

    model.script = script
    bot = await fleet.serve(THREADCITE_CONCURRENCY="1")
    for _ in range(2):
        await fleet.work(THREADCITE_CONCURRENCY="1")
    roots = {}
    for n in range(5):
        for chat in "abc":
            said = await telegram.say(f"{n}{chat}", f"user{n}", chat, reply_to=roots.get(chat), mention=True)
            roots.setdefault(chat, said)
    await bot.settled(timeout=60)
    for chat in "abc":
        assert [message.text for message in telegram.bot_messages(chat)] == [f"Answer to {n}{chat}" for n in range(5)]
    assert overlaps == [False] * 15


async def test_stop_reaches_a_run_on_another_worker(receiver, fleet, telegram, model):
    model.then = after(asyncio.Event(), "")
    await fleet.work()
    await telegram.say("ping")
    await telegram.until(lambda: len(model.requests) == 2)
    await telegram.say("/stop")
    await telegram.until(lambda: receiver.query("SELECT 1 FROM events WHERE type = 'stop'"))
    await telegram.until(lambda: [message.text for message in telegram.bot_messages("@alice")] == ["Stopped."])


async def test_one_worker_asks_and_another_takes_the_reply(receiver, fleet, telegram, model):
    model.then = steps(ASK, lambda request: observations(request)[0])
    asking = await fleet.work()
    await telegram.say("How large is Mercury?")
    question = await telegram.answer("Which Mercury?")
    await telegram.until(lambda: len(receiver.query("SELECT 1 FROM inbox")) == 1)  # Or it is asked again.
    await asking.cancel()
    await fleet.work()
    await telegram.tap(question, "element")
    assert "element" in (await telegram.answer("The user replied")).text


async def test_the_cap_on_questions_holds_across_workers(fleet, telegram, database, tables):
    # Slow commits leave each of them time to read the count before another has raised it.
    query(
        database,
        """CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(0.1); RETURN new; END';
        CREATE TRIGGER slow BEFORE INSERT ON usage FOR EACH ROW WHEN (new.questions > 0) EXECUTE FUNCTION slow()""",
    )
    limits = {"THREADCITE_DAILY_QUESTIONS": "5", "THREADCITE_CONCURRENCY": "4"}
    bot = await fleet.serve(**limits)
    for _ in range(2):
        await fleet.work(**limits)
    for n in range(12):
        await telegram.say("ping", user=f"user{n}")
    await bot.settled(timeout=60)
    assert (texts(telegram).count("Answer to ping"), len(texts(telegram))) == (5, 12)


async def test_a_digest_that_every_worker_finds_due_runs_once(fleet, telegram, model, monkeypatch):
    monkeypatch.setattr(timer, "TICK_SECONDS", 0.01)
    digest = {"question": "What is new?", "timezone": "Europe/Lisbon", "always": True}
    model.script = steps([("schedule_digest", digest)], "Set up.")
    bot = await fleet.serve()
    await telegram.say("Every day, tell me what is new")
    await telegram.tap(await telegram.answer("Set up this digest?"), "Approve")
    await telegram.answer("Set up.")
    await bot.settled()
    for _ in range(2):
        await fleet.work()
    model.script, before = lambda request: "NOTHING_NEW", len(model.requests)
    bot.query(f"UPDATE digests SET due = {time.time() - 1}")
    await telegram.until(lambda: not bot.query(f"SELECT 1 FROM digests WHERE due < {time.time()}"))
    await bot.settled()
    assert len(model.requests) == before + 1


async def test_workers_share_a_rate_and_a_429(database, monkeypatch):
    async def must_wait(seconds):
        raise TimeoutError

    async def passes(pacer, chat, *rates):
        try:
            await pacer.turn(chat, rates)
        except TimeoutError:
            return False
        return True

    monkeypatch.setattr(pacing, "asyncio", SimpleNamespace(Lock=asyncio.Lock, sleep=must_wait))
    hourly = Rate("all", 1 / 3600, burst=3)
    async with Store(PostgresUrl(database)) as one, Store(PostgresUrl(database)) as other:
        pacers = [SharedPacer(True, store, "telegram") for store in (one, other)]
        await pacers[0].hold("flooded", 3600)
        await pacers[1].turn("quiet", ())
        held, *turns = await asyncio.gather(
            passes(pacers[1], "flooded"), *(passes(pacer, "chat", hourly) for pacer in pacers * 3)
        )
    assert (held, sum(turns)) == (False, 3)


async def test_one_process_polls_telegram_and_another_takes_over(fleet, telegram, caplog):
    caplog.set_level("INFO", "threadcite_bots")
    first = await fleet.serve()
    second = await fleet.serve()
    await telegram.until(lambda: first.query("SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"))
    await telegram.say("one")
    await first.settled()
    assert caplog.text.count("polls Telegram") == 1
    await first.cancel()
    await telegram.say("two")
    await second.settled()
    assert texts(telegram) == ["Answer to one", "Answer to two"]
    assert "Another program" not in caplog.text


def freeze(database):
    """Holds up the event loop until the server has taken this process's lock away."""
    while query(database, "SELECT 1 FROM pg_locks WHERE locktype = 'advisory'"):
        time.sleep(0.05)


async def test_a_process_that_freezes_loses_its_locks(database, tables, monkeypatch):
    monkeypatch.setattr(postgres, "SILENCE_SECONDS", 3.0)
    async with Store(PostgresUrl(database)) as store:
        with pytest.raises(StoreError, match="was lost"):
            async with store.alone("polling"):
                freeze(database)
                await asyncio.Event().wait()
        with pytest.raises(StoreError):
            async with store.change(serialised_by="chat") as change:
                change.facts.set("late", "yes")
                freeze(database)
        assert await store.facts.get("late") is None


async def test_a_database_restart_loses_nothing(fleet, telegram, model, cluster, caplog):
    gate = asyncio.Event()
    model.script = steps(SUM, after(gate, echo))
    bot = await fleet.serve()
    await telegram.say("before")
    await telegram.until(lambda: len(model.requests) == 2)
    await has_placeholder(bot, telegram)
    cluster.stop()
    await telegram.say("during", user="bob")
    await telegram.until(lambda: "left unconfirmed" in caplog.text, timeout=40)
    assert telegram.unacknowledged
    await asyncio.to_thread(cluster.start)
    gate.set()
    await bot.settled(timeout=60)
    assert sorted(texts(telegram)) == ["Answer to before", "Answer to during"]
    assert cluster.password not in caplog.text
    await telegram.until(lambda: bot.query("SELECT 1 FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"))


@pytest.mark.parametrize("name", ["slack", "telegram"])
async def test_a_worker_whose_token_is_revoked_hands_that_work_back(
    slack, fleet, telegram, model, name, monkeypatch, caplog
):
    monkeypatch.setattr(engine, "TOKEN_CHECK_SECONDS", 0.05)
    platform = slack if name == "slack" else telegram
    model.script = after(asyncio.Event(), "")
    receiver = await fleet.serve(platform)
    await platform.say("ping")
    await platform.until(lambda: model.requests)
    await has_placeholder(receiver, platform)
    await receiver.stop()

    stale = await fleet.work(slack, telegram)
    await platform.until(lambda: len(model.requests) == 2)
    platform.token = platform.token[:-4] + "anew"
    await platform.until(lambda: f"refused {name.upper()}_BOT_TOKEN" in caplog.text)
    model.script = echo
    await (await fleet.work(platform)).settled()
    assert (texts(platform), stale.task.done()) == (["Answer to ping"], False)


@pytest.mark.stores("sqlite", "postgres")
@pytest.mark.parametrize("name", ["slack", "telegram"])
async def test_a_serve_whose_token_is_revoked_leaves_that_work_to_the_next(
    slack, fleet, telegram, model, name, monkeypatch, caplog
):
    monkeypatch.setattr(engine, "TOKEN_CHECK_SECONDS", 0.05)
    platform, other = (slack, telegram) if name == "slack" else (telegram, slack)
    model.script = after(gate := asyncio.Event(), echo)
    stale = await fleet.serve(slack, telegram)
    await platform.say("ping")
    await has_placeholder(stale, platform)
    platform.token = platform.token[:-4] + "anew"
    await platform.until(lambda: f"refused {name.upper()}_BOT_TOKEN" in caplog.text)
    gate.set()
    await other.say("pong")
    await other.answer("Answer to pong")
    await other.until(lambda: stale.query("SELECT platform FROM inbox") == [(name,)])
    assert len(stale.query("SELECT 1 FROM events WHERE type = 'answer'")) == 1
    if "://" not in stale.env["THREADCITE_DATABASE"]:  # Only one can answer from a file.
        await stale.cancel()
    await (await fleet.serve(platform)).settled()
    assert texts(platform) == ["Answer to ping"]


async def test_a_worker_takes_only_its_own_platforms_and_receives_nothing(
    receiver, slack, fleet, telegram, env, tmp_path
):
    worker = await fleet.work(slack)
    await telegram.say("ping")
    assert (await run("ask", "hi", "--json", env=env, cwd=tmp_path)).json["text"] == "Answer to hi"
    assert not (slack.events.sockets or telegram.bot_messages("@alice"))
    assert not receiver.query("SELECT 1 FROM procrastinate_jobs WHERE queue_name LIKE 'terminal%'")
    await worker.cancel()
    await fleet.work()
    assert await telegram.answer("Answer to ping")
