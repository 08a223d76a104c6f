"""Finds the words of a page, and where each stands."""

import math
import re
from collections import Counter
from ctypes import c_double

import pypdfium2
from pypdfium2 import raw

from threadcite_tools.documents.readers.pdf.boxes import RIGHT_TO_LEFT, SOFT_HYPHEN, Box
from threadcite_tools.documents.readers.pdf.direction import words_from_the_right
from threadcite_tools.plain_text import superscript

_WORD = re.compile(rf"[^\s\0{SOFT_HYPHEN}]+{SOFT_HYPHEN}?|{SOFT_HYPHEN}")
_MAYBE_POWER = re.compile(r"(?<=\w)[-−0-9]+")
_SAMPLED_CHARS = 15


class PageText:
    """A page's text layer, turned so that most of it is upright."""

    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self._page = page.get_textpage()
        self._raw = self._page.raw
        self._rect = raw.FS_RECTF()
        count = self._page.count_chars()
        self.text: str = self._page.get_text_range().replace("\ufffe", SOFT_HYPHEN)
        if len(self.text) != count:  # Then it is slower to ask, but each character keeps its index.
            self.text = "".join([chr(raw.FPDFText_GetUnicode(self._raw, index)) for index in range(count)])
        sample = [index for index in range(0, count, count // _SAMPLED_CHARS + 1) if not self.text[index].isspace()]
        turns = Counter(round(raw.FPDFText_GetCharAngle(self._raw, index) / (math.pi / 2)) % 4 for index in sample)
        self._turn = max(turns, key=turns.__getitem__, default=0)

    def upright(self, left: float, bottom: float, right: float, top: float) -> Box:
        """Return a rectangle in the PDF's own coordinates as a box."""
        match self._turn:
            case 0:
                return Box("", left, -top, right, -bottom)
            case 1:
                return Box("", -top, -right, -bottom, -left)
            case 2:
                return Box("", -right, bottom, -left, top)
        return Box("", bottom, left, top, right)

    def words(self) -> list[Box]:
        """Return the words in the order in which they are drawn, with powers kept raised."""
        text = self._with_powers().replace("\xad", "-")  # A soft hyphen that is drawn is seen.
        words = self._words_by_character(text) if RIGHT_TO_LEFT.search(text) else self._words(text)
        for order, word in enumerate(words):
            word.order = order
        return words

    def _words(self, text: str) -> list[Box]:
        words: list[Box] = []
        for found in _WORD.finditer(text):
            first, stop = found.span()
            word = self._box(first)
            word.text = found[0]
            if stop - first > 1:
                last = self._box(stop - 1)
                word.right = max(word.right, last.right)
                if abs(last.top - word.top) > word.bottom - word.top:
                    word.turned = True
                    word.top, word.bottom = min(word.top, last.top), max(word.bottom, last.bottom)
            if words:
                word.starts_run = self._is_apart(words[-1], word, first - 1)
            words.append(word)
        return words

    def _is_apart(self, before: Box, word: Box, space: int) -> bool:
        """Return whether two words are on different lines, or in different cells: further apart than a line is high.

        Without a mark there, the cells 12 and 345 would read as 12 345.
        """
        gap, height = word.left - before.right, before.bottom - before.top
        if (
            gap > height
            or gap < -height
            or word.top > before.bottom - height / 3
            or word.bottom < before.top + height / 3
        ):
            return True
        # Between digits less will do, if no space was typed and the gap is wider than the one that groups thousands.
        figures = gap > 0.3 * height and before.text[-1].isdigit() and word.text[0].isdigit()
        return figures and raw.FPDFText_IsGenerated(self._raw, space) == 1

    def _words_by_character(self, text: str) -> list[Box]:
        """Return the words of a page with Arabic or Hebrew, whose order PDFium gets only partly right."""
        found = [
            (index, self._box(index), raw.FPDFText_GetFontSize(self._raw, index))
            for index, character in enumerate(text)
            if character not in "\r\n\0" and raw.FPDFText_IsGenerated(self._raw, index) != 1
        ]
        # A joined letter may have a box only as large as its ink. So each stands on its origin, as high as its font.
        heights = {size: box.height for _, box, size in sorted(found, key=lambda each: each[1].height)}
        chars = []
        for index, box, size in found:
            if box.width or not text[index].isspace():
                at, height = self._origin(index), heights[size]
                chars.append(Box(text[index], at.left, at.top - 0.8 * height, box.right, at.top + 0.2 * height, index))
        return words_from_the_right(chars)

    def _box(self, index: int) -> Box:
        rect = self._rect
        raw.FPDFText_GetLooseCharBox(self._raw, index, rect)
        return self.upright(rect.left, rect.bottom, rect.right, rect.top)

    def _with_powers(self) -> str:
        def spell(power: re.Match[str]) -> str:
            beside = power.start() - 1
            if not self._is_raised(power.end() - 1, beside):
                return power[0]
            chars = enumerate(power[0], power.start())
            return "".join(superscript(char) if self._is_raised(index, beside) else char for index, char in chars)

        return _MAYBE_POWER.sub(spell, self.text)

    def _is_raised(self, index: int, beside: int) -> bool:
        """Return whether a character is smaller than the one at `beside`, and set to its right on a higher line."""
        height = self._box(beside).height
        if self._box(index).height >= 0.85 * height:
            return False
        origin, line = self._origin(index), self._origin(beside)
        return origin.left > line.left and 0.15 * height < line.top - origin.top < height

    def _origin(self, index: int) -> Box:
        x, y = c_double(), c_double()
        raw.FPDFText_GetCharOrigin(self._raw, index, x, y)
        return self.upright(x.value, y.value, x.value, y.value)
