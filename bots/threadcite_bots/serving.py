"""Runs every platform whose tokens are set, each unaffected by the other's troubles."""

import asyncio
import logging
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path

from threadcite_bots.app import Assistant
from threadcite_bots.config.errors import SetupError
from threadcite_bots.config.settings import Settings
from threadcite_bots.server.monitoring import monitoring
from threadcite_bots.server.webhooks import WebhookServer

logger = logging.getLogger(__name__)

_SWITCH_SECONDS = 0.0005
"""While a thread checks or renders a long answer, the event loop waits this long for Python's lock after each call to
the system. With the usual 5 ms, that adds half a second to every other answer."""

Platform = Callable[[Assistant, WebhookServer | None], Awaitable[None]]
"""With no server for webhooks, it receives nothing and only answers."""


async def work(settings: Settings) -> None:
    """Answer what other processes receive."""
    if isinstance(settings.database, Path):
        raise SetupError(
            "threadcite worker needs a postgresql:// URL in THREADCITE_DATABASE; on SQLite, `serve` does all the work."
        )
    await serve(settings, receiving=False)


async def serve(settings: Settings, receiving: bool = True) -> None:
    """Serve until cancelled, or until every platform has refused its tokens."""
    platforms = _platforms(settings, receiving)
    stopped: list[str] = []
    sys.setswitchinterval(_SWITCH_SECONDS)

    async def run(name: str, platform: Platform) -> None:
        try:
            await platform(assistant, webhooks if receiving else None)
        except SetupError as error:
            logger.error("%s", error)
        except Exception:
            logger.exception("A platform has stopped; restart threadcite to bring it back")
        stopped.append(name)

    async with Assistant(settings) as assistant, WebhookServer(settings) as webhooks:
        await assistant.go_on_duty()
        async with monitoring(settings, assistant.runtime, stopped), asyncio.TaskGroup() as group:
            for name, platform in platforms.items():
                group.create_task(run(name, platform))
    raise SetupError("No platform is left to serve.")


def _platforms(settings: Settings, receiving: bool) -> dict[str, Platform]:
    platforms: dict[str, Platform] = {}
    if settings.slack_bot_token or settings.slack_app_token:
        if not settings.slack_bot_token:
            raise SetupError("Slack needs SLACK_BOT_TOKEN (xoxb-...) as well as SLACK_APP_TOKEN.")
        if receiving and not (settings.slack_app_token or settings.slack_signing_secret):
            raise SetupError(
                "Slack needs SLACK_APP_TOKEN (xapp-...) for Socket Mode, or SLACK_SIGNING_SECRET for HTTP."
            )
        from threadcite_bots.slack.inbound.server import serve_slack

        platforms["slack"] = serve_slack
    if settings.telegram_bot_token:
        from threadcite_bots.telegram.inbound.server import serve_telegram

        platforms["telegram"] = serve_telegram
    if not platforms:
        raise SetupError("Nothing to serve: set TELEGRAM_BOT_TOKEN or Slack's tokens, or run threadcite setup.")
    return platforms
