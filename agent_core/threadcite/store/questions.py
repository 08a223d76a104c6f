"""The bot's questions that wait for a reply. Appending to the log adds and removes them."""

from dataclasses import dataclass

from threadcite.inbox.messages import Posted
from threadcite.log.events import Question
from threadcite.store.subject import Reads, Writes, as_json


@dataclass(frozen=True)
class PendingQuestion:
    """A question that waits for its reply."""

    question: Question
    thread: str
    chat: str
    room: str
    asker: str
    posted: Posted | None


class Questions(Reads):
    """Finds waiting questions."""

    async def get(self, question: str) -> PendingQuestion | None:
        return next(iter(await self._where("id = ?", question)), None)

    async def at(self, key: str) -> PendingQuestion | None:
        """Return the waiting question that the bot's message with this key put."""
        return next(iter(await self._where("id = (SELECT question FROM links WHERE key = ?)", key)), None)

    async def asked_of(self, asker: str) -> list[PendingQuestion]:
        """Return the questions that wait for a person, the latest first."""
        return await self._where("asker = ? ORDER BY at DESC", asker)

    async def _where(self, condition: str, *parameters: object) -> list[PendingQuestion]:
        return [
            PendingQuestion(
                Question.model_validate_json(row["body"]),
                *(row["thread"], row["chat"], row["room"], row["asker"]),
                Posted.model_validate_json(row["posted"]) if row["posted"] else None,
            )
            for row in await self._read(f"SELECT * FROM questions WHERE {condition}", *parameters)
        ]


class QuestionWrites(Writes):
    """Records where a question was sent."""

    def mark_posted(self, question: str, posted: Posted) -> None:
        self._do("UPDATE questions SET posted = ? WHERE id = ?", as_json(posted), question)
