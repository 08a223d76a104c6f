"""Finds the title, the opening and the body in what a model wrote when asked for a report."""

import re

from threadcite.text.clipping import clip
from threadcite.text.links import CODE
from threadcite.text.segments import sentences

_FENCED = re.compile(r"(?:[^\n]{0,200}[:：]\s*\n)?(`{3,}|~{3,}) *(markdown|md)? *\n(.*)", re.I | re.S)
_PREAMBLE = re.compile(r"[^\n#\[]{1,200}[:：]\s*\n(?:-{3,}\s*\n)?(?=#|\*\*)")
_FIRST_LINE = re.compile(
    r"(?:(?P<level>#{1,6}) +(?P<heading>.+?)(?: +#+)?|\*\*(?P<bold>[^\n\[]+?)(?<![.。:：])\*\*"
    r"|(?P<underlined>.+)\n={3,}|(?P<labelled>Title: .+)) *(?:\n\s*|\Z)(?:-{3,}\n\s*)?"
)
_LABEL = re.compile(r"^\**(?:title|título|標題|标题)\** ?[:：]\** *", re.I)
_OPENING_NAMES = (
    r"(?:executive )?summary|abstract|overview|introduction|key (?:findings|points|takeaways)|tl;dr"
    r"|(?:resumo|sumário)(?: executivo)?|introdução|visão geral|(?:執行|执行)?摘要|概述|概要|總結|总结|引言|簡介|简介"
)
_OPENING_NAME = re.compile(rf"[\W\d_]*(?:{_OPENING_NAMES})[\W_]*", re.I)
_CODE_OR_DIVIDER = re.compile(rf"({CODE})|^(?:#{{1,6}} .*|-{{3,}}|\*\*(?:{_OPENING_NAMES})[:：]?\*\* *)$", re.I | re.M)
_OWN_SOURCES = re.compile(
    r"\n[#* ]*(?:sources|references|fontes|referências"
    r"|(?:資料|资料|參考|参考)?(?:來源|来源|資料|资料|文獻|文献))[:：* ]*"
    r"(?:\n++(?:[-*] |\d+\. )?\[\d+\].*+)++\Z",
    re.I,
)


def unfenced(text: str) -> str:
    """Remove a code fence from around a whole reply. Some models add one, which would hide every citation."""
    if not (fenced := _FENCED.fullmatch(text.strip())):
        return text
    fence, named, inside = fenced.groups()
    if not named and not inside.startswith("# ") and fence in inside.removesuffix(fence):
        return text  # It only begins with code.
    return inside.rpartition(fence)[0].rstrip() if inside.count(fence) % 2 else inside


def title_and_body(text: str) -> tuple[str, str]:
    """Split a report into its title, which may be empty, and its body, without any list of sources at the end."""
    text = _OWN_SOURCES.sub("", text.replace("\r\n", "\n").strip()).rstrip()
    start = preamble.end() if (preamble := _PREAMBLE.match(text)) else 0
    if not (line := _FIRST_LINE.match(text, start)):
        return "", text
    title, body = line["heading"] or line["bold"] or line["underlined"] or line["labelled"], text[line.end() :]
    if not body or _OPENING_NAME.fullmatch(title) or _is_section(line["level"] or "#", body):
        return "", text
    return _LABEL.sub("", title), body


def _is_section(level: str, rest: str) -> bool:
    """Whether the first heading starts a section, rather than being the title.

    One below `#` is the title only if it has no text of its own, or all other headings are of lower rank.
    """
    others = re.findall(r"^#+(?= )", rest, re.M)
    return level != "#" and not rest.startswith(f"{level} ") and (not others or min(others) <= level)


def headings(report: str) -> list[str]:
    """Return the names of a report's sections."""
    lines = (found[0] for found in _CODE_OR_DIVIDER.finditer(title_and_body(report)[1]))
    return [line.strip("#* ") for line in lines if line.startswith("#")]


def lead(body: str, chars: int) -> str:
    """Return the first stretch of text between headings, cut to whole sentences and rows."""
    parts = _CODE_OR_DIVIDER.sub(lambda found: found[1] or "\0", body).split("\0")
    text = next(filter(None, map(str.strip, parts)), "")
    if len(text) <= chars:
        return text
    ends = [
        end
        for line in re.finditer(rf"{CODE}|.+", text)
        for _, end in ([line.span()] if line[0].startswith(("|", "```")) else sentences(text, *line.span()))
    ]
    return text[:end] if (end := max((end for end in ends if end <= chars), default=0)) else clip(text, chars)
