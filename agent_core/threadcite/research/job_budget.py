"""One budget for a whole job, with enough held back to write and check its report."""

from dataclasses import dataclass

from threadcite.log.events import Limit
from threadcite.log.thread import Run
from threadcite.loop.budget import MOST_QUESTIONS, Budget, questions_asked
from threadcite.research.status import CHECKER, WRITER, statuses

_CALLS_FOR_THE_REPORT = 3  # A draft, its correction, and the pass over its citations.
_CALLS_FOR_A_TASK = 2  # The least of any use: a look-up, and the findings.
_MOST_CALCULATING_TURNS = 2
_FOR_RESEARCH = 0.65
_FOR_WRITING = 0.9
_FOR_CLOSING = 0.05
_RUNS_IN_A_JOB = 7.5


@dataclass(frozen=True, kw_only=True)
class ResearchLimits:
    """What one research job may spend."""

    calls: int = 80
    tokens: int = 1_000_000
    seconds: float | None = None
    """By default 900, and longer for a slow model."""
    tasks: int = 8
    """In the plan. The review may add half as many."""
    concurrency: int = 6

    def __post_init__(self) -> None:
        if min(self.calls, self.tokens, self.tasks, self.concurrency) < 1 or (self.seconds or 1) <= 0:
            raise ValueError("Each limit on research must be above zero.")


class JobBudget:
    """Shares a job's calls, tokens and time among the members of its team."""

    def __init__(self, ordinary: Budget, limits: ResearchLimits, run_seconds: float) -> None:
        """`ordinary` is what one agent gets, and `run_seconds` the time that suits the model."""
        self.job = ordinary.run
        self.limits = limits
        self.seconds = limits.seconds or _RUNS_IN_A_JOB * run_seconds
        self.clock = ordinary.clock
        self._ordinary = ordinary

    def for_research(self, run: Run) -> Budget:
        seconds = min(self.clock.elapsed + self._ordinary.seconds, self.seconds * _FOR_RESEARCH)
        return _MemberBudget(run, self._ordinary.steps, seconds, self.clock, self, researching=True)

    def for_writing(self, run: Run) -> Budget:
        steps = _CALLS_FOR_THE_REPORT - 1 + self.writer_calls
        return _MemberBudget(run, steps, self.seconds * _FOR_WRITING, self.clock, self)

    @property
    def writer_calls(self) -> int:
        """How many turns the writer may spend on calculating. One more is kept for a writer that overruns them."""
        for_report = sum(run.usage.model_calls for name, run in self.job.team.items() if name in (WRITER, CHECKER))
        spare = self.limits.calls - (self.job.usage.model_calls - for_report) - _CALLS_FOR_THE_REPORT
        return max(min(spare - 1, _MOST_CALCULATING_TURNS), 0)

    def for_checking(self, run: Run) -> Budget:
        return _MemberBudget(run, 1, self.seconds, self.clock, self)

    def has_room(self, beside: int = 0) -> bool:
        """Whether one more look-up can be made and written up, while `beside` other specialists do the same."""
        usage = self.job.usage
        return (
            self.limits.calls - usage.model_calls - _CALLS_FOR_THE_REPORT >= _CALLS_FOR_A_TASK * (beside + 1)
            and usage.input_tokens + usage.output_tokens < self.limits.tokens * _FOR_RESEARCH
            and self.clock.elapsed < self.seconds * _FOR_RESEARCH
        )


@dataclass
class _MemberBudget(Budget):
    """One team member's budget, which also ends when the job's runs low."""

    job_budget: JobBudget
    researching: bool = False

    @property
    def closing_seconds(self) -> float:
        return self.job_budget.seconds * _FOR_CLOSING

    @property
    def reached(self) -> Limit | None:
        if limit := super().reached:
            return limit
        # Room for the first step was found before the start. Further ones must leave enough for all the others.
        others = sum(not one.is_over and one.run is not self.run for one in statuses(self.job_budget.job))
        return "budget" if self.researching and self.run.turns and not self.job_budget.has_room(others) else None

    @property
    def may_ask(self) -> bool:
        return questions_asked(self.job_budget.job) < MOST_QUESTIONS
