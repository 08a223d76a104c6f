"""Finds the dates on which a web page was published and last changed."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from itertools import chain

from htmldate.extractors import custom_parse
from lxml.html import HtmlElement

_DECLARED = """//meta[re:test(concat(@property, @name, @itemprop, @http-equiv), $word, 'i')]/@content
    | //time[re:test(concat(@itemprop, @class), $word, 'i')]/@datetime"""
# In English, 03/05/2024 could be either of two days.
_IN_WORDS = re.compile(
    r"(?:(?:last (?:updated|edited|modified|changed|revised)|updated(?: on|:))(?!\D*(?:(?:0?\d|1[0-2])/){2})"
    r"|atualizad[oa] em|última atualização|最[後后](?:更新|修[訂订改])|更新(?:日期|時間|时间))(.{6,40})",
    re.I,
)
_SHORT_BLOCKS = """//body//*[self::p or self::div or self::li or self::footer or self::td]
    [string-length(normalize-space()) < 120][not(ancestor::aside or ancestor::nav)]"""
_CHINESE_DATE = str.maketrans("年月日", "-- ")
_EARLIEST = datetime(1995, 1, 1)  # noqa: DTZ001


def first_published(tree: HtmlElement) -> str:
    """Return the ISO date that the page declares for its publication, or nothing."""
    return _first_date(_declared(tree, "published"))


def last_changed(tree: HtmlElement) -> str:
    """Return the ISO date that the page declares or else states for its last change, or nothing.

    htmldate's own search is not used, because it falls back on the latest date of anything on the page.
    """
    return _first_date(chain(_declared(tree, "modified|updated|revised"), _stated(tree)))


def _declared(tree: HtmlElement, word: str) -> list[str]:
    """Return the dates in the page's metadata whose names have this word."""
    scripts = " ".join(tree.xpath("//script[@type='application/ld+json']/text()"))
    in_tags = tree.xpath(_DECLARED, word=word, namespaces={"re": "http://exslt.org/regular-expressions"})
    return [*map(str, in_tags), *re.findall(rf'"date(?:{word})"\s*:\s*"([^"]+)"', scripts, re.I)]


def _stated(tree: HtmlElement) -> Iterator[str]:
    """Yield what follows "Last updated" in a line of its own. In running text, it may be a law that was revised."""
    for block in tree.xpath(_SHORT_BLOCKS):
        for date in _IN_WORDS.findall(" ".join(block.text_content().split())):
            yield date.translate(_CHINESE_DATE)


def _first_date(texts: Iterable[str]) -> str:
    latest = datetime.now(UTC).replace(tzinfo=None) + timedelta(days=1)
    return next(filter(None, (custom_parse(text, "%Y-%m-%d", _EARLIEST, latest) for text in texts)), "")
