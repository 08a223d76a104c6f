"""The text with which each member's run begins. Its first line heads that member's findings."""

from collections.abc import Sequence

from threadcite.log.events import SubTask
from threadcite.log.thread import Run, Thread
from threadcite.loop.context import Context, attached
from threadcite.models.base import Limits
from threadcite.research import prompts
from threadcite.research.status import has_replies, statuses
from threadcite.text.similarity import particulars


def task_of(job: Run) -> str:
    return job.brief.task if job.brief else job.first_message.text


def request(job: Run) -> str:
    """Return the task, with all that the asker has sent, added and replied."""
    said, task = Context(Thread(), Limits()).exchange(job)[0], task_of(job)
    if job.brief and (changes := job.brief.changes):
        return f"{prompts.REQUEST.format(task=task)}\n{prompts.CHANGE.format(changes=changes)}" + (
            "" if said == changes else prompts.IN_THEIR_WORDS.format(said=said)
        )
    if task == job.first_message.text:
        return prompts.REQUEST.format(task=said)
    return prompts.REQUEST.format(task=task) + prompts.IN_THEIR_WORDS.format(said=said)


def for_specialist(task: SubTask, job: Run, thread: Thread, missing: Sequence[SubTask]) -> str:
    """Return a specialist's assignment. `missing` are the sub-tasks that it depends on and that failed.

    A sub-task that stands by itself is given nothing of the request, which is what makes it safe to reuse.
    """
    stands_alone = task.prompt or (particulars(task.description) and not has_replies(job))
    lines = [
        task.description,
        task.objective and prompts.OBJECTIVE.format(objective=task.objective),
        "" if task.prompt == task.description else task.prompt,
        "" if stands_alone else prompts.PART_OF.format(request=request(job)),
        *(prompts.MISSING.format(task=one.description) for one in missing),
    ]
    return "\n".join(filter(None, lines)) + attached(file for file in thread.files.values() if file.kind != "media")


def for_reviewer(job: Run) -> str:
    planned = [f"{one.task.id}. {one.task.description} ({one.state})" for one in statuses(job)]
    dropped = [f"- {mend.other} (left out)" for mend in job.plans[0].mends if mend.kind == "too_many"]
    return "\n\n".join([request(job), prompts.PLANNED.format(tasks="\n".join(planned + dropped))])


def for_writer(job: Run) -> str:
    missing = (prompts.MISSING.format(task=one.task.description) for one in statuses(job) if one.state != "done")
    return "\n".join([request(job), *missing])
