"""What the bot stored while the wall clock was a year ahead does not hold it up once the clock is back."""

import time

import pytest

from tests.harness import steps, texts
from threadcite.inbox.messages import Address, Incoming
from threadcite.log.events import Person, UserMessage
from threadcite.runtime import cleanup
from threadcite.runtime.adapter import Rate
from threadcite.runtime.delivery.pacing import SharedPacer
from threadcite.runtime.policy import Policy
from threadcite.runtime.schedules import timer
from threadcite.store import Store
from threadcite_bots.config.settings import Settings

DAY = 86_400
YEAR = 365 * DAY


@pytest.fixture
def set_clock(monkeypatch):
    monkeypatch.setattr(timer, "TICK_SECONDS", 0.02)
    true = time.time
    return lambda ahead: monkeypatch.setattr(time, "time", lambda: true() + ahead)


@pytest.fixture
async def first_due(set_clock, bot, platform, model):
    """Of a digest that posts at every run."""
    digest = {"question": "What is new?", "timezone": "Etc/UTC", "always": True}
    model.script = steps([("schedule_digest", digest)], "Set up.")
    await platform.say("Every day, tell me what is new")
    await platform.tap(await platform.answer("Set up this digest?"), "Approve")
    await bot.settled()
    model.script = lambda request: "NOTHING_NEW"
    return due(bot)


def due(bot):
    return bot.query("SELECT due FROM digests")[0][0]


def posts(platform):
    return sum("Digest:" in text for text in texts(platform))


async def test_a_digest_resumes_at_its_next_time(first_due, set_clock, bot, platform, model):
    set_clock(YEAR)
    await platform.until(lambda: posts(platform) == 1)
    await bot.settled()
    set_clock(0)
    await platform.until(lambda: due(bot) == first_due)
    today = time.strftime("%Y-%m-%d", time.gmtime(time.time()))
    set_clock(first_due + 1 - time.time())
    await platform.until(lambda: posts(platform) == 2)
    assert f"It last ran on {today}" in model.requests[-1]["messages"][0]["content"]


async def test_a_small_correction_does_not_repeat_a_digest(first_due, set_clock, bot, platform):
    ahead = first_due - time.time()
    set_clock(ahead)
    await platform.until(lambda: posts(platform) == 1)
    set_clock(ahead - 600)
    await platform.until(lambda: due(bot) == first_due)
    set_clock(ahead)
    await platform.until(lambda: due(bot) == first_due + DAY)
    await bot.settled()
    assert posts(platform) == 1


@pytest.mark.stores("sqlite")
async def test_a_long_paste_that_came_a_year_ahead_is_answered(set_clock, bot, platform):
    set_clock(YEAR)
    await platform.say("x" * 4_050)  # More of it is waited for.
    await platform.until(lambda: bot.query("SELECT 1 FROM threads"))
    set_clock(0)
    assert await platform.answer("Answer to")


@pytest.mark.stores("sqlite", "postgres")
async def test_nothing_is_erased_until_the_clock_has_stayed_ahead_for_a_day(set_clock, database):
    message = Incoming(keys=("k",), address=Address(platform="p", chat="c"), author=Person(id="p:1"), place="p:c")
    async with Store(Settings(database=database).database) as store:
        async with store.change() as change:
            change.events.append(thread := change.threads.start(message), [UserMessage(run="r", text="hi")], message)
            change.seen.add(message.keys)
        keeper, kept = cleanup.Cleanup(store, Policy(retention_days=30)), []
        await keeper.tidy()
        set_clock(YEAR)
        for _ in range(25):
            await keeper.tidy()
            kept.append((bool(await store.events.of(thread)), await store.seen.any_of(message.keys)))
    assert kept == [(True, True)] * 24 + [(False, False)]


@pytest.mark.stores("postgres")
@pytest.mark.timeout(60)
async def test_workers_do_not_wait_for_a_pace_that_was_set_a_year_ahead(set_clock, database):
    rates = [Rate("all", 1, burst=1)]
    async with Store(Settings(database=database).database) as store:
        set_clock(YEAR)
        await SharedPacer(True, store, "p").turn("chat", rates)
        await SharedPacer(True, store, "p").hold("chat", 5)
        set_clock(0)
        await SharedPacer(True, store, "p").turn("chat", rates)
        assert (await store.paces.of(["p all"]))["p all"] < time.time() + 60
