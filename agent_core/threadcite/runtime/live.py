"""A thread whose log is the store's, and whose progress shows in the chat."""

from collections.abc import Mapping
from functools import partial
from typing import Self

from threadcite.events import Event, File, UserMessage, new_id
from threadcite.result import Result
from threadcite.runtime.adapter import SendError
from threadcite.runtime.courier import Courier
from threadcite.runtime.delivery import Delivery
from threadcite.runtime.progress import activities
from threadcite.store import Item, Store
from threadcite.thread import Run, Thread


class LiveThread(Thread):
    def __init__(self, store: Store, item: Item, courier: Courier, delivery: Delivery) -> None:
        super().__init__()
        self._store = store
        self._item = item
        self._courier = courier
        self._delivery = delivery

    async def read(self) -> Self:
        self.files = {file.id: file for file in await self._store.files(self._item.thread)}
        for event in await self._store.events(self._item.thread):
            self.add(event)
        return self

    async def append(self, *events: Event, contents: Mapping[str, bytes] | None = None) -> None:
        async with self._store.change() as change:
            change.append(self._item.thread, events, self._item.request.message, contents)
        self.stored(*events)

    def stored(self, *events: Event) -> None:
        for event in events:
            self.add(event)
            self._courier.adapter.observe(event)
        if (run := self.runs[events[-1].run]).active:
            self._delivery.update(activities(run))

    async def load(self, file: File) -> bytes:
        return await self._store.content(file) or b""

    async def whisper(self, markdown: str) -> bool:
        adapter = self._courier.adapter
        address = adapter.private_address(self._item.request.message.address)
        try:
            for part in adapter.render(Result(markdown)):
                await self._courier.insist(address, "post", partial(adapter.post, address, part, new_id()))
        except SendError:
            return False
        return True

    async def steer(self, run: Run) -> None:
        """Take in what the asker has sent since the work began. What they sent before gets an answer of its own."""
        if self._item.run:  # Resumed after a break, and what was sent meanwhile was no reaction to this run.
            return
        began = run.spoken[-1].at
        for item in await self._store.items_by(self._item.request.message.author.id):
            request, message = item.request, item.request.message
            waiting = item.lane == self._item.lane and not item.run and not item.stopped
            only_words = message.text and not (message.uploads or request.question or request.say)
            if waiting and only_words and item.received > began:
                event = UserMessage(run=run.id, author=run.asker, at=item.received, text=message.text)
                async with self._store.change() as change:
                    change.append(item.thread, [event], message)
                    change.hear(item.thread, message.address.message)
                    change.dequeue(item)
                self.stored(event)

    def draft(self, text: str) -> None:
        self._delivery.update(activities(self.runs[self.events[-1].run]), text)
