"""What the loops of one run have in common, be it one agent's or a research team's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from threadcite.log.thread import Thread
from threadcite.loop import prompts
from threadcite.loop.budget import Budget
from threadcite.loop.react import Loop
from threadcite.loop.tool_runner import ToolRunner
from threadcite.models.base import Model
from threadcite.toolkit import Caller, Tool, today_for
from threadcite.verify.verifier import Verifier


@dataclass(frozen=True)
class RunConfig:
    """The settings shared by every loop of one run."""

    caller: Caller
    instructions: str
    notes: Sequence[str]
    checks: bool
    condense: bool
    tool_seconds: float
    judge: Model | None = None

    @cached_property
    def today(self) -> str:
        return f"{today_for(self.caller):%A, %Y-%m-%d}"

    def loop(
        self, system: str, model: Model, tools: Mapping[str, Tool], thread: Thread, budget: Budget, preface: str = ""
    ) -> Loop:
        """Build the loop for the budget's run, with the instructions and notes added to `system`."""
        if self.instructions:
            system += prompts.INSTRUCTIONS.format(instructions=self.instructions)
        if self.notes:
            system += prompts.NOTES.format(notes="\n".join(f"- {note}" for note in self.notes))
        run = budget.run
        verifier = Verifier(thread, run, [self.today, self.instructions, *self.notes, preface], self.checks)
        condenser = model if self.condense else None
        tool_runner = ToolRunner(tools, thread, run, self.caller, budget, verifier, self.tool_seconds, condenser)
        judge = self.judge if self.checks else None
        return Loop(model, tool_runner, verifier, budget, thread, run, system, not self.caller.private, judge, preface)
