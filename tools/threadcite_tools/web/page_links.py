"""Chooses which of a page's links the model is shown, so that it can follow them."""

from urllib.parse import unquote

from threadcite.text.links import only_known_links
from threadcite.text.words import terms
from threadcite_tools.documents import ExtractedText

_INDEX_SHARE = 0.3
"""A page is an index if its links' labels are this long beside its text."""
_MOST_OF_AN_ARTICLE = 5
_HEADING = "Links on this page:"


def listed_links(page: ExtractedText, question: str, room: int, more: int) -> tuple[str, bool]:
    """Return a list of the page's links, and whether `more` would bring others.

    An index gives them all, in half the room at a time, with those that bear on the question first. An article gives
    only a few that do.
    """
    # The page's own address, which the question often holds, is part of most of its links.
    wanted = set(terms(only_known_links(question, ())))
    is_index = sum(len(label) for label, _ in page.links) >= _INDEX_SHARE * sum(map(len, page.pages))
    scores = {
        f"- {label}: {url}": len(wanted.intersection(terms(f"{label} {unquote(url.split('/', 3)[-1])}")))
        for label, url in page.links
    }
    lines = sorted(scores, key=scores.__getitem__, reverse=True)
    if not is_index:
        lines = [line for line in lines[:_MOST_OF_AN_ARTICLE] if scores[line]]
    share = room // (2 if is_index else 8)
    lists: list[str] = []
    for line in (line for line in lines if len(_HEADING) + len(line) < share):
        if not lists or len(lists[-1]) + len(line) >= share:
            lists.append(_HEADING)
        lists[-1] += f"\n{line}"
    lists = lists if is_index else lists[:1]
    return "".join(lists[more : more + 1]), len(lists) > more + 1
