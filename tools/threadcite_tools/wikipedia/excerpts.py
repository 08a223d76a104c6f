"""Cuts a wiki's text to the room that a model has for it."""

import re
from collections.abc import Sequence

from threadcite.evidence.passages import GAP, select
from threadcite.text.segments import sentences
from threadcite.text.words import terms, words
from threadcite_tools.markup.tables import HEADER
from threadcite_tools.plain_text import ROW

# From the best place to cut to the worst. The last spares numbers in scripts that have no spaces.
_BREAKS = (r"\n", r"[.!?;] |[。！？；]", r" |[，、]", r"[^\d.,](?=\d)")


def divide_room(room: int, texts: Sequence[str], weights: Sequence[int]) -> list[int]:
    """Divide the room by weight. What a short text does not need goes to the others."""
    shares = [0] * len(texts)
    remaining_weight = sum(weights)
    for n in sorted(range(len(texts)), key=lambda n: len(texts[n]) / weights[n]):
        shares[n] = min(len(texts[n]), max(room, 0) * weights[n] // remaining_weight)
        room -= shares[n]
        remaining_weight -= weights[n]
    return shares


def cut_point(text: str, room: int) -> int:
    """Return where to cut so that the start of the text fits: at the best break in the latter half of the room."""
    if len(text) <= room:
        return len(text)
    for pattern in _BREAKS:
        ends = [found.end() for found in re.finditer(pattern, text[: room + 1]) if room // 2 < found.end() <= room]
        if ends:
            return ends[-1]
    return room


def shorten(text: str, room: int) -> str:
    """Cut the text at a good break. Unlike `clip`, this avoids cutting within a sentence, a word or a number."""
    return text if len(text) <= room else text[: cut_point(text, max(room - 2, 0))].rstrip() + " …"


def gist(text: str, question: str, room: int) -> str:
    """Return an opening's first sentence, which says what its subject is, then those that bear on the question."""
    start = shorten(text, room)
    if not set(terms(question)) & set(terms(text)) - set(terms(start)):
        return start
    _, end = next(iter(sentences(text, 0, len(text))))
    first = shorten(text[:end], room // 2)
    # The question's words that are in the first sentence, such as the subject's name, do not help to choose the rest.
    known = set(terms(first))
    unanswered = " ".join(word for word in words(question) if not known.issuperset(terms(word)))
    rest = text[end:].strip()
    chosen = select(rest, unanswered, room - len(first) - len(GAP))
    if not chosen:
        return start
    follows_on = first == text[:end] and rest.startswith(chosen.partition(GAP)[0])
    return first.removesuffix(" …") + (" " if follows_on else GAP) + chosen


def excerpt(text: str, start: int, room: int) -> tuple[str, int | None]:
    """Return the text from `start` that fits, and where any rest begins. A continued table gets its header again."""
    header = _open_table_header(text, start)
    header = shorten(header, room // 3) + "\n" if header else ""
    end = start + cut_point(text[start:], room - len(header))
    return header + text[start:end].rstrip(), end if end < len(text) else None


def _open_table_header(text: str, start: int) -> str:
    """Return the header line of the table that `start` lies within, if it lies in one."""
    line_start = text.rfind("\n", 0, start) + 1
    if not text.startswith(ROW, line_start):
        return ""
    above = next((line for line in reversed(text[:line_start].splitlines()) if not line.startswith(ROW)), "")
    return above if above.startswith(HEADER) else ""
