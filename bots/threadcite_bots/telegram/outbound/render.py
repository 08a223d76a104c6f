"""Renders Markdown as Telegram messages: text with entities, so there is no markup for Telegram to misread."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

import regex

from threadcite_bots.markdown.defusing import JOINER, MENTION_OR_SCHEME, defuse_spans, defuse_text, triggers
from threadcite_bots.markdown.document import Span, Spans, Style, is_blank, merged, text_of
from threadcite_bots.markdown.layout import flatten
from threadcite_bots.markdown.links import written_out
from threadcite_bots.markdown.parse import parse
from threadcite_bots.markdown.split import split, units

MAX_UNITS = 4096
MAX_ENTITIES = 100

_COMMAND = r"(?<![\p{L}\p{N}_/<>])/(?=[a-z0-9_])"
_LIVE = triggers(MENTION_OR_SCHEME, _COMMAND)
# Telegram deletes these before it looks for mentions, so they could hide one from us.
_DELETED = regex.compile("[\u202a-\u202e\u030a\u0333\u033f]")


@dataclass(frozen=True)
class Entity:
    type: str
    offset: int  # In UTF-16 units, as is the length.
    length: int
    url: str | None = None
    language: str | None = None


@dataclass(frozen=True)
class Part:
    text: str
    entities: tuple[Entity, ...] = ()

    def plain(self) -> list["Part"]:
        """The same without entities, for when Telegram refuses them."""
        pieces = split(list(written_out(self._with_links())), MAX_UNITS, lambda piece: units(_plain_text(piece)))
        return [Part(text) for text in map(_plain_text, pieces) if not is_blank(text)]

    def _with_links(self) -> Spans:
        encoded = self.text.encode("utf-16-le")
        spans, done = [], 0
        for link in (entity for entity in self.entities if entity.url):
            start, end = 2 * link.offset, 2 * (link.offset + link.length)
            spans.append(Span(encoded[done:start].decode("utf-16-le")))
            spans.append(Span(encoded[start:end].decode("utf-16-le"), Style(url=link.url)))
            done = end
        return [*spans, Span(encoded[done:].decode("utf-16-le"))]


def render(markdown: str) -> list[Part]:
    spans = merged(Span(_DELETED.sub("", text), style) for text, style in flatten(parse(markdown)))
    return [part for part in map(_part, split(spans, MAX_UNITS, _size)) if not is_blank(part.text)]


def _size(spans: Spans) -> float:
    part = _part(spans)
    return max(units(part.text), len(part.entities) * MAX_UNITS / MAX_ENTITIES)


def _part(spans: Spans) -> Part:
    # Defused after the cut, which can turn the middle of a word into the start of a command.
    spans = defuse_spans(_trimmed(spans), _LIVE)
    entities = sorted(_entities(spans), key=lambda entity: (entity.offset, -entity.length))
    return Part(text_of(spans), tuple(entities))


def _plain_text(spans: Spans) -> str:
    return defuse_text(text_of(_trimmed(spans)), _LIVE)


def _trimmed(spans: Spans) -> Spans:
    """Leave Telegram nothing to trim. A joiner shields the first line's indentation."""
    whole = text_of(spans)
    first_word = len(whole) - len(whole.lstrip())
    start, end = whole.rfind("\n", 0, first_word) + 1, len(whole.rstrip())
    trimmed, offset = [Span(JOINER if start < first_word else "")], 0
    for text, style in spans:
        trimmed.append(Span(text[max(start - offset, 0) : max(end - offset, 0)], style))
        offset += len(text)
    return [span for span in trimmed if span.text]


def _entities(spans: Spans) -> Iterator[Entity]:
    """Quotes hold code and links, and links hold emphasis. Nothing else may nest."""
    yield from (Entity("blockquote", *extent) for _, extent in _runs(spans, "quoted"))
    yield from (Entity("text_link", *extent, url=style.url) for style, extent in _runs(spans, "url"))
    offset = 0
    for text, style in spans:
        if not is_blank(text):
            language = style.language or None
            yield from (Entity(kind, offset, units(text), language=language) for kind in _kinds(style))
        offset += units(text)


def _kinds(style: Style) -> list[str]:
    if style.code:
        return ["code" if style.language is None else "pre"]
    return [
        kind for kind, on in (("bold", style.bold), ("italic", style.italic), ("strikethrough", style.struck)) if on
    ]


def _runs(spans: Spans, attribute: str) -> Iterator[tuple[Style, tuple[int, int]]]:
    """The offset and length of each stretch that has the attribute."""
    offset = 0
    for value, group in groupby(spans, key=lambda span: getattr(span.style, attribute)):
        run = list(group)
        text = text_of(run)
        if value and not is_blank(text):
            yield run[0].style, (offset, units(text))
        offset += units(text)
