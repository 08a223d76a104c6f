"""What is remembered of each model across restarts: an outage, and how much of its daily quota is spent."""

import time
from datetime import datetime
from typing import Protocol

from threadcite.log.events import Record
from threadcite.models.base import Model
from threadcite.models.errors import PACIFIC

LONGEST_SKIP_SECONDS = 24 * 3600
_QUOTA_KEPT_SECONDS = 30 * 24 * 3600


class Memory(Protocol):
    """A store of strings by key, which outlives the process."""

    async def get(self, key: str) -> str | None: ...

    async def set(self, key: str, value: str) -> None: ...


class _ProcessMemory:
    """A `Memory` that lasts only as long as the process, for a program that has no store."""

    def __init__(self) -> None:
        self._facts: dict[str, str] = {}

    async def get(self, key: str) -> str | None:
        return self._facts.get(key)

    async def set(self, key: str, value: str) -> None:
        self._facts[key] = value


class Outage(Record):
    """A model's failure, which lasts until it next answers.

    The model is skipped until the time `until`. `announced` is whether a reply has said that a fallback is in use.
    """

    until: float
    announced: bool = False


class Quota(Record):
    """A model's limit on requests a day, and how many were made on `day`."""

    requests: int
    reached: float
    """When the server last said that it was spent."""
    day: str
    used: int

    @property
    def used_today(self) -> int:
        return self.used if self.day == _today() else 0

    @property
    def left(self) -> int:
        return max(self.requests - self.used_today, 0)


class Availability:
    """The outages and quotas of one account's models."""

    def __init__(self, memory: Memory | None, account: str) -> None:
        self._memory = _ProcessMemory() if memory is None else memory
        self._account = account
        self._outages: dict[Model, Outage | None] = {}
        self._limited: set[Model] = set()
        """The models with a known daily limit. Only these cost a read and a write for each call."""

    async def load(self, model: Model) -> None:
        """Read what is stored about the model, unless that has been done."""
        if model not in self._outages:
            await self.quota(model)
            stored = await self._memory.get(self._key("outage", model))
            self._outages.setdefault(model, Outage.model_validate_json(stored) if stored else None)

    def outage(self, model: Model) -> Outage | None:
        return self._outages.get(model)

    def is_skipped(self, model: Model) -> bool:
        """Whether the model failed lately and should not be asked yet.

        A wait longer than any that we give was recorded by a clock that has since been set back, and is ignored.
        """
        outage = self.outage(model)
        return outage is not None and 0 < outage.until - time.time() <= LONGEST_SKIP_SECONDS

    async def record_outage(self, model: Model, outage: Outage | None) -> None:
        """Store the model's outage or, given None, that it is over."""
        self._outages[model] = outage
        await self._store("outage", model, outage)

    async def quota(self, model: Model) -> Quota | None:
        """The model's daily limit, if a refusal has shown it lately. Other processes count against it too."""
        stored = await self._memory.get(self._key("quota", model))
        quota = Quota.model_validate_json(stored) if stored else None
        if quota and abs(time.time() - quota.reached) < _QUOTA_KEPT_SECONDS:
            self._limited.add(model)
            return quota
        self._limited.discard(model)
        return None

    async def record_spent_quota(self, model: Model, requests: int) -> None:
        """Store that the model allows this many requests a day, and that today's are used up."""
        self._limited.add(model)
        await self._store("quota", model, Quota(requests=requests, reached=time.time(), day=_today(), used=requests))

    async def count_call(self, model: Model) -> None:
        """Count an answer against the model's daily limit. Forget a limit that is exceeded twofold: it was raised."""
        if model in self._limited and (quota := await self.quota(model)):
            counted = quota.model_copy(update={"day": _today(), "used": quota.used_today + 1})
            await self._store("quota", model, counted if counted.used <= 2 * quota.requests else None)

    async def _store(self, subject: str, model: Model, record: Record | None) -> None:
        await self._memory.set(self._key(subject, model), record.model_dump_json() if record else "")

    def _key(self, subject: str, model: Model) -> str:
        return f"{subject}:{self._account}:{model.name}"


def _today() -> str:
    return datetime.fromtimestamp(time.time(), PACIFIC).date().isoformat()
