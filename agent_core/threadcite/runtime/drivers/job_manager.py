"""What procrastinate's worker lacks for our use: fencing, fair shares, takeover, and patience with the database."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from procrastinate.exceptions import ConnectorException
from procrastinate.jobs import Job, Status
from procrastinate.manager import JobManager, NotificationCallback
from psycopg.errors import ForeignKeyViolation

from threadcite.runtime.drivers.base import Slots
from threadcite.store import StoreError
from threadcite.store.jobs import GROUPS, STILL_HELD, needs_slot, platform_of, queue
from threadcite.store.postgres import Postgres

logger = logging.getLogger(__name__)

STALLED_SECONDS = 15.0
"""A worker whose last heartbeat is so old loses its lanes."""
RESCUE_SECONDS = 2.0


class WorkerUnregistered(Exception):
    """While this worker was frozen, another removed it from the register."""


class FencedJobManager(JobManager):
    def __init__(self, database: Postgres, concurrency: int) -> None:
        super().__init__(database.connector)
        self.platforms: set[str] = set()
        self._slots: defaultdict[str, Slots] = defaultdict(lambda: Slots(concurrency))
        self._database = database
        self._running: set[tuple[int | None, int]] = set()
        self._notify: NotificationCallback | None = None
        self._may_have_jobs = False
        self._next_rescue = 0.0
        self._next_error_log = 0.0

    def slots(self, queue: str) -> Slots:
        """Those of the queue's platform."""
        return self._slots[platform_of(queue)]

    async def fetch_now(self, **notification: object) -> None:
        """Have the worker fetch now, rather than at its next poll."""
        self._may_have_jobs = True
        if self._notify:
            await self._notify(channel="", notification={"type": "job_inserted", "job_id": 0})

    async def fetch_job(self, queues: Iterable[str] | None, worker_id: int) -> Job | None:
        job = None
        self._may_have_jobs = True
        with self._tolerating_outage():
            if time.monotonic() >= self._next_rescue:
                await self._requeue_lost_jobs(worker_id)
            while self._may_have_jobs and not job:  # The worker forgets a notification that comes during a fetch.
                self._may_have_jobs = False
                job = await self._fetch(worker_id)
        return job

    async def _fetch(self, worker_id: int) -> Job | None:
        groups = (queue(platform, group) for platform in self.platforms for group in range(GROUPS))
        wanted = [*map(queue, self.platforms), *(group for group in groups if self.slots(group).has_room(group))]
        try:
            job = await super().fetch_job(wanted, worker_id)
        except ConnectorException as error:
            if isinstance(error.__cause__, ForeignKeyViolation):
                raise WorkerUnregistered from None
            raise
        if job:
            self._running.add(_attempt(job))
            if needs_slot(job):
                self.slots(job.queue).take(_attempt(job), job.queue)
        return job

    async def finish_job(self, job: Job, status: Status, delete_job: bool) -> None:
        await self._release_job(job, "procrastinate_finish_job_v1(id, 'succeeded', true)")

    async def retry_job(self, job: Job, retry_at: datetime | None = None, *unused: Any, **also_unused: Any) -> None:
        await self._release_job(job, "procrastinate_retry_job_v2(id, ?, NULL, NULL, NULL)", retry_at)

    async def update_heartbeat(self, worker_id: int) -> None:
        with self._tolerating_outage():  # One failure would end the heartbeats for good, unnoticed.
            await super().update_heartbeat(worker_id)

    async def listen_for_jobs(
        self, *, on_notification: NotificationCallback, queues: Iterable[str] | None = None
    ) -> None:
        self._notify = on_notification
        while True:
            with self._tolerating_outage():
                await super().listen_for_jobs(on_notification=self.fetch_now, queues=queues)
            await asyncio.sleep(RESCUE_SECONDS)

    async def _release_job(self, job: Job, how: str, *parameters: object) -> None:
        """Only if it is still this attempt: procrastinate would end the job under the worker that has taken it over."""
        with self._tolerating_outage():
            held = f"WITH held AS MATERIALIZED ({STILL_HELD} FOR UPDATE)"
            await self._database.read(f"{held} SELECT {how} FROM held", *_attempt(job), *parameters)
        self._running.discard(_attempt(job))
        self.slots(job.queue).release(_attempt(job))
        await self.fetch_now()

    async def _requeue_lost_jobs(self, worker_id: int) -> None:
        """Put back the jobs of silent workers, and our own whose fetch or ending was lost with a connection."""
        self._next_rescue = time.monotonic() + RESCUE_SECONDS
        stalled = await self.get_stalled_jobs(seconds_since_heartbeat=STALLED_SECONDS)
        ours = await self.list_jobs_async(status="doing", worker_id=worker_id)
        for job in (*stalled, *ours):
            if _attempt(job) not in self._running:
                await self.retry_job(job)
        if taken := sum(job.worker_id != worker_id for job in stalled):
            logger.warning("Conversations taken from a worker that has gone silent: %d", taken)

    @contextmanager
    def _tolerating_outage(self) -> Iterator[None]:
        try:
            with self._database.errors():
                yield
        except StoreError as error:
            now = time.monotonic()
            self._next_rescue = now + STALLED_SECONDS * 2 / 3  # The other workers could send no heartbeat either.
            if now >= self._next_error_log:
                self._next_error_log = now + STALLED_SECONDS
                logger.error("%s The work waits, and goes on when it is back.", error)


def _attempt(job: Job) -> tuple[int | None, int]:
    return job.id, job.attempts
