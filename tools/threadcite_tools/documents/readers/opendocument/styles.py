"""What an OpenDocument file's styles mean for its text: how a span looks, and how an item is numbered."""

from threadcite_tools.documents.readers.formatting import Look
from threadcite_tools.documents.readers.numerals import numeral
from threadcite_tools.documents.readers.office.package import Element, attribute, name_of


class Styles:
    """The styles of one file. `counts`, where it is an argument, holds a list's latest number at each level."""

    def __init__(self, *roots: Element) -> None:
        tags = ("{*}style", "{*}list-style", "{*}outline-style")
        found = [style for root in roots for style in root.iter(*tags)]
        self._texts = {attribute(style, name="name"): style for style in found if name_of(style) == "style"}
        self._lists = {attribute(style, name="name"): style for style in found if name_of(style) != "style"}

    def look(self, element: Element) -> Look:
        style = self._texts.get(attribute(element, name="style-name"))
        if attribute(style, "text-properties", "display") == "none":
            return "hidden"
        if attribute(style, "text-properties", "text-line-through-style") not in (None, "none"):
            return "struck"
        position = attribute(style, "text-properties", "text-position") or "0"
        return "" if position.startswith(("0", "-", "sub")) else "raised"

    def list_of(self, paragraph: Element | None) -> str | None:
        """Return the list style that a paragraph's own style names."""
        style = self._texts.get(attribute(paragraph, name="style-name"))
        parent = self._texts.get(attribute(style, name="parent-style-name"))
        own = attribute(style, name="list-style-name")
        return attribute(parent, name="list-style-name") if own is None else own

    def next_label(self, style: str | None, counts: dict[int, int], depth: int, start: str | None) -> str:
        """Count one more item at `depth`, from 1, and return its number or bullet. `start` sets the number."""
        levels = {int(attribute(level, name="level") or 0): level for level in self._lists.get(style, ())}
        starts = {place: int(attribute(level, name="start-value") or 1) for place, level in levels.items()}
        counts[depth] = int(start) if start else counts[depth] + 1 if depth in counts else starts.get(depth, 1)
        for place in starts:
            if place < depth:
                counts.setdefault(place, starts[place])
            elif place > depth:
                counts.pop(place, None)
        level = levels.get(depth)
        if attribute(level, name="num-format") is None:
            return "  " * (min(depth, 9) - 1) + "- "
        shown = [place for place in sorted(starts) if 0 <= depth - place < int(_of(level, "display-levels") or 1)]
        firsts = {place: _of(levels[place], "num-format").partition(",")[0] for place in shown}
        numbers = ".".join(numeral(counts[place], first) for place, first in firsts.items() if first)
        label = f"{_of(level, 'num-prefix')}{numbers}{_of(level, 'num-suffix')}".strip()
        return label and f"{label} "


def _of(level: Element | None, name: str) -> str:
    return attribute(level, name=name) or ""
