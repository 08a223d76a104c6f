"""Runs a sync or an embedding for a command, with a progress bar on standard error."""

from typing import Self

from rich import progress
from rich.console import Console

from threadcite.knowledge import Connector, Index
from threadcite.knowledge.sync import Sync
from threadcite.models.base import ModelError
from threadcite.store.knowledge.records import Kind
from threadcite_bots.dialog.printing import print_error, safe

_PROBLEMS_SHOWN = 10


class Progress:
    """Shows the bars while it is entered, on a screen only. What could not be read is named in any case."""

    def __init__(self) -> None:
        console = Console(stderr=True)
        self._bars = progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeElapsedColumn(),
            console=console,
            transient=True,
            disable=not console.is_terminal,
        )

    def __enter__(self) -> Self:
        self._bars.start()
        return self

    def __exit__(self, *exception: object) -> None:
        if not self._bars.disable:
            self._bars.stop()

    async def sync(self, index: Index, connector: Connector, kind: Kind = "connector") -> Sync:
        bar = self._bars.add_task(safe(connector.name), total=None)
        done = await Sync(index, connector, kind, lambda sync: self._bars.update(bar, completed=sync.read)).run()
        self._bars.remove_task(bar)
        for item, reason in list(done.problems.items())[:_PROBLEMS_SHOWN]:
            print_error(f"Not read: {item}. {reason}")
        if (more := len(done.problems) - _PROBLEMS_SHOWN) > 0:
            print_error(f"Not read: {more:,} more.")
        return done

    async def embed(self, index: Index) -> bool:
        """Embed what is new, and return whether that worked."""
        if not (waiting := await index.unembedded()):
            return True
        bar = self._bars.add_task("Embedding", total=waiting)
        try:
            await index.embed(lambda count: self._bars.advance(bar, count))
        except ModelError as error:
            print_error(f"Embedding stopped, so some passages are found by their words alone. {error}")
            return False
        return True
