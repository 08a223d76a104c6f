"""Chooses what the model sees of a thread's documents: passages, a run of pages, or an overview."""

import math
import re
from collections.abc import Iterator
from statistics import median_low

from threadcite import Source, ToolError
from threadcite.evidence.passages import select, select_across
from threadcite_tools.files.stored import unpack_labelled
from threadcite_tools.results import SourcesAndNotes, excerpt_of

_NOTE_CHARS = 250
_SHORTEST_EXCERPT = 500
_SHORT_PASSAGE = 100
_SUMMARY = re.compile(
    r"(\W|summar[a-z]*|overview|resum[aoi]r?|摘要|[總总][結结]|the|this|of|a|o|whole|all|full|document|documento|file|pdf)*+",
    re.I,
)


def look_up(contents: dict[str, bytes], question: str, ranges: str, more: int, chars: int) -> SourcesAndNotes:
    """Return what `read_file` shows. A question goes to all the documents; page numbers and summaries to the first."""
    summary = bool(_SUMMARY.fullmatch(question))
    names = list(contents)[:1] if summary or ranges.strip() else list(contents)
    pages = [page for name in names for page in _pages(name, contents[name], ranges) if page.text]
    if not pages:
        return ["There is no text there: it is blank or scanned."]
    unread = ", ".join(name for name in contents if name not in names)
    notes = [f"Not read; pass name for: {unread[:200]}."] if unread else []
    room = max(chars - _NOTE_CHARS - sum(map(len, notes)), chars // 2)
    if sum(_overhead(page) + len(page.text) for page in pages) <= room:
        return [*pages, *notes]
    if not summary:
        return [*_passages(pages, question, more, room), *notes]
    return [*(_in_order if ranges.strip() else _overview)(pages, more, room), *notes]


def _pages(name: str, content: bytes, ranges: str) -> Iterator[Source]:
    """Yield each page in `ranges` as a source, in full."""
    pages = unpack_labelled(content)
    for n in page_numbers(ranges, len(pages)):
        label, text = pages[n - 1]
        title = f"{name}, {label}" if label else name
        yield Source(title=title, text=text.strip(), document=name, page=n, pages=len(pages))


def _overhead(page: Source) -> int:
    """Return the characters that a page takes besides its text: its title, its number and line breaks."""
    return len(page.title) + 9


def page_numbers(ranges: str, count: int) -> list[int]:
    """Return the pages that `ranges`, such as "3-5,9", names in a document of `count` pages."""
    if ranges.strip().lower() in ("", "all"):
        return list(range(1, count + 1))
    numbers: set[int] = set()
    for span in re.split(r"[,;，、]", ranges.strip("[] ")):
        found = re.fullmatch(r"\s*(?:[a-z.]+\s*)?(\d{1,9})\s*(?:([-–~]|to)\s*(\d{1,9})?\s*)?", span, re.I)
        if not found:
            raise ToolError("Write pages like 3-5,9.")
        first = int(found[1])
        last = int(found[3] or count) if found[2] else first
        numbers.update(range(max(first, 1), min(last, count) + 1))
    if not numbers:
        raise ToolError(f"The pages run from 1 to {count}.")
    return sorted(numbers)


def _passages(pages: list[Source], question: str, more: int, room: int) -> SourcesAndNotes:
    """Return the passages that fit the question best, or with `more` the next best."""
    # The room that titles take is known only after choosing, so it is estimated. The room for text has to be the
    # same for every `more`, or passages would be skipped or repeated.
    passage = min(median_low(len(page.text) for page in pages), _SHORT_PASSAGE)
    chars = room * passage // (passage + max(_overhead(page) for page in pages))
    texts = select_across([page.text for page in pages], question, chars, more)
    sources = [excerpt_of(page, text) for page, text in zip(pages, texts, strict=True) if text]
    if not sources:
        return ["There are no more passages."]
    return [*sources, f"These are the passages that fit the question best. For others, more={more + 1}."]


def _in_order(pages: list[Source], more: int, room: int) -> SourcesAndNotes:
    """Return whole pages, as many as fit. One that is too long by itself comes in several portions."""
    portions: list[list[Source]] = []
    left = 0
    for page in pages:
        step = max(room - _overhead(page), 1)
        for start in range(0, len(page.text), step):
            text = page.text[start : start + step]
            if _overhead(page) + len(text) > left:
                portions.append([])
                left = room
            portions[-1].append(excerpt_of(page, text))
            left -= _overhead(page) + len(text)
    if more >= len(portions):
        return ["There is no more in those pages."]
    rest = f"Portion {more + 1} of {len(portions)}. To go on, more={more + 1}."
    return [*portions[more], rest if more + 1 < len(portions) else "That is the end of those pages."]


def _overview(pages: list[Source], more: int, room: int) -> SourcesAndNotes:
    """Return the openings of pages spread evenly through the document. Each `more` moves on to their neighbours."""
    overhead = _overhead(pages[-1])
    stride = math.ceil(len(pages) / max(room // (_SHORTEST_EXCERPT + overhead), 1))
    in_full = f'To read in full, pass pages, like "{pages[0].page}-{pages[-1].page}".'
    if more >= stride:
        return [f"Every page has been sampled. {in_full}"]
    chosen = pages[more::stride]
    # A document tends to end with its conclusions.
    if not more and len(chosen) > 2:
        chosen[-1] = pages[-1]
    share = max(room // len(chosen) - overhead, 1)
    others = f" For other pages, more={more + 1}." if more + 1 < stride else ""
    caveat = f"Excerpts from {len(chosen)} of {pages[0].pages} pages: say that a summary rests on excerpts."
    return [*(excerpt_of(page, select(page.text, "", share)) for page in chosen), f"{caveat}{others} {in_full}"]
