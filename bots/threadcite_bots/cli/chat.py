"""`threadcite chat`: a conversation in the terminal."""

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
from threadcite_bots.cli.viewers import terminal_viewers
from threadcite_bots.config.settings import Settings
from threadcite_bots.terminal.adapter import Terminal, uploads_of
from threadcite_bots.terminal.display import print_line, show_result
from threadcite_bots.terminal.keyboard import Keyboard
from threadcite_bots.terminal.progress import ProgressView
from threadcite_bots.terminal.saving import save
from threadcite_bots.terminal.trace import show_step


class _Pipe:
    """Stands in for `Keyboard` when input is piped. Each line is a message, read once the last has been answered."""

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
    """Read messages and print their replies until the user leaves."""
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
        viewers = partial(terminal_viewers, settings, assistant.index)
        terminal = Terminal(
            assistant.runtime, thread, show_reply, partial(show_step, console), progress.update, viewers
        )
        await terminal.prepare()
        print_line(console, Text(f"Thread {terminal.name}. Type help for the commands; Ctrl-D leaves.", "dim"))
        if question := await terminal.waiting_question():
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
    """Return the text, or raise `EOFError` if it asks to leave."""
    if text.lower().lstrip("/") in ("exit", "quit"):
        raise EOFError
    return text


async def _send(terminal: Terminal, text: str, uploads: tuple[Upload, ...]) -> tuple[Upload, ...]:
    """Send the text, with the files unless it is a command. Return the files that are still unsent."""
    command = commands.parse(text)
    asks = not command or (command.name == "research" and command.argument)
    await terminal.send_typed(text, uploads if asks else ())
    return () if asks else uploads
