"""A chat with no platform behind it."""

import asyncio
from collections.abc import Iterable
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from threadcite.agent import Agent
from threadcite.inbox.messages import Upload
from threadcite.log.events import new_id
from threadcite.log.files import Attachment
from threadcite.log.result import Result
from threadcite.runtime.direct_chat import DirectChat, OnReply
from threadcite.runtime.engine import Runtime
from threadcite.runtime.policy import Policy
from threadcite.store import Store


class FakeChat:
    """One thread of a group, or of a private chat, on the real runtime and a temporary store. Use `async with`."""

    def __init__(self, agent: Agent, *, private: bool = False) -> None:
        self._agent = agent
        self._private = private
        self._replies: dict[str, Result] = {}
        self._turn = asyncio.Lock()
        self._platform: _Platform | None = None

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as stack:
            folder = stack.enter_context(TemporaryDirectory())
            store = await stack.enter_async_context(Store(Path(folder, "store.db")))
            runtime = await stack.enter_async_context(Runtime(self._agent, store, Policy()))
            self._platform = _Platform(runtime, self._replies.__setitem__, self._private)
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._platform = None
        await self._stack.aclose()

    async def say(self, text: str, *, by: str = "user", files: Iterable[Attachment] = ()) -> Result:
        """Address the bot as the person `fake:BY`, and wait for its reply."""
        if not self._platform:
            raise RuntimeError("Enter the chat first: async with FakeChat(agent) as chat.")
        async with self._turn:  # A message sent during a run would join it, and have no reply of its own.
            message = await self._platform.send(text, tuple(map(self._platform.upload, files)), by)
            await self._platform.runtime.drained()
        return self._replies.pop(message)


class _Platform(DirectChat):
    """The adapter behind `FakeChat`. It keeps uploaded files in memory."""

    platform = "fake"

    def __init__(self, runtime: Runtime, on_reply: OnReply, private: bool) -> None:
        super().__init__(runtime, "chat", on_reply, private)
        self._files: dict[str, bytes] = {}

    def upload(self, file: Attachment) -> Upload:
        self._files[reference := new_id()] = file.data
        return Upload(reference=reference, name=file.name, media_type=file.media_type, size=len(file.data))

    async def download(self, upload: Upload) -> bytes:
        return self._files[upload.reference]
