"""Keeps count of what a reader leaves out, and marks each place in the text."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from threadcite.log.omissions import Omission, OmissionKind, page_ranges
from threadcite_tools.plain_text import clip_line

_LONGEST_DESCRIPTION = 200


class LeftOut:
    """What has been left out of one file so far. A reader of pages keeps `page` up to date."""

    def __init__(self) -> None:
        self.page = 0
        self._pages: defaultdict[OmissionKind, list[int]] = defaultdict(list)

    def mark(self, kind: OmissionKind, description: str | None = "") -> str:
        """Count one thing, and return the words that stand in its place, with its author's description if any."""
        self._pages[kind].append(self.page)
        described = clip_line(description or "", _LONGEST_DESCRIPTION)
        return f"[{kind} not read: {described}]" if described else f"[{kind} not read]"

    @property
    def omissions(self) -> tuple[Omission, ...]:
        return tuple(on_pages(kind, pages) for kind, pages in self._pages.items())


def on_pages(kind: OmissionKind, pages: list[int]) -> Omission:
    """Return the omission of one thing on each of `pages`, which are 0 in a document that has none."""
    return Omission(kind, len(pages), f"p. {page_ranges(set(pages))}" if all(pages) else "")


def merged(omissions: Iterable[Omission]) -> tuple[Omission, ...]:
    """Return one omission of each kind."""
    counts: Counter[OmissionKind] = Counter()
    places: defaultdict[OmissionKind, list[str]] = defaultdict(list)
    for one in omissions:
        counts[one.kind] += one.count
        places[one.kind].append(one.where)
    return tuple(Omission(kind, n, ", ".join(dict.fromkeys(filter(None, places[kind])))) for kind, n in counts.items())
