"""The index as the rest of the code uses it: add, remove and search."""

import asyncio
import os
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING

from threadcite.knowledge.connector import Change, Cursor, Erased, Problem, Removed
from threadcite.knowledge.narrowing import authors_called, is_called
from threadcite.knowledge.results import Hit
from threadcite.knowledge.search import Search
from threadcite.knowledge.splitting import passages_of
from threadcite.log.viewers import Viewers
from threadcite.store import Store
from threadcite.store.knowledge.records import Chat, Entry, Kind, Passage, Scope

if TYPE_CHECKING:
    from threadcite.knowledge.embeddings.base import Embedder
    from threadcite.knowledge.embeddings.vectors import Vectors

OWN_MESSAGES = "earlier messages"
"""The source of what people have said to the bot in private. It is searched wherever anything is."""

_RECOUNT_SECONDS = 60


class Index:
    """The team's messages and documents in a store.

    `sources` are the connectors' sources that may be searched. `exclude` names the channels to leave out.
    """

    def __init__(
        self, store: Store, sources: Iterable[str] = (), exclude: Iterable[str] = (), embedder: "Embedder | None" = None
    ) -> None:
        self.store = store
        self.sources = frozenset(sources)
        self.wanted: defaultdict[str, asyncio.Event] = defaultdict(asyncio.Event)
        self._exclude = tuple(exclude)
        self.vectors: Vectors | None = None
        if embedder:
            from threadcite.knowledge.embeddings import vectors  # It brings numpy.

            self.vectors = vectors.Vectors(store, embedder)
        self._total, self._counted = 0, 0.0

    def sync_soon(self, source: str) -> None:
        """Have a source synced without waiting for its interval, if this process is the one that keeps it current."""
        self.wanted[source].set()

    async def is_in_use(self) -> bool:
        """Whether the settings name a source, or there is one that needs no setting."""
        return bool(self.sources) or await self.store.sources.any_always_searched()

    async def apply(self, source: str, changes: Sequence[Change], kind: Kind = "connector") -> int:
        """Store a few hundred changes at most, all or none, and return how many entries are new or different.

        Call `scrub` afterwards if any may have deleted words. An import never replaces what a connector has read.
        """
        latest = {one.id: one for one in changes if isinstance(one, Entry | Removed | Erased)}
        chats = {one.key: one for one in changes if isinstance(one, Chat)}
        known = await self.store.sources.chats() | chats if self._exclude else {}
        entries = [one for one in latest.values() if isinstance(one, Entry)]
        entries = [one for one in entries if not self.excludes(known.get(one.chat) or Chat(one.chat))]
        split = await asyncio.to_thread(lambda: {entry.id: passages_of(entry) for entry in entries})
        async with self.store.change(serialised_by="knowledge") as change:
            stored = await self.store.passages.of_entries(split)
            sources = await self.store.sources.all()
            for id, old in stored.items():
                owner = old[0].source
                if (kind == "import" and owner in sources and sources[owner].kind == "connector") or (
                    owner == source and _is_older_message(latest[id], old[0].entry)
                ):
                    del split[id]
                elif owner == source and list(map(_content, old)) == list(map(_content, split[id])):
                    same = split.pop(id)[0].entry
                    if same != old[0].entry:
                        change.passages.set_version(same)
            if source not in sources:
                change.sources.register(source, kind)
            for chat in chats.values():
                change.sources.describe(chat, live=kind != "import")
            if split:  # Even the new ones, which another process may be adding too.
                change.passages.supersede(split)
            change.passages.add(source, [passage for passages in split.values() for passage in passages])
            if removed := [one.id for one in latest.values() if isinstance(one, Removed)]:
                change.passages.remove(removed)
            if erased := [one.id for one in changes if isinstance(one, Erased)]:
                change.passages.erase(erased)
            change.sources.add_problems(source, {one.item: one.reason for one in changes if isinstance(one, Problem)})
            for cursor in [one for one in changes if isinstance(one, Cursor)][-1:]:
                change.sources.set_cursor(source, cursor.value)
        return len(split)

    async def describe(self, *chats: Chat) -> None:
        """Record what the platform says of these chats now. The next search obeys it."""
        async with self.store.change() as change:
            for chat in chats:
                change.sources.describe(chat)

    async def remove_chat(self, chat: str, source: str | None = None) -> None:
        """Delete all that was said in a chat: what one source brought, or by default any."""
        async with self.store.change(serialised_by="knowledge") as change:
            change.passages.remove_chat(chat, source)

    async def remove_source(self, source: str) -> None:
        async with self.store.change(serialised_by="knowledge") as change:
            change.sources.remove(source)

    async def expire(self, days: float | None) -> None:
        """Apply a retention period, for a command that fills the index while no bot is there to tidy it."""
        if days:
            async with self.store.change() as change:
                change.passages.expire(time.time() - days * 86_400)
            await self.scrub()

    async def embed(self, on_progress: Callable[[int], object] = lambda count: None) -> None:
        """Give each passage that can be searched its vector, if there is a model. Raises `ModelError`."""
        if self.vectors:
            await self.vectors.fill(await self.scope(None), on_progress)

    async def unembedded(self) -> int:
        """Return how many passages `embed` has yet to do."""
        return await self.store.vectors.count_lacking(self.vectors.model, await self.scope(None)) if self.vectors else 0

    async def scrub(self, seconds: float = 0) -> bool:
        """Take deleted words off the disk. Return False if a reader has prevented that for `seconds`."""
        return await self.store.scrub(seconds)

    def excludes(self, chat: Chat) -> bool:
        """Whether the settings leave this chat out, by its name, its id or a pattern for its name."""
        name = chat.name.casefold()
        return any(
            is_called(chat, entry) or (name and fnmatchcase(name, entry.removeprefix("#").casefold()))
            for entry in self._exclude
        )

    async def search(
        self,
        query: str,
        viewers: Viewers,
        *,
        person: str = "",
        channel: str = "",
        after: float | None = None,
        before: float | None = None,
        most: int = 10,
    ) -> list[Hit]:
        """Return the best messages and documents that the viewers may read. An empty query gives the newest."""
        scope = replace(await self.scope(viewers), after=after, before=before)
        if channel:
            chats = (await self.store.sources.chats()).values()
            scope = replace(scope, within=frozenset(chat.key for chat in chats if is_called(chat, channel)))
        if person:
            scope = replace(scope, authors=authors_called(person, await self.store.passages.authors(scope)))
        search = Search(self.store, scope, await self._size(), self.vectors)
        if query.strip():
            return await search.hits((await search.ranked(query))[:most])
        return await search.hits([[one.id] for one in await self.store.passages.latest(scope, most)])

    async def readable(self, names: Iterable[str], viewers: Viewers) -> set[str]:
        """Return those of these chats' keys, folders and sites in which a search by the viewers would look now."""
        places = await self.store.passages.places(await self.scope(viewers))
        return {chat or source for source, chat in places}.intersection(names)

    async def places(self, viewers: Viewers) -> list[str]:
        """Name the channels, folders and sites that a search by the viewers looks in."""
        chats = await self.store.sources.chats()
        places = await self.store.passages.places(await self.scope(viewers))
        names = (
            f"#{chats[key].name}" if key in chats and chats[key].name else _short(source) for source, key in places
        )
        return sorted(set(names))

    async def scope(self, viewers: Viewers | None) -> Scope:
        chats = (await self.store.sources.chats()).values() if self._exclude else ()
        return Scope(
            viewers, self.sources | {OWN_MESSAGES}, frozenset(chat.key for chat in chats if self.excludes(chat))
        )

    async def _size(self) -> int:
        """Return about how many passages there are. Counting a large index takes as long as searching it."""
        if self._total < 10_000 or time.monotonic() > self._counted + _RECOUNT_SECONDS:
            self._total, self._counted = await self.store.passages.count(), time.monotonic()
        return self._total


def _is_older_message(new: object, stored: Entry) -> bool:
    """Whether a message was edited after this reading of it. Its version is the time of its last edit."""
    return isinstance(new, Entry) and bool(new.chat) and not new.title and new.version < stored.version


def _short(source: str) -> str:
    """Return a source's name for a chat, which has no use for the path that leads to a folder."""
    return os.path.basename(source) if os.path.isabs(source) else source


def _content(passage: Passage) -> Passage:
    """Return what of a passage cannot change without its being indexed anew."""
    return replace(passage, id=0, source="", entry=replace(passage.entry, version="", at=0, url="", caveat=""))
