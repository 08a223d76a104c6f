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
        """Return a key for a message of this chat that is unique across chats and platforms."""
        return f"{self.chat_key}:{message}"


class Tap(Record):
    """A press of the button for one of a question's options."""

    question: str
    option: int

    @property
    def value(self) -> str:
        """What a button carries; it fits Telegram's 64 bytes."""
        return f"threadcite:{self.question}:{self.option}"

    @classmethod
    def parse(cls, value: str) -> "Tap | None":
        """Read a button's `value`; None if the button is not one of ours."""
        match value.split(":"):
            case ["threadcite", question, option] if option.isdecimal():
                return cls(question=question, option=int(option))
        return None


class Rating(Record):
    """A thumb up or down on one of the bot's messages, or the removal of one."""

    value: Literal[1, 0, -1]
    means: str = "button"
    """How it was given: by the answer's buttons, or by the reaction of this name. Each is taken back on its own."""

    @property
    def is_button(self) -> bool:
        return self.means == "button"


class Upload(Record):
    """A file that is still on the platform."""

    reference: str
    """What the adapter needs in order to download it."""
    name: str
    media_type: str = ""
    size: int = 0
    nearby: bool = False
    """It came with an earlier message, and may not be what the question is about."""


class Revision(Record):
    """An edit or a deletion of a message."""

    id: str
    """Tells it from the message's other revisions."""
    at: float
    """When it was made, by the platform's clock."""
    deleted: bool = False


class Incoming(Record):
    """A message or a button press, as an adapter has translated it."""

    keys: tuple[str, ...]
    """The message is a duplicate if any of these was seen before."""
    address: Address
    author: Person
    place: str
    """Messages with the same place belong to one thread."""
    text: str = ""
    sent: float = 0
    """When it was sent, by the platform's clock."""
    audience: Literal["bot", "anyone", "others"] = "bot"
    """Whom it is addressed to. One for `anyone` may still be a follow-up, or the reply to a question."""
    names_bot: bool = False
    """It mentions the bot, or is a command. A mere reply to the bot does not."""
    mentioned: tuple[str, ...] = ()
    """The other people whom it mentions, each by id or by `handle`."""
    handle: str = ""
    """How others mention its author, where that is not by id."""
    revision: Revision | None = None
    """Set if this is the message as an edit has left it, or its deletion."""
    room: str = ""
    """The DM or Telegram chat that it is in. A message in no thread yet can answer a question asked in its room."""
    replies_to: str = ""
    follow_ups: bool = False
    """Whether, in this place, someone alone with the bot is answered without addressing it."""
    tap: Tap | None = None
    rating: Rating | None = None
    """It rates the message that `address` names."""
    member: bool = False
    """Whether the author is admitted when the allow list says nothing of this platform."""
    locale: str = ""
    has_attachment: bool = False
    """It carries something that is not a file, such as a sticker or a location."""
    uploads: tuple[Upload, ...] = ()
    unfinished: bool = False
    """More of it may follow at once, as with an album or a split paste."""
    background: tuple[Remark, ...] = ()
    """What was said before it, or was quoted or forwarded with it."""
    crowded: bool = False
    """Whether other people speak in the background."""

    def without_content(self) -> "Incoming":
        """Return a copy that is enough to reply to, without what was said or sent."""
        return self.model_copy(update={"text": "", "background": (), "uploads": ()})


class Posted(Record):
    """Where a message of the bot's is."""

    address: Address
    id: str


class Asked(Record):
    """A question of the bot's, with the message that put it."""

    question: Question
    posted: Posted
    is_offer: bool = False


class Passed(Record):
    """The asker's handing of a question to colleagues."""

    by: Incoming
    """The asker's message, without its words."""
    to: tuple[str, ...]
    at: float


class Offer(Record):
    """A colleague's reply to a question, which its asker may accept."""

    question: str
    reply: Incoming


class DigestRun(Record):
    """One run of a digest: on its schedule, or `by_hand` with the `digests run` command."""

    id: str
    by_hand: bool = False


class FeedbackPrompt(Record):
    """The open question of a correction, to be sent."""

    id: str


class NoteToKeep(Record):
    """A person's words, to be kept as a team note."""

    text: str
    message: str
    """The platform's id of the message in which they said it."""
    run: str = ""
    """The run whose answer it corrects, if any."""


@dataclass(frozen=True)
class ShowStats:
    """An administrator's request for the operator's view of the last `stats_days` days."""


class Recall(Record):
    """A command that shows part of a thread's log, and must first learn who can read its reply."""

    command: Literal["sources", "trace"]
    thread: str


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


@dataclass(frozen=True)
class Withdrawal:
    """The tidying after a question that was deleted before it was answered. Nothing is sent."""


class Request(Record):
    """An accepted message, with what is to be done about it."""

    id: str = Field(default_factory=new_id)
    message: Incoming
    language: str
    question: str = ""
    """The id of the question that it replies to."""
    colleague: Incoming | None = None
    """The message, without its words, of the colleague whose reply this is."""
    revises: bool = False
    """Its message is the edit or deletion of an earlier request's."""
    continues: bool = False
    """It is the next piece of the author's previous message."""
    say: str = ""
    """A reply that needs no model: a command's, or a refusal."""
    buttons: Question | None = None
    """The choices to show under `say`. Their taps are the adapter's to handle."""
    refusal: bool = False
    """It is sent even if its author is not admitted, as a refusal is."""
    recall: Recall | None = None
    """It takes the place of `say`."""
    erases: bool = False
    """Its reply confirms a deletion, and so waits until the data is gone from disk."""
    stopped_runs: bool = False
    """It stopped some runs, which may have left the platform's status at `working`."""
    cancelled: tuple[Asked, ...] = ()
    """The questions that it cancelled, whose buttons are to be removed."""
    erase: tuple[str, ...] = ()
    """The ids of the threads to erase before replying."""
    research: bool = False
    digest: DigestRun | None = None
    reminder: bool = False
    """`say` is a reminder or an alert. If its chat cannot be reached, it goes to its owner instead."""
    heads_thread: bool = False
    """Its reply answers no message, and becomes the place of its thread."""
    put: str = ""
    """The id of a question to send at once: a specialist's, or the offer of a colleague's reply."""
    feedback: FeedbackPrompt | NoteToKeep | None = None
    stats_days: int = 0

    @property
    def work(self) -> Ask | Notice | RelayQuestion | DigestRun | Withdrawal | FeedbackPrompt | NoteToKeep | ShowStats:
        """What kind of request this is. Match on this, since the stored fields only imply it."""
        if self.say:
            return Notice(self.say)
        if self.feedback or self.stats_days:
            return self.feedback or ShowStats()
        if self.message.revision and self.message.revision.deleted:
            return Withdrawal()
        return RelayQuestion(self.put) if self.put else self.digest or Ask()

    @property
    def needs_model(self) -> bool:
        return isinstance(self.work, Ask | DigestRun)

    @property
    def is_awaited(self) -> bool:
        """Whether somebody is watching for its run to end. Nobody is for a digest, which may have nothing to say."""
        return isinstance(self.work, Ask)


class Receipt(Record):
    """How far the reply to a request has got."""

    placeholder: str = ""
    sent: int = 0
    """How many of the reply's messages and files have been sent."""
    messages: tuple[str, ...] = ()
    """The ids of those, where the platform tells them."""
    outdated: tuple[str, ...] = ()
    """The further messages of the reply that this one replaces, which are to be deleted."""
    plain_from: int | None = None
    """The first part whose formatting the platform refused."""
    tries: dict[str, int] = Field(default_factory=dict)
    """For each step that is being tried again, the number of this try."""
