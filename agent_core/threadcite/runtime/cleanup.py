"""Clears the store of what is no longer needed, or may no longer be kept."""

import time
from collections import deque

from threadcite.runtime.policy import Policy
from threadcite.store import Store

TIDY_SECONDS = 3_600
DUPLICATE_SECONDS = 30 * 86_400
"""How long a message's keys are kept. No adapter may read further back than this."""

_TIDYINGS_TO_TRUST_A_JUMP = 24


class Cleanup:
    """Erases expired data from one store.

    Erasing cannot be undone, so a clock that jumps ahead is believed only once it has stayed there for a day.
    """

    def __init__(self, store: Store, policy: Policy) -> None:
        self._store = store
        self._policy = policy
        self._clock_offsets: deque[float] = deque(maxlen=_TIDYINGS_TO_TRUST_A_JUMP + 1)
        """How far the wall clock was ahead of the monotonic one at each of the latest tidyings."""

    async def tidy(self) -> None:
        self._clock_offsets.append(time.time() - time.monotonic())
        now = time.monotonic() + min(self._clock_offsets)
        async with self._store.change(serialised_by="tidying") as change:
            change.seen.expire(now - DUPLICATE_SECONDS)
            change.asks.expire(now - DUPLICATE_SECONDS)
            if self._store.shared:
                change.paces.expire(now - TIDY_SECONDS)
            if self._policy.retention_days:
                change.threads.expire(before := now - self._policy.retention_days * 86_400)
                change.passages.expire(before)
        await self._store.scrub()  # Also for an earlier process, which may have ended before it could.
