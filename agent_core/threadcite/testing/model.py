"""A model that says what it is told to."""

import inspect
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from threadcite.log.events import Call, Completion
from threadcite.models.base import Limits, Model, OnDraft, Prompt, Step, ignore_draft

Scripted = str | Call | list[Call] | Completion | Exception


def call(tool: str, /, **arguments: Any) -> Call:
    """Return a call of a tool, for a `ScriptedModel` to make."""
    return Call(name=tool, arguments=arguments)


class ScriptedModel(Model):
    """Gives its replies in order: an answer, one or more calls, an error to raise, or a function of the prompt."""

    name = "scripted"
    prompts: list[Prompt]

    def __init__(
        self,
        replies: Iterable[Scripted | Callable[[Prompt], Scripted | Awaitable[Scripted]]],
        limits: Limits | None = None,
    ) -> None:
        self._replies = iter(replies)
        self._limits = limits or Limits()
        self.prompts = []

    @property
    def limits(self) -> Limits:
        return self._limits

    @property
    def observations(self) -> list[str]:
        """What the tools returned, as the latest prompt shows it."""
        steps = (message for message in self.prompts[-1].messages if isinstance(message, Step))
        return [result.text for step in steps for result in step.results]

    async def generate(self, prompt: Prompt, on_draft: OnDraft = ignore_draft) -> Completion:
        self.prompts.append(prompt)
        entry = next(self._replies, AssertionError("The script has no more replies."))
        given = entry(prompt) if callable(entry) else entry
        match await given if inspect.isawaitable(given) else given:
            case Exception() as error:
                raise error
            case str() as text:
                on_draft(text)
                return Completion(text=text, model=self.name)
            case Call() as one:
                return Completion(calls=(one,), model=self.name)
            case list() as several:
                return Completion(calls=tuple(several), model=self.name)
            case completion:
                return completion
