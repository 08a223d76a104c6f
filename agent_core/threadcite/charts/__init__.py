"""Line, bar and scatter charts that can be read on a phone: `draw(Chart(...))` returns a PNG."""

from threadcite.charts.chart import Chart, Kind, Series, Undrawable

__all__ = ["Chart", "Kind", "Series", "Undrawable", "draw"]


def draw(chart: Chart) -> bytes:
    """Return the chart as a PNG, or raise `Undrawable`. It blocks, so call it off the event loop."""
    from threadcite.charts.drawing import png  # Its library is slow to load, and seldom needed.

    return png(chart)
