"""Draws a line chart of closing prices. Its text is symbols, numbers and dates, which Pillow's own font covers."""

import math
from collections.abc import Sequence
from datetime import date, timedelta
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from threadcite_tools.stocks.records import DailyClose

# Drawn at twice the size and reduced, as Pillow does not smooth lines.
_SIZE = (2000, 1120)
_LEFT, _TOP, _RIGHT, _BOTTOM = 60, 210, 1940, 1020
_INK, _GREY, _GRID, _LINE, _FILL = "#1b2430", "#5f6b7a", "#d9dee5", "#1f63c6", "#e9f1fc"


def draw_chart(title: str, days: Sequence[DailyClose], decimals: int) -> bytes:
    """Return the chart as a PNG. It needs two days or more."""
    image = Image.new("RGB", _SIZE, "white")
    draw = ImageDraw.Draw(image)
    large, small = ImageFont.load_default(60), ImageFont.load_default(38)
    first, last = days[0], days[-1]
    levels = _levels(min(day.close for day in days), max(day.close for day in days))
    right = _RIGHT - max(draw.textlength(label, small) for label in levels.values()) - 24
    low, high = min(levels), max(levels)

    def x(day: date) -> float:
        return _LEFT + (right - _LEFT) * ((day - first.date) / (last.date - first.date))

    def y(price: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (price - low) / (high - low)

    draw.text((_LEFT, 40), title, _INK, large)
    latest = f"{last.close:,.{decimals}f}  ({last.close / first.close - 1:+,.2%})"
    draw.text((_RIGHT, 40), latest, _INK, large, anchor="ra")
    draw.text((_LEFT, 120), f"Daily closes, {first.date} to {last.date}", _GREY, small)
    draw.text((_RIGHT, 120), "Yahoo Finance", _GREY, small, anchor="ra")

    points = [(x(day.date), y(day.close)) for day in days]
    draw.polygon([(_LEFT, _BOTTOM), *points, (right, _BOTTOM)], _FILL)
    for level, label in levels.items():
        draw.line([(_LEFT, y(level)), (right, y(level))], _GRID, 2)
        draw.text((_RIGHT, y(level)), label, _GREY, small, anchor="rm")
    span = (last.date - first.date).days
    for day in sorted({first.date + timedelta(days=round(span * quarter / 4)) for quarter in range(5)}):
        anchor = "la" if day == first.date else "ra" if day == last.date else "ma"
        draw.line([(x(day), _BOTTOM), (x(day), _BOTTOM + 14)], _GREY, 2)
        draw.text((x(day), _BOTTOM + 24), day.isoformat(), _GREY, small, anchor=anchor)
    draw.line(points, _LINE, 6, joint="curve")

    png = BytesIO()
    image.reduce(2).save(png, "PNG")
    return png.getvalue()


def _levels(low: float, high: float) -> dict[float, str]:
    """Return round prices that enclose the range, with their labels."""
    if math.isclose(low, high, rel_tol=1e-6):
        low, high = low * 0.99, high * 1.01
    rough = (high - low) / 6
    power = math.floor(math.log10(rough))
    step = next(multiple for multiple in (1, 2, 5, 10) if multiple >= rough / 10.0**power) * 10.0**power
    decimals = max(-math.floor(math.log10(step)), 0)
    return {n * step: f"{n * step:,.{decimals}f}" for n in range(math.floor(low / step), math.ceil(high / step) + 1)}
