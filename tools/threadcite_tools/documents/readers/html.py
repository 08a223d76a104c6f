"""Reads the text and tables of a web page, or of an HTML file."""

from collections.abc import Iterable

import trafilatura
from lxml.html import HtmlElement, tostring
from selectolax.lexbor import LexborHTMLParser

from threadcite_tools.documents.extracted import ExtractedText
from threadcite_tools.documents.formats import RawFile
from threadcite_tools.documents.left_out import LeftOut
from threadcite_tools.documents.limits import MOST_HTML_BYTES, check_bytes
from threadcite_tools.documents.readers.html_content import main_content, take_comments
from threadcite_tools.documents.readers.html_dates import first_published, last_changed
from threadcite_tools.documents.readers.html_links import links_of
from threadcite_tools.documents.readers.html_mending import drop_unseen, mark_media, spell_out
from threadcite_tools.markup.text import to_text

_OTHER_BLOCKS = "address article aside button details figcaption figure footer form header legend main summary"


def read_html(file: RawFile) -> ExtractedText:
    """Return a web page's content, or all of a file's: an invoice or a report has no clutter to leave out."""
    check_bytes(len(file.data), MOST_HTML_BYTES, "HTML: {} MB")
    tree, url, left_out = _load(file.text), file.url, LeftOut()
    if tree is None:
        return ExtractedText("", [""])
    # The extensive search takes any year on the page for its date.
    about = trafilatura.extract_metadata(tree, default_url=url or None, extensive=False)
    links = links_of(tree, url) if url else ()
    spell_out(tree, "[formula: {}]" if url else "{}")
    comments = take_comments(tree) if url else []
    first = first_published(tree)
    changed = max(last_changed(tree), first) or about.date or ""
    text = _web_text(tree, comments, url, left_out) if url else _text([drop_unseen(tree)], left_out)
    if url and text and first and changed != first:
        text = f"First published {first}; last changed {changed}.\n{text}"
    return ExtractedText(
        about.title or "",
        [text],
        publisher=about.sitename or "",
        published=changed,
        left_out=left_out.omissions,
        links=links,
    )


def all_text(html: str, left_out: LeftOut) -> str:
    """Return all that a piece of HTML shows."""
    if (tree := _load(html)) is None:
        return ""
    spell_out(tree, "{}")
    return _text([drop_unseen(tree)], left_out)


def _load(html: str) -> HtmlElement | None:
    return trafilatura.load_html(html if "<html" in html.lower() else f"<html><body>{html}</body></html>")


def _web_text(tree: HtmlElement, comments: list[HtmlElement], url: str, left_out: LeftOut) -> str:
    """Return the page's content, then its readers' comments.

    trafilatura only shows where the content is, because its own text lacks cells that are links, captions and boxes.
    """
    extracted = trafilatura.extract(tree, url=url, include_comments=False, favor_recall=True) or ""
    text = _text(main_content(drop_unseen(tree), extracted), left_out)
    if len(text) < len(extracted) / 2:  # The content is kept for a script to show.
        text = extracted
    remarks = _text(map(drop_unseen, comments), LeftOut()).splitlines()
    return "\n".join([text, *(f"Reader's comment: {line.strip().removeprefix('- ')}" for line in remarks)]).strip()


def _text(elements: Iterable[HtmlElement], left_out: LeftOut) -> str:
    texts = []
    for element in elements:
        mark_media(element, left_out)
        for block in element.iter(*_OTHER_BLOCKS.split()):
            block.tag = "div"
        root = LexborHTMLParser(tostring(element, encoding="unicode", with_tail=False)).root
        texts.append(to_text([root] if root else []))
    return "\n".join(filter(None, texts))
