"""Writes a listing's figures as one source. All that an answer may state is spelled out, so that it can be checked."""

from collections.abc import Iterator, Mapping
from datetime import timedelta
from urllib.parse import quote

from threadcite import Source
from threadcite_tools.stocks.periods import LONGEST_CLOSURE, Period
from threadcite_tools.stocks.records import Prices

YEAR = timedelta(days=365)
# These are quoted in hundredths, while their market value is given in whole units.
_HUNDREDTHS = {"GBp": ("pence", "GBP"), "ZAc": ("cents", "ZAR"), "ILA": ("agorot", "ILS")}
_MULTIPLES = {"trailingPE": "P/E", "forwardPE": "forward P/E", "priceToBook": "price/book", "beta": "beta"}
_FRACTIONS = {"profitMargins": "profit margin", "returnOnEquity": "return on equity"}


def report(prices: Prices, period: Period, figures: Mapping[str, float]) -> Source:
    lines = [*_quote(prices, figures), *_returns(prices, period), *_ratios(prices, figures)]
    return quote_page(prices, "\n".join(lines))


def quote_page(prices: Prices, text: str) -> Source:
    """Return the listing's page at Yahoo as a source with this text."""
    return Source(
        title=f"{prices.listing.name} ({prices.listing.symbol})",
        url=f"https://finance.yahoo.com/quote/{quote(prices.listing.symbol, safe='')}/",
        text=text,
        publisher="Yahoo Finance",
        published=prices.time.date().isoformat(),
    )


def unit(prices: Prices) -> str:
    """Return what the prices are counted in: a currency, or an index's points."""
    if prices.listing.kind == "INDEX":
        return "points"
    currency = prices.currency
    return f"{currency} ({_HUNDREDTHS[currency][0]})" if currency in _HUNDREDTHS else currency


def whole_currency(prices: Prices) -> str:
    """Return what the market value is counted in."""
    return _HUNDREDTHS[prices.currency][1] if prices.currency in _HUNDREDTHS else prices.currency


def dividend_yield(prices: Prices) -> float:
    """Return the last 12 months' dividends over the price. Yahoo's own yield is a fraction or a percentage by turns."""
    return sum(amount for day, amount in prices.dividends.items() if day > prices.time.date() - YEAR) / prices.price


def _quote(prices: Prices, figures: Mapping[str, float]) -> Iterator[str]:
    price = f"{_amount(prices, prices.price)} {unit(prices)}"
    if prices.currency in _HUNDREDTHS:
        price += f" = {prices.price / 100:,.{prices.decimals + 2}f} {_HUNDREDTHS[prices.currency][1]}"
    exchange = f", {prices.listing.exchange}" if prices.listing.exchange else ""
    yield f"Price: {price} at {prices.time:%Y-%m-%d %H:%M} {prices.time.tzinfo} time{exchange}; may be delayed."

    # The chart's own "previous close" is the one before its whole range, not yesterday's.
    previous, label = figures.get("regularMarketPreviousClose"), "the previous close"
    earlier = [day for day in prices.days[-2:-1] if prices.time.date() - day.date <= LONGEST_CLOSURE]
    if not previous and earlier:
        previous, label = earlier[0].close, f"the {earlier[0].date} close"
    if previous:
        change = f"{prices.price - previous:+,.{prices.decimals}f} ({prices.price / previous - 1:+.2%})"
        yield f"Change: {change} on {label} of {_amount(prices, previous)}."


def _returns(prices: Prices, period: Period) -> Iterator[str]:
    days = period.closes(prices.days)
    if len(days) < 2:
        yield "There are no prices to give a return for that period."
        return
    first, last = days[0], days[-1]
    since = " (the period's first price)" if first.date > period.start else ""
    line = (
        f"From {first.date}{since} to {last.date}: {_amount(prices, first.close)} to {_amount(prices, last.close)}, "
        f"price change {last.close / first.close - 1:+,.2%}"
    )
    # An index has no dividends of its own, and decades of adjustment can take Yahoo's figure below zero.
    if prices.listing.kind in ("EQUITY", "ETF", "MUTUALFUND") and first.adjusted > 0:
        paid = sum(amount for day, amount in prices.dividends.items() if first.date < day <= last.date)
        line += f", total return with dividends reinvested {last.adjusted / first.adjusted - 1:+,.2%}"
        line += f", dividends per share {round(paid, 4):,g}" if paid else ""
    yield line + "."
    closes = [day.close for day in days]
    yield f"Lowest close in that time {_amount(prices, min(closes))}, highest {_amount(prices, max(closes))}."


def _ratios(prices: Prices, figures: Mapping[str, float]) -> Iterator[str]:
    if prices.year_range:
        yield f"52-week range: {' to '.join(_amount(prices, each) for each in prices.year_range)}."
    ratios = [f"{label} {figures[name]:,.2f}" for name, label in _MULTIPLES.items() if name in figures]
    ratios += [f"{label} {figures[name]:.2%}" for name, label in _FRACTIONS.items() if figures.get(name)]
    currency = whole_currency(prices)
    if "trailingEps" in figures and currency == prices.currency:  # Otherwise its unit is anyone's guess.
        ratios.append(f"earnings per share {figures['trailingEps']:,.2f} {currency}")
    if figures.get("marketCap"):
        ratios.append(f"market cap {_large(figures['marketCap'])} {currency}")
    if share := dividend_yield(prices):
        ratios.append(f"dividend yield over the last 12 months {share:.2%}")
    if ratios:
        yield f"Key figures: {'; '.join(ratios)}."


def _amount(prices: Prices, value: float) -> str:
    """Format a price. One below 1 gets at least four decimals, since decades of splits leave old prices tiny."""
    return f"{value:,.{max(prices.decimals, 4 if value < 1 else 0)}f}"


def _large(value: float) -> str:
    """Format an amount in millions, billions or trillions."""
    for size, name in ((1e12, "trillion"), (1e9, "billion"), (1e6, "million")):
        if value >= size:
            return f"{value / size:,.3f} {name}"
    return f"{value:,.0f}"
