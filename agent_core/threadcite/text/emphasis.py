"""Markdown's emphasis as models mean it, for chat messages and reports alike."""

import regex
from markdown_it import MarkdownIt
from markdown_it.rules_inline.state_inline import Delimiter, StateInline

_STARS = regex.compile(r"\*+")
_DUNDER = regex.compile(r"__[a-z][a-z0-9_]{0,40}__")
_OPERANDS = regex.compile(r"[A-Za-z0-9)\]][A-Za-z0-9(]")
_CJK = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\u3000-\u30ff\uff00-\uffef]")


def emphasis_plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("emphasis", "stars", _stars)
    parser.inline.ruler.before("emphasis", "dunder", _dunder)


def _stars(state: StateInline, silent: bool) -> bool:
    """Reads a run of stars as emphasis, except in 2*3*4. It needs no space beside CJK text or after **Label:**."""
    run = None if silent else _STARS.match(state.src, state.pos, state.posMax)
    if not run:
        return False
    can_open, can_close, length = state.scanDelims(state.pos, True)
    before = state.src[state.pos - 1] if state.pos else " "
    after = state.src[run.end()] if run.end() < state.posMax else " "
    if _CJK.search(before + after):
        can_open, can_close = not after.isspace(), not before.isspace()
    elif _OPERANDS.match(before + after):
        can_open, can_close = False, length > 1
    elif length > 1 and before == ":":
        can_close = True
    for _ in range(length):
        state.push("text", "", 0).content = "*"
        state.delimiters.append(Delimiter(ord("*"), length, len(state.tokens) - 1, -1, can_open, can_close))
    state.pos += length
    return True


def _dunder(state: StateInline, silent: bool) -> bool:
    """Reads __init__ as a name, not as bold text."""
    name = None if silent else _DUNDER.match(state.src, state.pos, state.posMax)
    if name:
        state.push("text", "", 0).content = name[0]
        state.pos = name.end()
    return bool(name)
