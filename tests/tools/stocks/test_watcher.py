"""Watching a stock's figure, against the stand-in for Yahoo."""

import pytest

from tests.standins.web import status
from tests.standins.yahoo import Stock, YahooServer, weekdays
from threadcite import ToolError
from threadcite_tools.stocks import Stocks

NAME = "Taiwan Semiconductor"


def in_taipei(*closes, **more):
    return Stock("2330.TW", NAME, list(closes), "TWD", "Asia/Taipei", aliases=("TSMC",), **more)


@pytest.fixture
async def yahoo():
    async with YahooServer(in_taipei(1000, 950, figures={"trailingPE": 25, "marketCap": 2.4e13})) as server:
        yield server


@pytest.fixture
def watcher(yahoo):
    return Stocks(yahoo.url).watcher


async def news(watcher, started, language="en"):
    return (await watcher.check(started.watch, started.memory, language, 600)).news


@pytest.mark.parametrize(
    ("condition", "meant"),
    [
        ("TSMC < 900", ("price", "<", 900, "TWD")),
        ("2330.TW>=1,100.5", ("price", ">=", 1100.5, "TWD")),
        ("TSMC price below NT$900", ("price", "<", 900, "TWD")),
        ("TSMC ≤ 900 TWD", ("price", "<=", 900, "TWD")),
        ("TSMC's P/E > 30", ("pe", ">", 30, "")),
        ("TSMC < −8%", ("change", "<", -8, "%")),
        ("TSMC dividend yield > 3%", ("yield", ">", 3, "%")),
        ("TSMC market cap > 30 trillion", ("cap", ">", 3e13, "TWD")),
    ],
)
async def test_a_condition_is_read_as_models_write_it(watcher, condition, meant):
    watch = (await watcher.start(condition)).watch
    assert (watch.target, watch.figure, watch.comparison, watch.level, watch.unit) == ("2330.TW", *meant)


@pytest.mark.parametrize(
    ("condition", "why"),
    [
        ("TSMC < 1000", "true already.*950.00 TWD now"),
        ("TSMC < 900 USD", "not its currency"),
        ("TSMC < 900,5", "Write one condition"),
        ("800 < TSMC < 900", "Write one condition"),
        ("Nonesuch Ltd < 9", "no prices for"),
    ],
)
async def test_one_that_cannot_be_meant_is_refused_with_its_cause(watcher, condition, why):
    with pytest.raises(ToolError, match=why):
        await watcher.start(condition)


@pytest.mark.parametrize("condition", ["Taiwan Semi < 900", "Taiwan Semi > 1100"])
async def test_a_level_that_suits_another_listing_is_not_set_on_the_first(yahoo, watcher, condition):
    yahoo.stocks = {"TSM": Stock("TSM", NAME, [190, 200])} | yahoo.stocks
    with pytest.raises(ToolError, match=r"200\.00 USD now\. It is also listed as 2330\.TW"):
        await watcher.start(condition)


async def test_it_fires_past_its_level_and_not_at_it(yahoo, watcher):
    below, reaching = await watcher.start("TSMC < 900"), await watcher.start("TSMC <= 900")
    yahoo.add(in_taipei(1000, 900))
    assert (await news(watcher, below), "900.00 TWD" in await news(watcher, reaching)) == ("", True)
    yahoo.add(in_taipei(1000, 899))
    assert "2330.TW 的價格為 899.00 TWD" in await news(watcher, below, "zh-Hant")
    assert "https://finance.yahoo.com/quote/2330.TW/" in await news(watcher, below)


@pytest.mark.parametrize(
    ("condition", "then", "told"),
    [
        ("TSMC P/E > 30", {"figures": {"trailingPE": 31.5}}, "P/E of 2330.TW is 31.50,"),
        ("TSMC change < -8%", {}, "daily change of 2330.TW is -10.00 %"),
        ("TSMC yield > 3%", {"dividends": {weekdays(1)[0]: 36}}, "dividend yield of 2330.TW is 4.00 %"),
    ],
)
async def test_other_figures_are_watched_too(yahoo, watcher, condition, then, told):
    started = await watcher.start(condition)
    assert await news(watcher, started) == ""
    yahoo.add(in_taipei(1000, 900, **then))
    assert told in await news(watcher, started)


async def test_a_close_past_the_level_during_downtime_is_told_and_an_earlier_one_is_not(yahoo, watcher):
    days = weekdays(5)
    yahoo.add(Stock("F", "Ford", dict(zip(days, [8, 11], strict=False))))
    started = await watcher.start("F < 10")
    yahoo.add(Stock("F", "Ford", [8, 11, 10.5, 11, 12]))
    assert await news(watcher, started) == ""
    yahoo.add(Stock("F", "Ford", [8, 11, 9.5, 11, 12]))
    assert f"It closed at 9.50 USD on {days[2]}." in await news(watcher, started)


async def test_an_outage_is_an_error_and_no_news(yahoo, watcher):
    started = await watcher.start("TSMC < 900")
    yahoo.faults["/v8"] = status(503)
    with pytest.raises(ToolError):
        await news(watcher, started)
