"""Finds the date on which a web page was last changed."""

import re
from datetime import UTC, datetime, timedelta

from htmldate.extractors import custom_parse
from lxml.html import HtmlElement

_DECLARED = """
    //meta[re:test(concat(@property, @name, @itemprop, @http-equiv), 'modified|updated|revised', 'i')]/@content
    | //time[re:test(concat(@itemprop, @class), 'modified|updated', 'i')]/@datetime"""
_IN_JSON = re.compile(r'"dateModified"\s*:\s*"([^"]+)"')
_IN_WORDS = re.compile(
    r"(?:last (?:updated|edited|modified|changed|revised)|updated(?: on|:)|atualizad[oa] em|última atualização"
    r"|最[後后](?:更新|修[訂订改])|更新(?:日期|時間|时间))(?=(.{6,40}))",
    re.I,
)
_EARLIEST = datetime(1995, 1, 1)  # noqa: DTZ001


def last_changed(tree: HtmlElement) -> str:
    """Return the ISO date that the page declares or else states, or nothing.

    htmldate's own search is not used, because it falls back on the latest date of anything on the page.
    """
    declared = tree.xpath(_DECLARED, namespaces={"re": "http://exslt.org/regular-expressions"})
    declared += _IN_JSON.findall(" ".join(tree.xpath("//script[@type='application/ld+json']/text()")))
    stated = _IN_WORDS.findall(" ".join(" ".join(tree.xpath("//body//text()[not(parent::script)]")).split()))
    latest = datetime.now(UTC).replace(tzinfo=None) + timedelta(days=1)
    dates = (custom_parse(str(text), "%Y-%m-%d", _EARLIEST, latest) for text in [*declared, *stated])
    return next(filter(None, dates), "")
