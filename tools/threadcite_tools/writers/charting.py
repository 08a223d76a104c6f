"""Turns a query's result into a chart."""

import re
from collections.abc import Sequence
from datetime import date
from typing import Literal, cast
from urllib.parse import urlsplit

from threadcite import Attachment, ToolError
from threadcite.charts import Chart, Kind, Series, Undrawable, draw
from threadcite.charts.chart import Position
from threadcite.evidence.checks.source_text import SourceText
from threadcite.evidence.figures.figures import figures
from threadcite.log.files import file_stem
from threadcite.text.links import only_known_links
from threadcite.text.phrases import phrase
from threadcite_tools.files.stored import SqlValue
from threadcite_tools.plain_text import clip_line
from threadcite_tools.writers.cells import as_dates, is_numeric
from threadcite_tools.writers.rows import Made, Order, Rows, fetch

Numbers = Sequence[float | None]

_MONTH = re.compile(r"\d{4}-\d\d")
_MOST_NAMED_SOURCES = 4
_BLANK = "–"


def make_chart(order: Order, kind: Kind | Literal["auto"], title: str) -> Made:
    found = fetch(order)
    title = only_known_links(title, ())
    notes = []
    if not _is_borne_out(title, order, found):
        title, notes = "", ["The title had a figure that is in no source, so the columns' names were used instead."]
    try:
        chart = chart_of(found, kind, title, order.language)
        png = draw(chart)
    except Undrawable as error:
        raise ToolError(f"No chart was made. {error}") from None
    return [*found.cited, Attachment(f"{file_stem(chart.title, 'chart')}.png", "image/png", png), *notes]


def chart_of(found: Rows, kind: Kind | Literal["auto"], title: str, language: str) -> Chart:
    """Return the chart of a table whose first column is x. A second column of text splits one number into series."""
    headings, columns = list(found.headings), list(zip(*found.rows, strict=True))
    for n in found.fractions:
        columns[n] = tuple(round(100 * value, 10) if isinstance(value, int | float) else value for value in columns[n])
    if kind == "scatter" and len(columns) > 2 and not (is_numeric(columns[0]) or as_dates(columns[0])):
        # The first column names the points. A few names can be told apart, as series.
        names, heading = columns.pop(0), headings.pop(0)
        if len(columns) == 2 and len(set(names)) <= 8:
            columns.insert(1, names)
            headings.insert(1, heading)
    is_long = len(columns) == 3 and not is_numeric(columns[1])
    values = columns[2:] if is_long else columns[1:]
    if not values or not all(map(is_numeric, values)):
        raise ToolError("Select one column of labels, then only columns of numbers; or a label, a group and a number.")
    kind = _kind_for(columns[0]) if kind == "auto" else kind
    measures = headings[-len(values) :]
    if is_long:
        labels, series = _by_group(columns[0], columns[1], cast(Numbers, columns[2]), merge=kind != "scatter")
    else:
        labels = list(columns[0])
        series = [Series(name, cast(Numbers, column)) for name, column in zip(measures, values, strict=True)]
    if kind != "scatter" and len(set(labels)) < len(labels):
        raise ToolError(f"Some values of {headings[0]} come twice. GROUP BY it, or draw a scatter.")
    x, series = _placed(labels, series, kind)
    plain = phrase("chart.title", language, values=", ".join(measures), labels=headings[0])
    return Chart(
        kind,
        title.strip() or plain,
        x,
        series,
        subtitle=measures[0] if title.strip() and len(measures) == 1 else "",
        x_label="" if kind == "bar" else headings[0],
        source=_credit(found),
        language=language,
    )


def _kind_for(x: Sequence[SqlValue]) -> Kind:
    """Choose lines for times, points for amounts, and bars for names or for a time or two."""
    filled = [value for value in x if value is not None]
    if as_dates(x) or all(
        _MONTH.fullmatch(str(one)) or re.fullmatch(r"(?:1[5-9]|2[01])\d\d", str(one)) for one in filled
    ):
        return "line" if len(set(filled)) > 2 else "bar"
    if not is_numeric(x):
        return "bar"
    is_count = all(isinstance(value, int) for value in filled) and len(set(filled)) == len(filled) <= 31
    return "bar" if is_count and max(cast(Sequence[int], filled)) < 100 else "scatter"


def _by_group(
    labels: Sequence[SqlValue], groups: Sequence[SqlValue], numbers: Numbers, merge: bool
) -> tuple[list[SqlValue], list[Series]]:
    """Make a series of each group. With `merge`, the rows of one label share a position."""
    keys = labels if merge else range(len(labels))
    cells = dict(zip(zip(keys, groups, strict=True), numbers, strict=True))
    if len(cells) < len(numbers):
        raise ToolError("Some pairs of label and group come twice. GROUP BY both.")
    if len(names := dict.fromkeys(groups)) > 100:
        raise ToolError("The second column has too many values to be groups. Leave it out.")
    places = dict(zip(keys, labels, strict=True))
    series = [Series(str(name or _BLANK), [cells.get((key, name)) for key in places]) for name in names]
    return list(places.values()), series


def _placed(labels: Sequence[SqlValue], series: list[Series], kind: Kind) -> tuple[list[Position], list[Series]]:
    """Return the positions on the x axis. Dates and numbers are put in order, and a row without one is refused."""
    months = all(_MONTH.fullmatch(str(label)) for label in labels if label is not None)
    scale: Sequence[SqlValue | date] | None = as_dates([f"{one}-01" if months and one else one for one in labels])
    if kind == "bar" or not (scale := scale or (labels if is_numeric(labels) else None)):
        return [_BLANK if label is None else label for label in labels], series
    if blank := scale.count(None):
        raise ToolError(f"{blank:,} rows have no value in the first column. Filter them out, and tell the user.")
    order = sorted(range(len(labels)), key=cast(Sequence[float], scale).__getitem__)
    in_order = [Series(one.name, [one.values[row] for row in order]) for one in series]
    return [cast(Position, scale[row]) for row in order], in_order


def _credit(found: Rows) -> str:
    """Name the sources in a few words: files and pages by their titles, and many pages by their sites."""
    sources = [source for source, _ in found.origins]
    names = list(dict.fromkeys(f"{one.title} ({one.publisher})" if one.publisher else one.title for one in sources))
    if sum(map(len, names)) > 120:
        sites = (one.publisher or urlsplit(one.url).netloc or one.title for one in sources)
        names = list(dict.fromkeys(clip_line(site, 36) for site in sites))
    more = len(names) - _MOST_NAMED_SOURCES if sum(map(len, names)) > 120 else 0
    return "; ".join(names[:_MOST_NAMED_SOURCES]) + f" (+{more})" if more > 0 else "; ".join(names)


def _is_borne_out(title: str, order: Order, found: Rows) -> bool:
    """Whether each figure of the title is in the query, its result or a source."""
    own = SourceText("\n".join([order.sql, f"{len(found.rows)}", *(source.text for source in found.cited)]))
    return all(own.states(figure) or order.evidence.states(figure) for figure in figures(title, order.language))
