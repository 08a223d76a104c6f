"""The background sync always stops when the bot does."""

import asyncio
from contextlib import suppress

from threadcite.knowledge import Index
from threadcite.knowledge.service import keep_current
from threadcite.store import Store


async def test_it_stops_even_if_a_connector_swallows_the_cancellation(tmp_path):
    began = asyncio.Event()

    class Careless:
        name, interval = "careless", 0.01

        async def changes(self, known):
            if not began.is_set():
                began.set()
                with suppress(asyncio.CancelledError):
                    await asyncio.Event().wait()
            for change in ():
                yield change

    async with Store(tmp_path / "store.db") as store:
        keeping = asyncio.create_task(keep_current(Index(store), [Careless()]))
        await began.wait()
        keeping.cancel()
        await asyncio.wait([keeping], timeout=10)
        assert keeping.cancelled()
