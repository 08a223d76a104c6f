"""The chat platforms that `serve`, `doctor` and `setup` know. A platform's SDK is imported only when it is used."""

from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any

from threadcite_bots.config.settings import Settings


@dataclass(frozen=True)
class Platform:
    """A chat platform. Its code is the package `threadcite_bots.NAME`, which has these three functions:

    - `inbound/server.py`: `async serve(assistant, webhooks)` receives and answers until it is cancelled. `webhooks` is
      None in a worker, which receives nothing and only answers.
    - `doctor.py`: `async diagnose(settings)` returns what `threadcite doctor` says of the platform.
    - `setup.py`: `connect(form)` asks for the platform's settings in `threadcite setup`.
    """

    title: str
    tokens: tuple[str, ...]
    """The fields of `Settings` of which any turns the platform on. The bot's own token comes first."""
    validator: str = ""
    """A function of `(settings, receiving)` whose `SetupError` stops `serve` before any platform has started."""

    @property
    def name(self) -> str:
        return self.title.lower()

    def is_on(self, settings: Settings) -> bool:
        return any(getattr(settings, token) for token in self.tokens)

    def load(self, function: str) -> Any:
        """Import a function, given as `module:name`, from the platform's package."""
        return resolve_name(f"threadcite_bots.{self.name}.{function}")


PLATFORMS = (  # `setup` asks from the last to the first, and scripts answer it by position: a new platform goes first.
    Platform("Slack", ("slack_bot_token", "slack_app_token"), validator="tokens:require_tokens"),
    Platform("Telegram", ("telegram_bot_token",)),
)
