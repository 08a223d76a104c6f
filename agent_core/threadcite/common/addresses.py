"""Reads and compares web addresses, which a model may spell differently from the page that gave them."""

import re

from yarl import URL

_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*://", re.IGNORECASE)


def web_address(text: str, scheme: str = "https") -> URL | None:
    """Parse an http or https address, or return None. The fragment is dropped, and a missing scheme is `scheme`."""
    text = text.strip().strip("<>")
    try:
        url = URL(text if _SCHEME.match(text) else f"{scheme}://{text}")
        return url.with_fragment(None) if url.scheme in ("http", "https") and url.host else None
    except ValueError:
        return None


def address_in(argument: str) -> URL | None:
    """Parse a tool's argument as an address. It may be in quotes, or be a link in Markdown or in Slack's markup."""
    text = argument.strip().strip("\"'`")
    link = re.fullmatch(r"\[.*?\]\((.+)\)|<([^|]+)\|.*>", text)
    return web_address(link[1] or link[2] if link else text)


def site_of(url: URL) -> str:
    """Return the host without a leading `www.`."""
    return (url.host or "").removeprefix("www.")


def identity(url: URL) -> tuple[object, ...]:
    """Return a key that is equal for the different spellings of one address."""
    port = None if url.is_default_port() else url.port
    return site_of(url), port, url.path.rstrip("/."), url.query_string.replace("&amp;", "&")
