"""Cuts an entry into the passages that are indexed."""

import re
from collections.abc import Iterator
from dataclasses import replace

from threadcite.common.redaction import redact, whole_characters
from threadcite.knowledge.terms import date_terms, index_terms
from threadcite.store.knowledge.records import Entry, Passage
from threadcite.text.segments import segments

PASSAGE_CHARS = 1_000
_MESSAGE_CHARS = 2_000
_HEADING = re.compile(r"#{1,6} +(.{1,200})")


def passages_of(entry: Entry) -> list[Passage]:
    """Return an entry's passages, with the secrets that the process knows taken out. One with no text has none."""
    cleaned = {name: _clean(value) for name, value in vars(entry).items() if isinstance(value, str) and name != "id"}
    entry = replace(entry, **cleaned)  # type: ignore[arg-type]
    date = date_terms(entry.at) if entry.chat else []
    pages = entry.text.split("\f") if entry.title else [entry.text]
    pieces = [
        (number if len(pages) > 1 else 0, *piece)
        for number, page in enumerate(pages, 1)
        for piece in _pieces(page, PASSAGE_CHARS if entry.title else _MESSAGE_CHARS)
    ]
    return [
        Passage(
            replace(entry, text=text),
            position,
            page,
            " ".join(index_terms(text)),
            " ".join([*dict.fromkeys(index_terms(f"{entry.author} {entry.title} {heading}")), *date]),
        )
        for position, (page, heading, text) in enumerate(pieces)
    ]


def _clean(text: str) -> str:
    return whole_characters(redact(text)).replace("\0", "\ufffd") if text else text


def _pieces(text: str, most: int) -> Iterator[tuple[str, str]]:
    """Yield the pieces of a text, each with the heading that it stands under. Those of a table repeat its header.

    A piece ends with a sentence; and before a heading, unless it would then be short.
    """
    if len(text) <= most:
        if text.strip():
            yield "", text.strip()
        return
    start = end = 0
    heading = latest_heading = header = ""
    for segment in segments(text, most // 2):
        titled = _HEADING.match(text, segment.start, segment.end)
        if segment.end - start > most or (titled and end - start > most // 3):
            if piece := text[start:end].strip():
                yield heading, header + piece
            start, heading = segment.start, "" if titled else latest_heading
            header = text[slice(*segment.header)][: most // 2] + "\n" if segment.header else ""
        latest_heading = titled[1] if titled else latest_heading
        end = segment.end
    if piece := text[start:end].strip():
        yield heading, header + piece
