"""Makes one call and turns whatever comes of it, failure included, into an event."""

import asyncio
import logging
from collections.abc import Mapping
from dataclasses import dataclass

from pydantic_core import to_json

from threadcite.budget import MOST_IDENTICAL_CALLS, MOST_QUESTIONS, Budget
from threadcite.context import clip
from threadcite.events import Call, Observation, Question, Source
from threadcite.redaction import redact
from threadcite.thread import Run
from threadcite.toolkit import AskUser, Tool, ToolError

logger = logging.getLogger(__name__)

_MOST_STORED_CHARS = 200_000
_MOST_OPTIONS = 10


@dataclass
class Actor:
    tools: Mapping[str, Tool]
    run: Run
    budget: Budget
    tool_seconds: float

    async def perform(self, position: int, call: Call) -> Observation | Question:
        try:
            result = await self._call(call)
            if isinstance(result, AskUser):
                return self._question(position, result)
            return self._observation(position, result)
        except ToolError as error:
            problem = str(error)
        except TimeoutError:
            problem = f"{call.name} timed out."
        except Exception as error:
            logger.exception("The tool %s failed", call.name)
            problem = f"{call.name} failed: {type(error).__name__}: {error}"
        return self._observation(position, f"Error: {problem}", error=True)

    async def _call(self, call: Call) -> object:
        if call.name not in self.tools:
            raise ToolError(f"There is no tool {call.name}. The tools are: {', '.join(self.tools) or 'none'}.")
        if self.run.times_made(call) > MOST_IDENTICAL_CALLS:
            raise ToolError("This call was already made twice.")
        async with asyncio.timeout(min(self.tool_seconds, self.budget.remaining)):
            return await self.tools[call.name](call.arguments)

    def _question(self, position: int, ask: AskUser) -> Question:
        if not ask.question.strip():
            raise ToolError("The question is empty.")
        if sum(isinstance(event, Question) for event in self.run.events) >= MOST_QUESTIONS:
            raise ToolError("No more questions may be asked. Answer with what you know, and state your assumptions.")
        options = tuple(dict.fromkeys(" ".join(_kept(option).split()) for option in ask.options if option.strip()))
        if len(options) > _MOST_OPTIONS:
            raise ToolError(f"Offer at most {_MOST_OPTIONS} options.")
        text = _kept(ask.question)
        return Question(run=self.run.id, elapsed=self.budget.elapsed, call=position, text=text, options=options)

    def _observation(self, position: int, result: object, error: bool = False) -> Observation:
        parts = [result]
        if isinstance(result, list | tuple) and all(isinstance(part, str | Source) for part in result):
            parts = list(result)
        notes = [
            part if isinstance(part, str) else to_json(part, fallback=str).decode()
            for part in parts
            if not isinstance(part, Source)
        ]
        sources = [
            Source(title=_kept(part.title), url=_kept(part.url), text=_kept(part.text))
            for part in parts
            if isinstance(part, Source)
        ]
        return Observation(
            run=self.run.id,
            elapsed=self.budget.elapsed,
            call=position,
            text=_kept("\n".join(notes)),
            sources=tuple(sources),
            error=error,
        )


def _kept(text: str) -> str:
    return clip(redact(text), _MOST_STORED_CHARS)
