"""Every provider that has no light client here, through pydantic-ai, which keeps up with their dialects."""

import asyncio
import re
from collections.abc import AsyncGenerator, Callable
from contextlib import AsyncExitStack
from importlib import import_module
from typing import TYPE_CHECKING, Any

from threadcite.common.http import check_proxies
from threadcite.log.events import Completion
from threadcite.models.base import ModelError, OnDraft, Prompt, Step, ignore_draft
from threadcite.models.calls import hiding_leaked_calls, recover_leaked_calls, without_opaque
from threadcite.models.entry import Entry
from threadcite.models.errors import BadCall
from threadcite.models.media import COMMON_IMAGES, usual_type, with_accepted_media
from threadcite.models.providers.http_model import HttpModel
from threadcite.models.streaming import read_stream

if TYPE_CHECKING:
    from pydantic_ai.models import Model as Client

_ABOUT_REASONING = re.compile(r"signature|encrypted|thinking|reasoning", re.IGNORECASE)


class LibraryModel(HttpModel):
    """Adapts a pydantic-ai model to `Model`. Nothing of the library is imported until `prepare`."""

    def __init__(self, connect: Callable[[Entry], "Client"], entry: Entry) -> None:
        """`connect` builds pydantic-ai's model. It is called in a thread, since its imports take seconds."""
        super().__init__(entry)
        self._connect = connect
        level = entry.options.thinking_level
        chosen = {"temperature": entry.options.temperature, "thinking": level and level.lower()}
        self._settings: dict[str, Any] = {name: value for name, value in chosen.items() if value is not None}
        self._settings |= {"cache": True, "max_retries": 0}  # Retries are the fallback's.
        self._client: Client | None = None
        self._connecting = asyncio.Lock()
        self._closing = AsyncExitStack()

    def accepts(self, media_type: str) -> bool:
        sees = self._client is None or self._client.profile.get("supports_image_input", True)
        return sees and usual_type(media_type) in COMMON_IMAGES

    async def prepare(self) -> None:
        await self._connected()

    async def generate(self, prompt: Prompt, on_draft: OnDraft = ignore_draft) -> Completion:
        client = await self._connected()
        prompt = with_accepted_media(prompt, self.accepts)
        try:
            return await self._generate(client, prompt, on_draft, self._settings)
        except ModelError as error:
            has_steps = any(isinstance(message, Step) for message in prompt.messages)
            if not (error.kind == "rejected" and has_steps and _ABOUT_REASONING.search(error.detail)):
                raise
        # Signed reasoning can outlive its key, and another model's steps have none. Go on without any.
        return await self._generate(client, without_opaque(prompt), on_draft, self._settings | {"thinking": False})

    async def aclose(self) -> None:
        self._client = None
        await self._closing.aclose()

    async def _connected(self) -> "Client":
        async with self._connecting:
            if not self._client:
                self._client = await self._closing.enter_async_context(await asyncio.to_thread(self._new_client))
            return self._client

    def _new_client(self) -> "Client":
        """Build the library's model, and do the slow imports now, while in a thread."""
        try:
            check_proxies()
            for module in ("reply", "request"):
                import_module(f"{__package__}.{module}")
            client = self._connect(self._entry)
            client.profile  # noqa: B018  (it is read from a file when first used)
        except Exception as error:  # Each SDK has its own errors for settings that it cannot use.
            raise ModelError("rejected", self.name, str(error)) from error
        return client

    async def _generate(self, client: "Client", prompt: Prompt, on_draft: OnDraft, settings: Any) -> Completion:
        from threadcite.models.providers.library.reply import LibraryReply

        reply = LibraryReply(self.name, hiding_leaked_calls(on_draft, prompt))
        try:
            await read_stream(self._events(client, prompt, settings), reply.add, self.name, self._silence_seconds)
        except BadCall as error:
            return error.as_turn()
        return recover_leaked_calls(reply.completion(), prompt)

    async def _events(self, client: "Client", prompt: Prompt, settings: Any) -> AsyncGenerator[object, None]:
        """The stream's events, and last the whole response."""
        from pydantic_ai.direct import model_request_stream

        from threadcite.models.providers.library.reply import error_for_library
        from threadcite.models.providers.library.request import messages_for, parameters_for

        if prompt.must_answer and prompt.tools:
            settings = settings | {"tool_choice": "none"}
        messages, parameters = messages_for(prompt, self.name), parameters_for(prompt)
        try:
            async with model_request_stream(
                client, messages, model_settings=settings, model_request_parameters=parameters, instrument=False
            ) as stream:
                async for event in stream:
                    yield event
                yield stream.get()
        except Exception as error:
            raise error_for_library(self.name, error) from error
