"""Runs a function in another process, which can crash or be killed at no cost to this one.

The pools of multiprocessing and anyio import the main script again in each worker, which would start a second
copy of any host application that has no `__main__` guard.
"""

import asyncio
import atexit
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from anyio.lowlevel import RunVar

T = TypeVar("T")

_LONG_JOB_CPU_SECONDS = 3


class WorkerDied(Exception):
    """The process crashed, or ran out of memory."""


class Pool:
    """At most `size` workers, started when first needed and then reused."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._idle: list[_Worker] = []
        self._slots: RunVar[asyncio.Semaphore] = RunVar("slots")
        atexit.register(self.close)

    async def run(self, call: Callable[[], T], seconds: float) -> T:
        """Run `call` in a worker for at most `seconds`, not counting the wait for a free one, and return its result.

        Raises what `call` raises, `WorkerDied`, or `TimeoutError`.
        """
        if self._slots.get(None) is None:
            self._slots.set(asyncio.Semaphore(self._size))
        async with self._slots.get():
            worker = self._take()
            keep = False
            try:
                async with asyncio.timeout(seconds):
                    result, error, cpu_seconds = await asyncio.to_thread(worker.exchange, call, seconds)
                # A long job leaves much memory behind, which only ending the process gives back.
                keep = cpu_seconds < _LONG_JOB_CPU_SECONDS
            finally:
                if keep:
                    self._idle.append(worker)
                else:
                    worker.kill()
                    asyncio.get_running_loop().run_in_executor(None, worker.close)
        if error:
            raise error
        return result  # type: ignore[no-any-return]

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _take(self) -> "_Worker":
        """Return an idle worker that is still alive, or else a new one."""
        while self._idle:
            if (worker := self._idle.pop()).poll() is None:
                return worker
            worker.close()
        return _Worker()


class _Worker(subprocess.Popen[bytes]):
    """One worker process, which takes pickled calls on standard input and answers on standard output."""

    def __init__(self) -> None:
        super().__init__(
            [sys.executable, "-P", "-m", "threadcite_tools.documents.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,  # Ctrl-C is for the parent, which may want to finish its work.
        )

    def exchange(self, call: Callable[[], object], seconds: float) -> tuple[Any, Exception | None, float]:
        """Send a call and wait for its result, its error and the CPU seconds that it took."""
        assert self.stdin and self.stdout
        try:
            pickle.dump((call, seconds), self.stdin)
            self.stdin.flush()
            result, error, cpu_seconds = pickle.load(self.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as broken:
            raise WorkerDied from broken
        if isinstance(error, MemoryError):
            raise WorkerDied from error
        return result, error, cpu_seconds

    def close(self) -> None:
        # Leaving the block closes the pipes and reaps the process.
        with suppress(OSError), self:
            self.kill()
