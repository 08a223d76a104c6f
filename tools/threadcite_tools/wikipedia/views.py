"""Chooses what the model is shown of a search or a page, and tells it how to ask for what was left out."""

import difflib
import re
from urllib.parse import quote

from threadcite import Source, ToolError
from threadcite_tools.plain_text import fold
from threadcite_tools.results import SourcesAndNotes
from threadcite_tools.wikipedia.api import WikiPage
from threadcite_tools.wikipedia.article import Article, Section
from threadcite_tools.wikipedia.excerpts import divide_room, excerpt, gist, shorten

INFOBOX = "Infobox"
CONTENTS = "All sections"
_OPENING_NAMES = {"", "0", "intro", "introduction", "lead", "opening", "overview", "summary"}
_OVERHEAD = 12  # A source's number, and the line breaks around it.
_LEAST_ROOM = 100
# With less room than this, ids are left out: a model that small copies them into its answer, and titles will do.
_ROOM_FOR_IDS = 2000
_LONGEST_BEST_HIT = 3000
_LONGEST_OTHER_HIT = 500


def show_hits(pages: list[WikiPage], room: int, question: str) -> SourcesAndNotes:
    """Return each hit's opening, with most room for the best, and a note of their ids."""
    listed = [page for page in pages if page.is_disambiguation or room >= _ROOM_FOR_IDS]
    ids = "; ".join(f"{page.title} #{page.id}{' (disambiguation)' * page.is_disambiguation}" for page in listed)
    note = f"Ids for wikipedia_page: {ids}" if listed else ""
    articles = [page for page in pages if not page.is_disambiguation]
    room -= len(note) + sum(len(page.title) + _OVERHEAD for page in articles)
    openings = [page.opening or "" for page in articles]
    wanted = [text[: _LONGEST_OTHER_HIT if rank else _LONGEST_BEST_HIT] for rank, text in enumerate(openings)]
    shares = divide_room(room, wanted, [1 if rank else 5 for rank in range(len(articles))])
    sources = (
        Source(title=page.title, url=page.url, text=gist(text, question, size))
        for page, text, size in zip(articles, openings, shares, strict=True)
    )
    return [*sources, note] if note else [*sources]


def show_page(page: WikiPage, article: Article, section: str, room: int) -> SourcesAndNotes:
    """Return the page's overview, or one section. `section` may end in `@` and the position to go on from."""
    name, start = section, 0
    if continued := re.fullmatch(r"(.*)@([0-9]{1,9})", section):
        name, start = continued[1].strip(), int(continued[2])
    if page.is_disambiguation:
        return _show_choices(page, article, start, room)
    if found := find_section(article, name):
        return _show_section(page, found, start, room)
    if _comparable(name) not in _OPENING_NAMES:
        raise ToolError(_no_such_section(page, article, name, room))
    if start:
        return _show_section(page, Section("", article.opening), start, room)
    return _show_overview(page, article, room)


def find_section(article: Article, name: str) -> Section | None:
    """Find a section by its heading or anchor, or else by a part of a heading that only one section has."""
    wanted = _comparable(name)
    if not wanted:
        return None
    top = min((section.level for section in article.sections), default=0)
    outline = "\n".join("  " * (section.level - top) + section.name for section in article.sections)
    sections = [s for s in (*article.sections, Section(INFOBOX, article.infobox), Section(CONTENTS, outline)) if s.text]
    exact = (
        [section for section in sections if section.name == name]
        or [section for section in sections if _comparable(section.name) == wanted]
        or [section for section in sections if _comparable(section.anchor) == wanted]
    )
    if exact or wanted in _OPENING_NAMES:
        return next(iter(exact), None)
    partial = [section for section in article.sections if wanted in _comparable(section.name)]
    return partial[0] if len(partial) == 1 else None


def _show_overview(page: WikiPage, article: Article, room: int) -> SourcesAndNotes:
    """Return the opening, the infobox and the names of the sections."""
    contents = _list_sections(article, room // 4)
    room -= len(page.title) + _OVERHEAD + len(contents)
    if len(article.opening) + len(article.infobox) > room:
        room -= len(_cut_note(f"@{room}", f"{INFOBOX}@{room}"))
    shares = divide_room(max(room, _LEAST_ROOM), [article.opening, article.infobox], [1, 1])
    opening, opening_rest = excerpt(article.opening, 0, shares[0])
    infobox, infobox_rest = excerpt(article.infobox, 0, shares[1])
    rests = [f"{name}@{at}" for name, at in (("", opening_rest), (INFOBOX, infobox_rest)) if at is not None]
    source = Source(title=page.title, url=page.url, text=f"{opening}\n\n{infobox}".strip())
    notes = (_cut_note(*rests) if rests else "", contents, "" if article.preview else "The page has no text.")
    return [source, *filter(None, notes)]


def _show_section(page: WikiPage, section: Section, start: int, room: int) -> SourcesAndNotes:
    title = f"{page.title} § {section.name}" if section.anchor else page.title
    url = f"{page.url}#{quote(section.anchor, safe='')}" if section.anchor else page.url
    text, notes = _text_from(section, start, room - len(title) - _OVERHEAD)
    return [Source(title=title, url=url, text=text), *notes]


def _show_choices(page: WikiPage, article: Article, start: int, room: int) -> SourcesAndNotes:
    advice = f'"{page.title}" has several meanings. Read the one meant, or ask the user which:\n'
    text, notes = _text_from(Section("", article.opening), start, room - len(advice) - _OVERHEAD)
    return [advice + text, *notes]


def _text_from(section: Section, start: int, room: int) -> tuple[str, list[str]]:
    """Return as much of the section as fits from `start`, and a note on how to get any rest."""
    if start and start >= len(section.text):
        raise ToolError(f"That section ends at {len(section.text)}; there is nothing after it.")
    room -= len(_cut_note(f"{section.name}@{len(section.text)}"))
    text, rest = excerpt(section.text, start, max(room, _LEAST_ROOM))
    return text, [] if rest is None else [_cut_note(f"{section.name}@{rest}")]


def _cut_note(*sections: str) -> str:
    return "Cut short. For the rest, call again with " + " or ".join(f'section="{name}"' for name in sections) + "."


def _list_sections(article: Article, room: int) -> str:
    """Return a line that names all the sections or, if those do not fit, the main ones."""
    if not article.sections:
        return ""
    everything = "Sections: " + "; ".join(section.name for section in article.sections)
    if len(everything) <= room:
        return everything
    top = min(section.level for section in article.sections)
    main = "Sections: " + "; ".join(section.name for section in article.sections if section.level == top)
    pointer = f' (more: section="{CONTENTS}")'
    return shorten(main, room - len(pointer)) + pointer


def _no_such_section(page: WikiPage, article: Article, name: str, room: int) -> str:
    names = [section.name for section in article.sections]
    wanted = _comparable(name)
    close = [other for other in names if wanted in _comparable(other)] or difflib.get_close_matches(name, names)
    guess = f" Closest: {'; '.join(close[:3])}." if close else ""
    contents = _list_sections(article, room // 2) or "It has no sections: leave section out."
    return f'"{page.title}" has no section "{name}".{guess} {contents}'


def _comparable(name: str) -> str:
    """Return a heading without case, accents, or the marks that models copy along with it."""
    return fold(name).replace("_", " ").strip('#=§" ')
