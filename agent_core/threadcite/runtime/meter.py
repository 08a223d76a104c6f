"""What the runtime tells an operator's logs and metrics."""

from contextvars import ContextVar

from threadcite.log.events import Event

current_thread: ContextVar[str] = ContextVar("thread", default="")
current_run: ContextVar[str] = ContextVar("run", default="")


class Meter:
    """The hooks through which the runtime is measured. They do nothing until a subclass overrides them."""

    def accepted(self, platform: str) -> None:
        """Count a message that has been stored."""

    def stored(self, event: Event) -> None:
        """Count an event that has entered a log."""

    def replied(self, platform: str, outcome: str, seconds: float) -> None:
        """Count a request that was finished `seconds` after it came."""
