"""Makes one tool call and records whatever comes of it, failure included."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from threadcite.common.redaction import redact
from threadcite.log.events import MAIN, Brief, Call, Intent, Question
from threadcite.log.result import literal
from threadcite.log.thread import Run, Thread
from threadcite.loop import prompts
from threadcite.loop.budget import MOST_IDENTICAL_CALLS, Budget
from threadcite.loop.tool_output import ToolOutput
from threadcite.models.base import Model
from threadcite.text.phrases import phrase
from threadcite.toolkit import AskUser, Caller, NoApproval, SearchFailed, StartResearch, Tool, ToolError, current_caller
from threadcite.verify.verifier import Verifier

logger = logging.getLogger(__name__)

_MOST_OPTIONS = 10


@dataclass
class ToolRunner:
    """Runs the tool calls of one agent, with their approvals, time limits and privacy."""

    tools: Mapping[str, Tool]
    thread: Thread
    run: Run
    caller: Caller
    budget: Budget
    verifier: Verifier
    tool_seconds: float
    condenser: Model | None

    async def perform(self, position: int, call: Call, links: frozenset[str]) -> Question | None:
        """Make a call and log its result, or return the question that the asker must answer first.

        `links` are the web addresses that the tool may open.
        """
        tool = self.tools.get(call.name)
        try:
            if not tool:
                raise ToolError(f"There is no tool {call.name}. The tools are: {', '.join(self.tools) or 'none'}.")
            if self.run.times_made(call) > MOST_IDENTICAL_CALLS:
                raise ToolError("This call was already made twice.")
            arguments = tool.validated(call.arguments)
            current_caller.set(replace(self.caller, question=self._asked, links=links))
            if tool.traits.side_effects:
                approved = position in self.run.turns[-1].approved
                if not approved and (question := await self._approval(position, tool, arguments)):
                    return question
                await self.thread.append(Intent(run=self.run.id, elapsed=self.budget.elapsed, call=position))
            elif tool.traits.remote and self.run.turns[-1].said.scopes and position not in self.run.turns[-1].approved:
                if self.run.agent != MAIN or not self.caller.attended:
                    raise ToolError(prompts.NOBODY_TO_APPROVE.format(tool=call.name))
                return await self._approval(position, tool, arguments)
            outcome = await self._call(tool, call)
            if tool.traits.private and not isinstance(outcome, ToolOutput):
                raise ToolError(f"{call.name} ran, but a private tool cannot return a question.")
            if isinstance(outcome, AskUser):
                return self._question(position, outcome)
            if isinstance(outcome, StartResearch):
                await self._start_research(position, outcome)
                return None
            output = await (self._send_privately(outcome) if tool.traits.private else self._fit(outcome))
        except ToolError as error:
            output = ToolOutput.failure(str(error))
        observation, contents = output.as_event(self.run.id, position, self.budget.elapsed)
        await self.thread.append(observation, contents=contents)
        return None

    async def _call(self, tool: Tool, call: Call) -> ToolOutput | AskUser | StartResearch:
        # An approved call is not cut short to save the run's time.
        seconds = self.tool_seconds if tool.traits.side_effects else min(self.tool_seconds, self.budget.remaining)
        try:
            async with _as_tool_errors(tool, seconds, may_take_effect=tool.traits.side_effects):
                result = await tool(call.arguments)
                return result if isinstance(result, AskUser | StartResearch) else ToolOutput.of(result)
        except SearchFailed as error:
            warning = "⚠️ " + literal(phrase("search_failed", self.run.language))
            return replace(ToolOutput.failure(str(error)), for_reader=(warning,))
        except ToolError as error:
            return ToolOutput.failure(str(error))

    @property
    def _asked(self) -> str:
        return "\n".join(said.text for said in self.run.spoken)

    async def _fit(self, output: ToolOutput) -> ToolOutput:
        """Cut a result to the size that the model is shown, and condense it if that is switched on."""
        output = await output.cut(self._asked, self.caller.max_chars)
        if self.condenser:
            return await output.condensed(self.condenser, self._asked, self.budget.remaining / 2)
        return output

    async def _send_privately(self, output: ToolOutput) -> ToolOutput:
        """Send a private result to the asker, and return what the model may know of it.

        The model learns whether the call worked even if the result cannot be delivered, or it might call again.
        """
        told = ToolOutput.failure(prompts.PRIVATE_FAILURE) if output.error else ToolOutput(prompts.PRIVATE_SUCCESS)
        only_files = output.attachments and not (output.text or output.sources)
        if not (only_files or await self.thread.tell_privately(output.markdown)):
            key = "not_reached_privately"
        elif not all([await self.thread.send_privately(file) for file in output.attachments]):
            key = "file.not_sent_privately"
        else:
            return replace(told, text=f"{told.text} {prompts.SENT_PRIVATELY}")
        apology = "⚠️ " + literal(phrase(key, self.run.language))
        return replace(told, text=f"{told.text} {prompts.NOT_SENT_PRIVATELY}", for_reader=(apology,))

    async def _start_research(self, position: int, order: StartResearch) -> None:
        if self.run.agent != MAIN:
            raise ToolError("A specialist cannot start research of its own.")
        observation, _ = ToolOutput(prompts.HANDED_OVER).as_event(self.run.id, position, self.budget.elapsed)
        brief = Brief(run=self.run.id, task=redact(order.task), as_word=order.as_word)
        if order.revises and (report := self.thread.report) and (earlier := report.brief):
            fields = {"task": earlier.task, "changes": brief.task, "version": earlier.version + 1}
            brief = brief.model_copy(update=fields)
        await self.thread.append(observation, brief)

    async def _approval(self, position: int, tool: Tool, arguments: Mapping[str, object]) -> Question | None:
        """Return the question that asks for approval of a call, or one that the tool needs answered before that.

        None if the tool says that this call needs no approval.
        """
        language = self.run.language
        again = position in self.run.turns[-1].attempted
        asking = phrase("approval.again" if again else "approval", language, tool=tool.name)
        if tool.traits.remote and self.run.turns[-1].said.scopes:
            asking = f"{phrase('approval.remote', language)} {asking}"
        if not tool.traits.confirm:
            text = f"{asking}\n\n```json\n{json.dumps(arguments, ensure_ascii=False, indent=2, default=str)}\n```"
        else:
            async with _as_tool_errors(tool, self.tool_seconds, may_take_effect=False):
                worded = await tool.traits.confirm(**arguments)
            if isinstance(worded, NoApproval):
                return None
            if isinstance(worded, AskUser):
                return self._question(position, worded)
            text = f"{asking}\n\n{worded}" if again else worded
        options = phrase("approve", language), phrase("decline", language)
        repeated = position in self.run.turns[-1].unclear
        return Question(
            run=self.run.id,
            elapsed=self.budget.elapsed,
            call=position,
            text=f"{phrase('approval.unclear', language)}\n\n{text}" if repeated else text,
            options=options,
            approval=True,
            repeated=repeated,
        )

    def _question(self, position: int, ask: AskUser) -> Question:
        """Turn a tool's `AskUser` into a question, or raise `ToolError` if it may not be asked."""
        if not ask.question.strip():
            raise ToolError("The question is empty.")
        if not (self.caller.attended and self.budget.may_ask):
            raise ToolError("No more questions may be asked. Answer with what you know, and state your assumptions.")
        text, *choices = map(self.verifier.question, (ask.question, *ask.options))
        options = tuple(dict.fromkeys(" ".join(choice.split()) for choice in choices if choice.strip()))
        if len(options) > _MOST_OPTIONS:
            raise ToolError(f"Offer at most {_MOST_OPTIONS} options.")
        return Question(run=self.run.id, elapsed=self.budget.elapsed, call=position, text=text, options=options)


@asynccontextmanager
async def _as_tool_errors(tool: Tool, seconds: float, may_take_effect: bool) -> AsyncIterator[None]:
    """Limit the time of a tool's own code, and turn whatever goes wrong in it into a `ToolError`."""
    try:
        async with asyncio.timeout(seconds):
            yield
    except ToolError:
        raise
    except TimeoutError:
        unknown = " It may have taken effect all the same." if may_take_effect else ""
        raise ToolError(f"{tool.name} timed out.{unknown}") from None
    except Exception as error:
        logger.error("The tool %s failed", tool.name, exc_info=not tool.traits.private)
        raise ToolError(f"{tool.name} failed: {type(error).__name__}: {error}") from None
