"""Finds the date on which a web page was last changed."""

import re
from datetime import UTC, datetime, timedelta
from itertools import chain

from htmldate.extractors import custom_parse
from lxml.html import HtmlElement

_DECLARED = """
    //meta[re:test(concat(@property, @name, @itemprop, @http-equiv), 'modified|updated|revised', 'i')]/@content
    | //time[re:test(concat(@itemprop, @class), 'modified|updated', 'i')]/@datetime"""
_IN_JSON = re.compile(r'"dateModified"\s*:\s*"([^"]+)"')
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


def last_changed(tree: HtmlElement) -> str:
    """Return the ISO date that the page declares or else states, or nothing.

    htmldate's own search is not used, because it falls back on the latest date of anything on the page.
    """
    declared = tree.xpath(_DECLARED, namespaces={"re": "http://exslt.org/regular-expressions"})
    declared += _IN_JSON.findall(" ".join(tree.xpath("//script[@type='application/ld+json']/text()")))
    # Only in a line of its own: in running text, it may be a law that was last revised.
    lines = (" ".join(block.text_content().split()) for block in tree.xpath(_SHORT_BLOCKS))
    stated = (date.translate(_CHINESE_DATE) for line in lines for date in _IN_WORDS.findall(line))
    latest = datetime.now(UTC).replace(tzinfo=None) + timedelta(days=1)
    dates = (custom_parse(str(text), "%Y-%m-%d", _EARLIEST, latest) for text in chain(declared, stated))
    return next(filter(None, dates), "")
