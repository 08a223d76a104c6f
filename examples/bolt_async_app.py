"""An async Bolt app that takes tickets itself and leaves other questions to the assistant.

Set SLACK_BOT_TOKEN, SLACK_APP_TOKEN and OPENAI_BASE_URL, and run it with `python bolt_async_app.py MODEL`.
"""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp, AsyncSay
from slack_sdk.web.async_client import AsyncWebClient

from threadcite_bots import Assistant, Settings
from threadcite_bots.slack import mount

api_url = os.environ.get("SLACK_API_URL", AsyncWebClient.BASE_URL)
app = AsyncApp(client=AsyncWebClient(os.environ["SLACK_BOT_TOKEN"], api_url))


def is_ticket(event: dict[str, Any]) -> bool:
    return "ticket:" in event.get("text", "")


@app.event("message")
async def take_ticket(event: dict[str, Any], say: AsyncSay) -> None:
    if is_ticket(event):
        await say("Your ticket is filed.", thread_ts=event.get("thread_ts", event["ts"]))


@app.event("app_mention")
async def acknowledge() -> None:
    """A mention also arrives as a message. Slack repeats an event that no listener takes."""


async def office_hours(city: str) -> str:
    """When our office in a city is open."""
    return f"Our office in {city} is open from 9 to 17."


async def main() -> None:
    settings = Settings(
        model=(f"openai:{sys.argv[1]}",),
        openai_base_url=os.environ["OPENAI_BASE_URL"],
        openai_api_key=os.environ.get("OPENAI_API_KEY"),
        database=Path("assistant.db"),
    )
    assistant = Assistant(settings, tools=[office_hours])
    stopping = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has Ctrl-C alone.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopping.set)
    async with mount(app, assistant, when=lambda event: not is_ticket(event)):
        handler = AsyncSocketModeHandler(app, os.environ["SLACK_APP_TOKEN"])
        try:
            await handler.connect_async()  # type: ignore[no-untyped-call]
            await stopping.wait()
        finally:
            await handler.close_async()  # type: ignore[no-untyped-call]


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        asyncio.run(main())
