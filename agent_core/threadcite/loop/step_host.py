"""Lets whoever hosts many runs decide when each one's next step may begin."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Literal, Protocol


@dataclass(frozen=True)
class Work:
    """Describes one step to its host."""

    kind: Literal["files", "model", "tools"]
    agent: str = ""
    turn: int = 0
    size: int = 0
    """The bytes of the files that it holds in memory."""


class CrashedTooOften(Exception):
    """The process has died in this very step too often, so the step is not tried again."""


class StepHost(Protocol):
    """Decides when each step of one request may begin."""

    def admit(self, work: Work) -> AbstractAsyncContextManager[object]:
        """Wait until the step may begin, or raise `CrashedTooOften`."""


current_host: ContextVar[StepHost | None] = ContextVar("host", default=None)


@asynccontextmanager
async def admitted(work: Work) -> AsyncIterator[None]:
    """Run a step once the current host admits it; at once if there is no host."""
    host = current_host.get()
    async with host.admit(work) if host else nullcontext():
        token = current_host.set(None)  # An agent that a tool asks is part of that tool's step.
        try:
            yield
        finally:
            current_host.reset(token)
