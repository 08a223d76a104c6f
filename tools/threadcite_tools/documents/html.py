"""The main text and tables of a web page."""

import trafilatura

from threadcite_tools.documents.extracted import Extracted


def read_html(html: str, url: str) -> Extracted:
    tree = trafilatura.load_html(html if "<html" in html.lower() else f"<html><body>{html}</body></html>")
    if tree is None:
        return Extracted("", [""])
    # The extensive search takes any year on the page for its date.
    about = trafilatura.extract_metadata(tree, default_url=url or None, extensive=False)
    text = trafilatura.extract(tree, url=url or None, include_comments=False, include_formatting=False)
    return Extracted(about.title or "", [text or ""], publisher=about.sitename or "", published=about.date or "")
