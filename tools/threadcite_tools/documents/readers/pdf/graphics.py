"""Finds what is on a page besides text: rules, pictures and drawings."""

from collections.abc import Iterator
from ctypes import c_float, c_int, c_uint
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

import pypdfium2
from pypdfium2 import PdfMatrix, raw

from threadcite_tools.documents.readers.pdf.boxes import Box
from threadcite_tools.documents.readers.pdf.words import PageText

_THIN = 3
_SMALLEST_PICTURE = 36  # Half an inch. Anything smaller is an icon or a bullet.
_MOST_PATHS = 20_000  # A map may have millions.
_MOST_SEGMENTS = 2_000
_DEEPEST_FORM = 8
_LEAST_BARS = 3
_MANY_SHAPES = 200
_PALEST_BAR = 230


@dataclass
class Graphics:
    """A page's graphics. A rule is a box with no width or no height."""

    rules: list[Box] = field(default_factory=list)
    pictures: list[Box] = field(default_factory=list)
    shades: list[Box] = field(default_factory=list)
    """Coloured rectangles: the grounds of cells, or the bars of a chart."""
    shapes: list[Box] = field(default_factory=list)
    """Curves and slanting lines."""

    def drawing(self, words: list[Box]) -> Box | None:
        """Return a part of a chart or drawing, if the page has one: shapes or unequal bars that hold no words."""

        def bare(boxes: list[Box]) -> list[Box]:
            return [box for box in boxes[:_MANY_SHAPES] if not any(map(box.holds, words))]

        if large := bare([shape for shape in self.shapes if min(shape.width, shape.height) > _SMALLEST_PICTURE / 2]):
            return large[0]
        if len(self.shapes) > _MANY_SHAPES:
            return self.shapes[0]
        bars = bare(self.shades)
        # Bars stand on one line, and differ in length.
        for base, length in (("bottom", "height"), ("left", "width")):
            for bar in bars:
                beside = [other for other in bars if abs(getattr(other, base) - getattr(bar, base)) < 1]
                if len({round(getattr(other, length)) for other in beside}) >= _LEAST_BARS:
                    return bar
        return None


def find_graphics(page: pypdfium2.PdfPage, text: PageText) -> Graphics:
    found = Graphics()
    objects = (raw.FPDFPage_GetObject(page.raw, index) for index in range(raw.FPDFPage_CountObjects(page.raw)))
    for count, (kind, thing, outer) in enumerate(_drawn(objects, PdfMatrix(), 0)):
        if kind == raw.FPDF_PAGEOBJ_IMAGE:
            box = text.upright(*_matrix(thing).multiply(outer).on_rect(0, 0, 1, 1))
            if min(box.width, box.height) >= _SMALLEST_PICTURE:
                found.pictures.append(box)
        elif count < _MOST_PATHS:
            _add_path(found, thing, _matrix(thing).multiply(outer), text)
    return found


def _drawn(objects: Iterator[Any], outer: PdfMatrix, depth: int) -> Iterator[tuple[int, Any, PdfMatrix]]:
    """Yield each picture and path, with the matrix of the groups that it is within."""
    for thing in objects:
        kind = raw.FPDFPageObj_GetType(thing)
        if kind in (raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH):
            yield kind, thing, outer
        elif kind == raw.FPDF_PAGEOBJ_FORM and depth < _DEEPEST_FORM:
            inner = [raw.FPDFFormObj_GetObject(thing, index) for index in range(raw.FPDFFormObj_CountObjects(thing))]
            yield from _drawn(iter(inner), _matrix(thing).multiply(outer), depth + 1)


def _matrix(thing: Any) -> PdfMatrix:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(thing, matrix)
    return PdfMatrix.from_raw(matrix)


def _add_path(found: Graphics, path: Any, matrix: PdfMatrix, text: PageText) -> None:
    fill, stroke = c_int(), c_int()
    raw.FPDFPath_GetDrawMode(path, fill, stroke)
    for points, curved in _strokes(path, matrix):
        xs, ys = zip(*points, strict=True)
        box = text.upright(min(xs), min(ys), max(xs), max(ys))
        sides = [text.upright(*_corners(start, end)) for start, end in pairwise(points)]
        straight = [side for side in sides if min(side.width, side.height) < 1]
        if min(box.width, box.height) <= _THIN:  # A line, or a rectangle as thin as one.
            is_level = box.width > box.height
            found.rules.append(
                Box("", box.left, box.y, box.right, box.y) if is_level else Box("", box.x, box.top, box.x, box.bottom)
            )
            continue
        if curved or len(straight) < len(sides):
            found.shapes.append(box)
        elif fill.value and _is_coloured(path):
            found.shades.append(box)
        if stroke.value:
            found.rules += straight


def _corners(start: tuple[float, float], end: tuple[float, float]) -> tuple[float, float, float, float]:
    return min(start[0], end[0]), min(start[1], end[1]), max(start[0], end[0]), max(start[1], end[1])


def _strokes(path: Any, matrix: PdfMatrix) -> Iterator[tuple[list[tuple[float, float]], bool]]:
    """Yield the points of each unbroken part of a path, and whether it has a curve."""
    points: list[tuple[float, float]] = []
    curved = False
    x, y = c_float(), c_float()
    for index in range(min(raw.FPDFPath_CountSegments(path), _MOST_SEGMENTS)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_MOVETO and points:
            yield points, curved
            points, curved = [], False
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        points.append(matrix.on_point(x.value, y.value))
        curved |= kind == raw.FPDF_SEGMENT_BEZIERTO
    if points:
        yield points, curved


def _is_coloured(path: Any) -> bool:
    red, green, blue, alpha = (c_uint() for _ in range(4))
    raw.FPDFPageObj_GetFillColor(path, red, green, blue, alpha)
    return bool(alpha.value) and min(red.value, green.value, blue.value) < _PALEST_BAR
