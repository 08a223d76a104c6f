"""Turns HTML into compact text that keeps what figures depend on: rows, list depth and powers."""

import re
from collections.abc import Iterable

from selectolax.lexbor import LexborNode

from threadcite_tools.markup.tables import children, is_data_table, table_lines
from threadcite_tools.plain_text import superscript

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = {"blockquote", "br", "caption", "center", "dd", "div", "dl", "dt", "hr", "p", "section", "table", "ul"}
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_TYPED_FOOTNOTES = re.compile(r"(?<=[.,;:!?\"”。，；、」])(\[\d{1,3}\])+")
# Stands for a space that must survive the trimming of lines. Text nodes never keep a tab.
_INDENT = "\t"


def to_text(nodes: Iterable[LexborNode]) -> str:
    return "\n".join(_lines("".join(map(_render, nodes)))).replace(_INDENT, " ")


def to_line(node: LexborNode) -> str:
    """Return the node's content on one line, as for a cell or a heading."""
    lines = (line.lstrip(_INDENT).removeprefix("- ") for line in _lines(_content(node)))
    return re.sub(r"([,;:]); ", r"\1 ", "; ".join(lines))


def _lines(text: str) -> list[str]:
    lines = (re.sub(" +", " ", line).strip(" ") for line in text.split("\n"))
    return [line for line in lines if line.strip()]


def _content(node: LexborNode) -> str:
    return "".join(map(_render, node.iter(include_text=True)))


def _render(node: LexborNode) -> str:
    if node.is_text_node:
        return _TYPED_FOOTNOTES.sub("", re.sub(r"\s+", " ", _INVISIBLE.sub("", node.text_content or "")))
    match node.tag:
        case "table" if is_data_table(node):
            return _block(table_lines(node, _cell))
        case "tr":
            return _block(_row(node))
        case "ol":
            start = node.attrs.sget("start")
            numbered = enumerate(children(node, "li"), int(start) if re.fullmatch("[0-9]{1,9}", start) else 1)
            return "".join(_item(item, f"{number}. ") for number, item in numbered)
        case "li":
            return _item(node, "- ")
        case "pre":
            return _block(node.text().replace(" ", _INDENT).splitlines())
        case "sup":
            return superscript(_content(node).strip())
        case "sub":
            return _content(node).translate(_SUBSCRIPTS)
        case "math":
            return node.attrs.sget("alttext") or _content(node)
        case tag if tag in _BLOCKS or tag in HEADINGS:
            return _block([_content(node)])
        case _:
            return _content(node)


def _block(lines: Iterable[str]) -> str:
    return "\n" + "\n".join(lines) + "\n"


def _item(node: LexborNode, marker: str) -> str:
    lines = _lines(_content(node))
    return _block((2 * _INDENT if position else marker) + line for position, line in enumerate(lines))


def _row(row: LexborNode) -> list[str]:
    """Return the lines for a row of an infobox, or of a table used for layout."""
    cells = children(row, "th", "td")
    if len(cells) == 1 or (cells and cells[0].tag == "td" and row.css_first("ul, ol, table")):
        return [_content(cell) for cell in cells]
    texts = [text for cell in cells if (text := _cell(cell))]
    return [f"{texts[0].rstrip(':：')}: {texts[1]}" if len(texts) == 2 else " | ".join(texts)]


def _cell(cell: LexborNode) -> str:
    # A tick or a flag is sometimes all that a cell holds.
    text = to_line(cell) or " ".join(image.attrs.sget("alt") for image in cell.css("img"))
    return " ".join(text.split()).replace("|", "¦")
