"""What a thread's log holds. These models are the stored format: add fields with defaults, never rename one."""

import secrets
import time
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

Limit = Literal["steps", "time", "repeats", "length", "budget"]

MAIN = "main"


def new_id() -> str:
    return secrets.token_hex(8)


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Person(Record):
    id: str
    """Unique across platforms, such as `telegram:42`."""
    name: str = ""


class Source(Record):
    """Something that was read, and that an answer can cite."""

    title: str
    url: str = ""
    text: str = ""
    publisher: str = ""
    published: str = ""
    """An ISO date."""
    access: Literal["read", "snippet", "unread"] = "read"
    """`unread`: a provider vouches for it, and we have no text to check against."""
    computed: bool = False
    """The model's own query shaped the text, so an address in it was given by nobody."""
    document: str = ""
    page: int = 0
    pages: int = 0
    """A page of a long document carries these three, so that the reader can be told how much was read."""
    excerpt: bool = False
    """Only some of that page."""

    @property
    def id(self) -> str:
        """Two queries can have one title."""
        return self.url or (f"{self.title}\n{self.text}" if self.computed else self.title)


class File(Record):
    """A file of the thread. Its bytes are kept beside the log."""

    id: str = Field(default_factory=new_id)
    name: str
    media_type: str
    kind: Literal["text", "table", "media"] = "media"
    """`media` is kept as it came; the others as their reader left them."""
    description: str = ""
    """What the model is told of it, such as its length or its columns."""
    size: int = 0
    """The bytes of a photo or recording; 0 if it was stored before these were noted."""


class Usage(Record):
    model_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            model_calls=self.model_calls + other.model_calls,
            input_tokens=self.input_tokens + other.input_tokens,
            output_tokens=self.output_tokens + other.output_tokens,
        )


class Call(Record):
    name: str
    arguments: dict[str, Any] = Field(default_factory=dict)
    id: str = ""
    """The provider's id for the call, where it gave one."""


class Completion(Record):
    """One reply of a model: calls to make or, with none, its answer."""

    text: str = ""
    thought: str = ""
    """Private reasoning. It is shown in the terminal, never in a chat."""
    calls: tuple[Call, ...] = ()
    usage: Usage = Field(default_factory=lambda: Usage(model_calls=1))
    model: str = ""
    opaque: dict[str, Any] = Field(default_factory=dict)
    """JSON that the provider wants back unchanged, such as thought signatures."""
    malformed: str = ""
    """Why the reply cannot be used, in words that the model can act on."""
    truncated: bool = False
    replaces: str = ""
    """The preferred model that this one stands in for; set only on the first reply of a fallback."""

    @property
    def usable(self) -> bool:
        return not self.malformed and bool(self.calls or self.text.strip())


class BaseEvent(Record):
    run: str
    agent: str = MAIN
    """Whose log it is in. Each member of a research team has its own, within the run."""
    author: Person | None = None
    """The person whose doing this is; none for the agent's own events."""
    at: float = Field(default_factory=time.time)
    elapsed: float = 0
    """Seconds that the run had worked by then. Pauses and downtime do not count."""


class Remark(Record):
    """Something said on the platform that was not addressed to the agent."""

    speaker: str
    text: str
    quoted: bool = False
    """The asker picked out this passage."""


class Spoken(BaseEvent):
    """A person's words, and what they sent with them."""

    text: str
    files: tuple[File, ...] = ()
    unread: tuple[str, ...] = ()
    """Why each of their other files was not read."""
    background: tuple[Remark, ...] = ()


class UserMessage(Spoken):
    """Starts a run, or steers one that is under way."""

    type: Literal["message"] = "message"
    language: str = "en"


class ModelTurn(BaseEvent, Completion):
    type: Literal["turn"] = "turn"
    dropped: int = 0
    """How many further calls it had, past the limit on one turn."""


