"""A small open model that runs on this machine, so that a first try needs no key."""

import asyncio
import json
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import replace
from typing import Any

from threadcite.log.events import Completion
from threadcite.models.base import Limits, Model, ModelError, OnDraft, Prompt, Step, ignore_draft
from threadcite.models.entry import Entry
from threadcite.models.options import ModelOptions
from threadcite.models.providers.local.small_model import (
    as_plain_chat,
    with_citations,
    with_history_as_notes,
    with_required_arguments,
    without_the_clock,
)
from threadcite.models.providers.openai.model import OpenAICompatible
from threadcite.models.providers.text_protocol.model import TextProtocol
from threadcite.models.sizing import limits_for

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"

_FIRST_TRY = (
    "Using a small local model. It is for a first try: it is slow and often wrong. "
    "For real use, set GEMINI_API_KEY or THREADCITE_MODEL."
)
_CONTEXT_TOKENS = 4096
_RUN_SECONDS = 600
_SILENCE_SECONDS = 3600  # It sends nothing while it reads a prompt, and the run has a limit of its own.


class Local(Model):
    """A model that llama.cpp serves from a child process, used through the text protocol, one call at a time.

    Its entry's id is a GGUF file, `OWNER/REPO/FILE.gguf` on the hub, or the `OWNER/REPO` of a SmolLM2 model.
    """

    def __init__(self, entry: Entry) -> None:
        self.name = entry.name
        self._source = entry.model_id or DEFAULT_MODEL
        self._temperature = entry.options.temperature or 0
        self._context_tokens = entry.options.context_tokens or _CONTEXT_TOKENS
        self._is_default = self._notice_is_due = self._source == DEFAULT_MODEL
        self._serving: asyncio.Task[str] | None = None
        self._ready: asyncio.Future[TextProtocol]
        self._one_at_a_time = asyncio.Lock()

    @property
    def limits(self) -> Limits:
        return replace(limits_for(self._context_tokens), observation_chars=1200, run_seconds=_RUN_SECONDS)

    async def prepare(self) -> None:
        await self._started()

    async def generate(self, prompt: Prompt, on_draft: OnDraft = ignore_draft) -> Completion:
        protocol = await self._started()
        async with self._one_at_a_time:
            if not self._is_default:
                return await protocol.generate(prompt, on_draft)
            prompt = with_history_as_notes(without_the_clock(prompt))
            # Allowed to go on once it has read a source, it goes round in circles.
            if not (prompt.source_numbers and any(isinstance(message, Step) for message in prompt.messages)):
                return await protocol.generate(with_required_arguments(prompt), on_draft)
            reply = await protocol.generate(as_plain_chat(prompt), on_draft)
            return reply.model_copy(update={"text": with_citations(reply.text, prompt)})

    async def aclose(self) -> None:
        if self._serving:
            self._serving.cancel()
            await asyncio.wait([self._serving])

    async def _started(self) -> TextProtocol:
        """Return the server's client, starting the server if it is not running."""
        if self._notice_is_due:
            self._notice_is_due = False
            print(_FIRST_TRY, file=sys.stderr)
        if not self._serving or self._serving.done():
            self._ready = asyncio.get_running_loop().create_future()
            self._serving = asyncio.create_task(self._serve(self._ready))
        ready, serving = self._ready, self._serving
        # `wait` cancels neither, so the download outlives a run that gives up on it.
        either: list[asyncio.Future[Any]] = [ready, serving]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        if ready.done():
            return ready.result()
        reason = "It was closed." if serving.cancelled() else serving.result()
        raise ModelError("unavailable", self.name, f"It could not be fetched or loaded: {reason}")

    async def _serve(self, ready: asyncio.Future[TextProtocol]) -> str:
        """Run the server, put its client in `ready`, and return why it ended.

        The task lasts as long as the server does, which is how `_started` knows that one has died.
        """
        async with _server_process(self._source, self._context_tokens) as process:
            assert process.stdout
            announced = json.loads(await process.stdout.readline() or "{}")
            if "url" in announced:
                async with aclosing(self._client(announced["url"], announced["key"])) as protocol:
                    ready.set_result(protocol)
                    await process.wait()
        return str(announced.get("error", "Its process ended, perhaps for lack of memory."))

    def _client(self, url: str, key: str) -> TextProtocol:
        options = ModelOptions(temperature=self._temperature, silence_seconds=_SILENCE_SECONDS)
        return TextProtocol(OpenAICompatible(Entry(self.name, "local", options, key, url)))


@asynccontextmanager
async def _server_process(source: str, context_tokens: int) -> AsyncIterator[Process]:
    # -P keeps the working folder's modules out. In a session of its own, it survives a Ctrl-C that only stops a run.
    command = [sys.executable, "-P", "-m", "threadcite.models.providers.local.server", source, str(context_tokens)]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, env=env, start_new_session=True)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
