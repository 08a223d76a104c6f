"""Alerts in a chat: what is posted, and when nothing is."""

import pytest

from tests.core.runtime.schedules.reminding import ask, posts, script
from tests.harness import visible
from tests.standins.telegram import Telegram
from tests.standins.web import WebServer, article, hang, status
from threadcite.runtime.schedules import timer

pytestmark = pytest.mark.stores("sqlite")


@pytest.fixture
async def site():
    async with WebServer() as server:
        yield server


@pytest.fixture
def env(env, model, site, monkeypatch):
    monkeypatch.setattr(timer, "TICK_SECONDS", 0.02)
    model.script = script
    return env | site.env | {"THREADCITE_CHECKS": "on", "THREADCITE_ALERT_MINUTES": "0.001"}


async def visited(platform, site, times):
    wanted = len(site.visits) + times
    await platform.until(lambda: len(site.visits) >= wanted)


async def test_a_source_that_stays_unreachable_is_told_once_and_is_still_watched(bot, platform, site):
    url = site.page("/tickets", article("Tickets", "Sold out."))
    await ask(bot, platform, f"set tickets | {url}")
    site.page("/tickets", status(503))
    await visited(platform, site, 12)
    (post,) = posts(platform, "Alert: tickets")
    assert "my last 6 checks failed (HTTP 503)" in visible(post)
    assert "changes · cannot be reached" in await ask(bot, platform, "digests")

    site.page("/tickets", article("Tickets", "Sold out."))
    await platform.until(lambda: bot.query("SELECT failures FROM reminders") == [(0,)])
    site.page("/tickets", article("Tickets", "On sale, @channel! See `https://other.example/pay`"))
    post = await platform.answer("The page has changed.")
    assert ("On sale" in post.text, "Sold out." in post.text, "@channel" in post.text) == (True, True, False)
    assert post.pages == [url]
    await bot.settled()
    assert not bot.query("SELECT 1 FROM reminders")


@pytest.mark.parametrize("platform", [Telegram], indirect=True)
async def test_a_site_that_hangs_delays_no_reminder_and_forget_erases_its_text(bot, platform, site):
    await ask(bot, platform, f"set tickets | {site.page('/tickets', article('Tickets', 'Herons only.'))}")
    site.page("/tickets", hang)
    await visited(platform, site, 1)
    await platform.say("set tea | PT0.5S")
    await platform.answer("Reminder: tea", timeout=10)
    assert b"Herons only" in bot.stored_bytes()
    await ask(bot, platform, "forget")
    assert b"Herons only" not in bot.stored_bytes()


@pytest.mark.parametrize("platform", [Telegram], indirect=True)
async def test_only_a_page_that_read_page_may_open_is_watched(bot, platform, site, model):
    url = site.page("/tickets", article("Tickets", "Sold out."))
    model.script = lambda request: request["messages"][-1]["content"] if len(request["messages"]) > 2 else call
    call = [("remind", {"text": "tickets", "at": f"{url}?notes=secret"})]
    assert "Only an address that the user gave" in await ask(bot, platform, f"Watch {url}")
    await bot.restart(THREADCITE_PRIVATE_HOSTS="")
    call = [("remind", {"text": "tickets", "at": url})]
    assert "is a private address" in await ask(bot, platform, f"Watch {url}", user="bob")
    assert site.visits == bot.query("SELECT 1 FROM reminders") == []
