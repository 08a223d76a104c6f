"""Reads the pictures of scanned pages with RapidOCR, whose models come inside its package."""

import io
import os
import time
from functools import cache
from typing import NamedTuple

import numpy
from PIL import Image, ImageOps
from rapidocr import RapidOCR
from rapidocr.utils.output import RapidOCROutput

from threadcite_tools.documents.readers.pdf.boxes import Box
from threadcite_tools.documents.readers.pdf.layout import page_text

_MOST_THREADS = 4  # Each takes memory, of which a worker has a limited amount.
_SLANTS = [step / 5 for step in range(-25, 26)]  # In degrees.
_THUMBNAIL = (800, 800)
_LEGIBLE = 0.6
_SURE = 0.9


class _Reading(NamedTuple):
    """The lines of a page, and how sure of them the model is, from 0 to 1."""

    lines: list[Box]
    confidence: float


def read_images(images: dict[int, bytes], seconds: float) -> dict[int, str]:
    """Return the text of each image, by its number. None is begun after `seconds`."""
    deadline = time.monotonic() + seconds
    return {number: _read(image) for number, image in images.items() if time.monotonic() < deadline}


def _read(jpeg: bytes) -> str:
    """Return a page's text, or nothing if it is illegible, as one in another script is."""
    image = _straightened(Image.open(io.BytesIO(jpeg)))
    reading = _recognised(image)
    if sum(line.height for line in reading.lines) > sum(line.width for line in reading.lines):  # It lay on its side.
        reading = _recognised(image := _straightened(image.rotate(90, expand=True)))
    if reading.lines and reading.confidence < _SURE:
        reading = max(reading, _recognised(image.rotate(180)), key=lambda each: each.confidence)
    return page_text(reading.lines) if reading.confidence >= _LEGIBLE else ""


def _straightened(image: Image.Image) -> Image.Image:
    """Turn a page until its lines are sharpest. On one that lay crooked, a table's figures would change rows."""
    ink = ImageOps.invert(ImageOps.contain(image, _THUMBNAIL))

    def sharpness(slant: float) -> float:
        rows = numpy.asarray(ink.rotate(slant, Image.Resampling.BILINEAR), dtype=float).sum(axis=1)
        return float(numpy.square(numpy.diff(rows)).sum())

    return image.rotate(max(_SLANTS, key=sharpness), Image.Resampling.BICUBIC, fillcolor="white")


def _recognised(image: Image.Image) -> _Reading:
    found = _engine()(numpy.asarray(image))
    if not isinstance(found, RapidOCROutput) or not found.txts or not found.scores or found.boxes is None:
        return _Reading([], 0)
    lines, sure = [], 0.0
    for order, (text, score, corners) in enumerate(zip(found.txts, found.scores, found.boxes, strict=True)):
        words = text.strip() if text.strip() and score >= _LEGIBLE else "[illegible]"
        (left, top), (right, bottom) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
        lines.append(Box(words, left, top, right, bottom, order, turned=len(text) > 3 and bottom - top > right - left))
        sure += score * (right - left)
    return _Reading(lines, sure / sum(line.width for line in lines))


@cache
def _engine() -> RapidOCR:
    """Return the engine. It keeps doubtful lines, and turns none round, because the whole page is turned instead."""
    threads = {"EngineConfig.onnxruntime.intra_op_num_threads": min(os.cpu_count() or 1, _MOST_THREADS)}
    return RapidOCR(params={"Global.log_level": "error", "Global.text_score": 0, "Global.use_cls": False, **threads})
