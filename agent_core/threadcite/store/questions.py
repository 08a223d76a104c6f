"""The bot's questions that wait for a reply. Appending to the log adds and removes them.

The offer of a colleague's reply is kept as a question of the same run, so that it goes when that one goes.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from threadcite.inbox.messages import Asked, Offer, Passed, Posted
from threadcite.log.events import Question
from threadcite.store.subject import Reads, Writes, as_json

_PUT_BY = "SELECT question FROM links WHERE key = ?"
_RUN_OF = "SELECT run FROM questions WHERE id = ?"


@dataclass(frozen=True)
class PendingQuestion:
    """A question that waits for its reply."""

    question: Question
    thread: str
    chat: str
    room: str
    asker: str
    posted: Posted | None
    passed: Passed | None = None
    offer: Offer | None = None


class Questions(Reads):
    """Finds waiting questions."""

    async def get(self, question: str) -> PendingQuestion | None:
        return next(iter(await self._where("id = ?", question)), None)

    async def at(self, key: str) -> PendingQuestion | None:
        """Return the waiting question that the bot's message with this key put."""
        return next(iter(await self._where(f"offer IS NULL AND id = ({_PUT_BY})", key)), None)

    async def offer_at(self, key: str) -> PendingQuestion | None:
        return next(iter(await self._where(f"offer IS NOT NULL AND id = ({_PUT_BY})", key)), None)

    async def asked_of(self, asker: str) -> list[PendingQuestion]:
        """Return the questions that wait for a person, the latest first."""
        return await self._where("asker = ? AND offer IS NULL ORDER BY at DESC", asker)

    async def in_chat(self, chat: str) -> list[PendingQuestion]:
        """Return the questions that wait in a chat, the latest first."""
        return await self._where("chat = ? AND offer IS NULL ORDER BY at DESC", chat)

    async def offers_for(self, question: str) -> list[PendingQuestion]:
        return await self._where(f"offer IS NOT NULL AND run = ({_RUN_OF})", question)

    async def messages_of(self, questions: Iterable[str]) -> tuple[Asked, ...]:
        """Return the bot's messages that put these questions, or offered a reply to them."""
        found = [one for question in questions for one in await self._where(f"run = ({_RUN_OF})", question)]
        return tuple(Asked(question=q.question, posted=q.posted, is_offer=bool(q.offer)) for q in found if q.posted)

    async def _where(self, condition: str, *parameters: object) -> list[PendingQuestion]:
        return [
            PendingQuestion(
                Question.model_validate_json(row["body"]),
                *(row["thread"], row["chat"], row["room"], row["asker"]),
                Posted.model_validate_json(row["posted"]) if row["posted"] else None,
                Passed.model_validate_json(row["passed"]) if row["passed"] else None,
                Offer.model_validate_json(row["offer"]) if row["offer"] else None,
            )
            for row in await self._read(f"SELECT * FROM questions WHERE {condition}", *parameters)
        ]


class QuestionWrites(Writes):
    """Records where a question was sent, and what colleagues have to do with it."""

    def mark_posted(self, question: str, posted: Posted) -> None:
        self._do("UPDATE questions SET posted = ? WHERE id = ?", as_json(posted), question)

    def pass_on(self, question: str, passed: Passed) -> None:
        self._do("UPDATE questions SET passed = ? WHERE id = ?", as_json(passed), question)

    def add_offer(self, to: PendingQuestion, asking: Question, offer: Offer) -> None:
        """Add the question by which an asker accepts a reply, unless the question `to` has gone meanwhile."""
        self._do(
            """INSERT INTO questions (id, thread, run, chat, room, asker, at, body, offer)
            SELECT ?, thread, run, chat, room, asker, at, ?, ? FROM questions WHERE id = ?""",
            *(asking.id, as_json(asking), as_json(offer), to.question.id),
        )
