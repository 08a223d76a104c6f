"""What the store's queries return."""

import time
from dataclasses import dataclass
from functools import cache

from pydantic import TypeAdapter

from threadcite.inbox.digest import Digest
from threadcite.inbox.messages import Posted, Receipt, Request
from threadcite.log.events import Event, Question

EVENT_VERSION = 1
EVERYONE = "*"
MOST_TOLD = 300
TERMINAL = "terminal"
"""The platform whose replies only the process that asked can show, so that its lanes go to no worker."""


@dataclass(frozen=True)
class ThreadInfo:
    id: str
    place: str
    chat: str
    starter: str
    crowded: bool
    heard: str
    joined: float
    updated: float


@dataclass(frozen=True)
class Lane:
    """A lane that has work."""

    id: str
    platform: str
    person: str = ""
    """Whose run the work is; nobody's if it needs no model, and so no slot."""

    @classmethod
    def of(cls, lane: str, request: Request, stopped: bool = False) -> "Lane":
        message = request.message
        return cls(lane, message.address.platform, message.author.id if request.needs_model and not stopped else "")


@dataclass(frozen=True)
class InboxRow:
    """A request in the inbox."""

    id: int
    lane: str
    thread: str
    received: float
    run: str
    """The run that it started or resumed; empty while it waits."""
    stopped: bool
    request: Request
    receipt: Receipt

    @property
    def as_lane(self) -> Lane:
        return Lane.of(self.lane, self.request, self.stopped)


@dataclass(frozen=True)
class Pending:
    """A question that waits for its reply."""

    question: Question
    thread: str
    chat: str
    room: str
    asker: str
    posted: Posted | None


@dataclass(frozen=True)
class Scheduled:
    """A digest, with when it is next due and when it last worked."""

    digest: Digest
    due: float
    last: float


@dataclass(frozen=True)
class Backlog:
    waiting: int
    begun: int
    oldest: float
    """When the request that has waited longest came."""


@cache
def event_reader() -> TypeAdapter[Event]:
    return TypeAdapter(Event)


def today() -> str:
    return day_of(time.time())


def day_of(moment: float) -> str:
    return time.strftime("%Y-%m-%d", time.gmtime(moment))
