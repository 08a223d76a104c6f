"""Styled text: a list of spans, each in one style throughout."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

import regex

_VISIBLE = regex.compile(r"[^\s\p{Default_Ignorable_Code_Point}\u2800\ufffc]")


class Style(NamedTuple):
    """How a span is shown."""

    bold: bool = False
    italic: bool = False
    struck: bool = False
    code: bool = False
    url: str | None = None
    language: str | None = None  # Set in a code block, if only to "".
    quoted: bool = False


class Span(NamedTuple):
    """A stretch of text in one style."""

    text: str
    style: Style = Style()


Spans = list[Span]


def text_of(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans)


def merged(spans: Iterable[Span]) -> Spans:
    """Join neighbouring spans of the same style, and drop empty ones."""
    runs = groupby((span for span in spans if span.text), key=lambda span: span.style)
    return [Span(text_of(run), style) for style, run in runs]


def emboldened(spans: Spans) -> Spans:
    return merged(Span(text, style._replace(bold=True)) for text, style in spans)


def is_blank(text: str) -> bool:
    return not _VISIBLE.search(text)
