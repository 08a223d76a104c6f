"""Serves Slack, by Socket Mode or by HTTP. Either way an event is stored before it is acknowledged."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from aiohttp import web
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_bolt.response import BoltResponse

from threadcite.common.retry import backoff
from threadcite.runtime.adapter import SendError, Throttled, Undeliverable
from threadcite_bots.app import Assistant
from threadcite_bots.config.errors import SetupError
from threadcite_bots.server.webhooks import SLACK_PATH, WebhookServer
from threadcite_bots.slack.api import BAD_TOKEN, Json, SlackApi, new_client
from threadcite_bots.slack.inbound.receiver import SlackReceiver, acknowledge

logger = logging.getLogger(__name__)
T = TypeVar("T")

_PING_SECONDS = 3  # The SDK also waits this long between tries to reconnect.


async def serve(assistant: Assistant, webhooks: WebhookServer | None) -> None:
    """Sign in, then receive and answer until cancelled. With no `webhooks`, only answer."""
    settings = assistant.settings
    api = SlackApi(new_client(settings.slack_bot_token or "", settings.slack_api_url))
    assistant.connections.push_async_callback(api.aclose)
    identify = partial(_with_retries, api.identify, "SLACK_BOT_TOKEN", "copy the Bot User OAuth Token (xoxb-...) again")
    receiver = SlackReceiver(assistant, api, await identify())
    app = _bolt_app(receiver, api, settings.slack_signing_secret)
    await assistant.runtime.resume("slack")
    if not webhooks:
        logger.info("Working for Slack")
        await assistant.runtime.work_while("slack", identify)
        return
    token = settings.slack_app_token
    receiving = _serve_socket(app, receiver, api, token) if token else _serve_http(app, receiver, webhooks)
    await assistant.runtime.work_while("slack", identify, receiving)


async def _with_retries(call: Callable[[], Awaitable[T]], setting: str, remedy: str) -> T:
    """Repeat a call until Slack answers. If it refuses the token in `setting`, raise `SetupError`."""
    delays = backoff()
    while True:
        try:
            return await call()
        except Throttled as throttled:
            await asyncio.sleep(throttled.seconds)
        except SendError as error:
            if isinstance(error, Undeliverable) or str(error) in BAD_TOKEN.split():
                raise SetupError(f"Slack refused {setting} ({error}); {remedy}.") from None
            logger.warning("Slack cannot be reached, and will be tried again: %s", error)
            await asyncio.sleep(next(delays))


def _bolt_app(receiver: SlackReceiver, api: SlackApi, signing_secret: str | None) -> AsyncApp:
    """Return a Bolt app whose middleware stores each event and then acknowledges it.

    A listener would not do: Bolt acknowledges before one runs, and never if none matches. The middleware runs after the
    signature check, but ahead of Bolt's own authorisation, whose call could reorder the first events.
    """

    async def store(body: Json) -> BoltResponse:
        if body.get("type") == "url_verification":
            return BoltResponse(status=200, body={"challenge": body.get("challenge")})
        return await acknowledge(receiver.receive(body)) or BoltResponse(status=200)

    return AsyncApp(
        name="slack_bolt.app",  # Bolt sets the level of the logger of this name.
        logger=logging.getLogger("slack_bolt"),
        token=api.client.token,
        before_authorize=store,
        signing_secret=signing_secret,
        request_verification_enabled=bool(signing_secret),
    )


async def _serve_socket(app: AsyncApp, receiver: SlackReceiver, api: SlackApi, app_token: str) -> None:
    async def on_frame(client: Any, frame: Json, raw: str | None) -> None:
        if frame.get("type") == "hello":
            logger.info("Serving Slack by Socket Mode")
            receiver.catch_up.reconnected()
            receiver.live_index.sync_soon()

    # Asked for here because the SDK would retry a bad token for ever.
    remedy = "make an app-level token (xapp-...) with the scope connections:write"
    request_url = partial(api.call, "apps_connections_open", app_token=app_token)
    opened = await _with_retries(request_url, "SLACK_APP_TOKEN", remedy)
    handler = AsyncSocketModeHandler(app, app_token, web_client=api.client, ping_interval=_PING_SECONDS)
    handler.client.wss_uri = opened["url"]
    handler.client.message_listeners.append(on_frame)
    try:
        await handler.client.connect()  # type: ignore[no-untyped-call]
        await receiver.catch_up.run(handler.client.is_connected)
    finally:
        await handler.client.close()  # type: ignore[no-untyped-call]


async def _serve_http(app: AsyncApp, receiver: SlackReceiver, webhooks: WebhookServer) -> None:
    async def handle(request: web.Request) -> web.Response:
        return await to_aiohttp_response(await app.async_dispatch(await to_bolt_request(request)))

    await webhooks.route(SLACK_PATH, handle)
    await receiver.catch_up.run()
