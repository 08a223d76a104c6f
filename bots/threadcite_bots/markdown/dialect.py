"""CommonMark, bent to the way models write it and so that no text is dropped."""

import regex
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph, table
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.rules_inline.state_inline import Delimiter, StateInline

from threadcite_bots.markdown.links import BARE_URL, is_web_url

_DEEPEST_LEVEL = 16
_STARS = regex.compile(r"\*+")
_DUNDER = regex.compile(r"__[a-z][a-z0-9_]{0,40}__")
_OPERANDS = regex.compile(r"[A-Za-z0-9)\]][A-Za-z0-9(]")
_CJK = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\u3000-\u30ff\uff00-\uffef]")


class _Dialect(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """A refused link stays in the text as it was typed."""
        return is_web_url(url)


def _too_deep(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Stop nesting before the parser's own limit, past which it discards the text."""
    return state.level >= _DEEPEST_LEVEL and paragraph(state, start, end, silent)


def _whole_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Make a table one token that holds its raw cells; the stock rule drops those beyond the header's."""
    first_token = len(state.tokens)
    found = table(state, start, end, silent)
    if found and not silent:
        del state.tokens[first_token:]
        token = state.push("table", "table", 0)
        token.map = [start, state.line]
        token.meta["rows"] = [_cells(getLine(state, line)) for line in range(start, state.line)]
    return found


def _cells(line: str) -> list[str]:
    cells = [cell.strip() for cell in escapedSplit(line.strip())]
    return cells[0 if cells[0] else 1 : None if cells[-1] else -1]


def _stars(state: StateInline, silent: bool) -> bool:
    """Emphasis that leaves 2*3*4 alone, and needs no space beside CJK text or after **Label:**."""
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
    """__init__ is a name, not bold text."""
    name = None if silent else _DUNDER.match(state.src, state.pos, state.posMax)
    if name:
        state.push("text", "", 0).content = name[0]
        state.pos = name.end()
    return bool(name)


def _bare_url(state: StateInline, silent: bool) -> bool:
    """Take a URL whole, so that nothing in it is read as markup. Rules first see it at its colon."""
    if silent or not state.src.startswith("://", state.pos):
        return False
    scheme = next((s for s in ("https", "http") if state.pending[-len(s) :].lower() == s), None)
    url = BARE_URL.match(state.src, state.pos - len(scheme), state.posMax) if scheme else None
    if not scheme or not url:
        return False
    state.pending = state.pending[: -len(scheme)]
    state.push("url", "", 0).content = url[0]
    state.pos = url.end()
    return True


PARSER = _Dialect("commonmark", {"html": False}).enable(["table", "strikethrough"]).disable(["reference", "lheading"])
PARSER.block.ruler.at("table", _whole_table, {"alt": ["paragraph"]})
PARSER.block.ruler.before("table", "too_deep", _too_deep)
PARSER.inline.ruler.before("emphasis", "stars", _stars)
PARSER.inline.ruler.before("emphasis", "dunder", _dunder)
PARSER.inline.ruler.before("emphasis", "bare_url", _bare_url)
