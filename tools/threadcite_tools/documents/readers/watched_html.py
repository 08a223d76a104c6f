"""Reads a web page for an alert: all of its own text, without its menus and advertisements.

The usual reader keeps only the article, and so can drop a price or a "Sold out" button, which is what people watch.
"""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from threadcite_tools.documents.extracted import ExtractedText
from threadcite_tools.documents.formats import RawFile, reader_for
from threadcite_tools.documents.limits import MOST_HTML_BYTES, check_bytes
from threadcite_tools.markup.text import to_text

_UNSEEN = 'script, style, template, noscript, iframe, svg, [hidden], [style*="display:none"], [style*="display: none"]'
_AROUND = """nav, aside, body > footer, [role=navigation], [role=complementary], [role=contentinfo], [role=dialog],
    [rel~=sponsored], [data-ad], [data-ad-slot], [data-ad-unit], amp-ad"""
_BLOCKS = "address, article, button, figcaption, footer, form, header, main, option, summary"
_LABELS = ("class", "id", "aria-label", "data-testid")
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+")
# Not "promo", "popular" or "banner", which can hold a price, a plan or a notice.
_CLUTTER = re.compile(
    r"ads?|advert\w*|ad(?:sbygoogle|sense|slot|unit|box)|sponsor(?:ed)?|promoted|publicidade|dfp|taboola|outbrain"
    r"|related|trending|sidebar|footer|cookies?|consent|clock",
    re.IGNORECASE,
)
_AD_LABEL = re.compile(
    r"\W*(?:ad|advert(?:isement)?|sponsored(?: content| links?)?|publicidade|patrocinado|[廣广]告|[贊赞]助)"
    r"(?:\W*$|\s*[:：|·–—\]】]| - |(?<=sponsored) by )",
    re.IGNORECASE,
)
_MOST_AD_CHARS = 400


def read_watched(file: RawFile) -> ExtractedText | None:
    """Return the page's text, a block to a line; None if the file is not HTML."""
    if not reader_for(file).startswith("html:"):
        return None
    check_bytes(len(file.data), MOST_HTML_BYTES, "HTML: {} MB")
    document = LexborHTMLParser(file.text)
    title = found.text().strip() if (found := document.css_first("head > title")) else ""
    if not (body := document.body):
        return ExtractedText(title, [""])
    for node in body.css(_UNSEEN):
        node.decompose(recursive=False)
    _remove(body.css(_AROUND), body)
    _remove([*filter(_is_named_as_clutter, body.css("*")), *_labelled_as_ads(body)], body)
    for node in body.css(_BLOCKS):
        node.insert_before(document.create_node("br"))
        node.insert_after(document.create_node("br"))
    lines = to_text([body]).splitlines()
    return ExtractedText(title, ["\n".join(line for line in lines if not _AD_LABEL.match(line))])


def _remove(nodes: list[LexborNode], body: LexborNode) -> None:
    """Remove these nodes, except those that hold the page itself, as a <div class="has-sidebar"> may."""
    whole = _length(body)
    most = max(whole / 2, min(_MOST_AD_CHARS, 0.9 * whole))
    for node in nodes:
        if not node.css_first("main, h1") and _length(node) < most:
            node.decompose(recursive=False)


def _is_named_as_clutter(node: LexborNode) -> bool:
    words = _WORD.findall(" ".join(node.attrs.sget(name) for name in _LABELS))
    return any(map(_CLUTTER.fullmatch, words))


def _labelled_as_ads(body: LexborNode) -> list[LexborNode]:
    """Return the small boxes that open with a label such as "Advertisement", and have something after it."""
    boxes = []
    for box in body.css("div, section, li"):
        label = next((text for child in box.iter(include_text=True) if (text := child.text()[:40].strip())), "")
        if _AD_LABEL.fullmatch(label) and _length(box) <= _MOST_AD_CHARS:
            boxes.append(box)
    return boxes


def _length(node: LexborNode) -> int:
    return len(node.text(strip=True))
