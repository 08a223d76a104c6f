"""Which link targets may be live, and how they look when written out."""

from collections.abc import Iterator
from itertools import groupby
from urllib.parse import unquote

import regex

from threadcite_bots.markdown.spans import Span, Spans, Style, text_of

_LONGEST_URL = 2048
_HOST = r"(?:[a-z0-9_-]{1,63}\.){1,16}(?:xn--[a-z0-9-]{1,59}|[a-z]{2,63})|(?:[0-9]{1,3}\.){3}[0-9]{1,3}"
_ORIGIN = rf"(?ai:https?://(?:{_HOST})(?::(?P<port>[0-9]{{1,5}}))?)"
_WEB_URL = regex.compile(rf"{_ORIGIN}(?:[/?#][!-~]*)?")
_PATH = r"[\p{L}\p{N}\p{M}/?#@!$&'+,;=:%._~-]"

# Ends before closing punctuation, an unpaired bracket or a citation.
BARE_URL = regex.compile(rf"{_ORIGIN}(?![A-Za-z0-9@-])(?:[/?#](?:{_PATH}|\({_PATH}*+\))*(?<![.,:;!?'_~]))?")


def is_web_url(url: str) -> bool:
    """Return whether a URL is http(s), with a dotted host and no user name.

    Telegram refuses other links, and a user name can disguise the host.
    """
    match = _WEB_URL.fullmatch(url) if len(url) <= _LONGEST_URL else None
    return match is not None and 0 < int(match["port"] or 80) < 2**16


def written_out(spans: Spans) -> Iterator[Span]:
    """Follow each label with its URL, for messages that can carry no links."""
    for url, run in groupby(spans, key=lambda span: span.style.url):
        label = text_of(run)
        if url is None:
            yield Span(label)
        elif unquote(label.replace("\N{WORD JOINER}", "")) == unquote(url):
            yield Span(url, Style(url=url))
        else:
            yield from (Span(f"{label} "), Span(f"({url})", Style(url=url)))
