"""The pacer, on a clock that moves only when it sleeps."""

from types import SimpleNamespace

import pytest

from threadcite.runtime.adapter import Rate
from threadcite.runtime.delivery import pacing

RATES = [Rate("chat", 0.5, burst=2)]


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1e9)

    async def sleep(seconds):
        clock.now += seconds

    monkeypatch.setattr(pacing, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(pacing, "asyncio", SimpleNamespace(sleep=sleep))
    return clock


async def moments(clock, pacer, *spare_only):
    start, seen = clock.now, []
    for spare in spare_only:
        await pacer.turn("chat", RATES, spare)
        seen.append(clock.now - start)
    return seen


async def test_a_burst_passes_and_the_rest_keep_the_rate(clock):
    assert await moments(clock, pacing.Pacer(), False, False, False, False) == [0, 0, 2, 4]


async def test_progress_leaves_room_for_the_answer(clock):
    assert await moments(clock, pacing.Pacer(), False, True, True, False) == [0, 2, 4, 4]


async def test_a_429_is_obeyed_with_pacing_off(clock):
    pacer = pacing.Pacer(enabled=False)
    await pacer.hold("chat", 30)
    assert await moments(clock, pacer, False, False, False) == [30, 30, 30]
