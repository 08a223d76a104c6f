"""Finds addresses in text, and keeps from the reader those that no source has."""

import html
import re
from collections.abc import Collection
from urllib.parse import unquote

from threadcite.evidence.words import UNSPACED

CODE = r"(?s:```.*?(?:```|\Z))|`[^`\n]+`"

_PATH_CHAR = r"[^\s<>\"`|\\()\[\]{}\u2014\u2018-\u201f\u2026\u3000-\u303f\uff00-\uff65]"
_PATH = rf"[/?#](?:{_PATH_CHAR}|\({_PATH_CHAR}*+\))*(?<![.,:;!?'*_~])"
_HOST = rf"(?:\[[0-9a-f:.]+\]|(?:[^\W{UNSPACED}]|[.:@%-](?=[^\W{UNSPACED}])|-)+|[{UNSPACED}]+(?:\.[a-z]+)+)(?<!_)"
ADDRESS = rf"(?i:(?:https?://|(?<![a-z0-9@./-])www\.){_HOST}(?:{_PATH})?)"
_ADDRESS = re.compile(ADDRESS)

_TITLE = r"""(?:\s+(?:"[^"\n]*"|'[^'\n]*'|\([^()\n]*\)))?"""
_LABEL = r"(?:[^\[\]]|\[[^\[\]]*+\])*+"
_LINK = re.compile(
    rf"(?P<code>{CODE})"
    rf"|!?\[(?P<label>{_LABEL})\]\(\s*+(?P<target><[^<>\n]*>|(?:[^\s()]|\([^\s()]*+\))*+){_TITLE}\s*\)"
    rf"|^[ >]*\[(?P<name>[^\[\]\n]+)\]:\s*+(?P<defined><[^<>\n]*>|[^\s{UNSPACED}]*[:/.]\w\S*|\S*://\S+){_TITLE} *$\n?"
    r"|(?P<space> ?)(?:<(?P<angled>[a-zA-Z][\w+.-]+:[^\s<>|]+)(?:\|(?P<caption>[^<>\n]*))?>"
    rf"|\((?P<bracketed>{ADDRESS})\)|(?P<bare>{ADDRESS}))",
    re.MULTILINE,
)


def find_links(text: str) -> list[str]:
    """Each address once, in order. One written as `www.…` is given its scheme."""
    found = (match[0] for match in _ADDRESS.finditer(text))
    return list(dict.fromkeys(url if url.lower().startswith("http") else f"https://{url}" for url in found))


def only_known_links(text: str, known: Collection[str]) -> str:
    """The text without the links that lead anywhere else. Their labels stay, and so does code, which is inert."""
    pages = {_page(url) for url in known if url}

    def vet(match: re.Match[str]) -> str:
        if match["code"]:
            return match[0]
        target = next(filter(None, match.group("target", "defined", "angled", "bracketed", "bare")), "")
        label = match["label"] or match["caption"] or ""
        if _page(target) in pages:
            return match[0].replace(label, _LINK.sub(vet, label), 1)
        if label.isdigit():
            return f"[{label}]"
        return (match["space"] or "") + label if label else ""

    # What is left when a link goes can close up into another.
    while (vetted := _LINK.sub(vet, text)) != text:
        text = vetted
    return text


def _page(url: str) -> str:
    """What the spellings of one page's address have in common."""
    address = re.sub(r"(?i)^(?:https?://)?(?:www\.)?", "", html.unescape(url.strip("<>")).partition("#")[0])
    host, slash, path = address.partition("/")
    return (host.lower() + slash + unquote(path)).rstrip("/")
