"""`threadcite ask`: answers one question."""

import shlex
import sys
from contextlib import AsyncExitStack, nullcontext, redirect_stdout
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.text import Text

from threadcite.log.result import Result
from threadcite_bots.app import Assistant
from threadcite_bots.cli.viewers import terminal_viewers
from threadcite_bots.config.settings import Settings
from threadcite_bots.terminal.adapter import Terminal, uploads_of
from threadcite_bots.terminal.display import print_json, show_result
from threadcite_bots.terminal.progress import ProgressView
from threadcite_bots.terminal.saving import save
from threadcite_bots.terminal.trace import show_step


async def ask_once(
    settings: Settings, text: str, thread: str | None, files: list[Path], as_json: bool, knowledge: Path | None = None
) -> int:
    """Ask, print the answer, and return the exit code."""
    out, stderr = Console(), Console(stderr=True)
    replies: dict[str, tuple[Result, list[Path]]] = {}

    def keep(message: str, result: Result) -> None:
        """Save the files before the reply counts as delivered, so that a crash cannot lose them."""
        replies[message] = result, save(result, settings.database)

    progress = ProgressView(stderr)
    trace = partial(show_step, stderr) if stderr.is_terminal else lambda event: None
    with redirect_stdout(sys.stderr):  # What a tool prints must not get into the answer.
        async with AsyncExitStack() as stack:
            assistant = await stack.enter_async_context(await _assistant(settings, knowledge, stack))
            viewers = partial(terminal_viewers, settings, assistant.index)
            terminal = Terminal(assistant.runtime, thread, keep, trace, progress.update, viewers)
            await terminal.prepare()
            with progress.drawn() if stderr.is_terminal else nullcontext():
                async with terminal.turn():
                    message = await terminal.send_typed(text, uploads_of(files))
    result, saved = replies.pop(message)
    for earlier in replies.values():
        stderr.print("The answer to an earlier, interrupted question:", style="dim")
        show_result(stderr, *earlier)
    if as_json:
        print_json(_as_json(result, terminal.place, saved))
    else:
        show_result(stderr if result.status == "failed" else out, result, saved)
        if result.status == "asked":
            hint = f'\nTo reply: threadcite ask --thread {shlex.quote(terminal.name)} "..."'
            stderr.print(Text(hint, "dim"), soft_wrap=True)
    return int(result.status == "failed")


async def _assistant(settings: Settings, knowledge: Path | None, stack: AsyncExitStack) -> Assistant:
    """Return the usual assistant, or one that searches this folder or export in place of the team's index."""
    if not knowledge:
        return Assistant(settings)
    from threadcite_bots.knowledge import one_off

    asking = one_off.asking(settings)  # A missing model is reported before the indexing, which can take long.
    return Assistant(asking, index=await one_off.open_for(knowledge, settings, stack))


def _as_json(result: Result, thread: str, saved: list[Path]) -> dict[str, object]:
    return {
        "status": result.status,
        "thread": thread,
        "text": result.text,
        "options": result.options,
        "sources": [
            {"n": n, "title": source.title, "url": source.url}
            | source.model_dump(include={"publisher", "published", "access"}, exclude_defaults=True)
            for n, source in enumerate(result.sources, 1)
        ],
        "unverified": result.unverified,
        "notices": [*result.notices, *result.footnotes],
        "files": [str(path) for path in saved],
        "private": result.private,
        "usage": result.usage.model_dump(),
    }
