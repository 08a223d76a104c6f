"""Through the real yfinance, against a stand-in for Yahoo."""

import asyncio
import subprocess
import sys
import threading
from datetime import date
from io import BytesIO

import pytest
from PIL import Image

from tests.standins.web import hang, status
from tests.standins.yahoo import Stock, YahooServer, weekdays
from tests.tools.conftest import PATIENCE
from tests.tools.results import asked, notes, shown, sources
from threadcite.log.files import Attachment
from threadcite.toolkit import Tool, ToolError
from threadcite_tools import threads
from threadcite_tools.stocks import Stocks, tools
from threadcite_tools.stocks.periods import Period, parse_period

TSMC = "Taiwan Semiconductor Manufacturing Company Limited"
TAIPEI = {"currency": "TWD", "zone": "Asia/Taipei", "exchange": "Taiwan"}
FIGURES = {"trailingPE": 24.318, "forwardPE": "Infinity", "marketCap": 15.17e12, "profitMargins": 0.405, "beta": None}
NEWS = [(f"Story {n}", f"https://news.test/{n}", "Sales rose by a third. " * 30) for n in range(3)]


def market():
    return [
        Stock("2330.TW", TSMC, [500, 570, 580, 585], **TAIPEI, figures=FIGURES, news=NEWS, chinese="台積電"),
        Stock("2330.HK", "China Uptown Group Company Limited", [0.31, 0.3], "HKD", "Asia/Hong_Kong", "Hong Kong"),
        Stock("PBR", "Petróleo Brasileiro S.A. - Petrobras", [13, 14], aliases=("Petrobras",)),
        Stock("PETR4.SA", "Petróleo Brasileiro S.A. - Petrobras", [37, 38], "BRL", aliases=("Petrobras",)),
        Stock("APLE", "Apple Hospitality REIT, Inc.", [14, 15]),
        Stock("AAPL", "Apple Inc.", [240, 244]),
        Stock("MRCY", "Mercury Systems, Inc.", [40, 41]),
        Stock("MCY", "Mercury General Corporation", [50, 51]),
        Stock("F", "Ford Motor Company", [10, 11]),
        Stock("FORD", "Forward Industries, Inc.", [5, 6]),
        Stock("BRK-B", "Berkshire Hathaway Inc.", [470, 480]),
    ]


@pytest.fixture(scope="module", autouse=True)
def own_cache(tmp_path_factory):
    import yfinance

    yfinance.set_tz_cache_location(str(tmp_path_factory.mktemp("yfinance")))


@pytest.fixture
async def yahoo(monkeypatch):
    from yfinance.data import YfData

    monkeypatch.setattr("threadcite_tools.stocks.yahoo.REQUEST_SECONDS", PATIENCE)
    YfData.cache_get.cache_clear()  # It would remember the searches of another test.
    async with YahooServer(*market()) as server:
        yield server
    # yfinance has one session for the process, so a call that was given up on would go on in the next test.
    for thread in threading.enumerate():
        if thread.name == threads.__name__:
            await asyncio.to_thread(thread.join)


@pytest.fixture
async def look_up(yahoo):
    stocks = Stocks(yahoo.url)

    async def look_up(symbol, period=None, **who):
        with asked(**who):
            return await Tool(stocks.get_stock_info)({"symbol": symbol, "period": period})

    yield look_up
    await stocks.aclose()


def charts(result):
    return [item for item in result if isinstance(item, Attachment)]


async def test_a_quote_comes_with_ratios_news_and_a_chart(yahoo, look_up):
    result = await look_up("2330.tw")
    quote, *news = sources(result)
    today = max(yahoo.stocks["2330.TW"].closes).isoformat()
    assert (quote.url, quote.published) == ("https://finance.yahoo.com/quote/2330.TW/", today)
    assert f"585.00 TWD at {today} 13:30 Asia/Taipei time" in quote.text
    assert "+5.00 (+0.86%)" in quote.text  # Not on 500, the chart's "previous close".
    assert "Key figures: P/E 24.32; profit margin 40.50%; market cap 15.170 trillion TWD." in quote.text
    assert [(story.url, story.publisher, story.published, story.access) for story in news] == [
        (url, "Market Wire", "2026-03-02", "snippet") for _, url, _ in NEWS
    ]
    [chart] = charts(result)
    assert (chart.media_type, Image.open(BytesIO(chart.data)).width) == ("image/png", 1000)


