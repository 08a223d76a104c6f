"""The adapter that `ask` and `chat` talk through."""

import asyncio
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, redirect_stderr
from pathlib import Path

from rich.console import Console
from rich.file_proxy import FileProxy

from threadcite.common.redaction import redact
from threadcite.inbox.messages import Incoming, Upload
from threadcite.log.events import Event, Question, new_id
from threadcite.log.files import Unreadable
from threadcite.log.viewers import Viewers
from threadcite.loop.situation import Situation
from threadcite.runtime.adapter import Progress
from threadcite.runtime.direct_chat import DirectChat, OnReply
from threadcite.runtime.engine import Runtime
from threadcite.runtime.policy import Policy
from threadcite.store.inbox import TERMINAL
from threadcite_bots.config.errors import SetupError
from threadcite_bots.terminal.display import numbered


def uploads_of(files: Iterable[Path]) -> tuple[Upload, ...]:
    return tuple(Upload(reference=str(path.absolute()), name=path.name, size=path.stat().st_size) for path in files)


class Terminal(DirectChat):
    """One thread in the terminal. Its files are read from disk, and callbacks get its replies, events and progress."""

    platform = TERMINAL

    def __init__(
        self,
        runtime: Runtime,
        name: str | None,
        on_reply: OnReply,
        on_event: Callable[[Event], None],
        on_progress: Callable[[Progress], None],
        viewers: Callable[[], Awaitable[Viewers]] | None = None,
    ) -> None:
        super().__init__(runtime, redact(name or new_id()[:8]).removeprefix("terminal:"), on_reply)
        self._on_event = on_event
        self._on_progress = on_progress
        self._viewers = viewers

    async def viewers(self, message: Incoming, policy: Policy) -> Viewers:
        return await self._viewers() if self._viewers else Viewers()

    async def prepare(self) -> None:
        """Refuse a thread that cannot go on here, and on a screen start the model before anything else is drawn."""
        threads, name = self.runtime.store.threads, self.name
        # `history` lists such threads too, and here the name would start an empty thread that passes for one.
        if not await threads.at(self.place) and (await threads.at(name) or await threads.get(name)):
            raise SetupError(
                f"The thread {name} is on another platform, or `new` has ended it, so it cannot go on here. "
                "threadcite history shows it."
            )
        if (console := Console(file=sys.stderr)).is_terminal:  # A download's progress bar must not be drawn over.
            with redirect_stderr(FileProxy(console, sys.stderr)):  # What the model prints then breaks between words.
                await self.runtime.prepare_model()

    async def waiting_question(self) -> Question | None:
        """Return the follow-up question that this thread waits to have answered, if any."""
        if not (thread := await self.runtime.store.threads.at(self.place)):
            return None
        asked = await self.runtime.store.questions.asked_of(thread.starter)
        return next((each.question for each in asked if each.thread == thread.id), None)

    async def send_typed(self, text: str, uploads: tuple[Upload, ...]) -> str:
        """Send a message and return its id. With a question waiting, a number picks a choice and `y` approves."""
        if question := await self.waiting_question():
            short_forms = numbered(question.options) | ({"y": question.options[0]} if question.approval else {})
            text = short_forms.get(text.strip().removesuffix(".").lower(), text)
        return await self.send(text, uploads)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Lock the thread while the block sends messages, then wait until all are answered.

        That includes what a killed process left. Cancelling the block, or the end of input, stops the run.
        """
        async with self.runtime.store.alone(self.place):  # Two processes on one thread take turns.
            try:
                yield
                await self.runtime.drained()
            except (asyncio.CancelledError, EOFError):
                await self.send("/stop")
                await self.runtime.drained()
                raise

    async def situation(self, message: Incoming, question: str) -> Situation:
        return Situation("a terminal", local=True)

    def observe(self, event: Event) -> None:
        self._on_event(event)

    def watch(self, progress: Progress) -> None:
        self._on_progress(progress)

    async def download(self, upload: Upload) -> bytes:
        try:
            return await asyncio.to_thread(Path(upload.reference).read_bytes)
        except OSError as error:
            raise Unreadable("unavailable", error.strerror or "") from None
