"""Runs the plan: each specialist starts the moment that what it depends on has finished."""

import asyncio
import logging
from collections.abc import Mapping
from dataclasses import dataclass, field

from threadcite.log.events import Answer
from threadcite.log.thread import Thread
from threadcite.loop.desk import Desk
from threadcite.models.base import Model
from threadcite.research import prompts
from threadcite.research.allowance import Allowance
from threadcite.research.assignments import for_specialist
from threadcite.research.branch import Branch, QuestionHeld
from threadcite.research.grants import granted
from threadcite.research.reuse import reused
from threadcite.research.standing import Standing, is_unplanned, standings
from threadcite.store import StoreError
from threadcite.text.phrases import phrase
from threadcite.toolkit import Tool

logger = logging.getLogger(__name__)

_REPLY_POLL_SECONDS = 0.25


@dataclass
class Team:
    desk: Desk
    model: Model
    tools: Mapping[str, Tool]
    thread: Thread
    allowance: Allowance
    _working: dict[str, asyncio.Task[None]] = field(default_factory=dict)
    _held: set[str] = field(default_factory=set)
    _turn_to_ask: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def work(self) -> None:
        """Until every sub-task is over, waits for the asker, or is beyond the budget."""
        job = self.allowance.job
        async with asyncio.TaskGroup() as group:
            while True:
                await self.thread.take_reply(job)
                if not job.question:
                    self._held.clear()
                for standing in standings(job):
                    if self._may_start(standing):
                        self._working[standing.task.id] = group.create_task(self._carry_out(standing))
                if not self._working:
                    return
                poll = _REPLY_POLL_SECONDS if job.question else None
                await asyncio.wait(self._working.values(), timeout=poll, return_when=asyncio.FIRST_COMPLETED)
                self._working = {name: task for name, task in self._working.items() if not task.done()}

    def _may_start(self, standing: Standing) -> bool:
        name = standing.task.id
        if name in self._working or name in self._held or len(self._working) >= self.allowance.limits.concurrency:
            return False
        if standing.state != "pending":
            return standing.state == "running"
        begun = self._working.keys() | {one.task.id for one in standings(standing.job) if one.run and not one.is_over}
        return all(one.is_over for one in _needed_by(standing)) and self.allowance.has_room(beside=len(begun))

    async def _carry_out(self, standing: Standing) -> None:
        job, task, needed = standing.job, standing.task, _needed_by(standing)
        briefing = [one.run for one in needed if one.run and one.state == "done"]
        branch = Branch(self.thread, job, standing.agent, briefing, is_unplanned(job), self._turn_to_ask)
        text = for_specialist(task, job, self.thread, [one.task for one in needed if one.state == "failed"])
        run = await branch.assign(text, self.allowance.clock.elapsed, *reused(task, text, job, self.thread))
        system = prompts.SPECIALIST.format(today=self.desk.today, role=f": {task.role}" if task.role else "")
        loop = self.desk.loop(system, self.model, granted(task, self.tools), branch, self.allowance.for_research(run))
        try:
            await loop.advance()
        except* QuestionHeld:
            self._held.add(task.id)
        except* StoreError:
            raise
        except* Exception:
            logger.exception("A specialist failed")
            await branch.append(
                Answer(run=job.id, status="failed", text=phrase("error.internal", run.opening.language))
            )


def _needed_by(standing: Standing) -> list[Standing]:
    return [one for one in standings(standing.job) if one.task.id in standing.task.depends_on]
