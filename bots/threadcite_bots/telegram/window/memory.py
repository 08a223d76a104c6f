"""Holds the latest words of the people who have agreed to it, in this process's memory and nowhere else."""

import asyncio
import time
from dataclasses import dataclass

from threadcite.common.redaction import redact
from threadcite.inbox.messages import Incoming
from threadcite.log.events import Remark
from threadcite.store import Store
from threadcite.text.everyday import says
from threadcite.text.words import terms

MOST_MESSAGES = 20
MOST_SECONDS = 15 * 60


@dataclass(frozen=True)
class _Said:
    """One message in a window."""

    chat: str
    author: str
    sent: float
    remark: Remark


class RecentTalk:
    """The windows of all groups. Each topic has its own."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._rooms: dict[str, dict[int, _Said]] = {}

    def hear(self, message: Incoming) -> None:
        """Hold a message until it is too old, or is pushed out. An edit only changes one that is held."""
        number, seconds_left = int(message.address.message), message.sent + MOST_SECONDS - time.time()
        if seconds_left <= 0 or (message.revision and number not in self._rooms.get(message.room, {})):
            return
        held = self._rooms.setdefault(message.room, {})
        remark = Remark(speaker=message.author.name, text=redact(message.text))
        held[number] = _Said(message.address.chat_key, message.author.id, message.sent, remark)
        if len(held) > MOST_MESSAGES:
            del held[min(held)]
        asyncio.get_running_loop().call_later(min(seconds_left, MOST_SECONDS), self._remove, message.room, number)

    async def before(self, question: Incoming, text: str) -> list[Remark]:
        """Return what was said before a question, if its `text` seems to be about that.

        Consent is read again, since another process may have received a withdrawal.
        """
        held, number = self._rooms.get(question.room, {}), int(question.address.message or 0)
        earlier = [said for n, said in sorted(held.items()) if n < number and said.sent > time.time() - MOST_SECONDS]
        if not earlier or not _refers_back(text, [said.remark for said in earlier]):
            return []
        agreed = await self._store.windows.agreed(question.address.chat_key) or ()
        return [said.remark for said in earlier if said.author in agreed]

    def drop(self, chat: str, author: str = "") -> None:
        """Drop a group's messages, or one person's there."""
        for room, held in list(self._rooms.items()):
            for number in [n for n, said in held.items() if said.chat == chat and author in ("", said.author)]:
                self._remove(room, number)

    def _remove(self, room: str, number: int) -> None:
        self._rooms.get(room, {}).pop(number, None)
        if not self._rooms.get(room, True):
            del self._rooms[room]


def _refers_back(question: str, remarks: list[Remark]) -> bool:
    """Whether a question has a word such as "that", names a speaker, or is too short to stand alone."""
    asked = set(terms(question))
    return len(asked) <= 1 or says("refers", question) or any(asked & set(terms(said.speaker)) for said in remarks)
