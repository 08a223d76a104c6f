"""The line chart of a listing's closing prices."""

from threadcite import Attachment
from threadcite.charts import Chart, Series, draw
from threadcite.charts.numbers import written
from threadcite.text.phrases import phrase
from threadcite_tools.stocks.periods import Period
from threadcite_tools.stocks.records import Prices
from threadcite_tools.stocks.report import unit


def price_chart(prices: Prices, period: Period, language: str) -> list[Attachment]:
    """Return the chart of the period; none if it has fewer than two days."""
    if len(days := period.closes(prices.days)) < 2:
        return []
    symbol, first, last = prices.listing.symbol, days[0], days[-1]
    change = ("+" if last.close >= first.close else "") + written(100 * (last.close / first.close - 1), 2, language)
    chart = Chart(
        "line",
        f"{symbol}: {written(last.close, prices.decimals, language)} {unit(prices)} ({change}%)",
        [day.date for day in days],
        [Series(symbol, [day.close for day in days])],
        subtitle=phrase("chart.closes", language, first=first.date, last=last.date),
        source="Yahoo Finance",
        language=language,
    )
    return [Attachment(f"{symbol}.png", "image/png", draw(chart))]
