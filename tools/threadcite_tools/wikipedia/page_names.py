"""Parses the ways in which a model names a page: by title, by link, or as our own results list it."""

import re
from urllib.parse import unquote


def parse_page_name(text: str, api_url: str) -> tuple[str, str, str]:
    """Return the page's title or id, its section and its language. The last two may be empty."""
    if link := re.fullmatch(_link_pattern(api_url), text.replace(".m.wikipedia.org/", ".wikipedia.org/")):
        return unquote(link["title"]), unquote(link["section"] or ""), link.groupdict().get("lang", "")
    # A title cannot hold a #. One at the start marks an id, and a search lists one after each title.
    title, *section = re.split("#| § ", re.sub(r" #[0-9]+$", "", text)[1:], maxsplit=1)
    return (text[0] + title).strip(), "".join(section).strip(), ""


def _link_pattern(api_url: str) -> str:
    """Return a pattern for links to this wiki only: another wiki's page of the same title is another page."""
    site = re.escape(re.sub(r"^https?://|(/w)?/api\.php.*", "", api_url))
    site = site.replace(re.escape("{lang}"), "(?P<lang>[a-z-]+)", 1)
    return rf"(?:https?://)?{site}/wiki/(?P<title>[^?#]+)[^#]*(?:#(?P<section>.*))?"
