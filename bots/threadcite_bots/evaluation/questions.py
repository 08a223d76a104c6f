"""Reads a question set, and says what is wrong with it before any model is called."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path

from threadcite_bots.config.errors import SetupError
from threadcite_bots.evaluation.entries import Entry, read_entries

MOST_QUESTION_CHARS = 40_000

_QUESTION = re.compile(r"questions?")
_ANSWER = re.compile(r"answers?[ _]?\d*")
_EXPECTED = re.compile(rf"(expected|correct|accepted|reference)[ _]?{_ANSWER.pattern}")
_WRONG = re.compile(r"wrong[ _]?answer")
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class EvalQuestion:
    """A question with the answers that count as right."""

    number: int
    """Its place in the set, from 1. Blank lines do not count."""
    text: str
    answers: tuple[str, ...]
    """Any of them is right."""


def read_questions(path: Path) -> list[EvalQuestion]:
    """Read a set. An export of `stats` may hold wrong answers that nobody corrected, and those are left out."""
    questions, uncorrected = [], 0
    for number, entry in enumerate(read_entries(path), 1):
        if _values(entry, _WRONG) and not _answers(entry):
            uncorrected += 1
        else:
            questions.append(_question(number, entry))
    if uncorrected and not questions:
        raise SetupError(f'No question in {path} has an "expected_answer" yet; fill some in.')
    if uncorrected:
        print(f'Questions left out until their "expected_answer" is filled in: {uncorrected}.', file=sys.stderr)
    if not questions:
        raise SetupError(f"{path} holds no questions.")
    return questions


def _question(number: int, entry: Entry) -> EvalQuestion:
    place = entry.place
    text = _text(place, "question", _required(entry, "question", _QUESTION)[0])
    if len(text) > MOST_QUESTION_CHARS:
        raise SetupError(f"{place}: the question is longer than {MOST_QUESTION_CHARS:,} characters.")
    return EvalQuestion(number, text, tuple(_text(place, "answer", answer) for answer in _answers(entry) or [""]))


def _answers(entry: Entry) -> list[object]:
    """Return the accepted answers. If there is an "expected answer" column, a plain "answer" column is ignored.

    That one then holds what some other system answered.
    """
    values = _values(entry, _EXPECTED) or _required(entry, "answer", _ANSWER)
    listed = [each for value in values for each in (value if isinstance(value, list) else [value])]
    return [("no", "yes")[each] if isinstance(each, bool) else each for each in listed if each not in ("", None)]


def _values(entry: Entry, key: re.Pattern[str]) -> list[object]:
    return [value for name, value in entry.fields if key.fullmatch(name.strip().lower())]


def _required(entry: Entry, name: str, key: re.Pattern[str]) -> list[object]:
    if not (values := _values(entry, key)):
        keys = ", ".join(name for name, _ in entry.fields if name) or "none"
        raise SetupError(f'{entry.place}: it has no "{name}". It has: {keys}.')
    return values


def _text(place: str, name: str, value: object) -> str:
    if value is not None and not isinstance(value, str):
        raise SetupError(f"{place}: the {name} must be text or a number.")
    if not value or not value.strip():
        raise SetupError(f"{place}: the {name} is empty.")
    if _SURROGATE.search(value):
        raise SetupError(f"{place}: the {name} holds half of a character (a lone surrogate).")
    return value.strip()
