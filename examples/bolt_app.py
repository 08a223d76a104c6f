"""A Bolt app that takes tickets itself and leaves other questions to the assistant.

Set SLACK_BOT_TOKEN, SLACK_APP_TOKEN and OPENAI_BASE_URL, and run it with `python bolt_app.py MODEL`.
"""

import os
import signal
import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from slack_bolt import App, Say
from slack_bolt.adapter.socket_mode import SocketModeHandler
from slack_sdk import WebClient

from threadcite_bots import Assistant, Settings
from threadcite_bots.slack import mount

app = App(client=WebClient(os.environ["SLACK_BOT_TOKEN"], os.environ.get("SLACK_API_URL", WebClient.BASE_URL)))


def is_ticket(event: dict[str, Any]) -> bool:
    return "ticket:" in event.get("text", "")


@app.event("message")
def take_ticket(event: dict[str, Any], say: Say) -> None:
    if is_ticket(event):
        say("Your ticket is filed.", thread_ts=event.get("thread_ts", event["ts"]))


@app.event("app_mention")
def acknowledge() -> None:
    """A mention also arrives as a message. Slack repeats an event that no listener takes."""


async def office_hours(city: str) -> str:
    """When our office in a city is open."""
    return f"Our office in {city} is open from 9 to 17."


def main() -> None:
    settings = Settings(
        model=(f"openai:{sys.argv[1]}",),
        openai_base_url=os.environ["OPENAI_BASE_URL"],
        openai_api_key=os.environ.get("OPENAI_API_KEY"),
        database=Path("assistant.db"),
    )
    assistant = Assistant(settings, tools=[office_hours])
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it too leaves the blocks below.
    with (
        suppress(KeyboardInterrupt),
        mount(app, assistant, when=lambda event: not is_ticket(event)),
        closing(SocketModeHandler(app, os.environ["SLACK_APP_TOKEN"])) as handler,
    ):
        handler.start()  # type: ignore[no-untyped-call]


if __name__ == "__main__":
    main()
