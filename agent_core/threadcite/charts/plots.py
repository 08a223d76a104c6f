"""Draws a chart's bars, lines or points, with their axes."""

import math
from collections.abc import Sequence
from datetime import date, datetime, time
from itertools import count, pairwise

from matplotlib import dates
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.text import Annotation
from matplotlib.ticker import FuncFormatter, MaxNLocator

from threadcite.charts.chart import Chart, Position
from threadcite.charts.numbers import decimals_for, written

INK, GREY, RULE = "#1b2430", "#55606e", "#d9dee5"
# After Okabe and Ito's colours for colour-blind readers. Points also differ in shape.
_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#333333", "#999999")
_MARKERS = "os^DvPX*"
_MOST_MARKED_POINTS = 30
_AXIS_CHARS = 40  # How many characters fit under a plot.
_BAR, _GAP, _TWO_LINES = 42, 22, 84


def height(chart: Chart) -> int:
    """Return the height of the plot in pixels. Bars lie flat, so that their labels do, and each adds to it."""
    if chart.kind != "bar":
        return 600
    two_lines = any("\n" in str(one) for one in chart.x)
    return len(chart.x) * max(_BAR * len(chart.series) + _GAP, _TWO_LINES * two_lines) + 20


def plot(axes: Axes, chart: Chart) -> None:
    if chart.kind == "bar":
        _bars(axes, chart)
    else:
        _lines_or_points(axes, chart)


def label(position: Position) -> str:
    """Return a position as text. A number is written plainly, as it may be a year."""
    return f"{position:.15g}" if isinstance(position, float) else str(position)


def make_room_for_values(axes: Axes) -> None:
    """Widen the range of a bar chart, once it is laid out, until the number at the end of each bar fits."""
    low = min(0, axes.dataLim.x0)
    ends = [(text.xy[0], text.get_window_extent().width + 16) for text in axes.texts if isinstance(text, Annotation)]
    per_pixel = max((end - low) / max(axes.bbox.width - width, 50) for end, width in ends)
    axes.set_xlim(low, low + (per_pixel * axes.bbox.width or 1))


def thin_out_ticks(axes: Axes) -> None:
    """Keep every second or third label of the x axis, once it is laid out, if they would run into each other."""
    low, high = axes.get_xlim()
    labels = [one for one in axes.get_xticklabels() if low <= one.get_position()[0] <= high]
    boxes = [one.get_window_extent() for one in labels]
    step = next(n for n in count(1) if all(a.x1 + 20 < b.x0 for a, b in pairwise(boxes[::n])))
    axes.set_xticks([one.get_position()[0] for one in labels[::step]], [one.get_text() for one in labels[::step]])


def _bars(axes: Axes, chart: Chart) -> None:
    thickness = _BAR / ((height(chart) - 20) / len(chart.x))
    decimals = decimals_for([value for one in chart.series for value in one.values if value is not None])
    for index, series in enumerate(chart.series):
        places = [row + (index - (len(chart.series) - 1) / 2) * thickness for row in range(len(chart.x))]
        axes.barh(places, [value or 0 for value in series.values], thickness * 0.94, color=_COLOURS[index])
        for place, value in zip(places, series.values, strict=True):
            text = "–" if value is None else written(value, decimals, chart.language)
            end = max(value or 0, 0), place  # A negative bar leaves room on the other side of zero.
            axes.annotate(text, end, (10, 0), textcoords="offset points", va="center_baseline", in_layout=False)
    axes.axvline(0, color=GREY, linewidth=2, clip_on=False)
    axes.set_yticks(range(len(chart.x)), list(map(str, chart.x)), color=INK)
    axes.set(xticks=[], ylim=(len(chart.x) - 0.5, -0.5))
    axes.spines[:].set_visible(False)


def _lines_or_points(axes: Axes, chart: Chart) -> None:
    x = [_coordinate(row, position) for row, position in enumerate(chart.x)]
    few = len(x) <= _MOST_MARKED_POINTS
    for series, colour, marker in zip(chart.series, _COLOURS, _MARKERS, strict=False):
        y = [math.nan if value is None else value for value in series.values]
        if chart.kind == "scatter":
            axes.plot(x, y, marker, color=colour, markersize=16 if len(x) < 300 else 7, alpha=1 if few else 0.6)
        else:
            marked = few or _alone(series.values)
            axes.plot(x, y, color=colour, linewidth=5 if few else 3.5, marker=marker, markersize=12, markevery=marked)
    axes.grid(axis="y" if chart.kind == "line" else "both")
    axes.set(xlabel=chart.x_label, axisbelow=True)
    axes.spines["left"].set_visible(False)
    _number_ticks(axes.yaxis, [value for one in chart.series for value in one.values if value is not None], 6, chart)
    if isinstance(chart.x[0], date):
        _date_ticks(axes.xaxis, x)
    elif isinstance(chart.x[0], str):
        named = [row for row, name in enumerate(chart.x) if name]
        axes.set_xticks(named, [str(chart.x[row]) for row in named])
    else:
        _number_ticks(axes.xaxis, x, min(_AXIS_CHARS // (len(f"{max(map(abs, x)):,.0f}") + 3), 6), chart)


def _alone(values: Sequence[float | None]) -> list[bool]:
    """Mark the values between two gaps, which no line would show."""
    return [before is after is None for before, after in zip([None, *values[:-1]], [*values[1:], None], strict=True)]


def _coordinate(row: int, position: Position) -> float:
    if isinstance(position, date):
        moment = position if isinstance(position, datetime) else datetime.combine(position, time())
        return float(dates.date2num(moment))
    return row if isinstance(position, str) else position


def _number_ticks(axis: Axis, values: Sequence[float], most: int, chart: Chart) -> None:
    whole = all(value == round(value) for value in values)
    axis.set_major_locator(MaxNLocator(max(most, 2), steps=[1, 2, 5, 10], integer=whole, min_n_ticks=1 if whole else 2))
    first, second, *_ = axis.get_majorticklocs()
    decimals = max(-math.floor(math.log10((second - first) * 1.01)), 0)
    years = axis.axis_name == "x" and whole and min(values) >= 1_000 and max(values) <= 2_200  # type: ignore[attr-defined]
    axis.set_major_formatter(
        FuncFormatter(lambda tick, _: f"{tick:.0f}" if years else written(tick, decimals, chart.language))
    )


def _date_ticks(axis: Axis, days: Sequence[float]) -> None:
    """Put ticks at round dates, written in figures, which need no translation. Each says no more than it must."""
    locator = dates.AutoDateLocator(minticks=3, maxticks=7)
    first, last = (dates.num2date(day) for day in (min(days), max(days)))
    round_ticks = (tick for tick in locator.tick_values(first, last) if min(days) <= tick <= max(days))
    ticks = sorted({min(days), max(days)}) if len(set(days)) <= 2 else list(round_ticks) or [min(days)]
    moments = [dates.num2date(tick) for tick in ticks]
    if any(moment.time() != time() for moment in moments):
        form = "%Y-%m-%d\n%H:%M"
    elif any(moment.day > 1 for moment in moments):
        form = "%Y-%m-%d"
    else:
        form = "%Y-%m" if any(moment.month > 1 for moment in moments) else "%Y"
    axis.set_ticks(ticks, [moment.strftime(form) for moment in moments])
