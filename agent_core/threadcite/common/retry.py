"""The delays between tries of something that has failed. Each caller decides what to retry, and for how long."""

from collections.abc import Iterator


def backoff(first: float = 0.5, longest: float = 30) -> Iterator[float]:
    """Yield delays in seconds without end, each twice the last, up to `longest`."""
    while True:
        yield first
        first = min(first * 2, longest)
