"""Builds `openai:`, `openai-text:` and `azure:` models, which move to another API of their server if they must."""

import asyncio
import logging
import re
from dataclasses import replace

from threadcite.common.single_flight import SingleFlight
from threadcite.log.events import Completion
from threadcite.models.base import Limits, Model, ModelError, OnDraft, Prompt, ignore_draft
from threadcite.models.entry import Entry
from threadcite.models.providers.endpoint import Endpoint
from threadcite.models.providers.library import clients
from threadcite.models.providers.ollama import Ollama
from threadcite.models.providers.openai.model import OPENAI_URL, OpenAICompatible
from threadcite.models.providers.text_protocol.model import TextProtocol

log = logging.getLogger(__name__)

_NEEDS_RESPONSES = re.compile(
    r"v1/responses|responses api|function tools with reasoning_effort|not a chat model"
    r"|chatCompletion operation does not work",
    re.IGNORECASE,
)


def openai(entry: Entry) -> Model:
    """Build `openai:`: our light client, which gives way to the Responses API or to Ollama's if it must."""
    return Rerouting(OpenAICompatible(entry), ollama=_possible_ollama(entry), responses=clients.responses(entry))


def openai_text(entry: Entry) -> Model:
    """Build `openai-text:`: the text protocol, over our light client or over Ollama's API."""
    return Rerouting(TextProtocol(OpenAICompatible(entry)), ollama=_possible_ollama(entry))


def azure(entry: Entry) -> Model:
    """Build `azure:`: Chat Completions through pydantic-ai, which gives way to the Responses API if it must."""
    if not entry.address:
        raise ValueError(f"The model {entry.name} needs AZURE_OPENAI_ENDPOINT.")
    return Rerouting(clients.azure_chat(entry), responses=clients.azure_responses(entry))


def _possible_ollama(entry: Entry) -> Ollama | None:
    """Return an Ollama client for the entry's server, or None if the address shows that it is no Ollama."""
    base = Endpoint(entry.address).base
    may_be_ollama = entry.address != OPENAI_URL and base.endswith("/v1")
    return Ollama(replace(entry, address=base), keep_server_context=True) if may_be_ollama else None


class Rerouting(Model):
    """A model that uses `chat` until the server proves to be an Ollama, or asks for the Responses API."""

    def __init__(self, chat: Model, *, responses: Model | None = None, ollama: Ollama | None = None) -> None:
        self.name = chat.name
        self._routes = [route for route in (chat, responses, ollama) if route]
        self._current = chat
        self._responses = responses
        self._untried_ollama = ollama
        self._asking = SingleFlight[bool | None]()

    @property
    def limits(self) -> Limits:
        return self._current.limits

    def accepts(self, media_type: str) -> bool:
        return self._current.accepts(media_type)

    async def prepare(self) -> None:
        await self._look_for_ollama()
        await self._current.prepare()

    async def generate(self, prompt: Prompt, on_draft: OnDraft = ignore_draft) -> Completion:
        await self._look_for_ollama()
        route = self._current
        try:
            return await route.generate(prompt, on_draft)
        except ModelError as error:
            if not self._responses or route is self._responses or not _NEEDS_RESPONSES.search(error.detail):
                raise
            refusal = error
        try:
            reply = await self._responses.generate(prompt, on_draft)
        except ModelError as error:
            if error.kind == "retired":  # A gateway that has no such route.
                raise refusal from error
            self._current = self._responses
            raise
        log.info("%s now uses the Responses API: %s", self.name, refusal.detail)
        self._current = self._responses
        return reply

    async def aclose(self) -> None:
        await asyncio.gather(*(route.aclose() for route in self._routes))

    async def _look_for_ollama(self) -> None:
        """Switch to Ollama's API if the server is an Ollama. It is asked only until it has been reached once."""
        if not (ollama := self._untried_ollama):
            return
        found = await self._asking.do("ollama", ollama.server_is_ollama)
        if found is not None and self._untried_ollama:
            self._untried_ollama = None
            if found:
                self._current = TextProtocol(ollama) if isinstance(self._current, TextProtocol) else ollama
