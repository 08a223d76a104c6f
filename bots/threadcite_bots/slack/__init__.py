"""The Slack adapter. `mount` puts the assistant in a Bolt app."""

from typing import TYPE_CHECKING

from threadcite_bots.lazy import exports

__all__ = ["mount"]

if TYPE_CHECKING:
    from threadcite_bots.slack.hosted.mounting import mount
else:
    __getattr__ = exports(__name__, mount=".hosted.mounting")
