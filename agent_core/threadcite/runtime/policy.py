"""The operator's rules: who may ask, how much, and how long it is kept."""

from dataclasses import dataclass

from threadcite.inbox.messages import Incoming
from threadcite.store import Store
from threadcite.store.usage import EVERYONE


@dataclass(frozen=True)
class Cap:
    """A day's allowance. Tokens are checked when a run starts, so the last run may pass the cap."""

    questions: int | None = None
    tokens: int | None = None

    def reached(self, questions: int, tokens: int) -> bool:
        pairs = ((questions, self.questions), (tokens, self.tokens))
        return any(most is not None and used >= most for used, most in pairs)


_NO_CAP = Cap()


@dataclass(frozen=True)
class Policy:
    """The operator's settings for access, daily caps, retention and load."""

    allow: frozenset[str] = frozenset()
    admins: frozenset[str] = frozenset()
    """The people who may see the statistics, and remove anybody's team note."""
    per_person: Cap = Cap()
    overall: Cap = Cap()
    retention_days: float | None = None
    pacing: bool = True
    digests: bool = True
    """Whether new digests can be set up."""
    reminders: bool = True
    """Whether new reminders and alerts can be set."""
    alert_seconds: float = 600
    """How often each alert is checked."""
    concurrency: int = 256
    """The most runs in progress at once, for each platform in this process."""
    readers: frozenset[str] = frozenset()
    """Further people and chats that may be shown the team's folders and sites, written as in `allow`."""

    @property
    def counts_questions(self) -> bool:
        return self.per_person.questions is not None or self.overall.questions is not None

    async def admits(self, message: Incoming, store: Store) -> bool:
        """Whether the author may use the bot here. If the allow list does not name the platform, its members may."""
        platform, chat = message.address.platform, message.address.chat_key
        if self.allow & {"*", f"{platform}:*", message.author.id, chat}:
            return True
        if not any(entry.startswith(f"{platform}:") for entry in self.allow):
            return message.member
        return await store.facts.former_chat(chat) in self.allow

    async def cap_reached(self, person: str, store: Store) -> str | None:
        """Return the key of the phrase that names the cap that is reached, if one is."""
        if self.per_person != _NO_CAP and self.per_person.reached(*await store.usage.today(person)):
            return "cap.person"
        if self.overall != _NO_CAP and self.overall.reached(*await store.usage.today(EVERYONE)):
            return "cap.everyone"
        return None
