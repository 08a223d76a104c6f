"""The limits that make every run end."""

import time
from dataclasses import dataclass

from threadcite.events import Limit
from threadcite.thread import Run

MOST_IDENTICAL_CALLS = 2
MOST_QUESTIONS = 3
_LEAST_CLOSING_SECONDS = 5


@dataclass
class Budget:
    """One run's steps and time. The clock goes on from the log, so pauses and downtime cost nothing."""

    run: Run
    steps: int
    seconds: float

    def __post_init__(self) -> None:
        self._began = time.monotonic() - self.run.elapsed

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._began

    @property
    def remaining(self) -> float:
        return self.seconds - self.elapsed

    @property
    def closing_seconds(self) -> float:
        """The extra time for the best answer so far, once a limit is reached."""
        return max(self.remaining, self.seconds / 4, _LEAST_CLOSING_SECONDS)

    @property
    def reached(self) -> Limit | None:
        calls = (call for turn in self.run.turns for call in turn.said.calls)
        if any(self.run.times_made(call) > MOST_IDENTICAL_CALLS for call in calls):
            return "repeats"
        if self.remaining <= 0:
            return "time"
        if sum(turn.said.usable for turn in self.run.turns) >= self.steps:
            return "steps"
        return None
