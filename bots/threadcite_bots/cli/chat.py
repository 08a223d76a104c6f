"""`chat`."""

import shlex
import sys
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.text import Text

from threadcite.inbox.messages import Upload
from threadcite.log.outcome import asking
from threadcite.log.result import Result
from threadcite.runtime import commands
from threadcite_bots.app import Assistant
from threadcite_bots.config.settings import Settings
from threadcite_bots.terminal.adapter import Terminal, uploads_of
from threadcite_bots.terminal.display import print_line, show_result, show_step
from threadcite_bots.terminal.keyboard import Keyboard
from threadcite_bots.terminal.progress import ProgressView
from threadcite_bots.terminal.questions import expand_choice, waiting_question
from threadcite_bots.terminal.saving import save
from threadcite_bots.terminal.startup import get_ready


class _Pipe:
    """In place of the keyboard: each line is a message, and waits for the reply to the last."""

    def listening(self) -> AbstractAsyncContextManager[None]:
        return nullcontext()

    async def read(self) -> str:
        while not (text := input().strip()):  # noqa: ASYNC250  (nothing runs between two turns)
            pass
        return text

    async def read_during(self, work: Callable[[], Awaitable[None]]) -> str:
        await work()
        return ""


async def converse(settings: Settings, thread: str | None, files: list[Path]) -> None:
    console = Console()
    progress = ProgressView(console)
    uploads = uploads_of(files)
    keyboard = Keyboard(console, progress) if sys.stdin.isatty() and sys.stdout.isatty() else _Pipe()

    def show_reply(message: str, result: Result) -> None:
        if result.usage.model_calls:  # The reply to a command can come in the middle of a run.
            progress.finish()
            console.print()
        show_result(console, result, save(result, settings.database))

    async with Assistant(settings) as assistant:
        terminal = Terminal(assistant.runtime, thread, show_reply, partial(show_step, console), progress.update)
        await get_ready(terminal)
        print_line(console, Text(f"Thread {terminal.name}. Type help for the commands; Ctrl-D leaves.", "dim"))
        if question := await waiting_question(terminal):
            console.print()
            show_result(console, asking(question, "en"), [])
        with suppress(EOFError):
            async with keyboard.listening():
                while True:
                    text = _unless_leaving(await keyboard.read())
                    async with terminal.turn():
                        while text:
                            uploads = await _send(terminal, text, uploads)
                            text = _unless_leaving(await keyboard.read_during(assistant.runtime.drained))
                    progress.finish()
        if await assistant.runtime.store.threads.at(terminal.place):
            hint = f"\nTo go on: threadcite chat --thread {shlex.quote(terminal.name)}"
            console.print(Text(hint, "dim"), soft_wrap=True)


def _unless_leaving(text: str) -> str:
    if text.lower().lstrip("/") in ("exit", "quit"):
        raise EOFError
    return text


async def _send(terminal: Terminal, text: str, uploads: tuple[Upload, ...]) -> tuple[Upload, ...]:
    """Returns the files that still wait for a question to go with."""
    command = commands.parse(text)
    asks = not command or (command.name == "research" and command.argument)
    await terminal.send(await expand_choice(text, terminal), uploads if asks else ())
    return () if asks else uploads
