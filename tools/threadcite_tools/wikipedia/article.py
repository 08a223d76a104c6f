"""Cuts a rendered wiki page into its opening, its infobox and its sections."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from selectolax.lexbor import LexborHTMLParser, LexborNode

from threadcite_tools.markup.text import HEADINGS, to_line, to_text

_CLUTTER = """
    style, script, noscript, figure, rt, rp, .thumb, .gallery, .toc, #toc, .mw-editsection, .mw-empty-elt,
    .reference, .mw-ref, .references, .reflist, a.autonumber, .error, .noprint, .sortkey, .geo-nondefault,
    .geo-multi-punct, .navbox, .vertical-navbox, .navbar, .sidebar, [role=navigation], .metadata, .ambox,
    .sistersitebox, [style*="display:none"]:not(.mwe-math-mathml-a11y),
    [style*="display: none"]:not(.mwe-math-mathml-a11y)
"""
_INFOBOX = '[class*="infobox"]'


@dataclass(frozen=True)
class Section:
    """A heading and the text under it."""

    name: str
    """The heading, numbered where the page repeats it."""
    text: str
    """It includes the text of its subsections."""
    anchor: str = ""
    level: int = 0


@dataclass(frozen=True)
class Article:
    """A page's text. The opening is what comes before the first heading."""

    opening: str
    infobox: str = ""
    sections: tuple[Section, ...] = ()

    @property
    def preview(self) -> str:
        """The opening, or the first text there is on a page that has none."""
        return self.opening or self.infobox or next((section.text for section in self.sections), "")


@dataclass
class _HeadedBlock:
    """A heading and what follows it, up to the next heading of any level."""

    heading: str = ""
    anchor: str = ""
    level: int = 0
    nodes: list[LexborNode] = field(default_factory=list)


def read_article(html: str) -> Article:
    lead, *parts = _split(_content(html))
    lead_nodes = [node for node in lead.nodes if not _matches(node, ".hatnote, .dablink")]
    boxes = [node for node in lead_nodes if node.is_element_node and node.css_first(_INFOBOX)]
    return Article(to_text(n for n in lead_nodes if n not in boxes), to_text(boxes), tuple(_sections(parts)))


def read_choices(html: str) -> Article:
    """Read a disambiguation page, as one line for each page that it offers."""
    content = _content(html)
    choices = []
    for item in content.css("li"):
        line = to_text([item]).partition("\n")[0].removeprefix("- ")
        links = item.css("a[title]:not(.new, .extiw, .external)")
        if link := next((link for link in links if to_line(link) in line), None):
            title = link.attrs.sget("title")
            choices.append(f"- {line}" if line.startswith(title) else f"- {title}: {line}")
    return Article("\n".join(choices) or to_text([content]))


def _content(html: str) -> LexborNode:
    """Return the page's body without its navigation, references, pictures and notices."""
    document = LexborHTMLParser(html)
    content = document.css_first("#mw-content-text") or document.body
    assert content  # The HTML parser always makes a body.
    for node in content.css(_CLUTTER):
        node.decompose(recursive=False)
    return content


def _matches(node: LexborNode, selector: str) -> bool:
    return node.is_element_node and node.css_first(selector) == node


def _split(content: LexborNode) -> list[_HeadedBlock]:
    """Cut the page at each heading. The first part is what comes before any."""
    parts = [_HeadedBlock()]
    for node in _blocks(content):
        if node.tag in HEADINGS:
            anchor = (node.css_first(".mw-headline") or node).id or ""
            parts.append(_HeadedBlock(to_line(node), anchor, HEADINGS.index(node.tag) + 1))
        else:
            parts[-1].nodes.append(node)
    return parts


def _blocks(parent: LexborNode) -> Iterator[LexborNode]:
    """Yield the page's blocks in order. MediaWiki's versions wrap headings differently, so wrappers are opened."""
    for node in parent.iter(include_text=True):
        is_wrapper = node.is_element_node and node.tag not in HEADINGS and not _matches(node, _INFOBOX)
        if is_wrapper and node.css_first(", ".join((*HEADINGS, _INFOBOX, ".mw-parser-output"))):
            yield from _blocks(node)
        else:
            yield node


def _sections(parts: list[_HeadedBlock]) -> Iterator[Section]:
    """Yield a section for each heading that has text under it, its subsections included."""
    written = [(part, to_text(part.nodes)) for part in parts]
    seen = Counter[str]()
    for position, (part, own_text) in enumerate(written):
        end = next((n for n in range(position + 1, len(parts)) if parts[n].level <= part.level), len(parts))
        below = written[position + 1 : end]
        if not own_text and not any(text for _, text in below):
            continue  # Such as "References", once its list is gone.
        blocks = [own_text, *(f"{'#' * sub.level} {sub.heading}\n{text}".strip() for sub, text in below)]
        seen[part.heading.casefold()] += 1
        count = seen[part.heading.casefold()]
        name = part.heading if count == 1 else f"{part.heading} ({count})"
        yield Section(name, "\n".join(filter(None, blocks)), part.anchor, part.level)
