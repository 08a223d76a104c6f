"""Takes one request from the inbox to its result. Begun again after a crash, it goes on from the log."""

import asyncio
import logging
from dataclasses import dataclass

from threadcite.events import Answer, Stop
from threadcite.phrases import phrase
from threadcite.result import Result
from threadcite.runtime.commands import notes_owner
from threadcite.runtime.courier import Courier
from threadcite.runtime.delivery import Delivery
from threadcite.runtime.live import LiveThread
from threadcite.runtime.opening import Opening, Services
from threadcite.runtime.questions import close_question
from threadcite.store import Item, StoreError
from threadcite.thread import Thread
from threadcite.toolkit import Caller

logger = logging.getLogger(__name__)


@dataclass
class Job:
    services: Services
    courier: Courier
    delivery: Delivery
    item: Item
    _work: asyncio.Task[Result | None] | None = None

    def interrupt(self) -> None:
        if self._work:
            self._work.cancel()

    async def result(self) -> Result | None:
        """What to reply; nothing for a request that was stopped, or a second tap."""
        request = self.item.request
        if request.erase:
            async with self.services.store.change() as change:
                for thread in request.erase:
                    change.erase(thread)
            await self.services.store.scrub()
        for asked in request.cancelled:
            self.courier.launch(close_question(self.courier, asked, request.message.address))
        if request.say:
            return Result(request.say)

        result: Result | None = None
        failed = False
        if not (await self.services.store.item(self.item.id)).stopped:
            self._work = asyncio.create_task(self._run())
            try:
                result = await self._work
            except* asyncio.CancelledError:
                if (task := asyncio.current_task()) and task.cancelling():  # A shutdown, not a stop.
                    raise asyncio.CancelledError from None
                await self.services.store.settle()
            except* StoreError as errors:
                raise errors.exceptions[0] from None
            except* Exception:
                logger.exception("A run failed in thread %s", self.item.thread)
                failed = True

        item = await self.services.store.item(self.item.id)
        return await self._end_early(item) if item.stopped or failed else result

    async def _end_early(self, item: Item) -> Result | None:
        apology = phrase("error.internal", item.request.language)
        if not item.run:
            return None if item.stopped else Result(apology, "failed")
        stop = Stop(run=item.run, author=item.request.message.author)
        thread = await self._thread()
        if item.run not in thread.runs:  # Erased meanwhile.
            return None
        if not thread.runs[item.run].ending:
            await thread.append(stop if item.stopped else Answer(run=item.run, status="failed", text=apology))
        return await _outcome(thread, item.run)

    async def _thread(self) -> LiveThread:
        return await LiveThread(self.services.store, self.item, self.courier, self.delivery).read()

    async def _run(self) -> Result | None:
        thread = await self._thread()
        run_id = self.item.run
        if not run_id:
            opened = await Opening(self.services, self.courier, self.delivery, self.item, thread).open()
            if not isinstance(opened, str):
                return opened
            run_id = opened
        elif thread.runs[run_id].active:
            self.delivery.begin()

        message = self.item.request.message
        run, address = thread.runs[run_id], message.address
        caller = Caller(run.asker or message.author, address.platform, address.chat, self.item.thread, address.private)
        notes = list((await self.services.store.notes(notes_owner(message))).values())
        await self.services.agent.advance(thread, run, caller, notes, self.courier.adapter.tools(address))
        return await _outcome(thread, run_id)


async def _outcome(thread: Thread, run_id: str) -> Result | None:
    run = thread.runs[run_id]
    return None if isinstance(run.ending, Stop) else await Result.of(run, thread)
