"""Finds the links in the body of a web page, which its main text leaves out."""

from urllib.parse import urljoin

from lxml.html import HtmlElement

from threadcite.common.addresses import web_address

_MOST_LINKS = 2_000
_LABEL_CHARS = 120
_SURROUND = "ancestor::nav or ancestor::footer or ancestor::*[@role='navigation' or @role='contentinfo' or @hidden]"


def links_of(tree: HtmlElement, url: str) -> tuple[tuple[str, str], ...]:
    """Return the label and address of each link to another page, once. Menus count only if there is nothing else."""
    base = next((href for href in tree.xpath("//base/@href")), "")
    here = web_address(url)
    found: dict[str, str] = {}
    for anchor in (tree.xpath(f"//a[@href][not({_SURROUND})]") or tree.xpath("//a[@href]"))[:_MOST_LINKS]:
        try:
            joined = urljoin(urljoin(url, base), anchor.get("href").strip())
        except ValueError:
            continue
        target = web_address(joined) if joined.lower().startswith(("http://", "https://")) else None
        label = " ".join((anchor.text_content() or " ".join(anchor.xpath(".//@alt"))).split())
        if target and target != here and label:
            found.setdefault(str(target), label[:_LABEL_CHARS])
    return tuple((label, address) for address, label in found.items())
