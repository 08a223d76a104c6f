"""Reads a report's Markdown the way that models mean it."""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from threadcite.text.emphasis import emphasis_plugin
from threadcite.text.links import CODE

WEB_ADDRESS = re.compile(r"https?://[^\s/]", re.IGNORECASE | re.ASCII)

_CITATION = re.compile(r"\[([1-9][0-9]{0,2})\]")
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_ACTIVE = r"<(?=[a-zA-Z/!?])(?!https?://|br ?/?>)|(?<=!)\[(?!\d+\](?!\())|(?<=\])\((?!<?https?://)"


def _citation(state: StateInline, silent: bool) -> bool:
    """Parse `[1]` as a citation, if there is such a source."""
    found = None if silent or state.linkLevel else _CITATION.match(state.src, state.pos, state.posMax)
    if not found or int(found[1]) > state.env.get("sources", 0):
        return False
    state.push("citation", "", 0).meta["source"] = int(found[1])
    state.pos = found.end()
    return True


def _line_break(state: StateInline, silent: bool) -> bool:
    """Parse `<br>` as a line break, the only kind that a table's cell can have."""
    if found := None if silent else _LINE_BREAK.match(state.src, state.pos, state.posMax):
        state.push("hardbreak", "br", 0)
        state.pos = found.end()
    return bool(found)


def new_parser() -> MarkdownIt:
    """Return a parser for reports.

    HTML is plain text to it, and so is an indented line. `[1]` is a citation if the environment has that many
    `sources`.
    """
    parser = MarkdownIt("js-default", {"breaks": True}).disable(["reference", "code", "lheading"])
    parser.inline.ruler.before("link", "citation", _citation)
    parser.inline.ruler.before("autolink", "line_break", _line_break)
    return parser.use(emphasis_plugin)


_PARSER = new_parser()
_VIEWER = MarkdownIt("commonmark").enable("table")


def words_of(tokens: Sequence[Token]) -> str:
    """Return the text of tokens, without markup or citations."""
    pieces = (words_of(t.children) if t.children else " " if t.tag == "br" else t.content for t in tokens)
    return "".join(pieces)


def plain(markdown: str) -> str:
    return words_of(_PARSER.parseInline(markdown))


def inert(markdown: str) -> str:
    """Make Markdown safe in any viewer: no HTML, no image to fetch, and no open code block to swallow what follows."""
    last = _VIEWER.parse(f"{markdown}\n\n.")[-1]
    closed = f"{markdown}\n{last.markup}" if last.type == "fence" else markdown
    escaped = _escaped(closed, spared=rf"{CODE}|\\.")
    # Stray backticks can pass for code, so a parser has the last word.
    return _escaped(closed, spared=r"\\.") if any(_active(_VIEWER.parse(escaped))) else escaped


def _escaped(markdown: str, spared: str) -> str:
    """Escape whatever starts HTML, an image or a link that is not to the web, outside the matches of `spared`."""
    return re.sub(f"({spared})|{_ACTIVE}", lambda found: found[1] or f"\\{found[0]}", markdown)


def _active(tokens: Sequence[Token]) -> Iterator[Token]:
    """Yield the images and HTML among the tokens."""
    for token in tokens:
        if token.type == "image" or (token.type.startswith("html") and not _LINE_BREAK.fullmatch(token.content)):
            yield token
        yield from _active(token.children or ())
