from contextlib import AsyncExitStack, aclosing

import pytest


@pytest.fixture
async def start():
    """Starts a server, or adopts a model, and closes it after the test."""
    async with AsyncExitStack() as stack:
        yield lambda thing: stack.enter_async_context(thing if hasattr(thing, "__aenter__") else aclosing(thing))
