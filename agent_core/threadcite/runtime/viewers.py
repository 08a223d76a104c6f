"""Works out what a reply may use of the team's knowledge: only what everyone who can read that reply may read."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from threadcite.common.single_flight import SingleFlight
from threadcite.inbox.messages import Incoming
from threadcite.log.events import Event
from threadcite.log.team_text import scopes_of
from threadcite.log.viewers import Viewers
from threadcite.runtime.adapter import Adapter
from threadcite.runtime.services import Services

_FRESH_SECONDS = 60  # A research job outlasts this, and asks again.


class Readership:
    """Those who can read the reply to one message. The platform is asked who they are only once that matters."""

    def __init__(self, services: Services, adapter: Adapter[Any], message: Incoming) -> None:
        self._services = services
        self._adapter = adapter
        self._message = message
        self._asking = SingleFlight[Viewers]()
        self._known, self._known_until = Viewers(), 0.0

    async def viewers(self) -> Viewers:
        if time.monotonic() >= self._known_until:
            self._known = await self._asking.do(None, self._work_out)
            self._known_until = time.monotonic() + _FRESH_SECONDS
        return self._known

    async def may_search(self) -> bool:
        """Whether a search from here could find anything, as far as can be told without a call."""
        index, address = self._services.index, self._message.address
        if not (index and await index.is_in_use()):
            return False
        if address.private or self._adapter.has_channels:
            return True
        return (await self.viewers()).documents or bool(await self.readable([address.chat_key]))

    async def readable(self, scopes: Iterable[str]) -> set[str]:
        """Return those of these scopes whose text they may all be shown now."""
        index, wanted = self._services.index, set(scopes)
        return await index.readable(wanted, await self.viewers()) if index and wanted else set()

    async def readable_in(self, events: Sequence[Event]) -> set[str]:
        return await self.readable(scope for event in events for scope in scopes_of(event))

    async def _work_out(self) -> Viewers:
        """Add to the platform's word what holds everywhere: the chat's own text, and the operator's list of readers."""
        message, policy = self._message, self._services.policy
        address = message.address
        given = await self._adapter.viewers(message, policy)
        names = {"*", f"{address.platform}:*", address.chat_key, message.author.id if address.private else ""}
        is_listed = bool(policy.readers) and not policy.readers.isdisjoint(
            {*names, await self._services.store.facts.former_chat(address.chat_key)}
        )
        return replace(given, chats=given.chats | {address.chat_key}, documents=given.documents or is_listed)
