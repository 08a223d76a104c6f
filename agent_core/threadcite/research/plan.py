"""Reads a plan as a model wrote it, and mends it until it can be run."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import count, pairwise
from typing import Any

from threadcite.common.redaction import redact
from threadcite.log.events import Mend, SubTask
from threadcite.text.clipping import clip
from threadcite.text.loose_json import objects_in

_ID_CHARS = 40
_TEXT_CHARS = 4_000


def read_plan(
    text: str, most: int, tools: Collection[str], earlier: Sequence[SubTask] = ()
) -> tuple[list[SubTask], list[Mend]]:
    """Return the sub-tasks of the plan in `text`, and the faults that were mended.

    There are at most `most`. Each has its own id, and depends only on the others or on `earlier`, with no cycle.
    """
    mends: list[Mend] = []
    tasks = list(_with_own_ids(_written_tasks(text, mends), {task.id for task in earlier}, mends))
    # A review that counts from 1 again may mean its own first sub-task or the plan's. Waiting for both is safe.
    twins = {mend.other: mend.task for mend in mends if mend.kind == "duplicate" and earlier}
    tasks = [_also_needing(task, twins) for task in tasks]
    mends += [Mend(kind="too_many", task=task.id, other=task.description) for task in tasks[most:]]
    known = {task.id for task in (*earlier, *tasks[:most])}
    tasks = [_with_known_parts(task, known, tools, mends) for task in tasks[:most]]
    return _without_cycles(tasks, mends), mends


def _written_tasks(text: str, mends: list[Mend]) -> list[SubTask]:
    """Find the sub-tasks in a model's reply, in any of the shapes that models give them."""
    found = objects_in(text)
    found = [*(inner for one in found for inner in objects_in(list(one.values())) if "subtasks" in inner), *found]
    # A model that thinks aloud may quote the format, or a first attempt, before its plan.
    listed = next(filter(None, (one.get("subtasks") or one.get("tasks") for one in reversed(found))), None)
    if isinstance(listed, list):
        listed = [{"taskDescription": entry} if isinstance(entry, str) else entry for entry in listed]
    entries = objects_in(listed) if listed else [one for one in found if "taskdescription" in one]
    tasks = [_task(entry) for entry in entries]
    mends += [Mend(kind="empty", task=task.id) for task in tasks if not task.description]
    return [task for task in tasks if task.description]


def _task(entry: dict[str, Any]) -> SubTask:
    """Read one sub-task from JSON whose keys are in lower case."""

    def text(*keys: str, chars: int = _TEXT_CHARS) -> str:
        written = (entry.get(key) for key in keys)
        return next((clip(redact(str(one)).strip(), chars) for one in written if one or one == 0), "")

    web = entry.get("enablegooglesearch")
    return SubTask(
        id=text("id", chars=_ID_CHARS),
        description=" ".join(text("taskdescription", "description", "task", "agenttaskprompt").split()),
        role=" ".join(text("agentrole", "role", chars=200).split()),
        objective=text("agentobjective", "objective"),
        prompt=text("agenttaskprompt", "prompt"),
        web=None if web is None else str(web).lower() in ("true", "yes", "1"),
        depends_on=_names(entry.get("dependson")),
        tools=_names(entry.get("tools")),
    )


def _names(written: object) -> tuple[str, ...]:
    """Read a list of ids or tool names, given as a list or separated by commas."""
    entries = written if isinstance(written, list) else [] if written is None else re.split("[,，]", str(written))
    return tuple(dict.fromkeys(name for entry in entries if (name := clip(redact(str(entry)).strip(), _ID_CHARS))))


def _with_own_ids(tasks: Sequence[SubTask], taken: set[str], mends: list[Mend]) -> Iterator[SubTask]:
    """Give a new id to each sub-task whose id is missing or taken."""
    written = {task.id for task in tasks}
    spare = (name for name in map(str, count(1)) if name not in taken and name not in written)
    for task in tasks:
        if not task.id or task.id in taken:
            fresh = next(spare)
            mends.append(Mend(kind="duplicate" if task.id else "no_id", task=fresh, other=task.id))
            task = task.model_copy(update={"id": fresh})
        taken.add(task.id)
        yield task


def _also_needing(task: SubTask, twins: Mapping[str, str]) -> SubTask:
    """Make a sub-task that depends on a duplicated id wait for the renamed sub-task too."""
    more = (twins[other] for other in task.depends_on if other in twins and twins[other] != task.id)
    return task.model_copy(update={"depends_on": (*task.depends_on, *more)})


def _with_known_parts(task: SubTask, ids: Collection[str], tools: Collection[str], mends: list[Mend]) -> SubTask:
    """Drop a sub-task's unknown tools, and its dependencies on itself or on unknown ids."""
    mends += [Mend(kind="self", task=task.id)] if task.id in task.depends_on else []
    mends += [Mend(kind="unknown", task=task.id, other=other) for other in task.depends_on if other not in ids]
    mends += [Mend(kind="tool", task=task.id, other=name) for name in task.tools if name not in tools]
    depends_on = tuple(other for other in task.depends_on if other in ids and other != task.id)
    return task.model_copy(update={"depends_on": depends_on, "tools": tuple(t for t in task.tools if t in tools)})


def _without_cycles(tasks: Sequence[SubTask], mends: list[Mend]) -> list[SubTask]:
    """Break each cycle where a sub-task waits for a later one, as plans are written in working order."""
    needs = {task.id: list(task.depends_on) for task in tasks}
    order = list(needs)
    while True:
        try:
            TopologicalSorter(needs).prepare()
        except CycleError as cycle:
            needed, waiting = min(pairwise(cycle.args[1]), key=lambda link: order.index(link[1]))
            needs[waiting].remove(needed)
            mends.append(Mend(kind="cycle", task=waiting, other=needed))
        else:
            return [task.model_copy(update={"depends_on": tuple(needs[task.id])}) for task in tasks]
