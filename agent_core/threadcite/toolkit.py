"""A tool is a typed async function with a docstring. This module derives its schema and runs it."""

import inspect
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextvars import ContextVar
from copy import copy
from dataclasses import KW_ONLY, dataclass, field
from datetime import UTC, date, datetime
from typing import Any, TypeVar, get_type_hints
from zoneinfo import ZoneInfo

import docstring_parser
from pydantic import ConfigDict, ValidationError, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from threadcite.log.events import File, Person
from threadcite.log.thread import Thread
from threadcite.log.viewers import Viewers

logger = logging.getLogger(__name__)

ToolFunction = Callable[..., Awaitable[Any]]
Confirm = Callable[..., Awaitable["str | AskUser | NoApproval"]]
F = TypeVar("F", bound=ToolFunction)


class ToolError(Exception):
    """A failure whose message tells the model what went wrong and what to try instead."""


class SearchFailed(ToolError):
    """A web search that did not work. The reader is told too, since the answer may miss what it would have found."""


@dataclass(frozen=True)
class AskUser:
    """Return this from a tool to pause the run. The asker's reply becomes the call's result."""

    question: str
    options: Sequence[str] = ()


class NoApproval:
    """Returned by a `confirm` for a call that needs no approval. Such a call must be harmless to make twice."""


@dataclass(frozen=True)
class StartResearch:
    """Return this from a tool to hand the run to a research team, whose report becomes the answer."""

    task: str
    revises: bool = False
    """The task is a change to the thread's report."""
    as_word: bool = False


@dataclass(frozen=True)
class ForReader:
    """Return this from a tool for one line of Markdown under the answer. The model does not see it."""

    markdown: str


async def _no_files(file: File) -> bytes:
    raise ToolError(f"{file.name} is no longer stored.")


@dataclass(frozen=True)
class Caller:
    """Who is asking, and where."""

    person: Person = field(default_factory=lambda: Person(id="python:user"))
    _: KW_ONLY
    platform: str = "python"
    chat: str = ""
    thread: str = ""
    private: bool = True
    attended: bool = True
    """Somebody is there to answer a question or give approval. Nobody is for a digest."""
    language: str = "en"
    """The language of the question as a tag: `en`, `pt`, `zh-Hant`, `zh-Hans` and so on."""
    time_zone: str = ""
    """The IANA name of the zone that decides today's date; by default the machine's."""
    max_chars: int = 12_000
    """How much of a tool's result the model will be shown."""
    question: str = ""
    """What the person has said in this run."""
    links: frozenset[str] = frozenset()
    """The web addresses that people gave in this thread, or that its sources hold."""
    files: tuple[File, ...] = ()
    load: Callable[[File], Awaitable[bytes]] = _no_files
    log: Thread | None = field(default=None, repr=False, compare=False)
    """The conversation so far, for the built-in tools that work on what it has found."""
    viewers: Callable[[], Awaitable[Viewers]] | None = None
    """Works out what everyone who can read the reply may be shown of the team's knowledge. None offers no search."""


current_caller: ContextVar[Caller] = ContextVar("caller")


def caller() -> Caller:
    """Inside a tool: who is asking, and where."""
    return current_caller.get(None) or Caller()


def today_for(caller: Caller) -> date:
    """Return today's date in the caller's time zone."""
    return datetime.now(UTC).astimezone(ZoneInfo(caller.time_zone) if caller.time_zone else None).date()


def _always(caller: Caller) -> bool:
    return True


@dataclass(frozen=True)
class Traits:
    """What the `tool` decorator says of a function. The defaults describe a plain look-up."""

    side_effects: bool = False
    private: bool = False
    when: Callable[[Caller], bool] = _always
    confirm: Confirm | None = None
    remote: bool = False
    """Its arguments go to someone else's server, so once a thread holds the team's text each call needs approval."""

    @property
    def only_looks(self) -> bool:
        """Whether the tool is safe to call with nobody watching: it has no side effects and is not private."""
        return not (self.side_effects or self.private)

    def suits(self, caller: Caller) -> bool:
        """Whether to offer the tool to this caller."""
        try:
            return (caller.attended or self.only_looks) and self.when(caller)
        except Exception:  # One tool's fault must not fail every question.
            logger.exception("A tool's `when` failed, so the tool is not offered")
            return False


