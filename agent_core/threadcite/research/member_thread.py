"""One team member's view of the thread, so that the ordinary loop can run under that member's name."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from threadcite.log.events import Event, File, Observation, Question, Reply, Source, UserMessage
from threadcite.log.thread import Run, Thread
from threadcite.research import prompts


class QuestionHeld(Exception):
    """A specialist may not ask yet, as another's question is open. Its call is made again after that reply."""


@dataclass(eq=False)
class MemberThread(Thread):
    """The thread as one team member sees it. What it appends goes to the parent thread, under the member's name."""

    parent: Thread
    job: Run
    agent: str
    findings: Sequence[Run] = ()
    """The runs whose findings this member is given."""
    sees_conversation: bool = False
    """Whether it is also shown the thread's earlier runs, and the asker's photos."""
    turn_to_ask: asyncio.Lock | None = None
    """Shared by the specialists, who work side by side but may ask only one question at a time."""

    shows_drafts = False

    def __post_init__(self) -> None:
        super().__init__()
        self.events, self.runs, self.files = self.parent.events, self.parent.runs, self.parent.files
        self.scopes = self.parent.scopes
        self.summary = self.parent.summary if self.sees_conversation else None

    async def assign(self, text: str, elapsed: float, *done: Event) -> Run:
        """Return the member's run. If it has not begun, begin it with this text and any events in `done`."""
        if self.agent not in self.job.team:
            language = self.job.language
            await self.append(UserMessage(run=self.job.id, elapsed=elapsed, text=text, language=language), *done)
        return self.job.team[self.agent]

    @property
    def finished(self) -> list[Run]:
        return self.parent.finished if self.sees_conversation else []

    @property
    def briefing(self) -> Sequence[Run]:
        return self.findings

    def media(self, run: Run) -> list[File]:
        return self.job.media if self.sees_conversation and run.id == self.job.id else run.media

    def readings(self, source: Source, run: Run) -> list[Source]:
        return self.parent.readings(source, self.job)

    async def load(self, file: File) -> bytes:
        return await self.parent.load(file)

    async def append(self, *events: Event, contents: Mapping[str, bytes] | None = None) -> None:
        own = [event.model_copy(update={"agent": self.agent, "run": self.job.id}) for event in events]
        if self.turn_to_ask and isinstance(question := own[0], Question):
            async with self.turn_to_ask:
                if self.job.question:
                    raise QuestionHeld
                await self.parent.append(
                    self._replies_to_others(question) or question.model_copy(update={"aside": True})
                )
        else:
            await self.parent.append(*own, contents=contents)

    def _replies_to_others(self, question: Question) -> Observation | None:
        """Return the replies to other specialists that this one has not seen, as the result of its own question.

        Specialists tend to have the same doubt, and the asker should not be asked twice.
        """
        me = self.job.team[self.agent]
        siblings = [event for run in self.job.team.values() if run is not me for event in run.events]
        asked = {event.id: event.text for event in siblings if isinstance(event, Question) and event.aside}
        replies = (event for event in siblings if isinstance(event, Reply) and event.question in asked)
        news = (prompts.MEANWHILE.format(question=asked[reply.question], reply=reply.text) for reply in replies)
        known = "\n".join(event.text for event in me.events if isinstance(event, Observation))
        if not (text := "\n".join(item for item in news if item not in known)):
            return None
        # It is marked as an error so that the checks do not take the model's own question for evidence.
        return Observation(
            run=question.run, agent=self.agent, elapsed=question.elapsed, call=question.call, text=text, error=True
        )
