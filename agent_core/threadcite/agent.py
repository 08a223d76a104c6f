"""A model and its tools, ready to be asked."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from threadcite import prompts
from threadcite.action import Actor
from threadcite.budget import Budget
from threadcite.events import Reply, UserMessage, new_id
from threadcite.language import detect
from threadcite.models.base import Model, ModelError
from threadcite.phrases import phrase
from threadcite.react import Loop, failure
from threadcite.redaction import redact
from threadcite.result import Result
from threadcite.thread import Run, Thread
from threadcite.toolkit import Caller, Tool, ToolFunction, current_caller

MOST_MESSAGE_CHARS = 50_000


class Agent:
    def __init__(
        self,
        model: Model,
        tools: Iterable[ToolFunction | Tool] = (),
        *,
        instructions: str = "",
        max_steps: int = 10,
        timeout: float | None = None,
        tool_timeout: float = 30,
    ) -> None:
        """`timeout` is a run's limit in seconds; by default it is the one that suits the model."""
        self.model = model
        self.instructions = instructions
        self.max_steps = max_steps
        self.timeout = timeout
        self.tool_timeout = tool_timeout
        self.tools: dict[str, Tool] = {}
        for tool in (given if isinstance(given, Tool) else Tool(given) for given in tools):
            if self.tools.setdefault(tool.name, tool) is not tool:
                raise ValueError(f"Two tools are named {tool.name}.")

    async def ask(self, text: str, thread: Thread | None = None, *, caller: Caller | None = None) -> Result:
        """Answer one message. Pass the same `Thread` again to follow up, or to reply to a question."""
        if not text.strip():
            raise ValueError("The question is empty.")
        if len(text) > MOST_MESSAGE_CHARS:
            raise ValueError(phrase("too_long", "en", most=MOST_MESSAGE_CHARS))
        thread = thread or Thread()
        caller = caller or Caller()
        text = redact(text)
        event: Reply | UserMessage
        if questions := thread.questions_for(caller.person):
            asked = questions[-1]
            event = Reply(run=asked.run, author=caller.person, question=asked.id, call=asked.call, text=text)
        else:
            language = detect(text) or thread.language or caller.language
            event = UserMessage(run=new_id(), author=caller.person, text=text, language=language)
        await thread.append(event)
        run = thread.runs[event.run]
        await self.advance(thread, run, caller)
        return Result.of(run)

    async def advance(
        self, thread: Thread, run: Run, caller: Caller, notes: Sequence[str] = (), more_tools: Sequence[Tool] = ()
    ) -> None:
        """Take a run from wherever its log stands to its answer or its next question."""
        if not run.active:
            return
        try:
            await self.model.prepare()
        except ModelError as error:
            await thread.append(failure(run, error))
            return
        limits = self.model.limits
        budget = Budget(run, self.max_steps, self.timeout or limits.run_seconds)
        actor = Actor(self.tools | {tool.name: tool for tool in more_tools}, run, budget, self.tool_timeout)
        token = current_caller.set(replace(caller, language=run.opening.language, max_chars=limits.observation_chars))
        try:
            await Loop(self.model, actor, budget, thread, run, self._system(notes), not caller.private).advance()
        finally:
            current_caller.reset(token)

    def _system(self, notes: Sequence[str]) -> str:
        system = prompts.SYSTEM.format(today=f"{datetime.now().astimezone():%A, %Y-%m-%d}")
        if self.instructions:
            system += prompts.INSTRUCTIONS.format(instructions=self.instructions)
        if notes:
            system += prompts.NOTES.format(notes="\n".join(f"- {note}" for note in notes))
        return system
