"""Reads the pictures of scanned pages with RapidOCR, whose models come inside its package."""

import math
import os
import time
from functools import cache
from statistics import median

from rapidocr import RapidOCR
from rapidocr.utils.output import RapidOCROutput

from threadcite_tools.documents.readers.pdf.boxes import Box
from threadcite_tools.documents.readers.pdf.layout import page_text

_MOST_THREADS = 4  # Each takes memory, of which a worker has a limited amount.

Corners = list[list[float]]


def read_images(images: dict[int, bytes], seconds: float) -> dict[int, str]:
    """Return the text of each image, by its number. None is begun after `seconds`."""
    deadline = time.monotonic() + seconds
    return {number: _read(image) for number, image in images.items() if time.monotonic() < deadline}


@cache
def _engine() -> RapidOCR:
    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    return RapidOCR(params={"Global.log_level": "error", "EngineConfig.onnxruntime.intra_op_num_threads": threads})


def _read(image: bytes) -> str:
    found = _engine()(image)
    if not isinstance(found, RapidOCROutput) or not found.txts or found.boxes is None:
        return ""
    lines = list(zip(found.txts, found.boxes.tolist(), strict=True))
    slant = median(math.atan2(end[1] - start[1], end[0] - start[0]) for _, (start, end, *_) in lines)
    return page_text(
        [_straightened(text, corners, slant, order) for order, (text, corners) in enumerate(lines) if text.strip()]
    )


def _straightened(text: str, corners: Corners, slant: float, order: int) -> Box:
    """Return a line's box as it would be had the page lain straight on the scanner."""
    xs = [x * math.cos(slant) + y * math.sin(slant) for x, y in corners]
    ys = [y * math.cos(slant) - x * math.sin(slant) for x, y in corners]
    return Box(
        text.strip(),
        min(xs),
        min(ys),
        max(xs),
        max(ys),
        order,
        turned=len(text) > 3 and max(ys) - min(ys) > max(xs) - min(xs),
    )
