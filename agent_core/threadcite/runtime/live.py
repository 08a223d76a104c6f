"""A thread whose log is the store's, and whose progress shows in the chat."""

from collections.abc import Iterable
from typing import Any

from threadcite.events import Event, UserMessage
from threadcite.runtime.adapter import Adapter
from threadcite.runtime.delivery import Delivery
from threadcite.runtime.progress import activities
from threadcite.store import Item, Store
from threadcite.thread import Run, Thread


class LiveThread(Thread):
    def __init__(self, events: Iterable[Event], store: Store, item: Item, adapter: Adapter[Any], delivery: Delivery):
        super().__init__(events)
        self._store = store
        self._item = item
        self._adapter = adapter
        self._delivery = delivery

    async def append(self, *events: Event) -> None:
        async with self._store.change() as change:
            change.append(self._item.thread, events, self._item.request.message)
        self.stored(*events)

    def stored(self, *events: Event) -> None:
        for event in events:
            self.add(event)
            self._adapter.observe(event)
        if (run := self.runs[events[-1].run]).active:
            self._delivery.update(activities(run))

    async def steer(self, run: Run) -> None:
        """Take in what the asker has sent since the work began. What they sent before gets an answer of its own."""
        if self._item.run:  # Resumed after a break, and what was sent meanwhile was no reaction to this run.
            return
        began = max(event.at for event in run.events if event.author)
        author = self._item.request.message.author
        for item in await self._store.items_by(author.id):
            request, message = item.request, item.request.message
            waiting = item.lane == self._item.lane and not item.run and not item.stopped
            if waiting and item.received > began and message.text and not (request.question or request.say):
                event = UserMessage(run=run.id, author=run.asker, at=item.received, text=message.text)
                async with self._store.change() as change:
                    change.append(item.thread, [event], message)
                    change.dequeue(item)
                self.stored(event)

    def draft(self, text: str) -> None:
        self._delivery.update(activities(self.runs[self.events[-1].run]), text)
