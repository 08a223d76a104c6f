"""Retries a model, and goes down the list when it is out of quota, retired or down."""

import asyncio
import copy
import logging
import math
import random
import time
from collections.abc import Sequence
from functools import cached_property
from itertools import islice

from threadcite.common.retry import backoff
from threadcite.log.events import Completion
from threadcite.models.availability import LONGEST_SKIP_SECONDS, Availability, Memory, Outage, Quota
from threadcite.models.base import ErrorKind, Limits, Model, ModelError, OnDraft, Prompt, ignore_draft
from threadcite.models.errors import DailyQuota
from threadcite.models.media import with_accepted_media
from threadcite.models.streaming import Silence

log = logging.getLogger(__name__)

_SKIP_SECONDS: dict[ErrorKind, float] = {"quota": 60, "unavailable": 60, "retired": 3600}
"""The failures that another model can make up for, and how long to skip a model if the server does not say."""
_ATTEMPTS = 3
_RETRY_SECONDS = 8  # With another model waiting, switching beats sleeping.
_LAST_RETRY_SECONDS = 65  # Long enough to sit out a minute's quota.
_OUTAGE_SECONDS = 90  # Longer than this, it is more likely a wrong address, which the asker should hear of.
_OUTAGE_PAUSE_SECONDS = 3
_REPLY_SECONDS = 5  # A try that is begun later than this before the deadline would only be cut off.


class RateLimitedPrompt(Prompt):
    """A prompt whose caller waits out rate limits itself, so `Fallback` raises them instead of retrying."""


class Fallback(Model):
    """A list of models, of which the first that works answers."""

    def __init__(self, models: Sequence[Model], memory: Memory | None = None, *, account: str = "") -> None:
        """Outages and quotas are kept in `memory` under `account`, since different keys have different quotas."""
        self.models = tuple(models)
        self.name = self.models[0].name
        self._availability = Availability(memory, account)

    @property
    def limits(self) -> Limits:
        return self._candidates()[0].limits

    def accepts(self, media_type: str) -> bool:
        return self._candidates()[0].accepts(media_type)

    async def prepare(self) -> None:
        """Prepare the first model that can be prepared. The others wait until they are needed."""
        await self._load_availability()
        failures = []
        for model in self._candidates():
            try:
                return await model.prepare()
            except ModelError as error:
                failures.append(await self._note_failure(model, error))
        raise failures[0]

    async def generate(self, prompt: Prompt, on_draft: OnDraft = ignore_draft) -> Completion:
        """Return the reply of the first model that answers.

        If none does and one is down, all are asked again for as long as the prompt's deadline allows.
        """
        await self._load_availability()
        give_up = min(time.monotonic() + _OUTAGE_SECONDS, (prompt.deadline or 0) - _REPLY_SECONDS)
        caller_waits = isinstance(prompt, RateLimitedPrompt)
        waiting = False
        while True:
            failures, outage = [], None
            candidates = self._candidates(skipped_too=waiting or caller_waits)
            for model in candidates:
                prepared = False
                try:
                    await model.prepare()
                    prepared = True
                    reply = await self._with_retries(model, prompt, on_draft, last=model is candidates[-1])
                except ModelError as error:
                    failures.append(await self._note_failure(model, error))
                    if prepared and error.kind == "unavailable" and not isinstance(error, Silence):
                        outage = outage or error
                else:
                    return await self._note_success(model, reply)
            pause = (outage and outage.retry_after) or _OUTAGE_PAUSE_SECONDS * random.uniform(1, 2)
            if not outage or time.monotonic() + pause > give_up:
                rate_limits = [error for error in failures if caller_waits and error.kind == "quota"]
                raise min(rate_limits, key=lambda error: error.retry_after or 0, default=failures[0])
            if not waiting:
                log.warning("Waiting for %s, which is not available (%s)", outage.model, outage.detail)
            waiting = True
            await asyncio.sleep(pause)

    async def aclose(self) -> None:
        await asyncio.gather(*(model.aclose() for model in self.models))

    async def daily_quota(self) -> Quota | None:
        """The first model's limit on requests a day, once a refusal has shown it."""
        return await self._availability.quota(self.models[0])

    @cached_property
    def last_first(self) -> "Fallback":
        """The same models with the last one preferred, and with the same memory of them."""
        reordered = copy.copy(self)
        reordered.models = self.models[::-1]
        reordered.name = reordered.models[0].name
        return reordered

    def _candidates(self, skipped_too: bool = False) -> Sequence[Model]:
        """Return the models to ask, in order. If all are being skipped, all are asked: someone may have paid."""
        ready = [model for model in self.models if not self._availability.is_skipped(model)]
        return list(dict.fromkeys([*ready, *self.models])) if skipped_too or not ready else ready

    async def _with_retries(self, model: Model, prompt: Prompt, on_draft: OnDraft, last: bool) -> Completion:
        """Ask one model up to three times. The `last` candidate may wait longer between tries."""
        seconds = _LAST_RETRY_SECONDS if last else _RETRY_SECONDS
        deadline = min(time.monotonic() + seconds, prompt.deadline or math.inf)
        retried = ("unavailable",) if isinstance(prompt, RateLimitedPrompt) else ("quota", "unavailable")
        prompt = with_accepted_media(prompt, model.accepts)
        for pause in islice(backoff(), _ATTEMPTS - 1):
            try:
                return await model.generate(prompt, on_draft)
            except ModelError as error:
                delay = error.retry_after or pause * random.uniform(1, 1.5)
                if isinstance(error, Silence) or error.kind not in retried or time.monotonic() + delay > deadline:
                    raise
                await asyncio.sleep(delay)
        return await model.generate(prompt, on_draft)

    async def _note_failure(self, model: Model, error: ModelError) -> ModelError:
        """Record that the model is to be skipped, and return the error. Raise it if no other model can help."""
        if error.kind not in _SKIP_SECONDS:
            raise error
        log.info("%s", error)
        if isinstance(error, DailyQuota):
            await self._availability.record_spent_quota(model, error.requests)
        seconds = min(error.retry_after or _SKIP_SECONDS[error.kind], LONGEST_SKIP_SECONDS)
        earlier = self._availability.outage(model)
        outage = Outage(until=time.time() + seconds, announced=bool(earlier and earlier.announced))
        await self._availability.record_outage(model, outage)
        return error

    async def _note_success(self, model: Model, reply: Completion) -> Completion:
        """Record that the model works. Mark the reply if it is the first to stand in for a failed model's."""
        await self._availability.count_call(model)
        if self._availability.outage(model):
            await self._availability.record_outage(model, None)
        for preferred in self.models[: self.models.index(model)]:
            if (outage := self._availability.outage(preferred)) and not outage.announced:
                await self._availability.record_outage(preferred, Outage(until=outage.until, announced=True))
                reply = reply.model_copy(update={"replaces": self.name})
        return reply

    async def _load_availability(self) -> None:
        for model in self.models:
            await self._availability.load(model)


async def for_side_work(model: Model) -> Model:
    """Return the model for summaries and specialists: the last in the list, if the first has a known daily limit."""
    if isinstance(model, Fallback) and len(model.models) > 1 and await model.daily_quota():
        return model.last_first
    return model
