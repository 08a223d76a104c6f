"""Drains the inbox: each lane in order, lanes side by side."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Self

from threadcite.agent import Agent
from threadcite.common.retry import backoff
from threadcite.inbox.messages import Incoming
from threadcite.inbox.reminder import Kind
from threadcite.inbox.watcher import Watcher
from threadcite.knowledge import Index
from threadcite.models.base import ModelError
from threadcite.runtime.adapter import Adapter
from threadcite.runtime.cleanup import TIDY_SECONDS, Cleanup
from threadcite.runtime.delivery.delivery import Delivery
from threadcite.runtime.delivery.sender import Sender
from threadcite.runtime.drivers.base import Driver
from threadcite.runtime.drivers.tasks import TaskDriver
from threadcite.runtime.handler import RequestHandler
from threadcite.runtime.intake import Accepted, Intake
from threadcite.runtime.meter import Meter
from threadcite.runtime.policy import Policy
from threadcite.runtime.schedules.scheduler import keep_time
from threadcite.runtime.services import Services, StatsView
from threadcite.store import Fenced, InboxRow, Lane, Store, StoreError
from threadcite.store.inbox import TERMINAL

if TYPE_CHECKING:
    from threadcite.runtime.drivers.workers import WorkerDriver

logger = logging.getLogger(__name__)

TOKEN_CHECK_SECONDS = 30

_STOP_SECONDS = 0.25
_ROOM_BYTES = 100_000  # A nearly full disk still takes a small write.


class Runtime:
    """Receives the messages of every attached platform, and sees that each request is handled. Use `async with`.

    It also runs the background work: digests, reminders and alerts that fall due, and tidying the store.
    """

    def __init__(self, agent: Agent, store: Store, policy: Policy, index: Index | None = None) -> None:
        self.agent = agent
        self.store = store
        self.policy = policy
        self._intake = Intake(store, policy)
        self._senders: dict[str, Sender] = {}
        # Each platform has its own slots, since runs that wait for one that is down keep theirs.
        self._tasks: defaultdict[str, TaskDriver] = defaultdict(
            lambda: TaskDriver(store, self._drain, policy.concurrency)
        )
        self.stalled: set[str] = set()
        """The lanes that wait for the store to take a write."""
        self._workers: WorkerDriver | None = None
        self._handlers: dict[int, RequestHandler] = {}
        self._background: dict[str, asyncio.Task[None]] = {}
        self._services = Services(agent, store, policy, self.wake, Meter(), index)
        self._cleanup = Cleanup(store, policy)
        self._last_inherited = 0
        """The id of the last request that was in the inbox before this process began."""

    async def __aenter__(self) -> Self:
        self._last_inherited = await self.store.inbox.last_id()
        await self._cleanup.tidy()
        self._background["tidying"] = asyncio.create_task(self._keep_tidy())
        return self

    async def __aexit__(self, *exception: object) -> None:
        """Leave unfinished work in the store for the next start, once the sends in flight have been recorded."""
        for task in self._background.values():
            task.cancel()
        closing = (driver.aclose() for driver in self._drivers)
        await asyncio.gather(*self._background.values(), *closing, self._finish_sends(), return_exceptions=True)

    async def prepare_model(self) -> None:
        """Get the model ready ahead of the first run. If this fails, that run will say why."""
        with suppress(ModelError):
            await self.agent.model.prepare()

    def measure_with(self, meter: Meter) -> None:
        self._services.meter = meter

    def show_stats_with(self, view: StatsView) -> None:
        self._services.stats = view

    def watch_with(self, watchers: Mapping[Kind, Watcher]) -> None:
        """Let alerts watch these sources."""
        self._services.watchers = watchers

    def attach(self, adapter: Adapter[Any]) -> Sender:
        """Register a platform's adapter, and return the sender that makes its calls."""
        sender = self._senders[adapter.platform] = Sender(adapter, self.store, self.policy.pacing)
        return sender

    async def resume(self, platform: str) -> None:
        """Take up the work that an earlier process left, and the platform's schedules."""
        await self._driver(platform).resume(platform)
        if platform not in self._background:
            self._background[platform] = asyncio.create_task(keep_time(platform, self._services))

    async def work_while(
        self, platform: str, confirm_token: Callable[[], Awaitable[object]], *receiving: Coroutine[Any, Any, None]
    ) -> None:
        """Run the `receiving` coroutines, and confirm the platform's token at intervals, until one of them raises.

        Then stop working for the platform, so that a process with a good token can take over, and raise the error.
        """

        async def keep_confirming() -> None:
            while True:
                await asyncio.sleep(TOKEN_CHECK_SECONDS)
                await confirm_token()

        try:
            async with asyncio.TaskGroup() as group:
                for work in (keep_confirming(), *receiving):
                    group.create_task(work)
        except ExceptionGroup as errors:
            if self._workers:
                self._workers.give_up(platform)
            await self._tasks[platform].aclose()
            raise errors.exceptions[0] from errors.exceptions[0].__cause__

    async def receive(self, *messages: Incoming) -> list[Accepted]:
        """Commit the messages and start the work on them. Acknowledge them only once this has returned."""
        # They get one time of arrival, or the second of two queued questions would join the first one's run.
        now = time.time()
        accepting = []
        latest: dict[str, asyncio.Task[Accepted]] = {}
        for message in messages:
            chat = message.address.chat_key
            latest[chat] = asyncio.create_task(self._accept(message, now, latest.get(chat)))
            accepting.append(latest[chat])
        outcomes = await asyncio.gather(*accepting, return_exceptions=True)
        self.wake(*(lane for outcome in outcomes if isinstance(outcome, Accepted) for lane in outcome.lanes))
        return [task.result() for task in accepting]  # Raises the first error, now that the rest are under way.

    async def drained(self) -> None:
        """Wait until the work in the inbox is done."""
        for driver in self._drivers:
            await driver.drained()

    @property
    def _drivers(self) -> list[Driver]:
        return [*self._tasks.values(), *([self._workers] if self._workers else [])]

    async def _accept(self, message: Incoming, received: float, earlier: asyncio.Task[Accepted] | None) -> Accepted:
        """Store one message after the `earlier` one of its chat, and interrupt whatever it stops."""
        if earlier:  # If that one cannot be stored, neither is this, or it would overtake it.
            await earlier
        platform = message.address.platform
        try:
            accepted = await self._intake.accept(message, self._senders[platform].adapter.command_prefix, received)
        except StoreError:
            raise
        except Exception:  # It would fail the same way each time, and hold up the messages behind it.
            logger.exception("A message in %s could not be read, and is skipped", message.address.chat_key)
            return Accepted()
        if accepted.lanes:
            self._services.meter.accepted(platform)
        for row in accepted.stopped:
            self._interrupt(row.id)
        return accepted

    def _interrupt(self, row: int) -> None:
        if handler := self._handlers.get(row):
            handler.interrupt()

    def wake(self, *lanes: Lane) -> None:
        """Start on lanes that have been given work."""
        for lane in lanes:
            self._driver(lane.platform).wake(lane)

    def _driver(self, platform: str) -> Driver:
        """Return a platform's driver: the workers' on a shared store, otherwise this process's own."""
        if not self.store.shared or platform == TERMINAL:
            return self._tasks[platform]
        if not self._workers:
            from threadcite.runtime.drivers.workers import WorkerDriver

            self._workers = WorkerDriver(self.store, self._drain, self.policy.concurrency, self._finish_sends)
            self._background["stops"] = asyncio.create_task(self._watch_for_stops())
        return self._workers

    async def _finish_sends(self) -> None:
        await asyncio.gather(*(sender.aclose() for sender in self._senders.values()))

    async def _drain(self, lane: str, may_run: Callable[[str], bool], taken_over: bool) -> Lane | None:
        """Handle a lane's requests in order, waiting out any outage of the store. This is the drivers' `Drain`."""
        delays = backoff()
        failed = False
        interrupted, tried = taken_over, 0
        while True:
            try:
                if failed:  # Try a write first, so as not to pay for a model's reply that cannot be stored.
                    await self.store.probe(_ROOM_BYTES)
                    failed = False
                if not (row := await self.store.inbox.next_in(lane)):
                    return None
                if (work := row.as_lane).person and not may_run(work.person):
                    return work
                # A second try in this process follows an outage of the store, and so does not count as a crash.
                resumed = (taken_over or row.id <= self._last_inherited) and row.id != tried
                tried = row.id
                await self._handle(row, interrupted or resumed, resumed)
            except Fenced:
                raise
            except StoreError as error:
                logger.error("%s The work waits, and will be tried again.", error)
                interrupted = failed = True
                self.stalled.add(lane)
                try:
                    await asyncio.sleep(next(delays))
                finally:
                    self.stalled.discard(lane)

    async def _handle(self, row: InboxRow, interrupted: bool, resumed: bool) -> None:
        delivery = Delivery(self._senders[row.request.message.address.platform], self.store, row, interrupted)
        handler = self._handlers[row.id] = RequestHandler(self._services, delivery, row, resumed)
        try:
            await handler.handle()
        finally:
            if self._handlers.get(row.id) is handler:  # After a takeover, this process may have been given it anew.
                del self._handlers[row.id]

    async def _watch_for_stops(self) -> None:
        """Interrupt the runs whose `stop` another process received. It polls, since a notification can be missed."""
        while True:
            await asyncio.sleep(_STOP_SECONDS)
            with suppress(StoreError):
                for row in await self.store.inbox.stopped_ids() if self._handlers else ():
                    self._interrupt(row)

    async def _keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(TIDY_SECONDS)
            try:
                await self._cleanup.tidy()
            except StoreError as error:
                logger.error("%s", error)
