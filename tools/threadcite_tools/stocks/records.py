"""What Yahoo Finance tells us, in plain types."""

from dataclasses import dataclass
from datetime import date, datetime

from threadcite import ToolError


@dataclass(frozen=True)
class Listing:
    """A share, fund, index or the like on one exchange. `kind` is Yahoo's, such as `EQUITY`."""

    symbol: str
    name: str = ""
    exchange: str = ""
    kind: str = ""

    def __str__(self) -> str:
        return f"{self.symbol} ({', '.join(filter(None, (self.name, self.exchange)))})"


@dataclass(frozen=True)
class DailyClose:
    """One trading day's closing price."""

    date: date
    close: float
    """Adjusted for splits."""
    adjusted: float
    """Adjusted for dividends too."""


@dataclass(frozen=True)
class Prices:
    """A listing's latest price, with its history."""

    listing: Listing
    currency: str
    price: float
    time: datetime
    """When `price` was quoted, in the exchange's time zone."""
    decimals: int
    year_range: tuple[float, float] | None
    days: list[DailyClose]
    """Oldest first. The last is the day of `price`."""
    dividends: dict[date, float]


class UnknownSymbol(ToolError):
    """Yahoo has no prices for the ticker or name."""

    def __init__(self, symbol: str) -> None:
        super().__init__(
            f"Yahoo Finance has no prices for {symbol}. Try one company's English name, or its ticker with the "
            "exchange's suffix, such as 2330.TW or PETR4.SA."
        )
