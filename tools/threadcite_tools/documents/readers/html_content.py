"""Tells a web page's content from the site's furniture around it, and from its readers' comments."""

import re
from collections import Counter

from lxml.html import HtmlElement

_COMMENTS = re.compile(
    r"((user|reader|post|article)[-_]?)?comments?([-_]?(list|area|section|thread))?|comentarios", re.I
)
_NEVER_CONTENT = re.compile(
    r"cookies?([-_]\w+)?|\w*consent\w*|ads?|advert\w*|newsletter(-\w+)?|mw-editsection|noprint|sr-only", re.I
)
_IF_MOSTLY_LINKS = re.compile(
    r"nav|menu|sidebar|share|social|related|breadcrumb|footer|toc\b|pagination|portlet|catlinks", re.I
)
_ROLES = ("navigation", "banner", "contentinfo", "search", "dialog")
_SECTIONS = ("article", "main", "section", "blockquote", "figure")
_NEAREST_BLOCK = "ancestor-or-self::*[self::p or self::ul or self::ol or self::table or self::pre or self::div][1]"
_SHORTEST_TELLING_TEXT = 20
_MOST_COMPARED_TEXTS = 2_000
_SHARE_IN_THE_ROOT = 0.9
_LONGEST_BUTTON = 25  # A longer one is a question that unfolds its answer.


def take_comments(tree: HtmlElement) -> list[HtmlElement]:
    """Remove the readers' comments from the tree, and return them without their headings and forms."""
    found: list[HtmlElement] = []
    for element in tree.xpath("//*[self::div or self::section or self::ol or self::ul or self::li or self::article]"):
        is_named = any(map(_COMMENTS.fullmatch, _names(element))) or element.get("itemtype", "").endswith("/Comment")
        # Coloured code has comments too, and an opinion column may be called one.
        if is_named and tree in element.iterancestors() and not element.xpath("ancestor::pre | .//h1 | .//main"):
            for furniture in element.xpath("./h2 | ./h3 | ./h4 | .//form | .//button | .//*[@id='respond']"):
                furniture.drop_tree()
            for numbered in element.iter("ol"):
                numbered.tag = "ul"
            element.drop_tree()
            found += [element] if _length(*element.iter("a", "h4")) < 0.9 * _length(element) else []
    return found


def main_content(tree: HtmlElement, extracted: str) -> list[HtmlElement]:
    """Return in order the elements that hold the content, given the text that an extractor took for it."""
    holders = _holders(tree, extracted)
    held: Counter[HtmlElement] = Counter()
    for holder, chars in holders.items():
        held.update(dict.fromkeys([holder, *holder.iterancestors()], chars))
    enough = _SHARE_IN_THE_ROOT * holders.total()
    chain = [
        each for each in tree.iter("html", "body", "div", "main", "article") if each in held and held[each] >= enough
    ]
    # A page that says where its content is, is believed.
    declared = [each for each in chain if each.tag in ("main", "article") or each.get("role") == "main"]
    root = declared[0] if declared else (chain or [tree])[-1]
    for element in list(root.iterdescendants("*")):
        if held[element] <= holders.total() / 2 and _is_furniture(element):
            element.drop_tree()
    strays = [holder for holder in holders if tree in (above := list(holder.iterancestors())) and root not in above]
    blocks = {next(iter(stray.xpath(_NEAREST_BLOCK)), stray) for stray in strays} - set(root.iterancestors())
    chosen = {root, *tree.xpath("(//h1)[1]"), *blocks}
    return [each for each in tree.iter() if each in chosen and chosen.isdisjoint(each.iterancestors())]


def _holders(tree: HtmlElement, extracted: str) -> Counter[HtmlElement]:
    """Return the elements whose own text is in `extracted`, each with the length of that text."""
    wanted = "".join(extracted.split())
    texts = [text for text in tree.xpath("//text()") if len(text.strip()) >= _SHORTEST_TELLING_TEXT]
    holders: Counter[HtmlElement] = Counter()
    for text in texts[:: len(texts) // _MOST_COMPARED_TEXTS + 1]:
        if (squeezed := "".join(text.split())) in wanted:
            holders[text.getparent().getparent() if text.is_tail else text.getparent()] += len(squeezed)
    return holders


def _is_furniture(element: HtmlElement) -> bool:
    names = _names(element)
    if element.get("role") in _ROLES or any(map(_NEVER_CONTENT.fullmatch, element.get("class", "").split())):
        return True
    if element.tag in ("header", "footer") and next(element.iterancestors(*_SECTIONS), None) is None:
        return element.find(".//h1") is None
    if element.tag == "button":
        return len(element.text_content().strip()) <= _LONGEST_BUTTON and "aria-expanded" not in element.attrib
    if element.tag == "aside" or any(map(_IF_MOSTLY_LINKS.search, names)):
        return _length(*element.iter("a")) > _length(element) / 2
    return False


def _names(element: HtmlElement) -> list[str]:
    return f"{element.get('class', '')} {element.get('id', '')}".split()


def _length(*elements: HtmlElement) -> int:
    return sum(len("".join(element.text_content().split())) for element in elements)
