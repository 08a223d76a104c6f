"""Reads what was said while we were away. Slack gives up on an event after five minutes."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from threadcite.inbox.messages import Incoming
from threadcite.runtime.adapter import Rate, SendError, Throttled, Undeliverable
from threadcite.runtime.delivery.pacing import Pacer
from threadcite.runtime.engine import Runtime
from threadcite.store import StoreError
from threadcite_bots.slack.api import Identity, Json, SlackApi
from threadcite_bots.slack.inbound.events import from_message
from threadcite_bots.slack.people import People

logger = logging.getLogger(__name__)
T = TypeVar("T")

_HEARD_UNTIL = "slack:heard_until"
_HEARTBEAT_SECONDS = 30
_MARGIN_SECONDS = 120  # For a socket that died unnoticed, and for clocks that disagree.
_FURTHEST_SECONDS = 7 * 86_400
_KNOWN_THREADS = 500
_HISTORY_PAGES = 10
_READS = [Rate("reads", 0.4, burst=20)]  # Leaves half of Slack's budget to the runs.


class CatchUp:
    def __init__(self, runtime: Runtime, api: SlackApi, me: Identity, people: People) -> None:
        self._runtime = runtime
        self._store = runtime.store
        self._api = api
        self._me = me
        self._people = people
        self._pacer = Pacer(runtime.policy.pacing)
        self._behind = asyncio.Event()
        self._behind.set()

    def reconnected(self) -> None:
        self._behind.set()

    async def run(
        self,
        connected: Callable[[], Awaitable[bool]] | None = None,
        is_offered: Callable[[Json], bool] = lambda _: True,
    ) -> None:
        """Note how late we have heard everything, and after each break read the `chosen` messages on from there."""
        while True:
            try:
                if not connected or await connected():
                    now, behind = time.time(), self._behind.is_set()
                    self._behind.clear()
                    if behind and (heard := await self._store.facts.get(_HEARD_UNTIL)):
                        await self._read_since(max(float(heard) - _MARGIN_SECONDS, now - _FURTHEST_SECONDS), is_offered)
                    await self._store.facts.set(_HEARD_UNTIL, str(now))
                else:
                    self._behind.clear()  # Reconnecting sets it again.
                async with asyncio.timeout(_HEARTBEAT_SECONDS):
                    await self._behind.wait()
            except TimeoutError:
                pass
            except (SendError, StoreError) as error:
                logger.warning("Catching up on Slack failed, and will be tried again: %s", error)
                self._behind.set()
                await asyncio.sleep(_HEARTBEAT_SECONDS / 6)

    async def _read_since(self, since: float, is_offered: Callable[[Json], bool]) -> None:
        known: defaultdict[str, set[str]] = defaultdict(set)
        for place in await self._store.threads.places("slack", _KNOWN_THREADS):
            _, channel, root = place.split(":")
            known[channel].add(root)
        for channel, roots in known.items():
            missed = await self._missed(channel, roots, since)
            messages: list[Incoming] = []
            for event in sorted(missed.values(), key=lambda event: float(event["ts"])):
                if not event.get("team") and "user" in event:
                    event["team"] = (await self._people.profile(event["user"])).get("team_id")
                event.pop("edited", None)  # Its first version never reached us.
                event["channel"] = channel
                if (message := from_message(event, self._me, shared_channel=True)) and is_offered(event):
                    # What people said before we joined a thread was not said to us.
                    thread = await self._store.threads.at(message.place)
                    joined = (thread and message.sent > thread.joined) or any(
                        m.place == message.place for m in messages
                    )
                    if message.audience == "bot" or joined:
                        messages.append(await self._people.with_membership(message, self._me))
            await self._runtime.receive(*messages)

    async def _missed(self, channel: str, roots: set[str], since: float) -> dict[str, Json]:
        """One look at the channel tells which threads have news, and so spares a call for each of the others."""
        now = time.time()
        oldest = min(since, max(min(map(float, roots)) - 1, now - _FURTHEST_SECONDS))

        async def history() -> list[Json]:
            window = {"channel": channel, "oldest": f"{oldest:.6f}", "latest": f"{now + _MARGIN_SECONDS:.6f}"}
            pages = self._api.pages("conversations_history", _HISTORY_PAGES, **window)
            return [message async for page in pages for message in page["messages"]]

        found = await self._read(channel, history)
        with_news = {top["ts"] for top in found if float(top.get("latest_reply", 0)) > since}
        for root in sorted(with_news | (roots - {top["ts"] for top in found}), reverse=True):
            found += await self._read(channel, partial(self._api.replies, channel, root, oldest=f"{since:.6f}"))
        return {message["ts"]: message for message in found if float(message["ts"]) > since}

    async def _read(self, channel: str, call: Callable[[], Awaitable[list[T]]]) -> list[T]:
        while True:
            await self._pacer.turn(channel, _READS)
            try:
                return await call()
            except Throttled as throttled:
                await asyncio.sleep(throttled.seconds)
            except Undeliverable as refusal:
                logger.info("Cannot catch up in Slack's %s: %s", channel, refusal)
                return []
