"""Lets a research job wait out a model's rate limit or a brief outage, where a single answer would fail."""

import asyncio
import time
from weakref import WeakKeyDictionary

from threadcite.log.events import Completion
from threadcite.loop.budget import Clock
from threadcite.models.base import Limits, Model, ModelError, OnDraft, Prompt, ignore_draft
from threadcite.models.fallback import RateLimitedPrompt

_LONGEST_WAIT_SECONDS = 120  # More than this is a day's quota, not a minute's.
_MOST_WAITS = 15
_GUESSED_WAITS = (2, 8, 20, 35)  # Where the server does not say: together, a little over a minute.
_OUTAGE_SECONDS = 4

_limited_until: WeakKeyDictionary[Model, float] = WeakKeyDictionary()
"""When each model's rate limit ends, by `time.monotonic`. Every job that uses the model shares it."""


class RateLimitedModel(Model):
    """Wraps a model to wait while it is rate-limited, with the job's clock paused, and to retry an outage once."""

    def __init__(self, model: Model, clock: Clock) -> None:
        self.name = model.name
        self._model = model
        self._clock = clock
        self._guessing = True
        """Whether to guess a wait where the server names none. It ends for the whole job once the guesses fail."""

    @property
    def limits(self) -> Limits:
        return self._model.limits

    def accepts(self, media_type: str) -> bool:
        return self._model.accepts(media_type)

    async def generate(self, prompt: Prompt, on_draft: OnDraft = ignore_draft) -> Completion:
        try:
            return await self._generate_within_limit(prompt, on_draft)
        except ModelError as error:
            if error.kind != "unavailable":
                raise
        await asyncio.sleep(_OUTAGE_SECONDS)
        return await self._generate_within_limit(prompt, on_draft)

    async def _generate_within_limit(self, prompt: Prompt, on_draft: OnDraft) -> Completion:
        guesses = iter(_GUESSED_WAITS if self._guessing else ())
        waits = 0
        while True:
            while (until := _limited_until.get(self._model, 0)) > time.monotonic():
                self._clock.pause_until(until)
                await asyncio.sleep(until - time.monotonic())
            try:
                return await self._model.generate(RateLimitedPrompt(**vars(prompt)), on_draft)
            except ModelError as error:
                if error.kind != "quota":
                    raise
                seconds, waits = error.retry_after or next(guesses, None), waits + 1
                self._guessing &= bool(seconds)
                if not seconds or seconds > _LONGEST_WAIT_SECONDS or waits > _MOST_WAITS:
                    raise
                _limited_until[self._model] = max(_limited_until.get(self._model, 0), time.monotonic() + seconds)
