"""Every provider that has no light client here, through pydantic-ai, which keeps up with their dialects."""

import asyncio
import re
from collections.abc import AsyncGenerator, Callable
from contextlib import AsyncExitStack
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING, Any

from threadcite.common.http import check_proxies
from threadcite.log.events import Completion
from threadcite.models.base import Limits, Model, ModelError, OnDraft, Prompt, Step, ignore_draft
from threadcite.models.calls import before_leaked_call, recover_leaked_calls
from threadcite.models.errors import BadCall
from threadcite.models.media import COMMON_IMAGES, usual_type, with_accepted_media
from threadcite.models.streaming import SILENCE_SECONDS, filtered_drafts, read_stream

if TYPE_CHECKING:
    from pydantic_ai.models import Model as Client

Connect = Callable[[], "Client"]
"""Builds pydantic-ai's model. It is called in a thread, since the imports take seconds."""

_ABOUT_REASONING = re.compile(r"signature|encrypted|thinking|reasoning", re.IGNORECASE)


class LibraryModel(Model):
    """Adapts a pydantic-ai model to `Model`. Nothing of the library is imported until `prepare`."""

    def __init__(
        self,
        name: str,
        connect: Connect,
        *,
        temperature: float | None = None,
        thinking_level: str | None = None,
        limits: Limits | None = None,
        silence_seconds: float = SILENCE_SECONDS,
    ) -> None:
        self.name = name
        self._connect = connect
        chosen = {"temperature": temperature, "thinking": thinking_level and thinking_level.lower()}
        self._settings: dict[str, Any] = {name: value for name, value in chosen.items() if value is not None}
        self._settings |= {"cache": True, "max_retries": 0}  # Retries are the fallback's.
        self._limits = limits or Limits()
        self._silence_seconds = silence_seconds
        self._client: Client | None = None
        self._connecting = asyncio.Lock()
        self._closing = AsyncExitStack()

    @property
    def limits(self) -> Limits:
        return self._limits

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
        bare = [
            replace(m, turn=m.turn.model_copy(update={"opaque": {}})) if isinstance(m, Step) else m
            for m in prompt.messages
        ]
        return await self._generate(
            client, replace(prompt, messages=bare), on_draft, self._settings | {"thinking": False}
        )

    async def aclose(self) -> None:
        self._client = None
        await self._closing.aclose()

    async def _connected(self) -> "Client":
        async with self._connecting:
            if not self._client:
                self._client = await self._closing.enter_async_context(await asyncio.to_thread(self._new_client))
            return self._client

    def _new_client(self) -> "Client":
        try:
            check_proxies()
            for module in ("reply", "request"):
                import_module(f"{__package__}.{module}")
            client = self._connect()
            client.profile  # noqa: B018  (it is read from a file when first used)
        except Exception as error:  # Each SDK has its own errors for settings that it cannot use.
            raise ModelError("rejected", self.name, str(error)) from error
        return client

    async def _generate(self, client: "Client", prompt: Prompt, on_draft: OnDraft, settings: Any) -> Completion:
        from threadcite.models.providers.library.reply import LibraryReply

        reply = LibraryReply(self.name, filtered_drafts(on_draft, before_leaked_call) if prompt.tools else on_draft)
        try:
            await read_stream(self._events(client, prompt, settings), reply.add, self.name, self._silence_seconds)
        except BadCall as error:
            return error.as_turn()
        completion = reply.completion()
        return recover_leaked_calls(completion, {t.name for t in prompt.tools}) if prompt.tools else completion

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
