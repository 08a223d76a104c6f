"""Writes spans and code back as standard Markdown in which nothing but web links is live."""

import unicodedata
from itertools import groupby

import regex

from threadcite_bots.markdown.defusing import JOINER, MENTION_OR_SCHEME, defuse_spans, triggers
from threadcite_bots.markdown.document import Span, Spans, Style, merged, text_of

_BROADCAST = r"(?:channel|here|everyone|group)(?![a-z0-9])"
_LIVE_IN_PROSE = triggers(MENTION_OR_SCHEME, r"<(?=[^\s\d=])")
# Code is copied, so only Slack's own forms are touched: not <!DOCTYPE>, <std::string> or @property.
_LIVE_IN_CODE = triggers(
    rf"@(?={_BROADCAST})",
    rf"<(?=[@#]\w|!(?:{_BROADCAST}|\w+\^))",
    r"<(?=[a-z][\w+.-]*+:(?://|[^<>|\n]*+\|)|(?:mailto|tel|sms|javascript|data|file|slack):(?!:))",
)
_ENTITY_START = r"&(?=#?\w+;)"
# An underscore inside a word and the tilde of "about ~5" cannot be markup.
_MARKUP = regex.compile(rf"[\\`*\[\]]|{_ENTITY_START}|(?<![\p{{L}}\d])_|_(?![\p{{L}}\d])|(?<![ (])~|~(?!\d)")
_BLOCK_MARKER = regex.compile(r"^(?:[0-9]{1,9}(?=[.)](?:\s|$))|(?=>|(?:#+|[-+])(?:\s|$)|[-=:|][-=:|\s]*$))")
_UNSAFE_IN_URL = regex.compile(rf"[()]|@(?={_BROADCAST})", regex.IGNORECASE)
_BACKTICKS = regex.compile("`+")
_HARD_BREAK = "  \n"


def paragraph(spans: Spans) -> str:
    lines: list[Spans] = [[]]
    for text, style in _defused(spans):
        first, *others = text.split("\n")
        lines[-1].append(Span(first, style))
        lines += [[Span(other, style)] for other in others]
    return _HARD_BREAK.join(_BLOCK_MARKER.sub(r"\g<0>\\", _line(line)) for line in lines).strip()


def heading(spans: Spans, level: int) -> str:
    return "#" * level + " " + regex.sub(r"#$", r"\\#", _one_line(spans))


def table_row(cells: list[Spans]) -> str:
    return "| " + " | ".join(_one_line(cell).replace("|", r"\|") for cell in cells) + " |"


def code_block(text: str, language: str) -> str:
    fence = _fence(text, shortest=3)
    code = text_of(_defused([Span(text.removesuffix("\n"), Style(code=True))]))
    return f"{fence}{language}\n{code}\n{fence}"


def _defused(spans: Spans) -> Spans:
    return defuse_spans(spans, _LIVE_IN_PROSE, _LIVE_IN_CODE)


def _one_line(spans: Spans) -> str:
    return _line(_defused([Span(text.replace("\n", " "), style) for text, style in spans]))


def _line(spans: Spans) -> str:
    pieces: list[str] = []
    for url, run in groupby(merged(spans), key=lambda span: span.style.url):
        label = _emphasised(list(run))
        if url and pieces and pieces[-1].endswith("!"):  # Or the link would be an image.
            pieces[-1] = pieces[-1][:-1] + r"\!"
        pieces.append(f"[{label}]({_destination(url)})" if url else label)
    return "".join(pieces).strip()


def _destination(url: str) -> str:
    url = _UNSAFE_IN_URL.sub(lambda match: f"%{ord(match[0]):X}", url)
    return regex.sub(_ENTITY_START, r"\\&", url)


def _emphasised(spans: Spans) -> str:
    runs = [(markers, "".join(map(_literal, run))) for markers, run in groupby(spans, key=_markers)]
    pieces: list[str] = []
    for index, (markers, text) in enumerate(runs):
        core = text.strip()
        if markers and core:
            lead, _, trail = text.partition(core)
            next_markers, next_text = runs[index + 1] if index + 1 < len(runs) else ((), " ")
            if not trail and next_markers and not next_text[0].isspace():
                trail = JOINER  # Touching markers would be read as one.
            before, after = lead or (pieces[-1] if pieces else " "), trail or next_text
            for marker in markers:
                core = (
                    marker
                    + _joiner_if_needed(core[0], before[-1])
                    + core
                    + _joiner_if_needed(core[-1], after[0])
                    + marker
                )
            text = lead + core + trail
        pieces.append(text)
    return "".join(pieces)


def _markers(span: Span) -> tuple[str, ...]:
    stars = "**" * span.style.bold + "*" * span.style.italic
    return tuple(marker for marker in (stars, "~~" * span.style.struck) if marker)


def _joiner_if_needed(inside: str, outside: str) -> str:
    """CommonMark ignores a marker with punctuation inside it and a letter outside, as in **「重要」**です."""
    works = inside.isalnum() or outside == " " or unicodedata.category(outside).startswith("P")
    return "" if works else JOINER


def _literal(span: Span) -> str:
    text = span.text
    if not span.style.code:
        return _MARKUP.sub(r"\\\g<0>", text)
    fence = _fence(text, shortest=1)
    padding = " " if text.strip() and {text[0], text[-1]} & {"`", " "} else ""
    return fence + padding + text + padding + fence


def _fence(code: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in _BACKTICKS.findall(code))])
