"""Records each message of a reply once it is sent, so that a restart goes on from the next."""

import asyncio
import logging

from threadcite.common.retry import backoff
from threadcite.inbox.messages import Posted
from threadcite.store import Change, Fenced, InboxRow, Store, StoreError

logger = logging.getLogger(__name__)


class Receipts:
    """Keeps one request's `Receipt` up to date, in memory and in the store."""

    def __init__(self, store: Store, row: InboxRow) -> None:
        self.so_far = row.receipt
        self.rateable = False
        """Whether the parts that are now being sent are an answer's."""
        self._store = store
        self._row = row

    def key(self, part: int | str) -> str:
        """Return the key to send with a part, by which it can be found on the platform if its receipt is lost."""
        return f"{self._row.request.id}-{part}"

    async def record_placeholder(self, message: str) -> None:
        self.so_far = self.so_far.model_copy(update={"placeholder": message})
        await self._record(message)

    async def take_over(self, messages: list[str]) -> None:
        """Record that this reply replaces those messages: the first becomes its placeholder, and the rest go."""
        if messages and not self.so_far.placeholder:
            self.so_far = self.so_far.model_copy(update={"outdated": tuple(messages[1:])})
            await self.record_placeholder(messages[0])

    async def record_part(self, message: str, question: str = "") -> None:
        """Record that the next part was sent. `message` is its id, or empty where the platform tells none."""
        messages = (*self.so_far.messages, message) if message else self.so_far.messages
        self.so_far = self.so_far.model_copy(update={"sent": self.so_far.sent + 1, "messages": messages})
        await self._record(message, question)

    async def record_tries(self, step: str, number: int | None) -> None:
        """Record which try of a step this is. None clears the count."""
        others = {name: tries for name, tries in self.so_far.tries.items() if name != step}
        self.so_far = self.so_far.model_copy(update={"tries": others | ({step: number} if number else {})})
        async with self._store.change() as change:
            change.inbox.set_receipt(self._row, self.so_far)

    def switch_to_plain(self) -> None:
        """Note that the remaining parts go as plain text. This is stored with the next part."""
        self.so_far = self.so_far.model_copy(update={"plain_from": self.so_far.sent})

    async def _record(self, message: str, question: str = "") -> None:
        """Store the receipt, retrying through an outage of the store: a send that is not recorded is made again."""
        for delay in backoff():
            try:
                async with self._store.change() as change:
                    self._write(change, message, question)
                return
            except Fenced:
                raise
            except StoreError as error:
                logger.error("%s A message that was sent will be recorded when it is back.", error)
                await asyncio.sleep(delay)

    def _write(self, change: Change, message: str, question: str) -> None:
        row, address = self._row, self._row.request.message.address
        change.inbox.set_receipt(row, self.so_far)
        if message:
            change.threads.link(address.key(message), row.thread, question)
        if message and self.rateable:
            change.feedback.add_answer(address.key(message), row.id, address.thread)
        if message and row.request.heads_thread:
            change.threads.mark_heard(row.thread, message)  # Or it would be read back as something a person said.
            if self.so_far.sent == 1:
                change.threads.set_place(row.thread, address.key(message))
        if question:
            change.questions.mark_posted(question, Posted(address=address, id=message))
