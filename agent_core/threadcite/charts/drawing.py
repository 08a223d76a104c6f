"""Lays a chart out with matplotlib: its title, subtitle and legend above the plot, and its source below."""

import math
import re
import threading
from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO

import matplotlib
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.transforms import Bbox

from threadcite.charts import plots
from threadcite.charts.chart import Chart, Series
from threadcite.charts.fonts import Fonts
from threadcite.text.phrases import phrase
from threadcite.text.words import UNSPACED_CHAR

# At 72 dots an inch, a point is a pixel. A phone shows the picture about 360 points wide, so 30 becomes 11.
WIDTH = 1_000
_DPI = 72
_MARGIN = 36
_TITLE_SIZE, _TEXT_SIZE, _SOURCE_SIZE = 42, 30, 26
_INNER = WIDTH - 2 * _MARGIN
_LABEL_WIDTH, _TICK_WIDTH, _AXIS_LABEL_WIDTH = 340, 190, 600
_MOST_TICKS = 16
_LONGEST_TEXT = 400
_UNBROKEN = re.compile(rf" ?(?:{UNSPACED_CHAR.pattern}|(?:(?!{UNSPACED_CHAR.pattern})\S)+)[，。、：；）]?")
_STYLE = {
    "axes.edgecolor": plots.RULE,
    "axes.labelcolor": plots.GREY,
    "axes.linewidth": 2,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.size": _TEXT_SIZE,
    "grid.color": plots.RULE,
    "grid.linewidth": 2,
    "text.color": plots.INK,
    "text.parse_math": False,  # Or "$5 to $10" would be a formula.
    "xtick.color": plots.GREY,
    "xtick.major.pad": 8,
    "xtick.major.size": 10,
    "xtick.major.width": 2,
    "ytick.color": plots.GREY,
    "ytick.major.pad": 12,
    "ytick.major.size": 0,
}
_ONE_AT_A_TIME = threading.Lock()  # matplotlib's settings and fonts are shared by all threads.


def png(chart: Chart) -> bytes:
    labels = [str(one) for one in chart.x if isinstance(one, str)]
    source = chart.source and phrase("chart.source", chart.language, source=chart.source)
    words = [chart.title, chart.subtitle, chart.x_label, source, *(one.name for one in chart.series), *labels]
    with _ONE_AT_A_TIME:
        fonts = Fonts("".join(words), chart.language)
        # A host application's own settings are set aside.
        with matplotlib.rc_context({**_defaults(), **_STYLE, "font.family": fonts.families}):  # type: ignore[dict-item]
            return _Picture(fonts).of(replace(chart, source=source))


def _defaults() -> dict[str, object]:
    return {name: matplotlib.rcParamsDefault[name] for name in matplotlib.rcParamsDefault if name != "backend"}


class _Picture:
    """One chart's picture. The figure holds the plot alone, and the picture is cut wider to take in the words."""

    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self._figure = Figure(dpi=_DPI)
        self._canvas = FigureCanvasAgg(self._figure)

    def of(self, chart: Chart) -> bytes:
        figure, chart = self._figure, self._with_labels_that_fit(chart)
        top = plots.height(chart)
        figure.set_size_inches(WIDTH / _DPI, top / _DPI)
        axes = figure.add_subplot()
        plots.plot(axes, chart)
        figure.tight_layout(pad=0.3, rect=(_MARGIN / WIDTH, 0, 1 - _MARGIN / WIDTH, 1))
        if chart.kind == "bar":
            plots.make_room_for_values(axes)
        else:
            plots.thin_out_ticks(axes)
        if len(chart.series) > 1:
            top += self._legend(axes, chart, top)
        top += self._text(chart.subtitle, _TEXT_SIZE, plots.GREY, top)
        top += self._text(chart.title, _TITLE_SIZE, plots.INK, top)
        below = self._text(chart.source, _SOURCE_SIZE, plots.GREY, None)
        frame = Bbox.from_extents(0, -below - _MARGIN, WIDTH, top + _MARGIN)
        file = BytesIO()
        figure.savefig(file, format="png", bbox_inches=frame.transformed(figure.dpi_scale_trans.inverted()))
        return file.getvalue()

    def _with_labels_that_fit(self, chart: Chart) -> Chart:
        series = [Series(self._wrapped(one.name, _INNER - 100, 1), one.values) for one in chart.series]
        if chart.kind == "bar":
            x = [self._wrapped(plots.label(one), _LABEL_WIDTH, 2) for one in chart.x]
            chart = replace(chart, x=x)
        elif isinstance(chart.x[0], str):
            step = math.ceil(len(chart.x) / _MOST_TICKS)
            x = ["" if row % step else self._wrapped(str(one), _TICK_WIDTH, 2) for row, one in enumerate(chart.x)]
            chart = replace(chart, x=x)
        return replace(chart, series=series, x_label=self._wrapped(chart.x_label, _AXIS_LABEL_WIDTH, 1))

    def _legend(self, axes: Axes, chart: Chart, bottom: float) -> int:
        """Add the legend, in as many columns as fit, and return the height that it takes."""
        names = [one.name for one in chart.series]
        widest = max(self._width(name, _TEXT_SIZE) for name in names) + 3 * _TEXT_SIZE
        samples: Sequence[Artist] = axes.patches[:: len(chart.x)] if chart.kind == "bar" else axes.lines[:]
        legend = self._figure.legend(
            samples,
            names,
            loc="lower left",
            bbox_to_anchor=(_MARGIN / WIDTH, (bottom + 12) / self._figure.bbox.height),
            ncols=max(int(_INNER // widest), 1),
            frameon=False,
            borderpad=0,
            borderaxespad=0,
            handlelength=1.1,
            handletextpad=0.4,
            columnspacing=1.2,
            labelspacing=0.3,
        )
        return round(legend.get_window_extent().height) + 16

    def _text(self, text: str, size: int, colour: str, bottom: float | None) -> int:
        """Write text above `bottom`, or with None below the plot, and return the height that it takes."""
        if not (text := self._wrapped(text, _INNER, 3, size)):
            return 0
        y, side = (-16, "top") if bottom is None else (bottom + 16, "bottom")
        where = _MARGIN / WIDTH, y / self._figure.bbox.height
        written = self._figure.text(*where, text, size=size, color=colour, va=side)
        return round(written.get_window_extent().height) + 16

    def _wrapped(self, text: str, width: float, most_lines: int, size: int = _TEXT_SIZE) -> str:
        """Break text into lines of this width, between words where it can, and end with … what does not fit."""
        lines = [""]
        for word in _UNBROKEN.findall(self._fonts.drawable(text[:_LONGEST_TEXT])):
            for piece in [word] if self._width(word.lstrip(), size) <= width else word:
                if self._width(lines[-1] + piece, size) <= width:
                    lines[-1] += piece
                elif len(lines) < most_lines:
                    lines.append(piece.lstrip())
                else:
                    return "\n".join([*lines[:-1], self._cut(lines[-1] + piece, width, size)])
        return "\n".join(lines)

    def _cut(self, line: str, width: float, size: int) -> str:
        while self._width(f"{line}…", size) > width:
            line = line[:-1]
        return f"{line.rstrip()}…"

    def _width(self, text: str, size: int) -> float:
        width, *_ = self._canvas.get_renderer().get_text_width_height_descent(text, FontProperties(size=size), False)
        return float(width)
