"""What the runtime tells an operator's logs and metrics."""

from contextvars import ContextVar

from threadcite.log.events import Event

current_thread: ContextVar[str] = ContextVar("thread", default="")
current_run: ContextVar[str] = ContextVar("run", default="")


class Meter:
    """Counts nothing until a subclass does."""

    def accepted(self, platform: str) -> None:
        """A message has been stored."""

    def stored(self, event: Event) -> None:
        """An event has entered a log."""

    def replied(self, platform: str, outcome: str, seconds: float) -> None:
        """A request is done with, so long after it came."""
