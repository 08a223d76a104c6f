"""Changes a page's tree so that its plain text means what a browser shows."""

import re
from collections.abc import Callable

from lxml.html import HtmlElement

from threadcite.log.omissions import OmissionKind
from threadcite_tools.documents.left_out import LeftOut
from threadcite_tools.markup.formulas import formula
from threadcite_tools.plain_text import struck_out, superscript

_SPELLINGS: dict[str, Callable[[str], str]] = {
    "//sup": lambda text: superscript(text.strip()),
    "//del | //s | //strike | //span[contains(@style, 'line-through')]": struck_out,
}
# Beside the MathML, these hold a picture of the formula, or a copy of it as scattered characters.
_FORMULA_WRAPPER = re.compile(r"\b(katex|mwe-math-element|MathJax\w*)( |$)")
_UNSEEN = """.//head | .//script | .//style | .//template | .//noscript | .//nav | .//select | .//rt | .//rp
    | .//*[@hidden != 'until-found' or contains(translate(@style, ' ', ''), 'display:none')]
          [not(@role = 'tabpanel' or @role = 'region')]"""
_MEDIA: dict[str, OmissionKind] = {
    "img": "picture",
    "svg": "chart",
    "canvas": "chart",
    "video": "recording",
    "audio": "recording",
    "iframe": "object",
    "object": "object",
    "embed": "object",
}
_LARGEST_ICON = 48


def spell_out(tree: HtmlElement, formula_form: str) -> None:
    """Replace formulas, powers and struck-out text with plain text that means the same."""
    for math in tree.xpath("//math[not(ancestor::math)] | //script[starts-with(@type, 'math/tex')]"):
        before = math.getprevious()
        if math.tag == "script" and before is not None and "MathJax" in before.get("class", "") and math.get("id"):
            continue  # It is the source of the formula before it.
        text = (math.text or "") if math.tag == "script" else formula(math) or math.get("alttext", "")
        wrappers = [
            outer
            for outer in math.iterancestors()
            if outer.tag == "mjx-container" or _FORMULA_WRAPPER.search(outer.get("class", ""))
            if len(outer.findall(".//math")) == 1
        ]
        _replace(
            [math, *wrappers][-1], formula_form.format(text.strip()), "div" if math.get("display") == "block" else ""
        )
    for path, spell in _SPELLINGS.items():
        for element in reversed(tree.xpath(path)):
            _replace(element, spell(element.text_content()))


def drop_unseen(tree: HtmlElement) -> HtmlElement:
    """Remove what is not shown, and menus. A tab or a fold that opens at a click stays."""
    for element in tree.xpath(_UNSEEN):
        element.drop_tree()
    return tree


def mark_media(tree: HtmlElement, left_out: LeftOut) -> None:
    """Replace each picture, video and frame with words that say so. Icons and decorations are not content."""
    for element in list(tree.iterdescendants(*_MEDIA)):
        if next(element.iterancestors(*_MEDIA), None) is not None or tree not in element.iterancestors():
            continue
        description = element.get("alt") or element.get("aria-label") or element.get("title")
        sizes = [int(size[0]) for side in ("width", "height") if (size := re.match(r"\d{1,6}", element.get(side, "")))]
        in_figure = next(element.iterancestors("figure"), None) is not None
        is_decoration = (element.get("alt") == "" or element.tag == "svg") and not (sizes or in_figure)
        if not is_decoration and min(sizes, default=_LARGEST_ICON + 1) > _LARGEST_ICON:
            _replace(element, f" {left_out.mark(_MEDIA[str(element.tag)], description)} ")


def _replace(element: HtmlElement, text: str, tag: str = "") -> None:
    """Put text in the element's place: within the line, or in an element of this `tag`."""
    element.clear(keep_tail=True)
    element.text, element.tag = text, tag or "span"
    if not tag and element.getparent() is not None:
        element.drop_tag()
