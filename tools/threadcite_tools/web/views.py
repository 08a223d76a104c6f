"""What the model is shown of search results or of a page, within its room."""

from collections.abc import Sequence

from yarl import URL

from threadcite.evidence.passages import select, select_across
from threadcite.log.events import Source
from threadcite.text.clipping import clip
from threadcite.toolkit import ToolError
from threadcite_tools.web.hits import Hit
from threadcite_tools.web.links import site_of
from threadcite_tools.web.pages import WebPage

Result = list[Source | str]

ROOM_FOR_A_HIT = 400
_FRAME = 45  # A source's number, its date, and the marks around them.
_LONGEST_TITLE = 120
_LONGEST_SNIPPET = 500
_LEAST_ROOM = 100


def show_hits(found: Sequence[tuple[Hit, WebPage | None]], question: str, room: int) -> Result:
    """The pages compete for the room. One that wins none of it, or could not be read, is shown by its snippet."""
    snippets = [_snippet(hit, question, min(room // (3 * len(found)), _LONGEST_SNIPPET)) for hit, _ in found]
    parts = [_as_sources(page, hit) if page else [] for hit, page in found]
    everything = [part for page in parts for part in page]
    chosen = _best_passages(everything, question, room - _size(snippets), 0)
    shown: dict[str, Source] = {}  # By address, as two hits can redirect to one page.
    for snippet, page in zip(snippets, parts, strict=True):
        for source in [chosen[part.url] for part in page if part.url in chosen] or [snippet]:
            shown.setdefault(source.url, source)
    return list(shown.values())


def show_page(page: WebPage, question: str, more: int, room: int) -> Result:
    parts = _as_sources(page, Hit("", "", ""))
    note = f"Only passages are shown. For the next best, call again with more={more + 1}."
    excerpts = list(_best_passages(parts, question, room - len(note), more).values())
    if not excerpts:
        raise ToolError("There is no more of this page." if more else "The page has no text.")
    return [*excerpts] if excerpts == parts else [*excerpts, note]


def _snippet(hit: Hit, question: str, room: int) -> Source:
    site = site_of(URL(hit.url))
    text = select(" ".join(hit.snippet.split()), question, room)
    title = _short(hit.title or site)
    return Source(title=title, url=hit.url, text=text, publisher=site, published=hit.published, access="snippet")


def _as_sources(page: WebPage, hit: Hit) -> list[Source]:
    """The page in full: one source, or one for each page of a PDF."""
    content = page.content
    whole = Source(
        title=_short(content.title or hit.title or page.url.name or site_of(page.url)),
        url=str(page.url),
        publisher=_short(content.publisher or site_of(page.url)),
        published=content.published or hit.published,
    )
    if not content.paged:
        return [whole.model_copy(update={"text": "\n\n".join(content.pages)})]
    document = {"document": whole.title, "pages": len(content.pages)}
    return [
        whole.model_copy(
            update={"title": f"{whole.title}, p. {n}", "url": f"{whole.url}#page={n}", "text": text, "page": n}
            | document
        )
        for n, text in enumerate(content.pages, 1)
        if text.strip()
    ]


def _best_passages(parts: Sequence[Source], question: str, room: int, skip: int) -> dict[str, Source]:
    """The parts that bear on the question, by address, cut so that they fit with their titles."""
    parts = list({part.url: part for part in parts}.values())
    frames = _size(parts) - sum(len(part.text) for part in parts)
    chars = max(room - frames, room // 2, _LEAST_ROOM)
    while True:
        texts = select_across([part.text for part in parts], question, chars, skip)
        cut = [
            part.model_copy(update={"text": text, "excerpt": text != part.text})
            for part, text in zip(parts, texts, strict=True)
            if text
        ]
        if _size(cut) <= room or chars <= _LEAST_ROOM:
            return {part.url: part for part in cut}
        chars = chars * 3 // 4


def _size(sources: Sequence[Source]) -> int:
    return sum(len(each.title + each.url + each.publisher + each.text) + _FRAME for each in sources)


def _short(title: str) -> str:
    return clip(" ".join(title.split()), _LONGEST_TITLE)
