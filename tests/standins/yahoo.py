"""Yahoo Finance on loopback, as yfinance asks for it: all its hosts on one port."""

import json
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from urllib.parse import parse_qs, urlsplit
from zoneinfo import ZoneInfo

from aiohttp import web

from tests.shared import data

CRUMB = "a-crumb"


def weekdays(count):
    """The latest `count` that are over in every time zone, oldest first."""
    latest = datetime.now(UTC).date() - timedelta(days=2)
    days = (latest - timedelta(days=n) for n in range(count * 2 + 7))
    return [day for day in days if day.weekday() < 5][:count][::-1]


@dataclass
class Stock:
    """`closes` is a dict by date, or a list for the latest weekdays; None is a null. The last one is the price."""

    symbol: str
    name: str
    closes: list | dict
    currency: str = "USD"
    zone: str = "America/New_York"
    exchange: str = "NasdaqGS"
    kind: str = "EQUITY"
    dividends: dict[date, float] = field(default_factory=dict)
    figures: dict = field(default_factory=dict)
    """By Yahoo's names, such as `trailingPE`."""
    news: list[tuple[str, str, str]] = field(default_factory=list)
    """Title, address and summary."""
    aliases: tuple[str, ...] = ()
    """Other names that the search knows it by."""
    chinese: str = ""
    """Its name on the Taiwanese site."""

    def __post_init__(self):
        if isinstance(self.closes, list):
            self.closes = dict(zip(weekdays(len(self.closes)), self.closes, strict=True))

    def moment(self, day, hour):
        return int(datetime.combine(day, time(hour, 30), ZoneInfo(self.zone)).timestamp())

    def adjusted(self, day):
        """Each later dividend scales a close down by its share of the close before it."""
        value = self.closes[day]
        for paid, amount in self.dividends.items():
            if value and day < paid:
                value *= 1 - amount / [close for at, close in self.closes.items() if at < paid and close][-1]
        return value

    def chart(self, since):
        last = max(self.closes)
        days = [day for day in self.closes if self.moment(day, 9) >= since]
        closes = [self.closes[day] for day in days]
        known = [close for close in self.closes.values() if close]
        meta = {
            "symbol": self.symbol,
            "longName": self.name,
            "currency": self.currency,
            "instrumentType": self.kind,
            "fullExchangeName": self.exchange,
            "exchangeTimezoneName": self.zone,
            "regularMarketPrice": known[-1],
            "regularMarketTime": self.moment(last, 13),
            "chartPreviousClose": known[0],
            "fiftyTwoWeekLow": min(known[-252:]),
            "fiftyTwoWeekHigh": max(known[-252:]),
            "priceHint": 2,
            "validRanges": ["1d", "5d", "1mo", "3mo", "6mo", "1y", "2y", "5y", "10y", "ytd", "max"],
        }
        if not days:
            return {"meta": meta, "indicators": {"quote": [{}]}}
        paid = {self.moment(day, 9): amount for day, amount in self.dividends.items() if day in days}
        bars = dict.fromkeys(("open", "high", "low", "close"), closes) | {"volume": [c and 1000 for c in closes]}
        return {
            "meta": meta,
            "timestamp": [self.moment(day, 9) for day in days],
            "indicators": {"quote": [bars], "adjclose": [{"adjclose": [self.adjusted(day) for day in days]}]},
        } | ({"events": {"dividends": {at: {"amount": paid[at], "date": at} for at in paid}}} if paid else {})


