"""The assistant as a guest in someone else's Slack app: it borrows the bot, and takes only what is its own."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AsyncExitStack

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
from threadcite_bots.slack.hosted.filters import STOP_EVENT, RequestFilter
from threadcite_bots.slack.inbound.events import from_stop_button
from threadcite_bots.slack.inbound.receiver import SlackReceiver

logger = logging.getLogger(__name__)


class HostedReceiver:
    def __init__(
        self,
        host: WebClient | AsyncWebClient,
        assistant: Assistant,
        when: Callable[[Json], object] | None,
        catch_up: bool,
    ) -> None:
        self._host = host
        self._assistant = assistant
        self._when = when
        self._catch_up = catch_up
        self._storing: set[asyncio.Task[bool]] = set()
        self._closing = self._closed = False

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
        """Safe to call from any thread."""
        return not self._closed and self._filter.offers(body)

    async def take(self, body: Json) -> BoltResponse | None:
        """The reply for Slack, or nothing if the request is the host's after all."""
        if self._closing:
            return BoltResponse(status=503)
        storing = asyncio.create_task(self._store(body))
        self._storing.add(storing)
        storing.add_done_callback(self._storing.discard)
        try:
            # The host's server may cancel a request; what is stored must still be set going.
            return BoltResponse(status=200) if await asyncio.shield(storing) else None
        except StoreError as error:
            logger.error("%s Slack's event is left unacknowledged.", error)
            return BoltResponse(status=503)

    async def _store(self, body: Json) -> bool:
        event = body.get("event", {})
        if event.get("type") == STOP_EVENT:
            place = from_stop_button(event, self._filter.me).place
            if not await self._assistant.runtime.store.threads.at(place):
                return False
        return await self._receiver.receive(body)

    def _own_api(self) -> SlackApi:
        """The host's client may be synchronous, and by default it repeats a post whose connection drops."""
        keep_secret(self._host.token)
        client = new_client(self._host.token or "", self._host.base_url)
        client.proxy, client.ssl = self._host.proxy, self._host.ssl
        api = SlackApi(client)
        self._assistant.connections.push_async_callback(api.aclose)
        return api
