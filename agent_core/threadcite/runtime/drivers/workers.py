"""The driver for PostgreSQL: procrastinate hands each lane to one worker at a time, on any machine."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from itertools import count

from procrastinate import App, JobContext, RetryStrategy

from threadcite.runtime.drivers.base import Drain
from threadcite.runtime.drivers.job_manager import FencedJobManager, WorkerUnregistered
from threadcite.store import Fenced, Lane, Store, StoreError
from threadcite.store.jobs import TASK, Lease, current_lease, needs_slot, platform_of
from threadcite.store.postgres import Postgres

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 2.0
POLL_SECONDS = 0.5
"""A job that is put back, or whose lane comes free on another worker, notifies nobody."""

_MOST_QUICK_JOBS = 256
_PLATFORMS = 2


class WorkerDriver:
    def __init__(
        self, store: Store, drain: Drain, concurrency: int, finish_sends: Callable[[], Awaitable[object]]
    ) -> None:
        """`finish_sends` waits until the sends in flight have been recorded."""
        assert isinstance(store.database, Postgres)
        self._store = store
        self._database = store.database
        self._drain = drain
        self._concurrency = concurrency
        self._finish_sends = finish_sends
        self._app = App(connector=self._database.connector)
        self._app.job_manager = self._manager = FencedJobManager(self._database, concurrency)
        # Without limit, since every restart of a worker counts as an attempt.
        self._app.task(name=TASK, pass_context=True, retry=RetryStrategy(wait=1))(self._job)
        self._supervising: asyncio.Task[None] | None = None
        self._draining: dict[asyncio.Task[None], str] = {}
        """With each one's platform."""

    async def resume(self, platform: str) -> None:
        self._manager.platforms.add(platform)
        self._supervising = self._supervising or asyncio.create_task(self._supervise())
        await self._manager.fetch_now()

    def give_up(self, platform: str) -> None:
        """Take no more of its lanes, and put back those in hand."""
        self._manager.platforms.discard(platform)
        for draining, its in self._draining.items():
            if its == platform:
                draining.cancel()

    def wake(self, lane: Lane) -> None:
        """Its job was deferred in the same transaction."""

    async def drained(self) -> None:
        for platform in list(self._manager.platforms):
            while await self._store.inbox.lanes(platform):  # noqa: ASYNC110  (other processes do the work)
                await asyncio.sleep(POLL_SECONDS / 10)

    async def aclose(self) -> None:
        if self._supervising:
            self._supervising.cancel()
            await asyncio.gather(self._supervising, return_exceptions=True)

    async def _supervise(self) -> None:
        while self._supervising and not self._supervising.cancelling():
            try:
                with self._database.errors():
                    await self._app.run_worker_async(
                        concurrency=self._concurrency * _PLATFORMS + _MOST_QUICK_JOBS,
                        fetch_job_polling_interval=POLL_SECONDS,
                        update_heartbeat_interval=HEARTBEAT_SECONDS,
                        abort_job_polling_interval=86_400,  # `stop` ends one request, not its lane's job.
                        shutdown_graceful_timeout=0,
                        install_signal_handlers=False,
                    )
            except WorkerUnregistered:
                logger.warning("This worker was taken for dead, and registers again")
            except StoreError as error:
                logger.warning("The worker has stopped: %s", error)
            except Exception:
                logger.exception("The worker has stopped")
            if not self._supervising.cancelling():
                await asyncio.sleep(POLL_SECONDS)

    async def _job(self, context: JobContext) -> None:
        lease = Lease(context.job)
        current_lease.set(lease)
        draining = asyncio.create_task(self._work(lease))
        platform = self._draining[draining] = platform_of(context.job.queue)
        if platform not in self._manager.platforms:  # Given up during the fetch.
            draining.cancel()
        try:
            await asyncio.wait([draining])
            if draining.cancelled():
                await self._manager.retry_job(context.job)
            else:
                draining.result()
        except asyncio.CancelledError:  # The lane is given up only once its sends are recorded.
            draining.cancel()
            await asyncio.gather(draining, self._finish_sends(), return_exceptions=True)
            raise
        except Fenced as error:
            logger.warning("%s", error)
        finally:
            del self._draining[draining]
            current_lease.set(None)

    async def _work(self, lease: Lease) -> None:
        job, runs = lease.job, count()

        def may_run(person: str) -> bool:
            """It keeps its slot from run to run, unless others may be waiting for one."""
            return needs_slot(job) and not (next(runs) and self._manager.slots(job.queue).full)

        retried = "SELECT FROM procrastinate_jobs WHERE lock = ? AND status IN ('todo', 'doing') AND attempts > 0"
        interrupted = bool(await self._database.read(retried, job.lock))
        if left := await self._drain(job.lock or "", may_run, interrupted):
            await self._database.write([], [left])
        lease.ended = True