def tool(
    *,
    side_effects: bool = False,
    private: bool = False,
    when: Callable[[Caller], bool] = _always,
    confirm: Confirm | None = None,
) -> Callable[[F], F]:
    """Mark a function that is more than a look-up.

    Args:
        side_effects: The asker approves each exact call first, and a crash never repeats one unasked.
        private: The result goes to the asker alone. The log and the model learn only whether it succeeded.
        when: Offer the tool only where this holds.
        confirm: Takes the call's arguments, and words the request for approval; by default they are shown as JSON.
            It may raise `ToolError`, or return `AskUser` for something that must be known first.
    """

    def mark(function: F) -> F:
        function.traits = Traits(side_effects or bool(confirm), private, when, confirm)  # type: ignore[attr-defined]
        return function

    return mark


class _BriefSchema(GenerateJsonSchema):
    """Generates JSON schemas without what would cost tokens on every call and tell a model nothing.

    That is titles, which repeat the names; empty defaults; and null as a choice where an argument can be left out.
    """

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        inner, default = schema["schema"], schema.get("default")
        if default is None and inner["type"] == "nullable":
            return self.generate_inner(inner["schema"])
        return self.generate_inner(inner) if default in (None, "", False) else super().default_schema(schema)

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


class Tool:
    """A function with the name, description and JSON schema by which a model calls it.

    It may return text, a `Source`, an `Attachment`, a list of those, `AskUser`, or anything that converts to JSON.
    """

    def __init__(self, function: ToolFunction) -> None:
        self.function = function
        self.traits: Traits = getattr(function, "traits", Traits())
        self.name: str = function.__name__
        if not inspect.iscoroutinefunction(function):
            raise TypeError(f"The tool {self.name} must be an async function.")
        if not function.__doc__:
            raise TypeError(f"The tool {self.name} needs a docstring, which tells the model when to use it.")
        doc = docstring_parser.parse(function.__doc__)
        self.description = " ".join((doc.description or "").split())

        hints = get_type_hints(function, include_extras=True)
        fields: dict[str, Any] = {}
        for name, parameter in inspect.signature(function).parameters.items():
            if name not in hints or parameter.kind not in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
                raise TypeError(f"The argument {name} of the tool {self.name} must be a named one with a type.")
            fields[name] = (hints[name], ... if parameter.default is parameter.empty else parameter.default)
        config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, protected_namespaces=())
        self._arguments = create_model(self.name, __config__=config, **fields)

        self.parameters = self._arguments.model_json_schema(schema_generator=_BriefSchema)
        del self.parameters["title"], self.parameters["additionalProperties"]
        for documented in doc.params:
            if documented.arg_name in fields and documented.description:
                self.parameters["properties"][documented.arg_name]["description"] = documented.description

    async def __call__(self, arguments: dict[str, Any]) -> object:
        return await self.function(**self.validated(arguments))

    def calling(self, function: ToolFunction) -> "Tool":
        """Return a copy that looks the same to a model, and runs another function."""
        twin = copy(self)
        twin.function = function
        return twin

    def validated(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """Return the arguments converted to their types, or raise a `ToolError` that tells the model what is wrong."""
        # Models write null for an optional argument that they mean to leave out.
        required = self.parameters.get("required", ())
        given = {name: value for name, value in arguments.items() if value is not None or name in required}
        try:
            valid = self._arguments.model_validate(given)
        except ValidationError as error:
            problems = "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
            names = ", ".join(self.parameters["properties"])
            raise ToolError(f"Bad arguments ({problems}). Call {self.name}({names}).") from None
        return dict(valid)
