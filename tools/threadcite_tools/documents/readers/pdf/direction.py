"""Puts Arabic and Hebrew in reading order, from where each character stands."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from threadcite_tools.documents.readers.pdf.boxes import RIGHT_TO_LEFT, Box, around, is_right_to_left, rows_of

_SPACE = 0.16  # A gap of this share of a line's height parts two words.
_MOST_SKIPPED = 4  # Spaces, marks and the letters of a ligature, between two glyphs drawn in a row.
# Each glyph's class is a letter: Right to left, Left to right, Digit, a sign that Joins or Trails digits, or Neutral.
# A Percent sign follows its number, though in Arabic it stands to the left.
_CLASSES = {"R": "R", "AL": "R", "L": "L", "EN": "D", "AN": "D", "CS": "J", "ES": "J", "ET": "T"}
_LEFT_TO_RIGHT_RUN = re.compile(r"[LD][^R]*L(?:[NJ]?D)*[TP]?|L(?:[NJ]?D)+[TP]?|T?D(?:J?D)*[TP]?|.")
_RIGHT_TO_LEFT_RUN = re.compile(r"R[^L]*R")
_MIRRORED = str.maketrans("()[]{}", ")(][}{")
_LAM_ALEF = re.compile("([آأإا])(ل)")
# Word draws the space after a Latin word on its other side.
_LATIN_THEN_OTHER = re.compile(r"(?<=[A-Za-z])(?=[\u05d0-\u05ea\u0621-\u064a])")
_PRESENTATION_FORMS = re.compile("[\ufb1d-\ufdff\ufe70-\ufefc]+")


def words_from_the_right(chars: list[Box]) -> list[Box]:
    """Return the words that these characters make, each run of words in the order in which it is read."""
    mostly = is_right_to_left(chars)
    runs = [run for row in rows_of(_glyphs(chars)) for run in _runs(row)]
    words = []
    for run in sorted(runs, key=lambda run: min(glyph.order for glyph in run)):
        from_right = is_right_to_left(run) or (mostly and any(RIGHT_TO_LEFT.match(glyph.text) for glyph in run))
        ordered = _from_the_right(run) if from_right else _from_the_left(run)
        groups = [list(word) for is_space, word in groupby(ordered, lambda g: g.text.isspace()) if not is_space]
        for position, group in enumerate(groups):
            text = "".join(glyph.text for glyph in group)
            text = _LATIN_THEN_OTHER.sub(" ", text)
            word = around(group, _PRESENTATION_FORMS.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text))
            word.starts_run = not position
            words.append(word)
    return words


def _glyphs(chars: list[Box]) -> list[Box]:
    """Join the letters of each ligature, which share one place, and give each vowel mark to the letter under it."""
    glyphs: list[Box] = []
    marks: list[Box] = []
    for _, same in groupby(chars, lambda char: (char.left, char.top, char.text.isspace())):
        group = list(same)
        text = "".join(char.text for char in group)
        # PDFium turns a line round letter by letter, and so also the two letters of this ligature.
        glyph = around(group, _LAM_ALEF.sub(r"\2\1", text))
        (marks if all(map(unicodedata.combining, text)) else glyphs).append(glyph)
    letters = {glyph.order: glyph for glyph in glyphs if RIGHT_TO_LEFT.match(glyph.text)}
    for mark in marks:
        near = [letters[order] for step in range(-8, 9) if (order := mark.order + step) in letters]
        if base := min(near, key=lambda letter: _distance(mark, letter), default=None):
            base.text += mark.text
    return glyphs


def _distance(mark: Box, letter: Box) -> tuple[bool, bool, float]:
    return abs(mark.y - letter.y) > letter.height, not letter.left <= mark.x <= letter.right, abs(mark.x - letter.x)


def _runs(row: list[Box]) -> Iterator[list[Box]]:
    """Cut a line at the gaps between cells, and put a space in each gap between words."""
    run: list[Box] = []
    reached, spaced = 0.0, False
    for glyph in sorted(row, key=attrgetter("x")):
        if glyph.text.isspace():
            spaced = True
            continue
        drawn_apart = run and abs(glyph.order - run[-1].order) > _MOST_SKIPPED  # Then half that gap will do.
        if run and glyph.left - reached > glyph.height * (0.5 if drawn_apart else 1):
            yield run
            run = []
        if run and (spaced or glyph.left - reached > _SPACE * glyph.height):
            run.append(Box(" ", reached, glyph.top, glyph.left, glyph.bottom, glyph.order))
        reached, spaced = max(reached, glyph.right) if run else glyph.right, False
        run.append(glyph)
    if run:
        yield run


def _from_the_right(run: list[Box]) -> list[Box]:
    """Return glyphs that stand left to right in reading order: reversed, except within Latin words and numbers."""
    pieces = [run[found.start() : found.end()] for found in _LEFT_TO_RIGHT_RUN.finditer(_classes(run))]
    ordered = [glyph for piece in reversed(pieces) for glyph in piece]
    _mend_brackets(ordered)
    return ordered


def _from_the_left(run: list[Box]) -> list[Box]:
    ordered = list(run)
    for found in _RIGHT_TO_LEFT_RUN.finditer(_classes(run)):
        ordered[found.start() : found.end()] = _from_the_right(run[found.start() : found.end()])
    return ordered


def _classes(run: list[Box]) -> str:
    firsts = (glyph.text[0] for glyph in run)
    return "".join("P" if first in "%٪" else _CLASSES.get(unicodedata.bidirectional(first), "N") for first in firsts)


def _mend_brackets(glyphs: list[Box]) -> None:
    """Turn each bracket to face the word that it touches. Writers of PDFs differ on which way they store it."""
    texts = [" ", *(glyph.text for glyph in glyphs), " "]
    for glyph, before, after in zip(glyphs, texts, texts[2:], strict=False):
        opens, closes = before == " " and after.isalnum(), before != " " and not after.isalnum()
        if (opens and glyph.text in ")]}") or (closes and glyph.text in "([{"):
            glyph.text = glyph.text.translate(_MIRRORED)
