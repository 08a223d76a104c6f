"""Finds recent work of the same thread that can stand in for a sub-task."""

import json
import time
from collections.abc import Iterator
from itertools import islice

from threadcite.log.events import Answer, Event, Question, Reuse, Spoken, SubTask
from threadcite.log.thread import Run, Thread
from threadcite.research.status import answer_of, is_unplanned, statuses
from threadcite.text.similarity import says_the_same

FRESH_SECONDS = 30 * 60

_MOST_OFFERED = 8


def reuse_events(task: SubTask, assignment: str, job: Run, thread: Thread) -> list[Event]:
    """Return the events that finish a specialist's run with earlier work; none if the work must be done.

    The assignment is all that a specialist is told, so only the same assignment can stand in for it.
    """
    if task.depends_on or is_unplanned(job):
        return []
    for _, run, answer in _reusable(thread, job):
        if says_the_same(assignment, run.first_message.text):
            now = answer.model_copy(update={"at": time.time()})
            return [Reuse(run=job.id, of=run.id, sources=tuple(run.sources)), now]
    return []


def reusable_tasks(thread: Thread, job: Run) -> str:
    """List the reusable sub-tasks for the planner, who would otherwise word them too differently to be matched."""
    written = (
        {"taskDescription": task.description, "agentObjective": task.objective, "agentTaskPrompt": task.prompt}
        for task, *_ in islice(_reusable(thread, job), _MOST_OFFERED)
    )
    return "\n".join(json.dumps(task, ensure_ascii=False) for task in written)


def _reusable(thread: Thread, job: Run) -> Iterator[tuple[SubTask, Run, Answer]]:
    """Yield the work of other jobs that can be reused, the latest job first.

    It is recent, complete and sourced, and newer than the thread's last file. It rests on its assignment alone: not on
    other findings, on a reply or on reuse.
    """
    sent = [event.at for event in thread.events if isinstance(event, Spoken) and event.files]
    since = max([time.time() - FRESH_SECONDS, *sent])
    with_replies = {event.run for event in thread.events if isinstance(event, Question) and event.aside}
    for other in reversed(thread.runs.values()):
        if other is job or not other.plans or is_unplanned(other) or other.id in with_replies:
            continue
        for one in statuses(other):
            first_hand = (run := one.run) and run.first_message.at > since and not run.reuse and not one.task.depends_on
            if run and first_hand and (answer := answer_of(run)) and answer.status == "answered" and answer.sources:
                yield one.task, run, answer
