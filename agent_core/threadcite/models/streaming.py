"""The time-out that every provider's stream is read under."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import TypeVar

from threadcite.models.base import ModelError

Chunk = TypeVar("Chunk")

SILENCE_SECONDS = 90.0


class Silence(ModelError):
    """The model hung. Asking it again would cost the same wait."""


async def read_stream(
    chunks: AsyncGenerator[Chunk, None], take: Callable[[Chunk], None], model: str, silence_seconds: float
) -> None:
    """Counts the wait for each chunk, not for bytes, since a proxy sends keep-alives while the model hangs."""
    try:
        async with aclosing(chunks), asyncio.timeout(silence_seconds) as deadline:
            async for chunk in chunks:
                take(chunk)
                deadline.reschedule(asyncio.get_running_loop().time() + silence_seconds)
    except TimeoutError:
        raise Silence("unavailable", model, f"It sent nothing for {silence_seconds:g} seconds.") from None
