"""Stops the platforms from turning text into mentions, commands and links.

An invisible word joiner after the first sign does that whichever way the text is parsed, which no escape does.
"""

import regex

from threadcite_bots.markdown.document import Span, Spans, text_of
from threadcite_bots.markdown.links import BARE_URL

JOINER = "\N{WORD JOINER}"
MENTION_OR_SCHEME = r"@(?=\w)|(?<!(?<![a-z0-9+-])https?):(?=//)"


def triggers(*patterns: str) -> regex.Pattern[str]:
    """Each pattern matches the one character that a joiner must follow."""
    return regex.compile(f"(?:{'|'.join(patterns)})(?!{JOINER})", regex.IGNORECASE)


def defuse_spans(spans: Spans, in_prose: regex.Pattern[str], in_code: regex.Pattern[str] | None = None) -> Spans:
    whole = text_of(spans)  # A trigger may straddle two styles.
    prose_marks, code_marks = _positions(in_prose, whole), _positions(in_code, whole)
    if not prose_marks and not code_marks:
        return spans
    defused, offset = [], 0
    for text, style in spans:
        marks = code_marks if style.code else prose_marks
        defused.append(Span("".join(c + JOINER * (i in marks) for i, c in enumerate(text, offset)), style))
        offset += len(text)
    return defused


def defuse_text(text: str, in_prose: regex.Pattern[str]) -> str:
    """Defuse unstyled text. A joiner would break a web address, so there "@" is percent-encoded instead."""
    urls = {i for match in BARE_URL.finditer(text) for i in range(*match.span())}
    return in_prose.sub(lambda m: m[0].replace("@", "%40") if m.start() in urls else m[0] + JOINER, text)


def _positions(pattern: regex.Pattern[str] | None, text: str) -> set[int]:
    return {match.start() for match in pattern.finditer(text)} if pattern else set()
