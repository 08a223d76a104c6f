"""Lanes: the queues of the inbox. A lane's requests are handled in order, and lanes side by side."""

from dataclasses import dataclass

from threadcite.inbox.messages import Request


@dataclass(frozen=True)
class Lane:
    """A lane that has work: a thread's, or a chat's for the replies that need no model."""

    id: str
    platform: str
    person: str = ""
    """Whose run the work is. It is empty if the work needs no model, and so takes no slot."""

    @classmethod
    def of(cls, lane: str, request: Request, stopped: bool = False) -> "Lane":
        message = request.message
        return cls(lane, message.address.platform, message.author.id if request.needs_model and not stopped else "")
