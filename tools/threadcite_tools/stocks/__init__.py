"""Gets prices, returns, ratios and news from Yahoo Finance."""

from threadcite_tools.stocks.tools import Stocks

__all__ = ["Stocks"]
