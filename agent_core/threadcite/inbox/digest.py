"""A standing question, as it is stored."""

from threadcite.inbox.messages import Address
from threadcite.inbox.schedule import Schedule
from threadcite.log.events import Person, Record


class Digest(Record):
    id: str
    question: str
    schedule: Schedule
    always: bool = False
    """It posts even when nothing is new."""
    owner: Person
    member: bool = False
    """Whether the owner is admitted when the allow list says nothing of the platform."""
    language: str
    address: Address
    room: str = ""
    """Set where the chat is a single conversation, which the digest then joins."""
