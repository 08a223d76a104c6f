"""Takes one request from the inbox to its result. Begun again after a crash, it goes on from the log."""

import asyncio
import logging
import time
from dataclasses import dataclass, replace
from itertools import takewhile

from threadcite.agent import MOST_MESSAGE_CHARS, Agent
from threadcite.events import Answer, Question, Remark, Reply, Stop, UserMessage, new_id
from threadcite.language import detect
from threadcite.messages import Incoming, Posted
from threadcite.phrases import phrase
from threadcite.redaction import redact
from threadcite.result import Result, literal
from threadcite.runtime.commands import notes_owner
from threadcite.runtime.courier import Courier, optional
from threadcite.runtime.delivery import Delivery
from threadcite.runtime.intake import PIECE_SECONDS
from threadcite.runtime.live import LiveThread
from threadcite.runtime.policy import Policy
from threadcite.store import Item, Store, StoreError
from threadcite.thread import Thread
from threadcite.toolkit import Caller

logger = logging.getLogger(__name__)

_LOOK_AROUND_SECONDS = 10


@dataclass
class Job:
    agent: Agent
    store: Store
    policy: Policy
    courier: Courier
    delivery: Delivery
    item: Item
    admission: asyncio.Lock
    """Held from reading a cap to counting against it, so that questions asked at once cannot all slip under."""
    _work: asyncio.Task[Result | None] | None = None

    def interrupt(self) -> None:
        if self._work:
            self._work.cancel()

    async def result(self) -> Result | None:
        """What to reply; nothing for a request that was stopped, or a second tap."""
        request = self.item.request
        if request.erase:
            async with self.store.change() as change:
                change.erase(self.item.thread)
            await self.store.scrub()
        if request.say:
            return Result(request.say)

        result: Result | None = None
        failed = False
        if not (await self.store.item(self.item.id)).stopped:
            self._work = asyncio.create_task(self._run())
            try:
                result = await self._work
            except* asyncio.CancelledError:
                if (task := asyncio.current_task()) and task.cancelling():  # A shutdown, not a stop.
                    raise asyncio.CancelledError from None
                await self.store.settle()
            except* StoreError as errors:
                raise errors.exceptions[0] from None
            except* Exception:
                logger.exception("A run failed in thread %s", self.item.thread)
                failed = True

        item = await self.store.item(self.item.id)
        return await self._end_early(item) if item.stopped or failed else result

    async def _end_early(self, item: Item) -> Result | None:
        apology = phrase("error.internal", item.request.language)
        if not item.run:
            return None if item.stopped else Result(apology, "failed")
        stop = Stop(run=item.run, author=item.request.message.author)
        thread = await self._thread()
        if not thread.runs[item.run].ending:
            await thread.append(stop if item.stopped else Answer(run=item.run, status="failed", text=apology))
        return self._outcome(thread, item.run)

    async def _thread(self) -> LiveThread:
        events = await self.store.events(self.item.thread)
        return LiveThread(events, self.store, self.item, self.courier.adapter, self.delivery)

    async def _run(self) -> Result | None:
        thread = await self._thread()
        message = self.item.request.message
        run_id = self.item.run
        if not run_id:
            started = await self._start(thread)
            if not isinstance(started, str):
                return started
            run_id = started
        elif thread.runs[run_id].active:
            self.delivery.begin()

        run, address = thread.runs[run_id], message.address
        caller = Caller(run.asker or message.author, address.platform, address.chat, self.item.thread, address.private)
        notes = list((await self.store.notes(notes_owner(message))).values())
        await self.agent.advance(thread, run, caller, notes, self.courier.adapter.tools(address))
        return self._outcome(thread, run_id)

    def _outcome(self, thread: Thread, run_id: str) -> Result | None:
        run = thread.runs[run_id]
        if isinstance(run.ending, Stop):
            return None
        result = Result.of(run)
        if self.item.request.message.has_attachment:
            return replace(result, notices=(*result.notices, phrase("text_only", run.opening.language)))
        return result

    async def _start(self, thread: LiveThread) -> str | Result | None:
        """Put the message in the log and return its run's id, or else the reply that it gets instead of a run."""
        request, message = self.item.request, self.item.request.message
        waiting = thread.questions_for(message.author)
        question = next((asked for asked in waiting if asked.id == request.question), None)
        if message.tap:
            if not question or message.tap.option >= len(question.options):
                return None
            message = message.model_copy(update={"text": question.options[message.tap.option]})
        elif not question and waiting:
            question = waiting[-1]

        if message.text and (question or not await self.policy.cap_reached(message.author.id, self.store)):
            self.delivery.begin()
        pieces = await self._later_pieces()
        text = "\n".join(filter(None, [message.text, *(piece.request.message.text for piece in pieces)]))
        message = await self._look_around(message.model_copy(update={"text": text}))

        event: Reply | UserMessage
        if question:
            event = Reply(run=question.run, author=message.author, question=question.id, call=question.call, text=text)
            asked = await self.store.question(question.id)
        else:
            language = detect(text) or thread.language or request.language
            background = tuple(Remark(speaker=said.speaker, text=redact(said.text)) for said in message.background)
            event = UserMessage(
                run=new_id(), author=message.author, text=message.text, language=language, background=background
            )

        async with self.admission, self.store.change() as change:
            for piece in pieces:
                change.dequeue(piece)
            if refusal := await self._refusal(message, is_reply=bool(question)):
                return Result(phrase(refusal, request.language, most=MOST_MESSAGE_CHARS))
            change.append(self.item.thread, [event], message)
            change.take(self.item, event.run)
            change.count(message.author.id, questions=0 if question else 1)
            if not message.tap:
                change.hear(self.item.thread, message.address.message)
            if message.crowded:
                change.crowd(self.item.thread)
        thread.stored(event)
        if question and asked and asked.posted:
            self.courier.launch(self._close_question(question, asked.posted, text))
        return event.run

    async def _refusal(self, message: Incoming, is_reply: bool) -> str | None:
        if not message.text and (message.has_attachment or is_reply or not message.background):
            return "text_only" if message.has_attachment else "help"
        if len(message.text) > MOST_MESSAGE_CHARS:
            return "too_long"
        return None if is_reply else await self.policy.cap_reached(message.author.id, self.store)

    async def _later_pieces(self) -> list[Item]:
        """The rest of an album or a split paste."""
        author = self.item.request.message.author.id
        pieces = [self.item]
        while pieces[-1].request.message.unfinished:
            overdue = time.time() > pieces[-1].received + PIECE_SECONDS
            later = (item for item in await self.store.items_by(author) if item.id > pieces[-1].id)
            more = list(takewhile(lambda item: item.request.continues, later))
            if not more and overdue:
                break
            pieces += more
            await asyncio.sleep(0 if more else PIECE_SECONDS / 10)
        return pieces[1:]

    async def _look_around(self, message: Incoming) -> Incoming:
        if not message.tap and (thread := await self.store.thread(self.item.thread)):
            with optional("read what was said before"):
                async with asyncio.timeout(_LOOK_AROUND_SECONDS):
                    return await self.courier.adapter.look_around(message, thread.heard)
        return message

    async def _close_question(self, question: Question, posted: Posted, reply: str) -> None:
        """Put the choice in the place of the buttons, as a tap leaves no message of its own."""
        adapter, here = self.courier.adapter, self.item.request.message.address
        with optional("close a question"):
            if posted.address.thread != here.thread:
                await adapter.signal(posted.address, "idle")
            if question.options:
                chosen = f"\n\n✓ {literal(reply)}" if reply in question.options else ""
                parts = adapter.render(Result(question.text + chosen))
                if len(parts) == 1:
                    await self.courier.turn(posted.address, "edit", spare_only=True)
                    await adapter.edit(posted.address, posted.id, parts[0], question.id)