class YahooServer:
    """Serves the `Stock`s that it is given, and the recordings named to `replay`.

    `faults` maps the start of a path to an aiohttp handler that answers instead. `paths` lists what was asked.
    """

    def __init__(self, *stocks):
        self.stocks = {}
        self.faults, self.paths = {}, []
        self._charts, self._searches = {}, {}
        self.add(*stocks)

    def add(self, *stocks):
        self.stocks |= {stock.symbol: stock for stock in stocks}

    def replay(self, name):
        recording = json.loads(data(f"yahoo/{name}.json").read_text())
        url = urlsplit(recording["url"])
        if "chart" in recording["body"]:
            self._charts[url.path.rpartition("/")[2]] = recording["body"]
        else:
            self._searches[parse_qs(url.query)["q"][0]] = recording["body"]

    async def __aenter__(self):
        app = web.Application(middlewares=[self._faulty])
        app.router.add_get("/v1/test/getcrumb", self._crumb)
        app.router.add_get("/v1/finance/search", self._search)
        app.router.add_get("/_td-stock/api/resource/AutocompleteService;query={name}", self._search_taiwan)
        app.router.add_get("/v8/finance/chart/{symbol}", self._chart)
        app.router.add_get("/v10/finance/quoteSummary/{symbol}", self._summary)
        app.router.add_get("/v7/finance/quote", self._quote)
        app.router.add_get("/ws/fundamentals-timeseries/v1/finance/timeseries/{symbol}", self._timeseries)
        app.router.add_post("/", self._news)
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    @web.middleware
    async def _faulty(self, request, handler):
        self.paths.append(request.path)
        fault = next((fault for start, fault in self.faults.items() if request.path.startswith(start)), None)
        return await (fault or handler)(request)

    async def _crumb(self, request):
        return web.Response(text=CRUMB)

    async def _search(self, request):
        query = request.query["q"]
        quotes = [
            {"symbol": stock.symbol, "longname": stock.name, "exchDisp": stock.exchange, "quoteType": stock.kind}
            for stock in self.stocks.values()
            if any(name.lower().startswith(query.lower()) for name in (stock.symbol, stock.name, *stock.aliases))
        ]
        return web.json_response(self._searches.get(query) or {"quotes": quotes, "news": []})

    async def _search_taiwan(self, request):
        found = [
            {"symbol": stock.symbol, "name": stock.chinese, "exchDisp": "台灣"}
            for stock in self.stocks.values()
            if request.match_info["name"] in stock.chinese
        ]
        return web.json_response({"ResultSet": {"Result": found}})

    async def _chart(self, request):
        symbol = request.match_info["symbol"]
        if symbol in self._charts:
            return web.json_response(self._charts[symbol])
        if symbol not in self.stocks:
            error = {"code": "Not Found", "description": "No data found, symbol may be delisted"}
            return web.json_response({"chart": {"result": None, "error": error}}, status=404)
        result = self.stocks[symbol].chart(int(request.query.get("period1", 0)))
        return web.json_response({"chart": {"result": [result], "error": None}})

    def _with_crumb(self, request, symbol):
        if request.query.get("crumb") != CRUMB:
            raise web.HTTPUnauthorized(text="Invalid Crumb")
        return self.stocks.get(symbol)

    async def _summary(self, request):
        if not (stock := self._with_crumb(request, request.match_info["symbol"])):
            raise web.HTTPNotFound
        return web.json_response({"quoteSummary": {"result": [{"summaryDetail": stock.figures}], "error": None}})

    async def _quote(self, request):
        stock = self._with_crumb(request, request.query["symbols"])
        result = [{"symbol": stock.symbol, "exchangeTimezoneName": stock.zone}] if stock else []
        return web.json_response({"quoteResponse": {"result": result, "error": None}})

    async def _timeseries(self, request):
        return web.json_response({"timeseries": {"result": [{}], "error": None}})

    async def _news(self, request):
        [symbol] = (await request.json())["variables"]["listInput"]["queryVariables"]["tickerSymbol"]
        edges = []
        for title, url, summary in self.stocks[symbol].news if symbol in self.stocks else ():
            about = {"provider": {"displayName": "Market Wire"}, "publishTime": "2026-03-02T08:00:00Z"}
            attributes = {"summary": summary, "canonicalUrl": url, **about}
            edges.append({"node": {"asset": {"__typename": "Story", "title": title, "contentAttributes": attributes}}})
        return web.json_response({"data": {"lightyearList": {"main": {"edges": edges, "pageInfo": {}}}}})
