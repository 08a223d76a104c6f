"""Compares one channel with the index, a page of its history at a time. Slack lists neither edits nor deletions."""

import asyncio
import zlib
from collections import defaultdict
from collections.abc import AsyncIterator
from dataclasses import dataclass, field

from threadcite.knowledge import Change, Chat, Cursor, Entry, Index, Removed
from threadcite.log.files import Unreadable
from threadcite.runtime.adapter import Undeliverable
from threadcite_bots.slack.api import Identity, Json, SlackApi
from threadcite_bots.slack.directory import SOURCE
from threadcite_bots.slack.knowledge.entries import Entries, file_key
from threadcite_bots.slack.knowledge.progress import ChannelProgress, Progress
from threadcite_bots.slack.messages import is_reply, message_key
from threadcite_tools.knowledge.documents import is_unchanged, why_unreadable

ROUNDS_FOR_EVERY_THREAD = 7
NEWEST_THREADS = 20
"""A round opens so many of a channel's threads though they look unchanged, and a share of the rest in rotation."""

_PAGE = 500
_CLOCKS_APART_SECONDS = 120
_EARLIEST, _LATEST = "0000000000.000000", "9999999999.999999"


@dataclass
class Comparison:
    """One pass over a channel, from its newest message back."""

    api: SlackApi
    me: Identity
    entries: Entries
    index: Index
    chat: Chat
    progress: Progress
    kept_since: float
    """What is older than this has passed the retention period."""
    is_whole: bool
    """It is a round's reading of the whole history, and not only a check of the latest messages."""
    _threads_seen: int = 0
    _held: defaultdict[str, dict[str, str]] = field(default_factory=lambda: defaultdict(dict))
    """For the page in hand, the index's entries with their versions: by thread, and under "" those in none."""

    @property
    def _own(self) -> ChannelProgress:
        return self.progress.channels[self.chat.key]

    @property
    def _channel(self) -> str:
        return self.chat.key.partition(":")[2]

    async def changes(self) -> AsyncIterator[Change]:
        latest = self._own.reached if self.is_whole else ""
        until = 0 if self.is_whole else self._own.checked - _CLOCKS_APART_SECONDS
        window = {"channel": self._channel, "limit": _PAGE, **({"latest": latest} if latest else {})}
        # What events add from here on is newer than the page, and must not be taken for deleted.
        newest = await self.index.store.passages.last_id()
        async for page in self.api.pages("conversations_history", **window):
            messages = sorted(page["messages"], key=lambda message: float(message["ts"]), reverse=True)
            is_last = not (page.get("has_more") or (page.get("response_metadata") or {}).get("next_cursor"))
            # A free workspace hides its old messages, and has not deleted them.
            oldest = _EARLIEST if is_last and not page.get("is_limited") else messages[-1]["ts"] if messages else ""
            if not oldest:
                continue
            async for change in self._page(messages, oldest, latest or _LATEST, newest):
                yield change
            latest, newest = oldest, await self.index.store.passages.last_id()
            if self.is_whole and not is_last:
                self._own.reached = oldest
                yield self._cursor()
            if float(oldest) < until:
                return

    async def _page(self, messages: list[Json], oldest: str, latest: str, newest: int) -> AsyncIterator[Change]:
        """Yield what differs among the posts from `oldest` up to `latest`, and in their threads."""
        self._held.clear()
        span = (float(oldest), float(latest)), (self._key(oldest), self._key(latest))
        for row in await self.index.store.passages.outline(SOURCE, self.chat.key, *span, newest):
            self._held[row["thread"]][row["entry"]] = row["version"]
        for post in (message for message in messages if not is_reply(message)):
            async for change in self._message(post, self._held[""]):
                yield change
            if post.get("reply_count"):
                async for change in self._thread(post, self._held.pop(self._key(post["ts"]), {})):
                    yield change
        for id in (id for held in self._held.values() for id in held):
            yield Removed(id)

    async def _thread(self, post: Json, held: dict[str, str]) -> AsyncIterator[Change]:
        if not self._is_worth_opening(post, held):
            return
        try:
            async for page in self.api.pages(
                "conversations_replies", channel=self._channel, ts=post["ts"], limit=_PAGE
            ):
                for reply in filter(is_reply, page["messages"]):
                    async for change in self._message(reply, held):
                        yield change
        except Undeliverable as refusal:
            if str(refusal) != "thread_not_found":  # That one was deleted a moment ago.
                raise
        for id in held:
            yield Removed(id)
        if self.is_whole and not self._own.read:  # A first sync that is cut off need not open it again.
            yield self._cursor()

    def _is_worth_opening(self, post: Json, held: dict[str, str]) -> bool:
        """Whether a thread may differ from the index. Its first post gives its size and last reply, and no more."""
        last, repliers = post.get("latest_reply") or _LATEST, post.get("reply_users") or ()
        if float(last) < self.kept_since or (not held and repliers == [self.me.user]):
            return False
        self._threads_seen += 1
        turn = zlib.crc32(post["ts"].encode()) % ROUNDS_FOR_EVERY_THREAD
        its_turn = self._threads_seen <= NEWEST_THREADS or turn == self.progress.round % ROUNDS_FOR_EVERY_THREAD
        if self.is_whole and self._own.read and its_turn:
            return True
        replies = sum(id.count(":") == 2 for id in held)
        if replies == post["reply_count"] and self._key(last) in held:
            return False
        # The index lacks our answers and the questions to us, so in such a thread the counts never agree.
        since = (self._own.read if self.is_whole else self._own.checked) - _CLOCKS_APART_SECONDS
        return self.me.user not in repliers or replies > post["reply_count"] or float(last) > since

    async def _message(self, message: Json, held: dict[str, str]) -> AsyncIterator[Change]:
        """Yield a message's entry and those of its unread files, and take them off `held`."""
        await asyncio.sleep(0)  # A page takes longer to read than an answer should wait.
        if float(message["ts"]) < self.kept_since or not (
            entry := await self.entries.of_message(self._channel, message)
        ):
            return
        held.pop(entry.id, None)
        self._own.has_entries = True
        yield entry
        for file in self.entries.documents(message):
            is_read = is_unchanged(held.pop(file_key(entry.id, file), None), file["id"])
            if not is_read and (document := await self._file(entry, file)):
                yield document

    async def _file(self, shared_in: Entry, file: Json) -> Entry | None:
        """Read a file. One that could not be read is tried again only in the next round."""
        item = f"{file.get('name') or file['id']} ({shared_in.url})"
        if item in self._own.problems:
            return None
        try:
            return await self.entries.of_file(shared_in, file)
        except Unreadable as error:
            self._own.problems[item] = why_unreadable(error)
            return None

    def _key(self, ts: str) -> str:
        return message_key(self._channel, ts)

    def _cursor(self) -> Cursor:
        return Cursor(self.progress.model_dump_json())
