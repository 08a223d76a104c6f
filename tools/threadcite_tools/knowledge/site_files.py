"""Parses what a site says of itself: a page's links, and sitemaps. These run in a document worker."""

import zlib
from dataclasses import dataclass, field
from urllib.parse import urljoin

from threadcite_tools.documents import RawFile

_MOST_SITEMAP_BYTES = 52_428_800  # The protocol's own limit.


@dataclass(frozen=True)
class Links:
    """A page's links, and whether it asks to be left out of indexes."""

    addresses: list[str] = field(default_factory=list)
    noindex: bool = False


@dataclass(frozen=True)
class Sitemap:
    """What one sitemap lists."""

    pages: dict[str, str]
    """Each page's address, with the time of its last change if that is given."""
    sitemaps: list[str]


def read_links(file: RawFile) -> Links:
    from selectolax.lexbor import LexborHTMLParser

    page = LexborHTMLParser(file.text)
    metas = page.css('meta[name="robots" i], meta[name="threadcite" i]')
    rules = " ".join(meta.attributes.get("content") or "" for meta in metas).lower().replace(",", " ").split()
    base = next((_joined(file.url, node.attributes["href"]) for node in page.css("base[href]")), "") or file.url
    anchors = [] if {"nofollow", "none"} & {*rules} else page.css('a[href]:not([rel~="nofollow" i])')
    addresses = dict.fromkeys(_joined(base, anchor.attributes["href"]) for anchor in anchors)
    return Links(list(filter(None, addresses)), bool({"noindex", "none"} & {*rules}))


def read_sitemap(file: RawFile) -> Sitemap:
    from lxml import etree

    data = file.data
    if data.startswith(b"\x1f\x8b"):
        data = zlib.decompressobj(wbits=31).decompress(data, _MOST_SITEMAP_BYTES)
    root = etree.fromstring(data.lstrip(), etree.XMLParser(resolve_entities=False))
    pages = {url.findtext("{*}loc", "").strip(): url.findtext("{*}lastmod", "").strip() for url in root.iter("{*}url")}
    return Sitemap(pages, [sitemap.findtext("{*}loc", "").strip() for sitemap in root.iter("{*}sitemap")])


def _joined(base: str, target: str | None) -> str:
    """Return a link's whole address, or "" if it does not lead to a web page."""
    try:
        address = urljoin(base, (target or "").strip())
    except ValueError:
        return ""
    return address if address.lower().startswith(("http://", "https://")) else ""
