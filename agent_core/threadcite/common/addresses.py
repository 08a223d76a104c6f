"""Web addresses, however a model respells them."""

import re

from yarl import URL

_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*://", re.IGNORECASE)


def web_address(text: str, scheme: str = "https") -> URL | None:
    """Without its fragment, and with `scheme` if it has none. None for anything but http and https."""
    text = text.strip().strip("<>")
    try:
        url = URL(text if _SCHEME.match(text) else f"{scheme}://{text}")
        return url.with_fragment(None) if url.scheme in ("http", "https") and url.host else None
    except ValueError:
        return None


def address_in(argument: str) -> URL | None:
    """The address that a call's argument is, out of quotes, or of a link in Markdown or in Slack's markup."""
    text = argument.strip().strip("\"'`")
    link = re.fullmatch(r"\[.*?\]\((.+)\)|<([^|]+)\|.*>", text)
    return web_address(link[1] or link[2] if link else text)


def site_of(url: URL) -> str:
    return (url.host or "").removeprefix("www.")


def identity(url: URL) -> tuple[object, ...]:
    """What the spellings of one address have in common."""
    port = None if url.is_default_port() else url.port
    return site_of(url), port, url.path.rstrip("/."), url.query_string.replace("&amp;", "&")
