"""Pieces of text with their places on a page."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
SOFT_HYPHEN = "\x02"
"""How PDFium marks a hyphen that ends a line."""

_LETTER = re.compile(r"[^\W\d_]")


@dataclass(slots=True, eq=False)
class Box:
    """A word, a run of words or a whole table, in points from the top left of the page as it is read."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    order: float = 0
    """Its place in the order in which the page is drawn."""
    starts_run: bool = True
    """Something wider than a space parts it from the word drawn before."""
    turned: bool = False
    """It is set on end or on a slant."""

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    def holds(self, other: "Box") -> bool:
        """Return whether the other's middle is within this one."""
        return self.left <= other.x < self.right and self.top <= other.y < self.bottom


def around(boxes: Sequence[Box], text: str = "") -> Box:
    """Return the smallest box that holds them all."""
    lefts, tops, rights, bottoms = zip(*((b.left, b.top, b.right, b.bottom) for b in boxes), strict=True)
    return Box(
        text, min(lefts), min(tops), max(rights), max(bottoms), boxes[0].order, turned=all(b.turned for b in boxes)
    )


def runs_of(words: Iterable[Box]) -> list[Box]:
    """Join the words that only a space parts."""
    groups: list[list[Box]] = []
    for word in words:
        if word.starts_run or not groups or word.order != groups[-1][-1].order + 1:
            groups.append([])
        groups[-1].append(word)
    return [around(group, " ".join([word.text for word in group])) for group in groups]


def rows_of(boxes: Iterable[Box]) -> list[list[Box]]:
    """Group the boxes that stand on one line: the lines from the top, and each from the left."""
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=attrgetter("y")):
        if not rows or box.y - rows[-1][0].y > 0.45 * min(box.height, rows[-1][0].height):
            rows.append([])
        rows[-1].append(box)
    return [sorted(row, key=attrgetter("left")) for row in rows]


def is_right_to_left(boxes: Iterable[Box]) -> bool:
    """Return whether most of their letters are of a script that is written from the right."""
    text = "".join([box.text for box in boxes])
    return not text.isascii() and len(RIGHT_TO_LEFT.findall(text)) > len(_LETTER.findall(text)) / 2


def text_of(boxes: Sequence[Box]) -> str:
    """Return the boxes' text on one line, as in a cell."""
    if any(box.turned for box in boxes):
        return without_soft_hyphens(" ".join(box.text for box in boxes))
    step = -1 if is_right_to_left(boxes) else 1
    return without_soft_hyphens("\n".join(" ".join(b.text for b in row[::step]) for row in rows_of(boxes))).replace(
        "\n", " "
    )


def without_soft_hyphens(text: str) -> str:
    """Join the words that the end of a line split. A hyphen splits one only before a small letter: not in ISO-9001."""
    joined = re.sub(rf"{SOFT_HYPHEN}\n?(\w)", lambda found: found[1] if found[1].islower() else f"-{found[1]}", text)
    return joined.replace(SOFT_HYPHEN, "-")
