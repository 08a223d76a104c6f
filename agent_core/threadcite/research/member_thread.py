"""One team member's view of the thread, so that the ordinary loop can run under that member's name."""

import asyncio
from collections.abc import Mapping, Sequence

from threadcite.log.events import Event, File, Observation, Question, Reply, Source, UserMessage
from threadcite.log.thread import Run, Thread
from threadcite.research import prompts


class QuestionHeld(Exception):
    """The asker has one question at a time. This one's call stays open, and is made again after the reply."""


class MemberThread(Thread):
    shows_drafts = False

    def __init__(
        self,
        parent: Thread,
        job: Run,
        agent: str,
        briefing: Sequence[Run] = (),
        sees_conversation: bool = False,
        turn_to_ask: asyncio.Lock | None = None,
    ) -> None:
        """`turn_to_ask` is shared by those who work side by side."""
        super().__init__()
        self.events, self.runs, self.files = parent.events, parent.runs, parent.files
        self.summary = parent.summary if sees_conversation else None
        self._parent = parent
        self._job = job
        self._agent = agent
        self._briefing = briefing
        self._sees_conversation = sees_conversation
        self._turn_to_ask = turn_to_ask

    async def assign(self, text: str, elapsed: float, *done: Event) -> Run:
        """The member's run, which begins with this text unless it has begun."""
        if self._agent not in self._job.team:
            language = self._job.first_message.language
            await self.append(UserMessage(run=self._job.id, elapsed=elapsed, text=text, language=language), *done)
        return self._job.team[self._agent]

    @property
    def finished(self) -> list[Run]:
        return self._parent.finished if self._sees_conversation else []

    @property
    def briefing(self) -> Sequence[Run]:
        return self._briefing

    def media(self, run: Run) -> list[File]:
        return self._job.media if self._sees_conversation and run.id == self._job.id else run.media

    def readings(self, source: Source, run: Run) -> list[Source]:
        return self._parent.readings(source, self._job)

    async def load(self, file: File) -> bytes:
        return await self._parent.load(file)

    async def append(self, *events: Event, contents: Mapping[str, bytes] | None = None) -> None:
        own = [event.model_copy(update={"agent": self._agent, "run": self._job.id}) for event in events]
        if self._turn_to_ask and isinstance(question := own[0], Question):
            async with self._turn_to_ask:
                if self._job.question:
                    raise QuestionHeld
                await self._parent.append(
                    self._replies_to_others(question) or question.model_copy(update={"aside": True})
                )
        else:
            await self._parent.append(*own, contents=contents)

    def _replies_to_others(self, question: Question) -> Observation | None:
        """Siblings tend to have the same doubt, so each is first told what the others have learnt."""
        me = self._job.team[self._agent]
        siblings = [event for run in self._job.team.values() if run is not me for event in run.events]
        asked = {event.id: event.text for event in siblings if isinstance(event, Question) and event.aside}
        replies = (event for event in siblings if isinstance(event, Reply) and event.question in asked)
        news = (prompts.MEANWHILE.format(question=asked[reply.question], reply=reply.text) for reply in replies)
        known = "\n".join(event.text for event in me.events if isinstance(event, Observation))
        if not (text := "\n".join(item for item in news if item not in known)):
            return None
        # As an error it is evidence of nothing, which matters since it repeats a model's question.
        return Observation(
            run=question.run, agent=self._agent, elapsed=question.elapsed, call=question.call, text=text, error=True
        )