class Observation(BaseEvent):
    type: Literal["observation"] = "observation"
    call: int
    """The position of the call in the run's latest turn. Providers' ids can be absent or repeated."""
    text: str = ""
    sources: tuple[Source, ...] = ()
    error: bool = False
    empty: bool = False
    """A look-up that found nothing: it returned a list with no source in it."""
    gists: tuple[str, ...] = ()
    """Where a model has condensed the sources: what the prompt shows in place of each one's text."""
    files: tuple[File, ...] = ()
    for_reader: tuple[str, ...] = ()
    usage: Usage = Field(default_factory=Usage)


class Intent(BaseEvent):
    """Stored before a call with side effects is made. With no observation after it, the outcome is unknown."""

    type: Literal["intent"] = "intent"
    call: int


class Question(BaseEvent):
    """Pauses the run until its asker replies."""

    type: Literal["question"] = "question"
    id: str = Field(default_factory=new_id)
    call: int
    text: str
    options: tuple[str, ...] = ()
    approval: bool = False
    """It asks leave to make the call, and its first option gives it."""
    aside: bool = False
    """A specialist asks, and its siblings go on."""


class Reply(Spoken):
    type: Literal["reply"] = "reply"
    question: str
    call: int
    approved: bool | None = None
    """None unless approval was asked for."""


class Answer(BaseEvent):
    type: Literal["answer"] = "answer"
    status: Literal["answered", "partial", "failed"] = "answered"
    text: str
    """Markdown, in which `[1]` cites the first of `sources`."""
    sources: tuple[Source, ...] = ()
    limit: Limit | None = None
    unverified: tuple[str, ...] = ()
    from_memory: bool = False
    gaps: tuple[str, ...] = ()
    """For the reader: what a report lacks, and why."""
    files: tuple[File, ...] = ()
    provoked: bool = False
    """It failed over the request itself, which therefore counts against the daily cap."""


class Review(BaseEvent):
    """A draft failed the checks, and goes back to the model."""

    type: Literal["review"] = "review"
    findings: tuple[str, ...]
    draft: Answer
    """It stands, with its doubts marked, if nothing better comes."""


class Stop(BaseEvent):
    type: Literal["stop"] = "stop"


class Summary(BaseEvent):
    """Stands in prompts for the finished runs that it covers, and for the summary before it."""

    type: Literal["summary"] = "summary"
    text: str
    covers: tuple[str, ...]
    given: tuple[str, ...] = ()
    """What people had said that holds a figure or a link, in their own words, for the checks."""
    usage: Usage = Field(default_factory=Usage)
    replaces: str = ""


class Brief(BaseEvent):
    """Hands the run to a research team."""

    type: Literal["brief"] = "brief"
    task: str
    notice: str = ""
    """What the asker is told before the work starts. A second brief is stored to carry it."""


class SubTask(Record):
    id: str
    description: str
    role: str = ""
    objective: str = ""
    prompt: str = ""
    web: bool | None = None
    """None where the plan does not say."""
    depends_on: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()


class Mend(Record):
    """A fault of the plan as it was written, which has been put right."""

    kind: Literal["unusable", "empty", "no_id", "duplicate", "self", "unknown", "cycle", "too_many", "tool"]
    task: str = ""
    other: str = ""


class Plan(BaseEvent):
    """The first is the planner's. A second is the review's, and holds whatever is still to be found."""

    type: Literal["plan"] = "plan"
    tasks: tuple[SubTask, ...] = ()
    mends: tuple[Mend, ...] = ()
    verdict: str = ""


class Reuse(BaseEvent):
    """A recent specialist's work stands in for this one's."""

    type: Literal["reuse"] = "reuse"
    of: str
    """Its run."""
    sources: tuple[Source, ...] = ()


_LoopEvent = UserMessage | ModelTurn | Observation | Intent | Question | Reply | Review | Answer | Stop | Summary
Event = Annotated[_LoopEvent | Brief | Plan | Reuse, Field(discriminator="type")]
