"""Works out what Word shows before a paragraph. A file stores only the rules, never the "2.1" itself."""

import re
from collections import defaultdict
from collections.abc import Iterator

from threadcite_tools.documents.readers.numerals import numeral
from threadcite_tools.documents.readers.office.package import Element, Part, attribute

_FIRST_ITEMS = {
    "lowerLetter": "a",
    "upperLetter": "A",
    "lowerRoman": "i",
    "upperRoman": "I",
    "decimalZero": "01",
    "decimalEnclosedCircle": "①",
    "decimalEnclosedCircleChinese": "①",
    "ideographTraditional": "甲",
    "russianLower": "а",
}
_MOST_BASE_STYLES = 20


class Numbering:
    """A document's styles and lists. It counts the paragraphs as `prefix` is given them, in order."""

    def __init__(self, body: Part) -> None:
        self._styles = _by_id(body.related("styles"), "style", "styleId")
        self._lists = _by_id(body.related("numbering"), "num", "numId")
        self._definitions = _by_id(body.related("numbering"), "abstractNum", "abstractNumId")
        self._counts: defaultdict[Element | None, dict[int, int]] = defaultdict(dict)
        self._restarted: set[Element] = set()

    def prefix(self, paragraph: Element) -> str:
        """Return the Markdown that marks a heading, followed by the paragraph's number or bullet."""
        sources = [paragraph, *self._styles_of(paragraph)]
        heading, label = _heading_level(sources), self._label(sources)
        return "#" * heading + " " + label.lstrip(" -") if heading else label

    def _styles_of(self, paragraph: Element) -> Iterator[Element]:
        """Yield the paragraph's style, then each that it is based on."""
        name = attribute(paragraph, "pPr/pStyle")
        for _ in range(_MOST_BASE_STYLES):
            if (style := self._styles.get(name or "")) is None:
                return
            yield style
            name = attribute(style, "basedOn")

    def _label(self, sources: list[Element]) -> str:
        if (instance := self._lists.get(_first(sources, "pPr/numPr/numId") or "")) is None:
            return ""
        definition = self._definition(instance)
        levels = {int(attribute(level, name="ilvl") or 0): level for level in _levels(definition, instance)}
        style = attribute(sources[0], "pPr/pStyle")
        of_style = (depth for depth, level in levels.items() if style and attribute(level, "pStyle") == style)
        depth = int(_first(sources, "pPr/numPr/ilvl") or next(of_style, 0))
        counts = self._count(definition, instance, levels, depth)
        level = levels.get(depth)
        if level is None or attribute(level, "numFmt") == "bullet":
            return "  " * min(depth, 8) + "- "
        legal = level.find("{*}isLgl") is not None  # Then clause 2 of article IV is 4.2.

        def spell(found: re.Match[str]) -> str:
            kind = attribute(levels.get(place := int(found[1]) - 1), "numFmt") or ""
            first = "" if legal else "一" if "Counting" in kind else _FIRST_ITEMS.get(kind, "")
            return "" if kind in ("none", "bullet") else numeral(counts.get(place, 1), first)

        label = re.sub(r"%(\d)", spell, attribute(level, "lvlText") or "").strip()
        return label and f"{label} "

    def _definition(self, instance: Element) -> Element | None:
        definition = self._definitions.get(attribute(instance, "abstractNumId") or "")
        if link := attribute(definition, "numStyleLink"):  # Its levels are those of a list style.
            linked = self._lists.get(attribute(self._styles.get(link), "pPr/numPr/numId") or "")
            return self._definitions.get(attribute(linked, "abstractNumId") or "")
        return definition

    def _count(
        self, definition: Element | None, instance: Element, levels: dict[int, Element], depth: int
    ) -> dict[int, int]:
        """Count one more item at `depth`, and return each level's number. Lists of one definition count on together."""
        counts = self._counts[definition]
        starts = {place: int(attribute(level, "start") or 0) for place, level in levels.items()}
        for override in instance.iterfind("{*}lvlOverride"):
            if start := attribute(override, "startOverride"):
                starts[place := int(attribute(override, name="ilvl") or 0)] = int(start)
                if place == depth and override not in self._restarted:
                    self._restarted.add(override)
                    counts.pop(depth, None)
        for place in starts:
            if place < depth:
                counts.setdefault(place, starts[place])
            elif place > depth and depth < int(attribute(levels.get(place), "lvlRestart") or place):
                counts.pop(place, None)
        counts[depth] = counts[depth] + 1 if depth in counts else starts.get(depth, 1)
        return counts


def _heading_level(sources: list[Element]) -> int:
    """Return 1 to 6 for a heading, else 0. A style's name is English in every Word, though its id is not."""
    if named := re.fullmatch(r"title|heading ([1-9])", _first(sources, "name") or "", re.I):
        return min(int(named[1] or 1), 6)
    outline = int(_first(sources, "pPr/outlineLvl") or 9)
    return min(outline + 1, 6) if outline < 9 else 0


def _levels(definition: Element | None, instance: Element) -> Iterator[Element]:
    """Yield the levels of a definition, then those that one list puts in their place."""
    yield from () if definition is None else definition.iterfind("{*}lvl")
    yield from instance.iterfind("{*}lvlOverride/{*}lvl")


def _first(sources: list[Element], path: str) -> str | None:
    return next(filter(None, (attribute(source, path) for source in sources)), None)


def _by_id(parts: list[Part], tag: str, key: str) -> dict[str, Element]:
    return {attribute(found, name=key) or "": found for part in parts for found in part.xml.iterfind(f"{{*}}{tag}")}
