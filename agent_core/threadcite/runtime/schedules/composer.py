"""One run of a digest: what the model is told, what is posted, and what is then remembered."""

from dataclasses import dataclass, replace
from typing import Self

from threadcite.inbox.messages import DigestRun
from threadcite.log.events import Summary
from threadcite.log.result import Result, literal
from threadcite.log.thread import Run
from threadcite.loop import prompts
from threadcite.loop.context import history_chars
from threadcite.models.base import Limits
from threadcite.runtime.schedules.news import NOTHING_NEW, news, statements
from threadcite.store import Change, Scheduled, Store
from threadcite.text.clipping import share_out
from threadcite.text.phrases import phrase

MOST_MISSES = 3
"""A digest that cannot be delivered so many times in a row is cancelled: the bot has been blocked or removed."""

_POSTED_LINES_IN_PROMPT = 60


@dataclass
class DigestComposer:
    scheduled: Scheduled
    by_hand: bool
    told: list[str]
    """What each earlier run had to say, a statement to a line; the latest first."""
    _to_remember: list[str] | None = None
    _run_to_exclude: str = ""

    @classmethod
    async def of(cls, run: DigestRun, store: Store) -> Self | None:
        """Nothing if it has been cancelled meanwhile."""
        scheduled = await store.digests.get(run.id)
        return cls(scheduled, run.by_hand, await store.digests.told(run.id)) if scheduled else None

    def instructions(self, limits: Limits) -> str:
        if not self.scheduled.last:
            return prompts.FIRST_DIGEST.format(nothing=NOTHING_NEW)
        lines = list(dict.fromkeys(line for said in self.told for line in said.splitlines()))[:_POSTED_LINES_IN_PROMPT]
        told = "\n".join(f"- {line}" for line in share_out(lines, history_chars(limits) // 2))
        last = self.scheduled.digest.schedule.shown(self.scheduled.last)
        return prompts.LATER_DIGEST.format(last=last, told=told or "(nothing)", nothing=NOTHING_NEW)

    def compose(self, result: Result, run: Run | None) -> Result | None:
        """There is no run if a cap was reached."""
        digest = self.scheduled.digest
        if result.status == "failed" or not run:
            return self._failure(result.text)
        if not run.tools_worked:
            return self._failure(phrase("digest.unreachable", digest.language))
        # Only against the latest, since what was closed, and then open, may be closed again.
        fresh = news(result, self.told[0].splitlines() if self.told else ())
        if result.status == "partial" and not (fresh and fresh.sources):
            return self._failure(result.notices[0])
        self._to_remember = ["\n".join(statements(result))] if fresh else []
        # The conversation's summary would be set aside with the run that made it.
        self._run_to_exclude = "" if fresh or any(isinstance(event, Summary) for event in run.events) else run.id
        if not fresh and (digest.always or self.by_hand):
            fresh = Result(phrase("digest.nothing_new", digest.language))
        return fresh and self._headed(fresh)

    def close(self, change: Change, thread: str, began: float, delivered: bool) -> None:
        """In the transaction that ends the work, so that news is never remembered without having been posted."""
        digest = self.scheduled.digest
        if self._run_to_exclude:
            change.events.exclude_run(self._run_to_exclude)
        if not delivered:
            change.digests.record_miss(digest.id, MOST_MISSES)
        elif self._to_remember is not None:
            change.digests.record_post(digest.id, thread, began, self._to_remember)

    def _failure(self, reason: str) -> Result:
        return self._headed(Result(literal(phrase("digest.failed", self.scheduled.digest.language, reason=reason))))

    def _headed(self, result: Result) -> Result:
        digest = self.scheduled.digest
        heading = phrase("digest.heading", digest.language, question=literal(digest.question))
        return replace(result, text=f"**{heading}**\n\n{result.text}", language=digest.language, unhurried=True)
