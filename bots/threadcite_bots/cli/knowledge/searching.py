"""`threadcite knowledge search`."""

import sys
from collections.abc import Iterable
from datetime import date
from textwrap import indent

from threadcite.common.redaction import whole_characters
from threadcite.knowledge import Hit
from threadcite_bots.cli.viewers import terminal_viewers
from threadcite_bots.config.settings import Settings
from threadcite_bots.dialog.printing import print_error, say
from threadcite_bots.knowledge.sources import opened_index
from threadcite_bots.terminal.display import print_json
from threadcite_tools.knowledge.tool import day_span

_EMPTY = "Nothing is indexed that the terminal may read. Run threadcite knowledge sync, or import an export."


async def print_results(
    settings: Settings, text: str, as_json: bool, person: str, channel: str, first: date | None, last: date | None
) -> None:
    """Search for the text, or with `-` for each line of standard input. A blank query finds nothing unless narrowed."""
    after, before = day_span(first, last, None)
    narrowed = bool(person or channel or first or last)
    queries: Iterable[str] = (
        (line.decode("utf-8-sig", "replace") for line in sys.stdin.buffer) if text == "-" else [text]
    )
    async with opened_index(settings) as (index, _):
        viewers = await terminal_viewers(settings, index)
        if viewers.note:
            print_error(viewers.note)
        if not (places := await index.places(viewers)):
            print_error(_EMPTY)
        for query in map(whole_characters, queries):
            hits = []
            if query.strip() or narrowed:
                hits = await index.search(query, viewers, person=person, channel=channel, after=after, before=before)
            if as_json or text == "-":
                print_json({"results": list(map(_as_json, hits))})
                sys.stdout.flush()
            elif hits:
                _show(hits)
            elif places:
                say(f"Nothing was found in: {', '.join(places)}.")


def _as_json(hit: Hit) -> dict[str, str]:
    return {"id": hit.entry.id, "title": hit.title(None), "url": hit.url, "text": hit.text(None)}


def _show(hits: list[Hit]) -> None:
    for number, hit in enumerate(hits, 1):
        say(f"{number}. {hit.title(None)}", "bold")
        say(indent(hit.url, "   "), "dim")
        say(indent(hit.text(None), "   ") + "\n")