@pytest.mark.parametrize(
    ("query", "language", "symbol"),
    [
        ("２３３０", "zh-Hant", "2330.TW"),
        ("台積電", "zh-Hant", "2330.TW"),
        ("PETR4", "en", "PETR4.SA"),
        ("Petrobras", "pt", "PETR4.SA"),
        ("Petrobras", "en", "PBR"),
        ("Apple", "en", "AAPL"),
        ("$aapl", "en", "AAPL"),
        ("FORD", "en", "FORD"),
        ("BRK.B", "en", "BRK-B"),
        ("brk/b", "en", "BRK-B"),
        ("NASDAQ: AAPL", "en", "AAPL"),
        ("AAPL.US", "en", "AAPL"),
        ("TPE:2330", "en", "2330.TW"),
        ("02330.HK", "en", "2330.HK"),
        ("Mercury (NYSE: MCY)", "en", "MCY"),
        ("Apple (F)", "en", "AAPL"),
        ("台積電（2330）", "zh-Hant", "2330.TW"),
    ],
)
async def test_tickers_and_names_resolve(look_up, query, language, symbol):
    assert (await look_up(query, language=language))[0].title.endswith(f"({symbol})")


@pytest.mark.parametrize(
    ("query", "choices"), [("Mercury", ["MRCY", "MCY"]), ("2330", ["2330.TW", "2330.HK"]), ("Ford", ["F", "FORD"])]
)
async def test_an_ambiguous_name_returns_the_choices(look_up, query, choices):
    [reply] = await look_up(query)
    assert "ask the user" in reply and all(f" {symbol} (" in reply for symbol in choices)


async def test_recorded_searches_resolve_past_options_funds_and_second_listings(yahoo, look_up):
    yahoo.add(Stock("BMW.DE", "BMW", [80, 81], "EUR", "Europe/Berlin"))
    yahoo.replay("search-AAPL")
    yahoo.replay("search-Bayerische_Motoren_Werke_AG")
    assert (await look_up("AAPL"))[0].title == "Apple Inc. (AAPL)"
    result = await look_up("Bayerische Motoren Werke AG")
    assert result[0].title == "BMW (BMW.DE)" and "Also listed as BMW.SG" in notes(result)


async def test_a_recorded_return_includes_the_dividend(yahoo, look_up):
    yahoo.replay("chart-AAPL-2020-08-31-to-2020-11-07")
    text = (await look_up("AAPL", "2020-09-01..2020-11-06"))[0].text
    assert "From 2020-08-31 to 2020-11-06: 129.04 to 118.69, price change -8.02%" in text
    assert "reinvested -7.86%, dividends per share 0.205" in text
    assert "Change:" not in text  # The recording has no close near its quote.


async def test_pence_are_not_pounds(yahoo, look_up):
    yahoo.replay("chart-OCDO.L-2020-01-01-to-2020-01-03")
    yahoo.add(Stock("OCDO.L", "Ocado", [1], figures={"marketCap": 2.5e9, "regularMarketPreviousClose": 300}))
    text = (await look_up("OCDO.L"))[0].text
    assert "305.30 GBp (pence) = 3.0530 GBP" in text and "market cap 2.500 billion GBP" in text
    assert "+5.30 (+1.77%) on the previous close of 300.00" in text


async def test_a_chart_without_days_still_gives_the_quote(yahoo, look_up):
    yahoo.replay("chart-AAPL-2025-02-01-to-2025-02-02-includePrePost-false-interval-1m")
    result = await look_up("AAPL")
    assert "244.87 USD at 2025-02-19 16:00" in result[0].text and not charts(result)


async def test_null_closes_are_passed_over(yahoo, look_up):
    days = weekdays(5)
    yahoo.add(Stock("GAP", "Gap", dict(zip(days, [100, None, 95, None, 110], strict=True)), dividends={days[2]: 5}))
    text = (await look_up("GAP"))[0].text
    assert f"+15.00 (+15.79%) on the {days[2]} close" in text
    assert "(the period's first price)" in text
    assert "price change +10.00%, total return with dividends reinvested +15.79%" in text
    assert "dividend yield over the last 12 months 4.55%" in text and "nan" not in text


@pytest.mark.parametrize(
    ("period", "span"),
    [
        ("ytd", "From 2024-12-31 to 2025-03-31"),
        ("2024", "From 2023-12-29 to 2024-12-31"),
        ("1 month", "From 2025-02-28 to 2025-03-31"),
        ("5d", "From 2025-03-24 to 2025-03-31"),
        ("1d", "From 2025-03-28 to 2025-03-31"),
        ("max", "From 2023-12-29 (the period's first price) to 2025-03-31"),
        ("2001", "no prices to give a return"),
    ],
)
async def test_a_return_counts_from_the_close_before_the_period(yahoo, look_up, period, span):
    days = ["2023-12-29", "2024-12-31", "2025-01-02", "2025-02-28", "2025-03-24", "2025-03-28", "2025-03-31"]
    stock = Stock("OLD", "Old", dict.fromkeys(map(date.fromisoformat, days), 10))
    whole = stock.chart(0)
    stock.chart = lambda since: whole
    yahoo.add(stock)
    assert span in (await look_up("OLD", period))[0].text


