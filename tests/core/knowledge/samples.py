"""Short ways to write entries."""

import asyncio
from datetime import UTC, datetime

from threadcite.knowledge import Chat, Entry, Viewers

GENERAL, RANDOM = Chat("slack:C1", "general", public=True), Chat("slack:C2", "random", public=True)
BOARD = Chat("slack:C3", "board")
ANYONE = Viewers(public=True, documents=True)
MARCH = datetime(2026, 3, 2, 12, tzinfo=UTC).timestamp()
DAY = 86_400


def said(minute, text, by="Ana Lúcia", chat=GENERAL, under=None, **more):
    thread = "" if under is None else f"{chat.key}:{under}"
    fields = {"author": by, "at": MARCH + minute * 60, "chat": chat.key, "thread": thread}
    return Entry(f"{chat.key}:{minute}", text, **fields | more)


def document(name, text, **more):
    return Entry(f"file:/docs/{name}", text, title=name, **more)


async def found(index, query, viewers=ANYONE, **narrowing):
    return [hit.entry.id for hit in await index.search(query, viewers, **narrowing)]


class Scripted:
    """A connector that yields its changes in turn, and raises those that are exceptions."""

    name, interval = "slack", 0.01

    def __init__(self, *changes):
        self.script, self.cursors = changes, []

    async def changes(self, known):
        self.cursors.append(known.cursor)
        for change in self.script:
            if isinstance(change, Exception):
                raise change
            yield change


async def eventually(condition):
    async with asyncio.timeout(30):
        while not await condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)
