"""What `ask` and `chat` do before the first message."""

import sys
from contextlib import redirect_stderr

from rich.console import Console
from rich.file_proxy import FileProxy

from threadcite_bots.config.errors import SetupError
from threadcite_bots.terminal.adapter import Terminal


async def get_ready(terminal: Terminal) -> None:
    await _refuse_a_thread_from_elsewhere(terminal)
    console = Console(file=sys.stderr)
    if console.is_terminal:  # Before anything is drawn over a download's progress bar.
        with redirect_stderr(FileProxy(console, sys.stderr)):  # What it says as it starts breaks between words.
            await terminal.runtime.prepare_model()


async def _refuse_a_thread_from_elsewhere(terminal: Terminal) -> None:
    """`history` lists those too, and here such a name would start an empty thread that passes for it."""
    store, name = terminal.runtime.store, terminal.name
    if not await store.threads.at(terminal.place) and (await store.threads.at(name) or await store.threads.get(name)):
        raise SetupError(
            f"The thread {name} is on another platform, or `new` has ended it, so it cannot go on here. "
            "threadcite history shows it."
        )
