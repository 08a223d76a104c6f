"""Receives requests from someone else's Bolt app, whose bot the assistant shares."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field

from slack_bolt import BoltResponse
from slack_sdk import WebClient
from slack_sdk.web.async_client import AsyncWebClient

from threadcite.common.redaction import keep_secret
from threadcite.runtime.adapter import SendError
from threadcite.store import StoreError
from threadcite_bots.app import Assistant
from threadcite_bots.background import in_background
from threadcite_bots.config.errors import SetupError
from threadcite_bots.slack.api import Json, SlackApi, new_client
from threadcite_bots.slack.hosted.filters import RequestFilter
from threadcite_bots.slack.inbound.events import STOP_EVENT, from_stop_button
from threadcite_bots.slack.inbound.receiver import SlackReceiver, acknowledge


@dataclass
class HostedReceiver:
    """Runs the assistant during `async with`, and stores those of the host app's requests that are meant for it."""

    _host: WebClient | AsyncWebClient
    _assistant: Assistant
    _when: Callable[[Json], object] | None
    _catch_up: bool
    _storing: set[asyncio.Task[bool]] = field(default_factory=set)
    _closing = _closed = False

    async def __aenter__(self) -> None:
        async with AsyncExitStack() as stack:
            assistant = await stack.enter_async_context(self._assistant)
            await assistant.go_on_duty()
            api = self._own_api()
            try:
                me = await api.identify()
            except SendError as error:
                raise SetupError(f"Slack did not confirm the app's bot token: {error}.") from None
            self._filter = RequestFilter(me, self._when)
            self._receiver = SlackReceiver(assistant, api, me, shares_bot=True)
            await assistant.runtime.resume("slack")
            if self._catch_up:
                catching_up = self._receiver.catch_up.run(is_offered=self._filter.offers_message)
                await stack.enter_async_context(in_background(catching_up))
            self._stack = stack.pop_all()

    async def __aexit__(self, *exception: object) -> None:
        self._closing = True
        try:
            async with self._stack:
                await asyncio.gather(*self._storing, return_exceptions=True)
        finally:
            self._closed = True  # Bolt cannot remove middleware, so ours stays and lets everything by.

    def wants(self, body: Json) -> bool:
        """Return whether a request may be ours, or news for the index. It is safe to call from any thread."""
        return not self._closed and (self._filter.offers(body) or self._receiver.live_index.wants(body.get("event")))

    async def take(self, body: Json) -> BoltResponse | None:
        """Store a request and return the response for Slack, or None if the request is the host's after all."""
        is_offered = self._filter.offers(body)
        if self._closing:
            return BoltResponse(status=503) if is_offered else None
        storing = asyncio.create_task(self._store(body) if is_offered else self._index(body))
        self._storing.add(storing)
        storing.add_done_callback(self._storing.discard)
        # The host's server may cancel a request; what is stored must still be set going.
        return await acknowledge(asyncio.shield(storing))

    async def _index(self, body: Json) -> bool:
        with suppress(StoreError):  # The request is the host's, and must reach it. The next sync mends the index.
            await self._receiver.index(body)
        return False

    async def _store(self, body: Json) -> bool:
        event = body.get("event", {})
        if event.get("type") == STOP_EVENT:
            place = from_stop_button(event, self._filter.me).place
            if not await self._assistant.runtime.store.threads.at(place):
                return False
        return await self._receiver.receive(body)

    def _own_api(self) -> SlackApi:
        """Make a client of our own with the host's token and proxy.

        The host's client may be synchronous, and by default it repeats a post whose connection drops.
        """
        keep_secret(self._host.token)
        client = new_client(self._host.token or "", self._host.base_url)
        client.proxy, client.ssl = self._host.proxy, self._host.ssl
        api = SlackApi(client)
        self._assistant.connections.push_async_callback(api.aclose)
        return api
