"""What an alert needs of a source. The tools that read stocks and pages each have a `Watcher`."""

from dataclasses import dataclass
from typing import Protocol

from threadcite.inbox.reminder import Watch


@dataclass(frozen=True)
class Started:
    """An alert that can be set."""

    watch: Watch
    memory: str
    """What the first check is given."""
    note: str
    """What the model is told of the source as it is now."""


@dataclass(frozen=True)
class Checked:
    """The outcome of one check."""

    memory: str
    """What the next check is given."""
    news: str = ""
    """What has happened, in Markdown; empty while the alert is to go on waiting."""


class Watcher(Protocol):
    """Reads one kind of source, without a model. Both methods raise `ToolError` if they cannot."""

    async def start(self, condition: str) -> Started:
        """Read a condition as the model wrote it, and take a first look at its source. It is called inside a tool."""

    async def check(self, watch: Watch, memory: str, language: str, interval: float) -> Checked:
        """Look again. `interval` is the number of seconds between checks."""
