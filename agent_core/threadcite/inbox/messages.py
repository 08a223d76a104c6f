"""Messages on their way in, in terms that hold on every platform. They wait in the inbox in this form."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from threadcite.log.events import Person, Question, Record, Remark, new_id


class Address(Record):
    """Where a reply goes, in the platform's own ids."""

    platform: str
    chat: str
    private: bool = False
    thread: str = ""
    """Slack's root message, or Telegram's topic."""
    message: str = ""
    """The message that is being answered."""
    user: str = ""
    team: str = ""

    @property
    def chat_key(self) -> str:
        return f"{self.platform}:{self.chat}"

    def key(self, message: str) -> str:
        """Names a message of this chat uniquely."""
        return f"{self.chat_key}:{message}"


class Tap(Record):
    question: str
    option: int

    @property
    def value(self) -> str:
        """What a button carries; it fits Telegram's 64 bytes."""
        return f"threadcite:{self.question}:{self.option}"

    @classmethod
    def parse(cls, value: str) -> "Tap | None":
        match value.split(":"):
            case ["threadcite", question, option] if option.isdecimal():
                return cls(question=question, option=int(option))
        return None


class Upload(Record):
    """A file that is still on the platform."""

    reference: str
    """What the adapter needs in order to download it."""
    name: str
    media_type: str = ""
    size: int = 0
    nearby: bool = False
    """It came with an earlier message, and may not be what the question is about."""


class Incoming(Record):
    keys: tuple[str, ...]
    """The message is a duplicate if any of these was seen before."""
    address: Address
    author: Person
    place: str
    """Messages with the same place belong to one thread."""
    text: str = ""
    sent: float = 0
    """By the platform's clock."""
    audience: Literal["bot", "anyone", "others"] = "bot"
    """Whom it is addressed to. One for `anyone` may still be a follow-up, or the reply to a question."""
    room: str = ""
    """Where a message that belongs to no thread yet can answer a question of another: a DM, or a Telegram chat."""
    replies_to: str = ""
    follow_ups: bool = False
    """Whether, in this place, someone alone with the bot is answered without addressing it."""
    tap: Tap | None = None
    member: bool = False
    """Whether the author is admitted when the allow list says nothing of this platform."""
    locale: str = ""
    has_attachment: bool = False
    """Something that is no file, such as a sticker or a location."""
    uploads: tuple[Upload, ...] = ()
    unfinished: bool = False
    """More of it may follow at once, as with an album or a split paste."""
    background: tuple[Remark, ...] = ()
    crowded: bool = False
    """Whether other people speak in the background."""

    def without_content(self) -> "Incoming":
        """Enough to reply to it, without keeping what was said."""
        return self.model_copy(update={"text": "", "background": (), "uploads": ()})


class Posted(Record):
    address: Address
    id: str


class Asked(Record):
    question: Question
    posted: Posted


class DigestRun(Record):
    id: str
    by_hand: bool = False


@dataclass(frozen=True)
class Ask:
    """A person's message, for the agent to answer."""


@dataclass(frozen=True)
class Notice:
    """A reply that needs no model."""

    text: str


@dataclass(frozen=True)
class RelayQuestion:
    """A specialist's question, to be sent while its job goes on."""

    question: str


class Request(Record):
    """An accepted message, with what is to be done about it."""

    id: str = Field(default_factory=new_id)
    message: Incoming
    language: str
    question: str = ""
    """The question that it was sent in reply to."""
    continues: bool = False
    """It is the next piece of the author's previous message."""
    say: str = ""
    """A reply that needs no model: a command's, or a refusal."""
    refusal: bool = False
    """It is said to somebody who is not admitted."""
    erases: bool = False
    """It confirms that something was deleted, which must first be gone from disk."""
    stopped_runs: bool = False
    cancelled: tuple[Asked, ...] = ()
    erase: tuple[str, ...] = ()
    """Threads."""
    research: bool = False
    digest: DigestRun | None = None
    heads_thread: bool = False
    """Its reply answers no message, and becomes the place of its thread."""
    put: str = ""
    """A specialist's question, to be sent while its job goes on."""

    @property
    def work(self) -> Ask | Notice | RelayQuestion | DigestRun:
        """What kind of request this is. Match on this, since the stored fields only imply it."""
        if self.say:
            return Notice(self.say)
        return RelayQuestion(self.put) if self.put else self.digest or Ask()

    @property
    def needs_model(self) -> bool:
        return isinstance(self.work, Ask | DigestRun)

    @property
    def is_awaited(self) -> bool:
        """Somebody is watching for its run to end. Nobody is for a digest, which may have nothing to say."""
        return isinstance(self.work, Ask)


class Receipt(Record):
    """How far the reply to a request has got."""

    placeholder: str = ""
    sent: int = 0
    plain_from: int | None = None
    """The first part whose formatting the platform refused."""
    tries: dict[str, int] = Field(default_factory=dict)
    """For each step that is being tried again, the number of this try."""
