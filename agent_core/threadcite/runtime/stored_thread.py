"""A thread whose log is the store's, and whose progress shows in the chat."""

import logging
from collections.abc import Mapping, Sequence
from typing import Self, TypeVar, cast

from threadcite.agent import MOST_MESSAGE_CHARS
from threadcite.inbox.messages import Incoming, Request
from threadcite.log.events import MAIN, Answer, Brief, Event, File, ModelTurn, Question, Spoken, UserMessage
from threadcite.log.files import Attachment
from threadcite.log.result import literal
from threadcite.log.team_text import unreadable_runs, withheld
from threadcite.log.thread import Run, Thread
from threadcite.loop import user_events
from threadcite.runtime.adapter import SendError
from threadcite.runtime.delivery.delivery import Delivery
from threadcite.runtime.delivery.progress import progress
from threadcite.runtime.delivery.questions import close_answered, colleague_of, reply_text
from threadcite.runtime.services import Services
from threadcite.runtime.viewers import Readership
from threadcite.store import InboxRow
from threadcite.text.phrases import phrase

logger = logging.getLogger(__name__)
SomeEvent = TypeVar("SomeEvent", bound=Event)

MOST_ADDED = 20
"""The messages that can join a run under way. Together they may be as long as one."""


class StoredThread(Thread):
    """The thread of one request. It overrides the hooks of `Thread` to use the store and the platform."""

    def __init__(self, services: Services, row: InboxRow, delivery: Delivery, readership: Readership) -> None:
        super().__init__()
        self._services = services
        self._store = services.store
        self._row = row
        self._sender = delivery.sender
        self._delivery = delivery
        self._readership = readership
        self.withheld: set[str] = set()
        """The ids of the runs of which only people's words were loaded."""

    async def read(self) -> Self:
        """Load the log from the store, without what the reply's readers may not be shown."""
        if await self._store.quoted.is_marked(self._row.thread):
            await self._store.quoted.strike(self._row.thread)
        self.files = {file.id: file for file in await self._store.events.files(self._row.thread)}
        events = await self._store.events.of(self._row.thread)
        readable = await self._readership.readable_in(events)
        self.withheld = unreadable_runs(events, readable)
        for event in withheld(events, readable):
            self.add(event)
        return self

    async def located(self, said: SomeEvent, message: Incoming) -> SomeEvent:
        """Return a person's event with its message's id and link, in a chat where they may later search for it."""
        address, index = message.address, self._services.index
        is_written = isinstance(said, Spoken) and self._row.request.is_awaited and not message.tap
        if not (is_written and address.private and index and await index.is_in_use()):
            return said
        where = {"entry": address.key(address.message), "url": self._sender.adapter.link_to(address)}
        return cast(SomeEvent, said.model_copy(update=where))

    async def append(self, *events: Event, contents: Mapping[str, bytes] | None = None) -> None:
        message = self._row.request.message
        async with self._store.change() as change:
            change.events.append(self._row.thread, events, message, contents)
            if self._earns_refund(events):
                change.usage.refund(message.author.id, self.runs[events[-1].run].first_message.at)
            if aside := self._request_to_relay(
                events[-1]
            ):  # It goes in the chat's lane, as the job holds the thread's.
                change.inbox.add(message.address.chat_key, self._row.thread, aside)
        self._services.wake(*change.lanes)
        self.add_stored(*events)

    def _request_to_relay(self, event: Event) -> Request | None:
        """Return a request that sends a job's question or notice at once, if the event holds one."""
        put = event.id if isinstance(event, Question) and self.relays(event) else ""
        say = literal(event.notice) if isinstance(event, Brief) and self._sender.adapter.posts_any_time else ""
        if not (put or say):
            return None
        cause = self._row.request
        return Request(message=cause.message.without_content(), language=cause.language, put=put, say=say)

    def _earns_refund(self, events: Sequence[Event]) -> bool:
        """Whether the events end a run that failed through no fault of its asker, or got no reply from the model."""
        answer, run = events[-1], self.runs.get(events[-1].run)
        if not (isinstance(answer, Answer) and answer.agent == MAIN and run) or run.ending or answer.provoked:
            return False
        return answer.status == "failed" or not any(isinstance(e, ModelTurn) for e in [*run.every_event, *events])

    def relays(self, question: Question) -> bool:
        """Whether a question is sent the moment it is asked, rather than when the run pauses."""
        return question.aside and self._sender.adapter.posts_any_time

    def add_stored(self, *events: Event) -> None:
        """Add events that are already in the store, report them, and update the progress."""
        for event in events:
            self.add(event)
            self._services.meter.stored(event)
            self._sender.adapter.observe(event)
        if (run := self.runs[events[-1].run]).active:
            self._delivery.update(progress(run))

    async def load(self, file: File) -> bytes:
        return await self._store.events.content(file) or b""

    async def tell_privately(self, markdown: str) -> bool:
        address = self._sender.adapter.private_address(self._row.request.message.address)
        try:
            await self._sender.tell(address, markdown)
        except SendError:
            return False
        return True

    async def send_privately(self, file: Attachment) -> bool:
        adapter = self._sender.adapter
        address = adapter.private_address(self._row.request.message.address)
        try:
            await self._sender.send_with_retry(address, "post", adapter.post_file, address, file)
        except SendError as error:
            logger.warning("A private file cannot be sent to %s: %s", address.chat_key, error)
            return False
        return True

    async def steer(self, run: Run) -> None:
        """Take in what the asker has sent since the work began. What they sent before gets an answer of its own."""
        # What was sent before a run was resumed, or while a digest ran unseen, was not meant for this run.
        if self._row.run or not self._row.request.is_awaited:
            return
        added = [said for said in run.spoken[1:] if isinstance(said, UserMessage)]
        if any(said.unread for said in added):  # The run has reached its limit, and said so.
            return
        began = run.spoken[-1].at
        for row in await self._store.inbox.since(began, self._row.lane, self._row.request.message.author.id):
            request, message = row.request, row.request.message
            its_own = request.question or request.research or request.revises or not request.is_awaited
            if self._waits(row) and message.text and not (message.uploads or its_own):
                chars = len(message.text) + sum(len(said.text) for said in added)
                if len(added) >= MOST_ADDED or chars > MOST_MESSAGE_CHARS:
                    notice = phrase("added_too_much", run.language)
                    await self.append(UserMessage(run=run.id, author=run.asker, text="", unread=(notice,)))
                    return
                quoted = tuple(said for said in message.background if said.quoted)
                event = UserMessage(run=run.id, author=run.asker, at=row.received, text=message.text, background=quoted)
                event = await self.located(event, message)
                async with self._store.change() as change:
                    change.events.append(row.thread, [event], message)
                    change.threads.mark_heard(row.thread, message.address.message)
                    change.inbox.remove(row)
                self.add_stored(event)
                added.append(event)

    async def take_reply(self, run: Run) -> None:
        """Take in the reply to a specialist's question. One with files, or in pieces, waits its turn in the lane."""
        if not (question := run.question):
            return
        for row in await self._store.inbox.in_lane(self._row.lane):
            message = row.request.message
            if row.request.question != question.id or not self._waits(row):
                continue
            if message.uploads or message.unfinished or not (text := reply_text(message, question)):
                return
            reply = user_events.reply_event(
                question,
                message.author,
                text,
                background=message.background,
                colleague=await colleague_of(row.request, self._sender),
            )
            reply = await self.located(reply, message)
            posted = await self._store.questions.messages_of([question.id])
            async with self._store.change() as change:
                change.events.append(row.thread, [reply], message)
                change.inbox.remove(row)
                if not message.tap:
                    change.threads.mark_heard(row.thread, message.address.message)
            self.add_stored(reply)
            close_answered(self._sender, posted, message.address, reply)
            return

    def _waits(self, row: InboxRow) -> bool:
        """Whether a request waits in this lane, neither begun nor stopped."""
        return row.lane == self._row.lane and not row.run and not row.stopped

    def draft(self, text: str) -> None:
        self._delivery.update(progress(self.runs[self.events[-1].run], text))
