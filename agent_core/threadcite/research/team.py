"""Runs the plan: each specialist starts the moment that what it depends on has finished."""

import asyncio
import logging
from collections.abc import Mapping
from dataclasses import dataclass, field

from threadcite.log.events import Answer
from threadcite.log.thread import Thread
from threadcite.loop.run_config import RunConfig
from threadcite.models.base import Model
from threadcite.research import prompts
from threadcite.research.assignments import for_specialist
from threadcite.research.job_budget import JobBudget
from threadcite.research.member_thread import MemberThread, QuestionHeld
from threadcite.research.reuse import reuse_events
from threadcite.research.specialist_tools import tools_for_task
from threadcite.research.status import SubTaskStatus, is_unplanned, statuses
from threadcite.store import StoreError
from threadcite.text.phrases import phrase
from threadcite.toolkit import Tool

logger = logging.getLogger(__name__)

_REPLY_POLL_SECONDS = 0.25


@dataclass
class Team:
    """Runs the specialists of one job side by side, within the job's budget."""

    config: RunConfig
    model: Model
    tools: Mapping[str, Tool]
    thread: Thread
    job_budget: JobBudget
    _working: dict[str, asyncio.Task[None]] = field(default_factory=dict)
    """The running specialists, by sub-task id."""
    _held: set[str] = field(default_factory=set)
    """The sub-tasks whose question must wait for the reply to another's."""
    _turn_to_ask: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def work(self) -> None:
        """Work until every sub-task is over, waits for the asker, or is beyond the budget."""
        job = self.job_budget.job
        async with asyncio.TaskGroup() as group:
            while True:
                await self.thread.take_reply(job)
                if not job.question:
                    self._held.clear()
                for status in statuses(job):
                    if self._may_start(status):
                        self._working[status.task.id] = group.create_task(self._run_specialist(status))
                if not self._working:
                    return
                poll = _REPLY_POLL_SECONDS if job.question else None
                await asyncio.wait(self._working.values(), timeout=poll, return_when=asyncio.FIRST_COMPLETED)
                self._working = {name: task for name, task in self._working.items() if not task.done()}

    def _may_start(self, status: SubTaskStatus) -> bool:
        name = status.task.id
        if name in self._working or name in self._held or len(self._working) >= self.job_budget.limits.concurrency:
            return False
        if status.state != "pending":
            return status.state == "running"
        begun = self._working.keys() | {one.task.id for one in statuses(status.job) if one.run and not one.is_over}
        return all(one.is_over for one in _needed_by(status)) and self.job_budget.has_room(beside=len(begun))

    async def _run_specialist(self, status: SubTaskStatus) -> None:
        """Run one sub-task. An unexpected error fails it alone, and the others go on."""
        job, task, needed = status.job, status.task, _needed_by(status)
        briefing = [one.run for one in needed if one.run and one.state == "done"]
        view = MemberThread(self.thread, job, status.agent, briefing, is_unplanned(job), self._turn_to_ask)
        text = for_specialist(task, job, self.thread, [one.task for one in needed if one.state == "failed"])
        run = await view.assign(text, self.job_budget.clock.elapsed, *reuse_events(task, text, job, self.thread))
        system = prompts.SPECIALIST.format(today=self.config.today, role=f": {task.role}" if task.role else "")
        tools, budget = tools_for_task(task, self.tools), self.job_budget.for_research(run)
        loop = self.config.loop(system, self.model, tools, view, budget)
        try:
            await loop.advance()
        except* QuestionHeld:
            self._held.add(task.id)
        except* StoreError:
            raise
        except* Exception:
            logger.exception("A specialist failed")
            await view.append(Answer(run=job.id, status="failed", text=phrase("error.internal", run.language)))


def _needed_by(status: SubTaskStatus) -> list[SubTaskStatus]:
    return [one for one in statuses(status.job) if one.task.id in status.task.depends_on]
