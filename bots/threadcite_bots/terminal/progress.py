"""What is redrawn in place during a run: a research plan as a tree, or else a spinner."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from rich.console import Console, RenderableType
from rich.live import Live
from rich.spinner import Spinner
from rich.text import Text
from rich.tree import Tree

from threadcite.runtime.adapter import Progress
from threadcite.runtime.delivery.progress import SIGNS, at_a_glance
from threadcite_bots.terminal.display import strip_controls

_STYLES = {"pending": "dim", "running": "cyan", "asking": "blue", "done": "green", "failed": "red"}
_SPARE_LINES = 3  # The plan's title, and a prompt below it.


class ProgressView:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._progress = Progress(())
        self._spinner = Spinner("dots")

    def update(self, progress: Progress) -> None:
        self._progress = progress

    @contextmanager
    def drawn(self) -> Iterator[None]:
        """For where no prompt draws it."""
        try:
            with Live(self, console=self._console, transient=True, redirect_stdout=False, refresh_per_second=10):
                yield
        finally:
            self.finish()

    def finish(self) -> None:
        """Leave a plan's last state on the screen, however its run ended."""
        last, self._progress = self._progress, Progress(())
        if last.plan and self._console.is_terminal:
            steps = tuple(replace(s, state="pending") if s.state == "running" else s for s in last.activities)
            self._console.print(self._tree(at_a_glance(replace(last, activities=steps), len(steps))))

    def __rich__(self) -> RenderableType:
        if not self._progress.plan:
            return _line((f"{self._spin()} ", _STYLES["running"]), ("Working. Ctrl-C stops it.", "dim"))
        # What is taller than the screen cannot be redrawn.
        calls = sum(step.state == "running" and bool(step.details) for step in self._progress.activities)
        return self._tree(at_a_glance(self._progress, max(self._console.height - _SPARE_LINES - calls, 1)))

    def _spin(self) -> RenderableType:
        return self._spinner.render(self._console.get_time())

    def _tree(self, plan: Progress) -> Tree:
        tree = Tree(_line((plan.plan, "bold")), guide_style="dim")
        for step in plan.activities:
            sign = self._spin() if step.state == "running" else SIGNS[step.state]
            branch = tree.add(_line((f"{sign} ", _STYLES[step.state]), (step.label, "")))
            for call in step.details:
                branch.add(_line((call, "dim")))
        return tree


def _line(*parts: tuple[str, str]) -> Text:
    return Text.assemble(*((strip_controls(text), style) for text, style in parts), no_wrap=True, overflow="ellipsis")
