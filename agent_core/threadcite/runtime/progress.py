"""A run's steps in words that are fit for a chat: what was called, never what the model thought."""

from threadcite.context import clip
from threadcite.events import Call, Observation
from threadcite.evidence.links import only_known_links
from threadcite.phrases import catalogue, phrase
from threadcite.result import literal
from threadcite.runtime.adapter import Activity, Progress
from threadcite.thread import Run

_LABEL_CHARS = 120
_UNSHOWN = ("lang", "url", "more")


def activities(run: Run) -> tuple[Activity, ...]:
    steps = []
    for turn in run.turns:
        for position, call in enumerate(turn.said.calls if turn.said.usable else ()):
            result = turn.results.get(position)
            failed = isinstance(result, Observation) and result.error
            steps.append(Activity(_label(call, run), "failed" if failed else "done" if result else "running"))
    return tuple(steps)


def listed(steps: tuple[Activity, ...]) -> str:
    """As Markdown, one a line."""
    signs = {"running": "⏳", "done": "✓", "failed": "✗"}
    return "\n".join(f"{signs[step.state]} {literal(step.label)}" for step in steps)


def as_markdown(progress: Progress) -> str:
    """For a placeholder that is edited: the steps, until the answer takes their place."""
    return progress.draft + "\n\n⏳" if progress.draft else listed(progress.activities)


def _label(call: Call, run: Run) -> str:
    # Only tools that the catalogue knows have their arguments shown: another's may not be for the chat's eyes.
    key = f"doing.{call.name}" if f"doing.{call.name}" in catalogue() else "doing"
    what = ", ".join(str(value) for name, value in call.arguments.items() if value and name not in _UNSHOWN)
    what = only_known_links(what, ())  # The model wrote it, and nothing has checked it yet.
    return clip(" ".join(phrase(key, run.opening.language, tool=call.name, what=what).split()), _LABEL_CHARS)
