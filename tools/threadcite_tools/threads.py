"""Runs blocking network calls so that a stuck one holds up nothing else."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


async def in_own_thread(function: Callable[[], T]) -> T:
    """Run `function` in a new daemon thread, and return its result.

    Unlike with `asyncio.to_thread`, it takes no place in a shared pool, and the process can exit while it runs.
    """
    outcome = Future[T]()

    def run() -> None:
        if outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(function())
            except Exception as error:
                outcome.set_exception(error)

    Thread(target=run, name=__name__, daemon=True).start()
    return await asyncio.wrap_future(outcome)
