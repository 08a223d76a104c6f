"""The driver for one process: a task for each lane that is being worked on."""

import asyncio

from threadcite.runtime.drivers.base import Drain, Slots
from threadcite.store import Lane, Store


class TaskDriver:
    def __init__(self, store: Store, drain: Drain, concurrency: int) -> None:
        self._store = store
        self._drain = drain
        self._slots = Slots(concurrency)
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        """Lanes that got work while their task ran."""
        self._waiting: dict[str, dict[str, None]] = {}
        """Each person's lanes that wait for a slot, the person whose turn is next first."""
        self._closed = False

    async def resume(self, platform: str) -> None:
        for lane in await self._store.inbox.lanes(platform):
            self._start(lane)

    def wake(self, lane: Lane) -> None:
        self._start(lane.id)

    async def drained(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks.values())

    async def aclose(self) -> None:
        self._closed = True
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def _start(self, lane: str, has_slot: bool = False) -> None:
        if lane in self._tasks:
            if self._store.shared:  # A read takes time there, and the task's last may have missed this work.
                self._woken.add(lane)
        elif not self._closed:
            self._tasks[lane] = asyncio.create_task(self._work(lane, has_slot))

    async def _work(self, lane: str, has_slot: bool) -> None:
        def may_run(person: str) -> bool:
            nonlocal has_slot
            if has_slot:
                has_slot = False
                return True
            self._release(lane)
            if room := self._slots.has_room(person):
                self._slots.take(lane, person)
            return room

        try:
            if left := await self._drain(lane, may_run, False):
                self._waiting.setdefault(left.person, {})[lane] = None
        finally:
            del self._tasks[lane]
            self._release(lane)
        if lane in self._woken:
            self._woken.remove(lane)
            self._start(lane)

    def _release(self, holder: str) -> None:
        """Hand free slots to those who wait, a lane each in turn."""
        self._slots.release(holder)
        while not self._slots.full and (person := next(filter(self._slots.has_room, self._waiting), None)):
            lanes = self._waiting.pop(person)
            lane = next(iter(lanes))
            del lanes[lane]
            if lanes:
                self._waiting[person] = lanes
            if lane not in self._tasks:  # Otherwise it comes back by itself, if it still has to wait.
                self._slots.take(lane, person)
                self._start(lane, has_slot=True)
