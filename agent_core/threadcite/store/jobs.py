"""How a lane's work is put to procrastinate: a job for each request, locked by its lane."""

import asyncio
import time
import zlib
from contextvars import ContextVar
from dataclasses import dataclass, field

from procrastinate.jobs import Job

from threadcite.store.lane import Lane

TASK = "drain"
GROUPS = 32
"""People are hashed into so many queues, and a worker stops asking for one that has its share of the slots."""

STILL_HELD = "SELECT id FROM procrastinate_jobs WHERE id = ? AND attempts = ? AND status = 'doing'"

_TURN_SECONDS = 60
_YEAR_2026 = 1_767_225_600  # A priority has 32 bits.


@dataclass
class Lease:
    """A worker's hold on a lane. The job's count of attempts is the epoch: every takeover raises it."""

    job: Job
    writing: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Keeps the lane's writes in the order in which they were asked for, and so the log's ids."""
    ended: bool = False
    """In good order, so that what it left running, such as the tidying of a question's buttons, may finish."""


current_lease: ContextVar[Lease | None] = ContextVar("lease", default=None)


def queue(platform: str, group: int | None = None) -> str:
    """With no group, the one for replies that need no slot."""
    return platform if group is None else f"{platform}:{group}"


def platform_of(queue: str) -> str:
    return queue.partition(":")[0]


def needs_slot(job: Job) -> bool:
    return ":" in job.queue


def job_for(lane: Lane, ahead: int) -> Job:
    """It counts as a minute younger for each request that its person has `ahead` of it, so people take turns."""
    group = zlib.crc32(lane.person.encode()) % GROUPS if lane.person else None
    return Job(
        task_name=TASK,
        queue=queue(lane.platform, group),
        lock=lane.id,
        queueing_lock=None,  # With one, a stalled job could not be put back while another waited.
        priority=-int(time.time() - _YEAR_2026 + ahead * _TURN_SECONDS) if lane.person else 2**31 - 1,
    )
