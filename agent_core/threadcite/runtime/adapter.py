"""What the runtime needs of a platform. An adapter only translates, renders and makes single calls."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from threadcite.inbox.messages import Address, Incoming, Upload
from threadcite.log.events import Event
from threadcite.log.files import Attachment, Unreadable
from threadcite.log.result import Result
from threadcite.log.viewers import Viewers
from threadcite.loop.situation import Situation
from threadcite.research.status import State
from threadcite.runtime.policy import Policy
from threadcite.toolkit import Tool

Part = TypeVar("Part")
Status = Literal["working", "waiting", "idle"]
Sending = Literal["post", "edit", "other"]


class SendError(Exception):
    """A call to the platform failed. The subclass says what to do about it."""


class Throttled(SendError):
    """The platform says to wait before this call, or before any call in the chat."""

    def __init__(self, seconds: float, whole_chat: bool = False) -> None:
        super().__init__(f"told to wait {seconds:g} s")
        self.seconds = seconds
        self.whole_chat = whole_chat


class Unreachable(SendError):
    """The platform did not answer. The call is worth trying again, though it may have taken effect."""


class MessageGone(SendError):
    """The message can no longer be edited."""


class BadFormat(SendError):
    """The platform refused the formatting. The same content may pass as plain text."""


class Undeliverable(SendError):
    """The bot is blocked, or the chat is gone."""


@dataclass(frozen=True)
class Rate:
    """A platform's limit on sends. All sends with the same key count against it."""

    key: str
    per_second: float
    burst: int


@dataclass(frozen=True)
class Activity:
    """One step as it is shown: a tool call, or a part of a research plan."""

    label: str
    state: State = "running"
    key: str = ""
    """Names a step of a plan, whose place in the list can change."""
    details: tuple[str, ...] = ()
    """What a specialist has called, the latest last."""


@dataclass(frozen=True)
class Progress:
    """What a placeholder shows: the steps so far, then the answer's finished paragraphs."""

    activities: tuple[Activity, ...]
    draft: str = ""
    plan: str = ""
    """The title of the research plan that the steps make up, if they do."""


class Adapter(ABC, Generic[Part]):
    """The base class of a platform. `Part` is the platform's own form of one outgoing message.

    A subclass must render, post, and say where private results go. The other methods are optional. A call that fails
    raises a `SendError`, and the runtime does the retrying.
    """

    platform: str
    command_prefix = ""
    posts_any_time = True
    """Whether a message can be sent unasked: a digest, or a question in the middle of a job."""
    has_channels = False
    """Whether one of its groups may be shown what was said in another."""
    signal_every: float | None = None
    """Seconds after which the platform forgets the `working` signal."""

    @abstractmethod
    def render(self, result: Result) -> Sequence[Part]:
        """Split a result into messages. They must be the same every time, so that sending can resume."""

    @abstractmethod
    async def post(self, address: Address, part: Part, key: str) -> str:
        """Send a new message and return its id. Attach `key` if the platform allows, for `find` to look for."""

    @abstractmethod
    def private_address(self, address: Address) -> Address:
        """Return where only the author of the message at this address can read.

        There is no default, since a wrong guess would post private results in a group.
        """

    async def open(self, address: Address, progress: Progress, key: str) -> str | None:
        """Send a placeholder and return its id. An adapter that does so must also `show`, `edit` and `delete`."""
        return None

    async def show(self, address: Address, placeholder: str, progress: Progress) -> None:
        """Bring a placeholder up to date."""

    async def edit(self, address: Address, message: str, part: Part, key: str) -> None:
        """Replace the content of a placeholder or a message. Doing so twice must be harmless."""

    async def delete(self, address: Address, message: str) -> None:
        """Take a placeholder away."""

    def plain(self, part: Part) -> Sequence[Part]:
        """Return a message without its formatting, for when the platform refuses that."""
        return [part]

    async def find(self, address: Address, key: str, placeholder: bool = False) -> str | None:
        """Return the id of the message that was sent with this key, if there is one and the platform can tell."""
        return None

    async def signal(self, address: Address, status: Status) -> None:
        """Show typing, or the session's status."""

    async def look_around(self, message: Incoming, heard: str) -> Incoming:
        """Return the message with its author's name, and with what was said since the message with the id `heard`."""
        return message

    async def with_names(self, message: Incoming) -> Incoming:
        """Return the message with its author's name, and with names in place of the ids that it mentions."""
        return message

    async def situation(self, message: Incoming, question: str) -> Situation | None:
        """Return what the model is told of where it is. With None it is told neither that nor the time.

        `question` began the run, which `message` may only be resuming.
        """
        return None

    async def download(self, upload: Upload) -> bytes:
        """Return a file's bytes, or raise `Unreadable` if it is too large or cannot be fetched."""
        raise Unreadable("unavailable")

    async def post_file(self, address: Address, file: Attachment) -> str:
        """Send a picture or a document, and return the message's id if the platform tells it."""
        raise Undeliverable("files cannot be sent here")

    def notice_address(self, address: Address) -> Address:
        """Return the address, in the same chat, for a message that is not a reply."""
        return address.model_copy(update={"message": ""})

    def is_one_conversation(self, address: Address) -> bool:
        """Whether all that is said at this address belongs to one thread."""
        return False

    async def time_zone(self, address: Address) -> str:
        """Return the IANA name of the author's time zone, if the platform tells it."""
        return ""

    async def is_active(self, address: Address) -> bool:
        """Whether the author's account is still in use. Where the platform cannot tell, it is taken to be."""
        return True

    async def viewers(self, message: Incoming, policy: Policy) -> Viewers:
        """Return what everyone who can read the reply may be shown of the team's knowledge, beside the chat itself."""
        return Viewers()

    def link_to(self, address: Address) -> str:
        """Return the link that opens the message at this address, if the platform has one."""
        return ""

    def rates(self, address: Address, sending: Sending) -> Sequence[Rate]:
        """Return the limits that apply to this kind of send at this address."""
        return ()

    def tools(self, address: Address) -> Sequence[Tool]:
        """Return the tools that are offered only at this address."""
        return ()

    def watch(self, progress: Progress) -> None:
        """Receive each change of progress at once. This is for a platform where showing it costs no call."""

    def observe(self, event: Event) -> None:
        """Receive each event once it is stored, private reasoning included."""
