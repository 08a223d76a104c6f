"""A reminder or an alert, as it is stored."""

from typing import Literal

from threadcite.inbox.messages import Address
from threadcite.log.events import Person, Record

Kind = Literal["stock", "page"]
"""What an alert can watch."""


class Watch(Record):
    """What an alert waits for: a change to a page, or a stock's figure passing a level."""

    kind: Kind
    target: str
    """The page's address, or the stock's ticker."""
    figure: str = ""
    comparison: str = ""
    """`<`, `<=`, `>` or `>=`."""
    level: float = 0
    unit: str = ""


class Reminder(Record):
    """Something to be said once: at a time or, if it has a `watch`, when that happens. It is then an alert."""

    id: str
    text: str
    watch: Watch | None = None
    zone: str
    """The time zone in which its times are shown: an IANA name, or an offset such as `+08:00`."""
    owner: Person
    member: bool = False
    """Whether the owner is admitted when the allow list says nothing of the platform."""
    language: str
    address: Address
    everyone: bool = False
    """It is for the whole chat, and not for its owner alone."""
