"""Keeps one request from ending the process for the others, by its memory or by a crash that comes again and again."""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from weakref import WeakValueDictionary

from threadcite.log.files import MOST_FILE_BYTES, MOST_MEDIA_BYTES
from threadcite.loop.step_host import CrashedTooOften, Work
from threadcite.runtime.delivery.receipts import Receipts
from threadcite.store import StoreError

logger = logging.getLogger(__name__)

MOST_TRIES = {"files": 3, "tools": 3, "model": 8}
"""Most runs wait for the model when another kills the process, so there a death says little."""

_PROCESS_BYTES = {"files": 3 * MOST_FILE_BYTES, "model": 3 * MOST_MEDIA_BYTES}
_PERSON_BYTES = MOST_MEDIA_BYTES
_UNCOLLECTED_BYTES = 8_000_000
_ALL = 2**32


class Quota:
    """A semaphore that is taken in amounts, in the order of asking. Whoever wants more than all of it gets all."""

    def __init__(self, total: int) -> None:
        self._total = self._free = total
        self._queue = asyncio.Lock()
        self._freed = asyncio.Event()

    @asynccontextmanager
    async def hold(self, amount: int) -> AsyncIterator[None]:
        amount = min(amount, self._total)
        async with self._queue:
            while self._free < amount:
                self._freed.clear()
                await self._freed.wait()
            self._free -= amount
        try:
            yield
        finally:
            self._free += amount
            self._freed.set()


class Quotas:
    """What the requests of one process share."""

    def __init__(self) -> None:
        self.running = Quota(_ALL)
        """Each step that runs a tool or reads a file holds 1, and a step that must be alone holds all."""
        self._process = {kind: Quota(total) for kind, total in _PROCESS_BYTES.items()}
        self._people: WeakValueDictionary[tuple[str, str], Quota] = WeakValueDictionary()
        self._uncollected = 0

    @asynccontextmanager
    async def memory(self, work: Work, person: str) -> AsyncIterator[None]:
        """The person's quota comes first, so that their flood waits there, and not ahead of other people."""
        own = self._people.setdefault((work.kind, person), Quota(_PERSON_BYTES))
        async with own.hold(work.size), self._process[work.kind].hold(work.size):
            try:
                yield
            finally:
                # HTTP clients leave a request's body in a cycle, and the collector counts objects, not bytes.
                self._uncollected += work.size if work.kind == "model" else 0
                if self._uncollected >= _UNCOLLECTED_BYTES:
                    self._uncollected = 0
                    gc.collect()


class Admission:
    """Admits the steps of one request.

    A step's first try is not recorded, which would cost every step a write. When a request is taken up again, the step
    that it was in counts its tries in the receipt. The last one is made while no other tool runs and no file is read,
    so that a request is not given up for another's crash.
    """

    def __init__(self, quotas: Quotas, receipts: Receipts, person: str, resumed: bool) -> None:
        self._quotas = quotas
        self._receipts = receipts
        self._person = person
        self._resumed = resumed
        self._begun: set[str] = set()
        """The agents that have taken a step in this process."""
        self._given_up = ""
        """A kind of step. A research job would hand the same work to a second specialist."""

    @asynccontextmanager
    async def admit(self, work: Work) -> AsyncIterator[None]:
        step = f"{work.agent} {work.turn} {work.kind}"
        again = self._resumed and work.agent not in self._begun
        self._begun.add(work.agent)
        number = self._receipts.so_far.tries.get(step, 1) + 1 if again else 1
        if number > (most := MOST_TRIES[work.kind]):
            logger.error("A request is given up: the process has died %d times in its step `%s`", most, step.strip())
            self._given_up = work.kind
        if work.kind == self._given_up:
            raise CrashedTooOften
        async with AsyncExitStack() as stack:
            # Bytes come first, since they can take long to come free, and a step that must be alone would wait too.
            if work.size:
                await stack.enter_async_context(self._quotas.memory(work, self._person))
            if number == most or work.kind != "model":
                await stack.enter_async_context(self._quotas.running.hold(_ALL if number == most else 1))
            if again:
                stack.push_async_callback(self._survived, step)
                await self._receipts.record_tries(step, number)
            yield

    async def _survived(self, step: str) -> None:
        """However else the step has ended, a shutdown included, the process did not die in it."""
        with suppress(StoreError):
            await self._receipts.record_tries(step, None)
