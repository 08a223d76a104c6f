"""A run's steps in words that are fit for a chat: what was called, never what the model thought."""

from collections.abc import Iterator
from dataclasses import replace

from threadcite.log.events import Call, Mend, Observation, Verdict
from threadcite.log.result import literal
from threadcite.log.thread import Run
from threadcite.research.status import CHECKER, PLANNER, REVIEWER, WRITER, State, SubTaskStatus, state_of, statuses
from threadcite.runtime.adapter import Activity, Progress
from threadcite.text.clipping import clip
from threadcite.text.links import only_known_links
from threadcite.text.phrases import catalogue, phrase

SIGNS = {"pending": "○", "running": "⏳", "asking": "?", "done": "✓", "failed": "✗"}
THINKING = "thinking"
"""The key of what is shown until there is a step."""

_LABEL_CHARS = 120
_SHORTER_LABELS = (_LABEL_CHARS, 80, 50, 30, 12)
_MOST_STEPS = 50  # What Slack allows a plan.
_UNSHOWN = ("lang", "url", "more")


def beginning(language: str) -> Progress:
    """Return the progress to show before there is any step."""
    return Progress((Activity(phrase("working", language), key=THINKING),))


def progress(run: Run, draft: str = "") -> Progress:
    """Return a run's progress: its calls and the draft so far, or a research job's checklist."""
    if run.brief:
        return Progress(_checklist(run), plan=phrase("research.plan", run.language))
    return Progress(_calls(run) + _judgings(run) or beginning(run.language).activities, draft)


def trace(run: Run) -> str:
    """Return every step of a run as Markdown, and how its plan was mended."""
    if not run.brief:
        return _as_lines(_calls(run) + _judgings(run))
    mends = (f"- {literal(mended(mend, run.language))}" for plan in run.plans for mend in plan.mends)
    steps = tuple(step for step in _checklist(run) if step.state != "pending")
    return "\n\n".join(filter(None, [_as_lines(steps), "\n".join(mends)]))


def mended(mend: Mend, language: str) -> str:
    """Say how one fault of a plan was mended."""
    return phrase(f"mend.{mend.kind}", language, task=_safe_label(mend.task), other=_safe_label(mend.other))


def as_markdown(progress: Progress) -> str:
    """Return the text of a placeholder: the steps, until the draft of the answer takes their place."""
    if progress.draft:
        return progress.draft + "\n\n⏳"
    return (f"**{progress.plan}**\n" if progress.plan else "") + _as_lines(progress.activities)


def at_a_glance(progress: Progress, steps: int = _MOST_STEPS, chars: int = _LABEL_CHARS) -> Progress:
    """Shorten a plan to its count of finished steps, and the latest call of each step under way.

    Where there are too many steps, the finished ones are the first to go, and then the last of those to come.
    """
    every = progress.activities
    over = [step for step in every if step.state in ("done", "failed")]
    waiting = [step for step in reversed(every) if step.state == "pending"]
    left_out = [*sorted(over, key=lambda step: step.state), *waiting][: max(len(every) - steps, 0)]
    shown = (
        replace(step, label=clip(step.label, chars), details=tuple(clip(call, chars) for call in _current_call(step)))
        for step in every
        if step not in left_out
    )
    return Progress(tuple(shown)[:steps], plan=f"{progress.plan} ({len(over)}/{len(every)})")


def shortenings(progress: Progress) -> Iterator[Progress]:
    """Yield ever shorter forms of a plan, for a platform to take the first that fits one message."""
    return (at_a_glance(progress, chars=chars) for chars in _SHORTER_LABELS)


def _current_call(step: Activity) -> tuple[str, ...]:
    return step.details[-1:] if step.state == "running" else ()


def _checklist(job: Run) -> tuple[Activity, ...]:
    def role(agent: str) -> Activity:
        return Activity(phrase(f"research.{agent}", job.language), state_of(job.team.get(agent)), agent)

    def task(number: int, status: SubTaskStatus) -> Activity:
        reused = f" ({phrase('research.reused', job.language)})" if status.run and status.run.reuse else ""
        calls = tuple(call.label for call in _calls(status.run)) if status.run else ()
        return Activity(_safe_label(status.task.description) + reused, status.state, f"task{number}", calls)

    tasks = [task(number, status) for number, status in enumerate(statuses(job), 1)]
    planned = len(job.plans[0].tasks) if job.plans else 0
    review, check = ([role(agent)] if agent in job.team else [] for agent in (REVIEWER, CHECKER))
    return (role(PLANNER), *tasks[:planned], *review, *tasks[planned:], role(WRITER), *check)


def _calls(run: Run) -> tuple[Activity, ...]:
    steps = []
    for turn in run.turns:
        for position, call in enumerate(turn.said.calls if turn.said.usable else ()):
            result = turn.results.get(position)
            failed = isinstance(result, Observation) and result.error
            steps.append(Activity(_label(call, run), "failed" if failed else "done" if result else "running"))
    return tuple(steps)


def _judgings(run: Run) -> tuple[Activity, ...]:
    """One step for the judge, in the state of its latest call; none if it has not been called."""
    verdicts = [event for event in run.events if isinstance(event, Verdict)]
    if not (run.draft or verdicts):
        return ()
    state: State = "running" if run.draft else "failed" if verdicts[-1].failure else "done"
    return (Activity(phrase("judging", run.language), state),)


def _as_lines(steps: tuple[Activity, ...]) -> str:
    lines = []
    for step in steps:
        lines += [f"{SIGNS[step.state]} {literal(step.label)}", *(f"↳ {literal(detail)}" for detail in step.details)]
    return "\n".join(lines)


def _label(call: Call, run: Run) -> str:
    # Only tools that the catalogue knows have their arguments shown: another's may not be for the chat's eyes.
    key = f"doing.{call.name}" if f"doing.{call.name}" in catalogue() else "doing"
    what = ", ".join(str(value) for name, value in call.arguments.items() if value and name not in _UNSHOWN)
    return _safe_label(phrase(key, run.language, tool=call.name, what=what))


def _safe_label(text: str) -> str:
    """Return a model's unchecked text as one short line without links."""
    return clip(" ".join(only_known_links(clip(text, 2 * _LABEL_CHARS), ()).split()), _LABEL_CHARS)
