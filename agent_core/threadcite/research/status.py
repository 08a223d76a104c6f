"""Where each sub-task stands, read off the job's log."""

from dataclasses import dataclass
from typing import Literal

from threadcite.log.events import Answer, Reply, SubTask
from threadcite.log.thread import Run

PLANNER, REVIEWER, WRITER, CHECKER = "planner", "reviewer", "writer", "checker"
STAND_IN = "stand-in"

State = Literal["pending", "running", "asking", "done", "failed"]


@dataclass(frozen=True)
class SubTaskStatus:
    """A live view of one sub-task: who works on it, and how far they are."""

    job: Run
    task: SubTask

    @property
    def agent(self) -> str:
        """The specialist whose turn it is: a second one takes over from a first that failed."""
        return f"second specialist {self.task.id}" if self.has_failed_once else f"specialist {self.task.id}"

    @property
    def has_failed_once(self) -> bool:
        return has_failed(self.job.team.get(f"specialist {self.task.id}"))

    @property
    def run(self) -> Run | None:
        return self.job.team.get(self.agent)

    @property
    def state(self) -> State:
        return state_of(self.run)

    @property
    def is_over(self) -> bool:
        return self.state in ("done", "failed")


def statuses(job: Run) -> list[SubTaskStatus]:
    return [SubTaskStatus(job, task) for plan in job.plans for task in plan.tasks]


def state_of(run: Run | None) -> State:
    if not run:
        return "pending"
    if run.ending:
        return "failed" if has_failed(run) else "done"
    return "asking" if run.question else "running"


def is_unplanned(job: Run) -> bool:
    """Whether the planner gave no usable plan, so that one specialist takes the whole request."""
    return any(mend.kind == "unusable" for mend in job.plans[0].mends)


def has_replies(job: Run) -> bool:
    return any(isinstance(event, Reply) for event in job.every_event)


def answer_of(run: Run | None) -> Answer | None:
    return run.ending if run and isinstance(run.ending, Answer) else None


def written_by(run: Run | None) -> str:
    """Return the model's final reply as it wrote it; empty if it gave none."""
    replies = [turn.said for turn in run.turns] if run and run.ending else []
    return next((said.text for said in reversed(replies) if said.usable and not said.calls), "")


def has_failed(run: Run | None) -> bool:
    """Whether a member failed, ran into a limit before it wrote anything, or could read nothing."""
    if not run or not (answer := answer_of(run)):
        return False
    return answer.status == "failed" or not (run.reuse or written_by(run)) or not (run.tools_worked or answer.sources)
