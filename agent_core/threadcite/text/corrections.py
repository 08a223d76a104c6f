"""Tells a correction of an answer from a new request, by its wording."""

import re

from threadcite.text.cues import cue
from threadcite.text.words import UNSPACED_CHAR, words

_GAP = " \t\n,.:;!–—-，。：；！、"
_LEAST_WORDS = 3
_QUESTION_MARK = re.compile(r"\?(?!\S)|？|[嗎吗呢]\W*$")


def is_request(text: str) -> bool:
    """Whether a message asks for something, as a question or as an order."""
    return bool(_QUESTION_MARK.search(text) or cue("request").match(without_objections(text)))


def is_correction(text: str) -> bool:
    """Whether a message objects to what was said and then states a fact: "no, the limit is 40 since May".

    In doubt it is none, since the person can still give a thumbs down.
    """
    rest = without_objections(text)
    if rest == text.strip(_GAP) or is_request(text) or cue("not_a_correction").search(rest):
        return False
    size = len(words(UNSPACED_CHAR.sub(" ", rest))) + len(UNSPACED_CHAR.findall(rest)) / 2
    return size >= _LEAST_WORDS and bool(cue("statement").search(rest) or re.search(r"\d", rest))


def without_objections(text: str) -> str:
    """Return what follows the opening words of dissent, such as "No, that's wrong"."""
    text = text.strip(_GAP)
    while objection := cue("objection").match(text):
        text = text[objection.end() :].lstrip(_GAP)
    return text
