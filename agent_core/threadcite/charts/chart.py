"""What a chart shows, and how much one can hold."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from datetime import date
from typing import Literal

Kind = Literal["line", "bar", "scatter"]
Position = str | float | date
"""A place on the x axis."""

MOST_SERIES = 8
MOST_BARS = 48
MOST_POINTS = 50_000


class Undrawable(ValueError):
    """The chart would not be legible. The message says why, and what to do about it."""


@dataclass(frozen=True)
class Series:
    """One line, or one colour of bars or points. It has a value for each position; None leaves a gap."""

    name: str
    values: Sequence[float | None]


@dataclass(frozen=True)
class Chart:
    """A chart's figures and words. One that holds too much to be read raises `Undrawable`."""

    kind: Kind
    title: str
    x: Sequence[Position]
    """All of one type."""
    series: Sequence[Series]
    _: KW_ONLY
    subtitle: str = ""
    """What the values are, with their unit."""
    x_label: str = ""
    source: str = ""
    language: str = "en"
    """It chooses the decimal mark, the form of Chinese characters, and the word for "Source"."""

    def __post_init__(self) -> None:
        values = len(self.x) * len(self.series)
        if all(value is None for one in self.series for value in one.values):
            raise Undrawable("There are no numbers to draw.")
        if len(self.series) > MOST_SERIES:
            raise Undrawable(f"{len(self.series)} series cannot be told apart. Keep at most {MOST_SERIES}.")
        if self.kind == "bar" and values > MOST_BARS:
            raise Undrawable(f"{values:,} bars cannot be read. Keep at most {MOST_BARS}, or draw lines.")
        if len(self.x) > MOST_POINTS:
            raise Undrawable(f"A chart holds at most {MOST_POINTS:,} rows. Aggregate or filter.")
