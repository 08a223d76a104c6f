"""Puts one question to the agent, or to the model alone."""

import json
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from threadcite.agent import Agent
from threadcite.common.redaction import redact
from threadcite.log.events import Completion, Observation, Record, Usage
from threadcite.log.result import Result
from threadcite.log.thread import Thread
from threadcite.models.base import Limits, Model, ModelError, OnDraft, Prompt, Said, ignore_draft
from threadcite.toolkit import Caller
from threadcite_bots.evaluation.questions import EvalQuestion
from threadcite_bots.evaluation.scores import confirmed

Side = Literal["agent", "baseline"]
SIDES: tuple[Side, ...] = ("agent", "baseline")

SHORT_ANSWER = "\nDo not write a sentence. Short answer, in one to four words:"
# Not the agent's own prompt, which would have a model with no tools say that it found nothing.
FROM_MEMORY = "Answer from what you know. If you are not sure, give your best guess."

_NOT_OUTAGES = ("blocked", "too_long")  # Asking again would end the same way.


class ToolStep(Record):
    call: str
    sources: tuple[str, ...] = ()
    error: str = ""


class Attempt(Record):
    """A line of the results file."""

    number: int
    side: Side
    question: str
    accepted: tuple[str, ...]
    answer: str
    status: Literal["answered", "asked", "partial", "failed", "outage"]
    """`outage` says nothing about the model's answers, so it is not scored, and is tried again."""
    reason: str = ""
    """Why there is no answer."""
    citations: tuple[bool, ...] = ()
    figures: tuple[bool, ...] = ()
    steps: tuple[ToolStep, ...] = ()
    usage: Usage
    seconds: float


class OutageRecorder(Model):
    """Notes an outage, which a result shows only as a sentence for the reader, or not at all if a draft stood in."""

    def __init__(self, model: Model) -> None:
        self.name = model.name
        self.outage: ModelError | None = None
        self._model = model

    @property
    def limits(self) -> Limits:
        return self._model.limits

    async def generate(self, prompt: Prompt, on_draft: OnDraft = ignore_draft) -> Completion:
        try:
            return await self._model.generate(prompt, on_draft)
        except ModelError as error:
            if error.kind not in _NOT_OUTAGES:
                self.outage = error
            raise

    async def prepare(self) -> None:
        await self._model.prepare()

    async def aclose(self) -> None:
        await self._model.aclose()


@dataclass
class QuestionRunner:
    agent: Agent
    model: OutageRecorder

    async def attempt(self, question: EvalQuestion, side: Side) -> Attempt:
        self.model.outage = None
        thread, text, began = Thread(), question.text + SHORT_ANSWER, time.monotonic()
        if side == "agent":
            result = await self.agent.ask(text, thread, caller=Caller(attended=False))
        else:
            result = await self._ask_model_alone(text)
        seconds = time.monotonic() - began
        answered = result.status in ("answered", "partial") and not self.model.outage
        checked = answered and side == "agent" and self.agent.checks
        citations, figures = confirmed(result) if checked else ([], [])
        return Attempt(
            number=question.number,
            side=side,
            question=question.text,
            accepted=question.answers,
            answer=result.text if answered else "",
            status="outage" if self.model.outage else result.status,
            reason="" if answered else str(self.model.outage or result.text),
            citations=tuple(citations),
            figures=tuple(figures),
            steps=tuple(_steps(thread)),
            usage=result.usage,
            seconds=round(seconds, 2),
        )

    async def _ask_model_alone(self, text: str) -> Result:
        try:
            reply = await self.model.generate(Prompt(FROM_MEMORY, [Said("user", redact(text))]))
        except ModelError as error:
            return Result(str(error), "failed")
        return Result(redact(reply.text.strip()), "answered" if reply.text.strip() else "failed", usage=reply.usage)


def _steps(thread: Thread) -> Iterator[ToolStep]:
    for turn in (turn for run in thread.runs.values() for turn in run.turns):
        for position, result in sorted(turn.results.items()):
            if isinstance(result, Observation):
                call = turn.said.calls[position]
                yield ToolStep(
                    call=f"{call.name} {json.dumps(call.arguments, ensure_ascii=False)}",
                    sources=tuple(source.title for source in result.sources),
                    error=result.text if result.error else "",
                )
