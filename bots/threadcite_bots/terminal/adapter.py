"""The terminal as a platform: its files are on disk, and it is shown every step."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from pathlib import Path

from threadcite.common.redaction import redact
from threadcite.inbox.messages import Upload
from threadcite.log.events import Event, new_id
from threadcite.log.files import Unreadable
from threadcite.runtime.adapter import Progress
from threadcite.runtime.direct_chat import DirectChat, OnReply
from threadcite.runtime.engine import Runtime
from threadcite.store.inbox import TERMINAL


def uploads_of(files: Iterable[Path]) -> tuple[Upload, ...]:
    return tuple(Upload(reference=str(path.absolute()), name=path.name, size=path.stat().st_size) for path in files)


class Terminal(DirectChat):
    platform = TERMINAL

    def __init__(
        self,
        runtime: Runtime,
        name: str | None,
        on_reply: OnReply,
        on_event: Callable[[Event], None],
        on_progress: Callable[[Progress], None],
    ) -> None:
        super().__init__(runtime, redact(name or new_id()[:8]).removeprefix("terminal:"), on_reply)
        self._on_event = on_event
        self._on_progress = on_progress

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Ends when all is answered, even what a killed process left. Cancelling it or leaving stops the run."""
        async with self.runtime.store.alone(self.place):  # Two processes on one thread take turns.
            try:
                yield
                await self.runtime.drained()
            except (asyncio.CancelledError, EOFError):
                await self.send("/stop")
                await self.runtime.drained()
                raise

    def observe(self, event: Event) -> None:
        self._on_event(event)

    def watch(self, progress: Progress) -> None:
        self._on_progress(progress)

    async def download(self, upload: Upload) -> bytes:
        try:
            return await asyncio.to_thread(Path(upload.reference).read_bytes)
        except OSError as error:
            raise Unreadable("unavailable", error.strerror or "") from None