@pytest.mark.parametrize(
    ("written", "start", "end"),
    [
        ("5 yrs", "2020-03-31", None),
        ("past 1 month", "2025-02-28", None),
        ("2-week", "2025-03-17", None),
        ("Year to date", "2024-12-31", None),
        ("2024-02", "2024-01-31", "2024-02-29"),
        ("2020-2024", "2019-12-31", "2024-12-31"),
        ("from 2024-01-15 to 2024-06", "2024-01-14", "2024-06-30"),
        ("since 2020", "2019-12-31", None),
        ("2024-03-01..", "2024-02-29", None),
    ],
)
def test_ways_to_write_a_period(written, start, end):
    assert parse_period(written, date(2025, 3, 31)) == Period(
        date.fromisoformat(start), end and date.fromisoformat(end)
    )


async def test_an_index_has_no_dividends_to_claim(yahoo, look_up):
    yahoo.add(Stock("^GSPC", "S&P 500", [6000, 6060], kind="INDEX"))
    quote = (await look_up("^GSPC"))[0]
    assert "6,060.00 points" in quote.text and "dividends" not in quote.text and quote.url.endswith("/%5EGSPC/")


async def test_news_gives_way_to_the_figures_in_a_small_room(look_up):
    result = await look_up("2330.TW", max_chars=1200)
    assert "market cap" in result[0].text and len(sources(result)) == 2
    assert len(shown(item for item in result if item not in charts(result))) <= 1200


async def test_the_price_survives_the_loss_of_ratios_and_news(yahoo, look_up, monkeypatch):
    monkeypatch.setattr(tools, "EXTRAS_SECONDS", 0.3)
    yahoo.faults["/v10"] = hang
    result = await look_up("2330.TW")
    assert "+5.00 (+0.86%)" in result[0].text and "Ratios are unavailable" in notes(result)


@pytest.mark.parametrize("symbol", ["NOPE", "NOPE.TW", "不存在", "../../v7/finance/quote?x="])
async def test_an_unknown_symbol_gets_advice(look_up, symbol):
    with pytest.raises(ToolError, match=r"has no prices for .* English name"):
        await look_up(symbol)


@pytest.mark.parametrize("period", ["soon", "9999y", "2999", "2024-06-01..2024-01-01", "0d"])
async def test_a_bad_period_costs_no_request(yahoo, look_up, period):
    with pytest.raises(ToolError, match="period must"):
        await look_up("AAPL", period)
    assert not yahoo.paths


@pytest.mark.parametrize(
    ("path", "fault", "problem"),
    [
        ("/v8", status(429, "Too Many Requests"), "refusing requests"),
        ("/v8", status(503), "no usable answer"),
        ("/v1/finance/search", status(500), "no usable answer"),
    ],
)
async def test_an_outage_is_not_an_unknown_symbol_and_is_not_remembered(yahoo, look_up, path, fault, problem):
    yahoo.faults[path] = fault
    with pytest.raises(ToolError, match=problem):
        await look_up("Apple")
    yahoo.faults.clear()
    assert "244.00" in (await look_up("Apple"))[0].text


async def test_a_stuck_yahoo_times_out(yahoo, look_up, monkeypatch):
    monkeypatch.setattr(tools, "SECONDS", 0.2)
    yahoo.faults["/v8"] = hang
    with pytest.raises(ToolError, match="did not answer within"):
        await look_up("2330.TW")


async def test_nothing_but_the_base_url_is_contacted(yahoo, look_up, monkeypatch):
    """A refusal sends yfinance to the hosts for cookies and consent."""
    from curl_cffi import Curl, CurlOpt

    addresses, set_option = [], Curl.setopt

    def record(curl, option, value):
        if option == CurlOpt.URL:
            addresses.append(value.decode())
            assert addresses[-1].startswith(yahoo.url)  # Before it can be sent.
        return set_option(curl, option, value)

    monkeypatch.setattr(Curl, "setopt", record)
    yahoo.faults["/v10"] = status(401)
    await look_up("台積電")
    assert "/consent" in yahoo.paths
    assert all(address.startswith(yahoo.url) for address in addresses)


def test_constructing_the_tools_imports_nothing_heavy():
    code = """
import sys
from threadcite_tools.stocks import Stocks
from threadcite_tools.web import Web
Stocks().tools, Web().tools
print(*{"yfinance", "pandas", "PIL", "curl_cffi", "ddgs", "aiohttp", "trafilatura"} & set(sys.modules))
"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.strip() == b""
