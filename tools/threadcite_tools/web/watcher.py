"""Watches a web page for an alert."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile

from yarl import URL

from threadcite import Source, ToolError, caller
from threadcite.common.redaction import redact
from threadcite.inbox.reminder import Watch
from threadcite.inbox.watcher import Checked, Started
from threadcite.log.files import Unreadable
from threadcite.log.result import literal, reference
from threadcite.text.clipping import clip
from threadcite.text.links import only_known_links
from threadcite.text.phrases import phrase
from threadcite_tools.documents import ExtractedText, RawFile, extract
from threadcite_tools.documents.limits import check_count
from threadcite_tools.documents.parsing import in_worker
from threadcite_tools.web.changes import READINGS, PageHistory
from threadcite_tools.web.links import known_link
from threadcite_tools.web.pages import SCAN_SECONDS, PageReader

SECONDS: float = 20
MOST_BYTES = 10_000_000
MOST_CHARS = 300_000
PAUSE_SECONDS = 35
"""Between the readings that confirm a change. Three then span more than a minute, in which any clock moves."""

_SECONDS_FOR_MORE_READINGS = 4
_LINES_SHOWN = 5
_LINE_CHARS = 240
_CHARS_BEFORE_A_CHANGE = 80


@dataclass
class PageWatcher:
    """A `Watcher` of pages' text. It reads through the same guard as `read_page`, and remembers a `PageHistory`."""

    pages: PageReader

    async def start(self, condition: str) -> Started:
        """Read the page a few times, to learn which of its lines differ from one visit to the next."""
        url = known_link(condition, caller().links)
        readings = [_lines(await self._read(url))]
        with suppress(ToolError):
            for _ in range(READINGS - 1):
                readings.append(_lines(await self._read(url, _SECONDS_FOR_MORE_READINGS)))
        history = await asyncio.to_thread(PageHistory.of, readings, time.time())
        if not history.lines:
            raise ToolError("Not set, as the page is wholly different at each visit.")
        note = "Any lasting change to its text sets it off; what JavaScript adds is not seen. "
        return Started(Watch(kind="page", target=str(url)), history.model_dump_json(), note)

    async def check(self, watch: Watch, memory: str, language: str, interval: float) -> Checked:
        """Read the page and, if it differs, read it again to see whether the difference lasts."""
        history = PageHistory.model_validate_json(memory)
        for number in range(READINGS):
            await asyncio.sleep(min(PAUSE_SECONDS, interval / 4) if number else 0)
            page = await self._read(URL(watch.target, encoded=True))
            added, gone = await asyncio.to_thread(history.add, _lines(page), time.time())
            if added or gone:
                source = Source(title=_unlinked(clip(redact(page.title), _LINE_CHARS)), url=watch.target)
                parts = [
                    f"{phrase('alert.changed', language)} \\[1\\]",
                    *_quoted("alert.added", added, gone, language),
                    *_quoted("alert.removed", gone, added, language),
                    reference(1, source, language),
                ]
                return Checked(memory, "\n\n".join(parts))
            if not history.undecided:
                break
        return Checked(history.model_dump_json())

    async def _read(self, url: URL, seconds: float = SECONDS) -> ExtractedText:
        return await self.pages.read_afresh(url, seconds, MOST_BYTES, _text)


async def _text(file: RawFile) -> ExtractedText:
    from threadcite_tools.documents.readers.watched_html import read_watched

    page = await in_worker(read_watched, file) or await extract(file, SCAN_SECONDS)
    check_count(sum(map(len, page.pages)), MOST_CHARS, "characters")
    if not any(text.strip() for text in page.pages):
        raise Unreadable("no_text")
    return page


def _lines(page: ExtractedText) -> list[str]:
    lines = (" ".join(line.split()) for text in page.pages for line in redact(text).splitlines())
    return list(filter(None, lines))


def _quoted(heading: str, lines: list[str], others: list[str], language: str) -> Iterator[str]:
    """Yield a heading and the first lines as a quotation, without their links. Nothing, if there are no lines."""
    shown = [literal(_unlinked(_from_its_change(line, others))) for line in lines[:_LINES_SHOWN]]
    if more := len(lines) - len(shown):
        shown.append(phrase("alert.more", language, count=more))
    if shown:
        yield "\n> ".join([phrase(heading, language), *shown])


def _unlinked(text: str) -> str:
    """Drop a page's own links. Its backticks go first, as they would shelter one."""
    return only_known_links(text.replace("`", ""), ())


def _from_its_change(line: str, others: list[str]) -> str:
    """Cut a long line to the part where it first differs from the line that it replaces."""
    starts = (takewhile(lambda pair: pair[0] == pair[1], zip(line, other, strict=False)) for other in others)
    same = max((len(list(start)) for start in starts), default=0)
    start = max(same - _CHARS_BEFORE_A_CHANGE, 0) if len(line) > _LINE_CHARS else 0
    return "…" * bool(start) + clip(line[start:], _LINE_CHARS)
