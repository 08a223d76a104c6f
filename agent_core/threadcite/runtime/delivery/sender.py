"""Makes calls to one platform: in their turn, until they succeed, and never abandoned half-way."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, TypeVarTuple

from threadcite.common.retry import backoff
from threadcite.inbox.messages import Address
from threadcite.log.events import new_id
from threadcite.log.result import Result
from threadcite.runtime.adapter import Adapter, SendError, Sending, Throttled, Undeliverable, Unreachable
from threadcite.runtime.delivery.pacing import Pacer, SharedPacer
from threadcite.store import Store, StoreError

logger = logging.getLogger(__name__)
T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_RETRY_SECONDS = 24 * 3600
_CLOSING_SECONDS = 10
_QUICK_TO_RENDER_CHARS = 4_000


@contextmanager
def optional(what: str) -> Iterator[None]:
    """For a nicety, whose failure must not cost the answer."""
    try:
        yield
    except (SendError, StoreError, TimeoutError) as error:
        logger.info("Could not %s: %r", what, error)
    except Exception:
        logger.exception("Could not %s", what)


class Sender:
    def __init__(self, adapter: Adapter[Any], store: Store, pacing: bool) -> None:
        self.adapter = adapter
        self.check_lease = store.database.check_lease
        self._pacer = SharedPacer(pacing, store, adapter.platform) if store.shared else Pacer(pacing)
        self._in_flight: set[asyncio.Task[Any]] = set()

    async def turn(self, address: Address, sending: Sending, spare_only: bool = False) -> None:
        rates = () if sending == "other" else self.adapter.rates(address, sending)
        await self._pacer.turn(address.chat, rates, spare_only)
        await self.check_lease()

    def launch(self, call: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Run a call to its end even if its caller is cancelled: a send that goes unrecorded is sent again."""
        task = asyncio.create_task(call)
        self._in_flight.add(task)
        task.add_done_callback(self._on_done)
        return task

    async def wait_out(self, address: Address, throttled: Throttled) -> None:
        if throttled.whole_chat:
            await self._pacer.hold(address.chat, throttled.seconds)
        await asyncio.sleep(throttled.seconds)

    async def send_with_retry(
        self, address: Address, sending: Sending, call: Callable[[*Ts], Coroutine[Any, Any, T]], *arguments: *Ts
    ) -> T:
        deadline = time.monotonic() + _RETRY_SECONDS
        delays = backoff()
        while time.monotonic() < deadline:
            await self.turn(address, sending)
            try:
                return await asyncio.shield(self.launch(call(*arguments)))
            except Throttled as throttled:
                await self.wait_out(address, throttled)
            except Unreachable as error:
                logger.warning("Sending to %s failed, and will be tried again: %s", address.chat_key, error)
                await asyncio.sleep(next(delays))
        raise Undeliverable("every try failed for a day")

    async def render(self, result: Result) -> list[Any]:
        if len(result.text) > _QUICK_TO_RENDER_CHARS:
            return list(await asyncio.to_thread(self.adapter.render, result))
        return list(self.adapter.render(result))

    async def tell(self, address: Address, markdown: str) -> None:
        """Send what leaves no receipt, and so is not sent again after a crash."""
        for part in await self.render(Result(markdown)):
            await self.send_with_retry(address, "post", self.adapter.post, address, part, new_id())

    async def aclose(self) -> None:
        if self._in_flight:
            _, late = await asyncio.wait(self._in_flight, timeout=_CLOSING_SECONDS)
            for task in late:
                task.cancel()

    def _on_done(self, task: asyncio.Task[Any]) -> None:
        self._in_flight.discard(task)
        if not task.cancelled():
            task.exception()  # Whoever still waits for it handles it.
