"""The Markdown parser: CommonMark, adapted to the way models write it and so that no text is dropped."""

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph, table
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.rules_inline.state_inline import StateInline

from threadcite.text.emphasis import emphasis_plugin
from threadcite_bots.markdown.formulas import formulas_plugin
from threadcite_bots.markdown.links import BARE_URL, is_web_url

_DEEPEST_LEVEL = 16


class _Dialect(MarkdownIt):
    """markdown-it, with links limited to web addresses."""

    def validateLink(self, url: str) -> bool:
        """Return whether this address may be a link. A refused link stays in the text as it was typed."""
        return is_web_url(url)


def _too_deep(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Read deeply nested blocks as a paragraph. Past its own limit on nesting, the parser would discard them."""
    return state.level >= _DEEPEST_LEVEL and paragraph(state, start, end, silent)


def _whole_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Make a table one token that holds its raw cells.

    The stock rule drops cells beyond the header's, and makes a token for each that a row lacks, which can take seconds.
    """
    found = table(state, start, end, True)
    if found and not silent:
        state.line = next((line for line in range(start + 2, end) if _ends_table(state, line, end)), end)
        token = state.push("table", "table", 0)
        token.map = [start, state.line]
        token.meta["rows"] = [_cells(getLine(state, line)) for line in range(start, state.line)]
    return found


def _ends_table(state: StateBlock, line: int, end: int) -> bool:
    if state.sCount[line] < state.blkIndent or state.is_code_block(line) or not getLine(state, line).strip():
        return True
    outer, state.parentType = state.parentType, "table"
    begins_a_block = any(rule(state, line, end, True) for rule in state.md.block.ruler.getRules("blockquote"))
    state.parentType = outer
    return begins_a_block


def _cells(line: str) -> list[str]:
    cells = [cell.strip() for cell in escapedSplit(line.strip())]
    return cells[0 if cells[0] else 1 : None if cells[-1] else -1]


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
PARSER.use(emphasis_plugin).use(formulas_plugin)
PARSER.inline.ruler.before("emphasis", "bare_url", _bare_url)
PARSER.parse("*Each* ruler compiles itself on first use, which two threads must not do at once.")
