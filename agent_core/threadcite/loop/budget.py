"""The limits that make every run end."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from threadcite.log.events import Limit, Question
from threadcite.log.thread import Run

MOST_CALLS_IN_A_TURN = 20
MOST_IDENTICAL_CALLS = 2
MOST_QUESTIONS = 3
_LEAST_CLOSING_SECONDS = 5


class Clock:
    """Measures a run's working time. It resumes from the log, so pauses and downtime do not count."""

    def __init__(self, run: Run) -> None:
        self._began = time.monotonic() - run.elapsed
        self._paused_until = 0.0
        self._timeouts: set[asyncio.Timeout] = set()

    @property
    def elapsed(self) -> float:
        return self._now - self._began

    def discount(self, seconds: float) -> None:
        """Take off the clock time that was spent waiting for other runs."""
        self._began += seconds

    def pause_until(self, moment: float) -> None:
        """Stop the clock until a moment of `time.monotonic`, and postpone its timeouts by as much."""
        if (more := moment - self._now) > 0:
            self._began += more
            self._paused_until = moment
            for timeout in self._timeouts:
                if (when := timeout.when()) and not timeout.expired():
                    timeout.reschedule(when + more)

    @asynccontextmanager
    async def timeout(self, seconds: float) -> AsyncIterator[None]:
        """Like `asyncio.timeout`, but in this clock's time."""
        async with asyncio.timeout(seconds + self._now - time.monotonic()) as timeout:
            self._timeouts.add(timeout)
            try:
                yield
            finally:
                self._timeouts.remove(timeout)

    @property
    def _now(self) -> float:
        return max(time.monotonic(), self._paused_until)


@dataclass
class Budget:
    """The steps and time that one loop may use."""

    run: Run
    steps: int
    seconds: float
    clock: Clock

    @property
    def elapsed(self) -> float:
        return self.clock.elapsed

    @property
    def remaining(self) -> float:
        return self.seconds - self.elapsed

    @property
    def closing_seconds(self) -> float:
        """The time allowed for a last answer, once a limit is reached."""
        return max(self.remaining, self.seconds / 4, _LEAST_CLOSING_SECONDS)

    @property
    def reached(self) -> Limit | None:
        """The limit that the run has reached, if any."""
        calls = (call for turn in self.run.turns for call in turn.said.calls)
        if any(self.run.times_made(call) > MOST_IDENTICAL_CALLS for call in calls):
            return "repeats"
        if self.remaining <= 0:
            return "time"
        if sum(turn.said.usable for turn in self.run.turns) >= self.steps:
            return "steps"
        return None

    @property
    def may_ask(self) -> bool:
        return questions_asked(self.run) < MOST_QUESTIONS


def questions_asked(run: Run) -> int:
    """Count the questions of a run and its team, apart from requests for approval."""
    return sum(isinstance(event, Question) and not event.approval for event in run.every_event)
