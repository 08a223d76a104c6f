"""The prompt of `chat`. It stays below the output during a run, so that the asker can add to the run or stop it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.patch_stdout import patch_stdout
from rich.console import Console
from rich.text import Text

from threadcite_bots.terminal.display import print_line, strip_controls
from threadcite_bots.terminal.progress import ProgressView

_PROMPT = "> "
_INDENT = " " * len(_PROMPT)
_FRAME_SECONDS = 0.1


class Keyboard:
    def __init__(self, console: Console, progress: ProgressView) -> None:
        self._console = console
        self._progress = progress
        self._entered: asyncio.Queue[str | None] = asyncio.Queue()
        self._busy = False
        self._session: PromptSession[None] = PromptSession(
            self._prompt, key_bindings=self._bindings(), prompt_continuation=_INDENT, erase_when_done=True
        )
        self._session.default_buffer.accept_handler = self._accept

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        app = self._session.app
        with patch_stdout(raw=True):
            prompting = asyncio.create_task(app.run_async())
            prompting.add_done_callback(lambda _: self._entered.put_nowait(None))
            try:
                yield
            finally:
                prompting.cancel()
                await asyncio.gather(prompting, return_exceptions=True)

    async def read(self) -> str:
        """The next message. Raises `EOFError` once the user has left."""
        if (text := await self._entered.get()) is None:
            raise EOFError
        print_line(self._console, Text("\n" + _PROMPT + strip_controls(text).replace("\n", f"\n{_INDENT}"), "bold"))
        return text

    async def read_during(self, work: Callable[[], Awaitable[None]]) -> str:
        """The same, or nothing if the work ends first."""
        working, self._busy = asyncio.ensure_future(work()), True
        try:
            while not working.done():
                if not self._entered.empty():
                    return await self.read()
                self._session.app.invalidate()
                await asyncio.wait([working], timeout=_FRAME_SECONDS)
            working.result()
            return ""
        finally:
            working.cancel()
            self._busy = False
            self._session.app.invalidate()

    def _prompt(self) -> ANSI:
        with self._console.capture() as above:
            self._console.print(self._progress if self._busy else "")
        return ANSI(above.get() + _PROMPT)

    def _accept(self, buffer: Buffer) -> bool:
        if text := buffer.text.strip():
            self._entered.put_nowait(text)
        return False  # The line is cleared.

    def _bindings(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("escape", "enter")
        def break_line(event: KeyPressEvent) -> None:
            event.current_buffer.newline()

        @keys.add("c-c")
        @keys.add("<sigint>")
        def interrupt(event: KeyPressEvent) -> None:
            if self._busy:
                self._entered.put_nowait("/stop")
            elif event.current_buffer.text:
                event.current_buffer.reset()
            else:
                event.app.exit()

        return keys
