"""Reads the text and tables of a web page, or of an HTML file."""

from collections.abc import Callable

import trafilatura
from lxml.html import HtmlElement, tostring
from selectolax.lexbor import LexborHTMLParser

from threadcite_tools.documents.extracted import ExtractedText
from threadcite_tools.documents.formats import RawFile
from threadcite_tools.documents.limits import MOST_HTML_BYTES, check_bytes
from threadcite_tools.documents.readers.html_links import links_of
from threadcite_tools.markup.text import to_text
from threadcite_tools.plain_text import struck_out, superscript

# Formatting that changes the meaning, and how it is spelled out.
_SPELLINGS: dict[str, Callable[[str], str]] = {
    "//sup | //msup/*[2]": lambda text: superscript(text.strip()),
    "//mfrac/*[2]": "/({})".format,
    "//mfrac/*[1]": "({})".format,
    "//del | //s | //strike | //span[contains(@style, 'line-through')]": struck_out,
}
_HIDDEN = """head, script, style, template, noscript, nav, select, rt, rp, [hidden],
    [style*="display:none"], [style*="display: none"]"""
_OTHER_BLOCKS = ("address", "article", "aside", "figcaption", "footer", "form", "header", "legend", "main", "summary")


def read_html(file: RawFile) -> ExtractedText:
    """Return a web page's main text, or all of a file's: an invoice or a report has no clutter to leave out."""
    check_bytes(len(file.data), MOST_HTML_BYTES, "HTML: {} MB")
    html, url = file.text, file.url
    tree = trafilatura.load_html(html if "<html" in html.lower() else f"<html><body>{html}</body></html>")
    if tree is None:
        return ExtractedText("", [""])
    # The extensive search takes any year on the page for its date.
    about = trafilatura.extract_metadata(tree, default_url=url or None, extensive=False)
    links = links_of(tree, url) if url else ()
    _spell_out_formatting(tree)
    text = _main_text(tree, url) if url else _all_text(tree)
    return ExtractedText(
        about.title or "", [text], publisher=about.sitename or "", published=about.date or "", links=links
    )


def _spell_out_formatting(tree: HtmlElement) -> None:
    """Replace powers, fractions and struck-out text in the tree with plain text that means the same."""
    for path, spell in _SPELLINGS.items():
        for element in reversed(tree.xpath(path)):
            text = element.text_content()
            element[:] = []
            element.text = spell(text)
            element.drop_tag()


def _main_text(tree: HtmlElement, url: str) -> str:
    return trafilatura.extract(tree, url=url, include_comments=False, include_formatting=False, favor_recall=True) or ""


def _all_text(tree: HtmlElement) -> str:
    for element in tree.iter(*_OTHER_BLOCKS):
        element.tag = "div"
    document = LexborHTMLParser(tostring(tree, encoding="unicode"))
    for node in document.css(_HIDDEN):
        node.decompose(recursive=False)
    return to_text([document.root] if document.root else [])
