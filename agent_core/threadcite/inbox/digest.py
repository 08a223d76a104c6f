"""A standing question, as it is stored."""

from threadcite.inbox.messages import Address
from threadcite.inbox.schedule import Schedule
from threadcite.log.events import Person, Record


class Digest(Record):
    """A question that is asked on a schedule, with where to post what is new."""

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
    """Set where the whole chat is one thread, which the digest then joins. Otherwise each run starts a thread."""
