"""`threadcite stats`: prints the operator's view, and writes its chart and the answers marked wrong."""

import asyncio
import json
import sys
from pathlib import Path

from rich.console import Console

from threadcite.store import Store
from threadcite_bots.config.errors import SetupError
from threadcite_bots.config.settings import Settings
from threadcite_bots.stats.figures import read_period
from threadcite_bots.stats.quotes import public_chats
from threadcite_bots.stats.view import as_markdown, chart, gather
from threadcite_bots.terminal.display import drawn_markdown, print_json, strip_controls


async def show_stats(settings: Settings, days: int, as_json: bool, picture: Path | None, export: Path | None) -> None:
    async with Store(settings.database) as store:
        period = await read_period(store, days)
        view = await gather(period, store, settings, await public_chats(period, store, settings))
    if export:
        wrong = view["marked_wrong"]
        _write(export, "".join(json.dumps(entry, ensure_ascii=False) + "\n" for entry in wrong).encode())
        lacking = sum(not entry["expected_answer"] for entry in wrong)
        print(f"Answers marked wrong, in {export}: {len(wrong)}; with no expected answer: {lacking}.", file=sys.stderr)
    if picture:
        _write(picture, await asyncio.to_thread(chart, view, "en"))
    if as_json:
        print_json(view)
    else:
        Console().print(drawn_markdown(strip_controls(as_markdown(view, "en"))))


def _write(path: Path, content: bytes) -> None:
    """Write a new file. One that exists may hold answers that somebody has filled in since."""
    try:
        with path.open("wb" if path.suffix.lower() == ".png" else "xb") as file:
            file.write(content)
    except OSError as error:
        raise SetupError(f"{path} cannot be written: {error.strerror}.") from None
