"""What a command's handler is given."""

from dataclasses import dataclass, field

from threadcite.inbox.messages import Incoming, Request
from threadcite.runtime.commands.parsing import Command, with_prefix
from threadcite.runtime.policy import Policy
from threadcite.store import Change, InboxRow, Store, ThreadInfo
from threadcite.text.phrases import phrase


@dataclass
class Invocation:
    """One use of a command: its message and thread, the change that takes its effects, and ways to reply."""

    command: Command
    message: Incoming
    thread: ThreadInfo | None
    language: str
    prefix: str
    """What the platform puts before a command."""
    store: Store
    policy: Policy
    change: Change
    reply_in: str = field(init=False)
    """The thread that the reply belongs to."""
    stopped: list[InboxRow] = field(default_factory=list)
    """The work that must be interrupted once the change is committed."""

    def __post_init__(self) -> None:
        self.reply_in = self.thread.id if self.thread else ""

    def reply(self, markdown: str) -> Request:
        return Request(message=self.message.without_content(), language=self.language, say=markdown)

    def say(self, key: str, **values: object) -> Request:
        """Return the request that replies with one of the bot's phrases."""
        return self.reply(with_prefix(phrase(key, self.language, **values), self.prefix))

    def interrupt(self, rows: list[InboxRow]) -> None:
        """Mark as stopped those of the requests that need a model."""
        self.stopped = [row for row in rows if row.request.needs_model]
        for row in self.stopped:
            self.change.inbox.stop(row)

    async def this_or_latest_thread(self) -> ThreadInfo | None:
        return self.thread or await self.store.threads.latest(self.message.address.chat_key, self.message.author.id)
