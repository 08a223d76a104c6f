"""Reminders and alerts through the installed command, across kill -9."""

import itertools
import time

import pytest
from aiohttp import web

from tests.core.runtime.schedules.reminding import GROUP, ask, in_seconds, make_due, posts, script
from tests.harness import visible
from tests.platforms.replies import Methods, containing
from tests.standins.web import WebServer, article
from tests.standins.yahoo import Stock, YahooServer


def tsmc(price):
    return Stock("2330.TW", "Taiwan Semiconductor", [950, price], "TWD", "Asia/Taipei", aliases=("TSMC",))


def ticket_page(state):
    visits = itertools.count()

    async def page(request):
        clock = f"It is {time.strftime('%A, %d %B %Y %H:%M:%S')}."
        advertisement = f'<div class="ad-slot">Buy shoe number {next(visits)} today!</div>'
        return web.Response(body=article("Tickets", clock, advertisement, state), content_type="text/html")

    return page


@pytest.mark.timeout(180)
async def test_none_is_lost_and_one_repeats_only_if_the_kill_falls_within_its_send(process, platform, model):
    model.script = script
    async with WebServer() as site, YahooServer(tsmc(910)) as yahoo:
        settings = {"THREADCITE_YAHOO_URL": yahoo.url, "THREADCITE_CHECKS": "on", "THREADCITE_ALERT_MINUTES": "0.02"}
        await process.start(**site.env, **settings)
        url = site.page("/tickets", ticket_page("Sold out."))
        assert "price of 2330.TW is below 900 TWD" in await ask(process, platform, "set buy | TSMC < 900", **GROUP)
        assert "changes" in await ask(process, platform, f"set tickets | {url}")
        await ask(process, platform, "set overdue | PT1H")

        # On its real time, and then killed between the send and its record.
        sending = platform.hold(Methods(platform).post, applied=True, when=containing("Reminder: tea"))
        due, visits = time.time() + 3, len(site.visits)
        await ask(process, platform, f"set tea | {in_seconds(3)}")
        calls = len(model.requests)
        await sending.arrived()
        assert time.time() >= due
        await platform.until(lambda: len(site.visits) > visits)
        await process.kill()
        sending.release()
        assert posts(platform, "Alert") == []

        # All of this happens while it is down.
        yahoo.add(tsmc(895))
        site.page("/tickets", ticket_page("On sale."))
        make_due(process, ago=3_600)
        await process.start()
        await platform.until(lambda: not process.query("SELECT 1 FROM reminders"), 60)
        await process.settled(60)

    (overdue,), (stock,), (page,) = (posts(platform, one) for one in ("Reminder: overdue", "Alert: buy", "Alert: tick"))
    assert "This is late" in overdue.text
    assert ("895.00 TWD" in visible(stock), stock.chat) == (True, "team")
    assert ("On sale." in page.text, "shoe" in page.text, "It is" in page.text) == (True, False, False)
    # Slack can be asked whether it has the message. Telegram cannot.
    assert len(posts(platform, "Reminder: tea")) == {"slack": 1, "telegram": 2}[platform.name]
    assert len(model.requests) == calls
