"""Everything that is asked of Yahoo. Each call blocks, and importing this module takes about a second."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any
from urllib.parse import quote, urlsplit

import yfinance
from curl_cffi import requests
from yfinance.exceptions import YFException, YFPricesMissingError, YFRateLimitError, YFTzMissingError

from threadcite import Source, ToolError
from threadcite_tools.stocks.records import DailyClose, Listing, Prices, UnknownSymbol

REQUEST_SECONDS = 8
NEWS_ITEMS = 4
_TAIWAN_SEARCH = "https://tw.stock.yahoo.com/_td-stock/api/resource/AutocompleteService;query="


class _Session(requests.Session[requests.Response]):
    """The HTTP session for yfinance, which adds our time limit and `base_url` to every request, cookies included."""

    def __init__(self, base_url: str | None) -> None:
        super().__init__(impersonate="chrome")
        self._base_url = base_url

    def request(self, method: Any, url: str, *args: Any, **options: Any) -> requests.Response:
        options["timeout"] = REQUEST_SECONDS
        if self._base_url:
            url = self._base_url.rstrip("/") + urlsplit(url)._replace(scheme="", netloc="").geturl()
            options["allow_redirects"] = False
        response: requests.Response = super().request(method, url, *args, **options)
        if response.status_code >= 500:  # yfinance would cache it, with no expiry.
            raise requests.exceptions.HTTPError(f"HTTP {response.status_code}", response=response)
        return response


class Yahoo:
    """Yahoo Finance through yfinance, with replies as our own types and failures as `ToolError`."""

    def __init__(self, base_url: str | None) -> None:
        self._session = _Session(base_url)
        yfinance.config.debug.hide_exceptions = False  # Or an outage looks like an unknown symbol.

    def search(self, query: str) -> list[Listing]:
        with _as_tool_errors():
            found = yfinance.Search(query, max_results=10, news_count=0, lists_count=0, session=self._session).quotes
            return list(map(_read_listing, found))

    def search_in_chinese(self, name: str) -> list[Listing]:
        """Search Yahoo's Taiwanese site, which knows Chinese names. yfinance searches only the American one."""
        with _as_tool_errors():
            reply: Any = self._session.get(_TAIWAN_SEARCH + quote(name, safe=""))
            found = reply.json()["ResultSet"]["Result"]
            return [Listing(each["symbol"], each["name"], each.get("exchDisp", "")) for each in found]

    def prices(self, symbol: str, since: date) -> Prices:
        with _as_tool_errors():
            ticker = yfinance.Ticker(symbol, session=self._session)
            try:
                rows = ticker.history(start=since.isoformat(), auto_adjust=False).to_dict("index")
            except YFPricesMissingError:  # A suspended share has a quote, but no recent days.
                rows = {}
            except YFTzMissingError:
                raise UnknownSymbol(symbol) from None
            except requests.exceptions.HTTPError as error:
                # Of a symbol without a chart, yfinance asks for a quote, which Yahoo may refuse.
                if error.response is not None and error.response.status_code < 500:
                    raise UnknownSymbol(symbol) from None
                raise
            return _read_prices(symbol, ticker.history_metadata, {at.date(): row for at, row in rows.items()})

    def figures(self, symbol: str) -> dict[str, float]:
        """Return ratios and the like, by Yahoo's names. Those that it writes as the string "Infinity" are left out."""
        with _as_tool_errors():
            info = yfinance.Ticker(symbol, session=self._session).info
            return {name: value for name, value in info.items() if _is_number(value)}

    def news(self, symbol: str) -> list[Source]:
        with _as_tool_errors():
            stories = [each["content"] for each in yfinance.Ticker(symbol, session=self._session).get_news(NEWS_ITEMS)]
            return [
                Source(
                    title=story["title"],
                    url=link["url"],
                    text=story["summary"] or story["title"],
                    publisher=(story["provider"] or {}).get("displayName") or "",
                    published=(story["pubDate"] or "")[:10],
                    access="snippet",
                )
                for story in stories
                if story["title"] and (link := story["canonicalUrl"] or story["clickThroughUrl"])
            ]


def _read_listing(hit: dict[str, str]) -> Listing:
    name = hit.get("longname") or hit.get("shortname") or ""
    return Listing(hit["symbol"], name, hit.get("exchDisp") or "", hit.get("quoteType") or "")


def _read_prices(symbol: str, meta: Any, rows: dict[date, dict[str, float]]) -> Prices:
    price, time = meta.get("regularMarketPrice"), meta.get("regularMarketTime")
    if not price or not time:
        raise UnknownSymbol(symbol)
    # The latest day's close is often null or stale, so the quote takes its place.
    days = [
        DailyClose(day, row["Close"], row["Adj Close"])
        for day, row in rows.items()
        if day < time.date() and row["Close"] > 0 and _is_number(row["Adj Close"])
    ]
    name = meta.get("longName") or meta.get("shortName") or symbol
    low, high = meta.get("fiftyTwoWeekLow"), meta.get("fiftyTwoWeekHigh")
    return Prices(
        listing=Listing(symbol, name, meta.get("fullExchangeName") or "", meta.get("instrumentType") or ""),
        currency=meta.get("currency") or "",
        price=price,
        time=time.to_pydatetime(),
        decimals=meta.get("priceHint") or 2,
        year_range=(low, high) if low and high else None,
        days=[*days, DailyClose(time.date(), price, price)],
        dividends={day: row["Dividends"] for day, row in rows.items() if row["Dividends"] > 0},
    )


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and math.isfinite(value)


@contextmanager
def _as_tool_errors() -> Iterator[None]:
    """Turn a failure of yfinance, or a reply of an unexpected shape, into a `ToolError`."""
    try:
        yield
    except YFRateLimitError:
        raise ToolError("Yahoo Finance is refusing requests for now (HTTP 429). Use another tool.") from None
    except (YFException, OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise ToolError(f"Yahoo Finance gave no usable answer ({type(error).__name__}). Use another tool.") from None
