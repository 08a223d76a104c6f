"""What the drivers share. The engine works through a lane; a driver chooses when, and in which process."""

from collections import Counter
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Protocol

from threadcite.store import Lane

Drain = Callable[[str, Callable[[str], bool], bool], Coroutine[Any, Any, Lane | None]]
"""The engine's function that works through a lane.

It takes the lane's id, a test of whether a person's run may begin, and whether earlier work on the lane may have been
cut short. It returns the lane if it stopped at a run that may not begin.
"""


class Driver(Protocol):
    """Calls `Drain` for each lane that has work, never twice at once for one lane."""

    async def resume(self, platform: str) -> None:
        """Begin on the platform's lanes, those that an earlier process left included."""

    def wake(self, lane: Lane) -> None:
        """Take note that this process has committed work for the lane."""

    async def drained(self) -> None: ...

    async def aclose(self) -> None:
        """Stop, and leave unfinished work in the store."""


class Slots:
    """Bounds the runs in progress. One person gets half of them at most."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._holders: dict[Hashable, str] = {}
        self._held: Counter[str] = Counter()

    @property
    def full(self) -> bool:
        return len(self._holders) >= self._most

    def has_room(self, person: str) -> bool:
        return not self.full and self._held[person] < max(self._most // 2, 1)

    def take(self, holder: Hashable, person: str) -> None:
        self._holders[holder] = person
        self._held[person] += 1

    def release(self, holder: Hashable) -> None:
        if person := self._holders.pop(holder, None):
            self._held[person] -= 1
            if not self._held[person]:
                del self._held[person]
