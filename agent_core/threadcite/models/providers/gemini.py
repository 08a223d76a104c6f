"""Gemini, through the Gemini API or Vertex AI."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from typing import TYPE_CHECKING, Any

from threadcite.common.http import UnusableProxy, check_proxies
from threadcite.common.redaction import keep_secret
from threadcite.log.events import Call, Completion, Usage
from threadcite.models.base import ModelError, OnDraft, Prompt, Said, Step, ignore_draft
from threadcite.models.calls import without_opaque
from threadcite.models.entry import Entry
from threadcite.models.errors import error_for_exception, error_for_response
from threadcite.models.media import usual_type, with_accepted_media
from threadcite.models.providers.http_model import HttpModel
from threadcite.models.streaming import GrowingText, read_stream

if TYPE_CHECKING:
    from google.genai import Client, types

Part = dict[str, Any]
"""A `types.Part` as JSON, in which a signature is base64."""

_UNSIGNED = b"skip_thought_signature_validator"  # Google's stand-in for calls that this model did not make.
_BLOCKED = {"SAFETY", "RECITATION", "LANGUAGE", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII", "MODEL_ARMOR"}
_CUT_SHORT = {"", "FINISH_REASON_UNSPECIFIED", "MAX_TOKENS", "CONTINUATION"}
_MEDIA_TYPES = {
    *(f"image/{kind}" for kind in ("png", "jpeg", "webp", "heic", "heif")),
    *(f"audio/{kind}" for kind in ("wav", "mp3", "aiff", "aac", "ogg", "opus", "flac", "m4a", "webm")),
}


class Gemini(HttpModel):
    """A Gemini model, through Google's SDK. `vertex:` signs in by its key, or by a project and default credentials."""

    def __init__(self, entry: Entry) -> None:
        super().__init__(entry)
        keep_secret(entry.key)
        self._model_id = entry.model_id
        vertex, options = entry.prefix == "vertex", entry.options
        project = options.cloud_project if vertex else None
        self._client_options: dict[str, Any] = {
            "vertexai": vertex,
            "api_key": entry.key,
            "project": project,
            "location": project and (options.cloud_location or "global"),
            "http_options": {
                "base_url": entry.address or None,
                "api_version": "v1beta1" if vertex else "v1beta",  # Aliases and previews are not in v1.
                "retry_options": {"attempts": 1},  # Else the SDK sleeps for up to 10 s on a failed connection.
            },
        }
        thinking_level = options.thinking_level and options.thinking_level.upper()
        self._settings: dict[str, Any] = {
            "temperature": options.temperature,
            "thinking_config": {"include_thoughts": True, "thinking_level": thinking_level},
            "automatic_function_calling": {"disable": True},
            "automatic_continuation": False,
        }
        self._client: Client | None = None
        self._connecting = asyncio.Lock()

    def accepts(self, media_type: str) -> bool:
        return usual_type(media_type) in _MEDIA_TYPES

    async def prepare(self) -> None:
        await self._connected()

    async def generate(self, prompt: Prompt, on_draft: OnDraft = ignore_draft) -> Completion:
        prompt = with_accepted_media(prompt, self.accepts)
        config = self._config(prompt)
        try:
            return (await self._reply(self._contents(prompt), config, on_draft)).completion()
        except ModelError as error:
            if error.kind != "rejected" or "signature" not in error.detail.lower():
                raise
        # A paused run can outlive its signatures, as when the key changes or an alias moves to a new model.
        return (await self._reply(self._contents(without_opaque(prompt)), config, on_draft)).completion()

    async def search(self, system: str, query: str) -> tuple[Completion, "types.GroundingMetadata | None"]:
        """A reply grounded in Google Search, with Google's account of what supports it."""
        config = self._settings | {"system_instruction": system, "tools": [{"google_search": {}}]}
        reply = await self._reply([{"role": "user", "parts": [{"text": query}]}], config, ignore_draft)
        return reply.completion(), reply.grounding

    async def aclose(self) -> None:
        if self._client:
            client, self._client = self._client, None
            await client.aio.aclose()
            client.close()

    async def _connected(self) -> "Client":
        """Return the SDK's client. The first call builds it in a thread, since the import is slow."""
        async with self._connecting:
            self._client = self._client or await asyncio.to_thread(self._new_client)
            return self._client

    def _new_client(self) -> "Client":
        from google.auth.exceptions import GoogleAuthError
        from google.genai import Client

        try:
            check_proxies()
            return Client(**self._client_options)
        except UnusableProxy as error:
            raise error_for_exception(self.name, error) from error
        except (ValueError, GoogleAuthError) as error:
            raise ModelError("bad_key", self.name, str(error)) from error

    async def _reply(self, contents: list[dict[str, Any]], config: dict[str, Any], on_draft: OnDraft) -> "_Reply":
        reply = _Reply(self.name, on_draft)
        chunks = self._chunks(await self._connected(), contents, config)
        await read_stream(chunks, reply.add, self.name, self._silence_seconds)
        return reply

    async def _chunks(
        self, client: "Client", contents: Any, config: Any
    ) -> AsyncGenerator["types.GenerateContentResponse", None]:
        from google.auth.exceptions import GoogleAuthError, TransportError
        from google.genai.errors import APIError

        try:
            stream = client.aio.models.generate_content_stream(model=self._model_id, contents=contents, config=config)
            async for chunk in await stream:
                yield chunk
        except APIError as error:
            headers = getattr(error.response, "headers", None)
            raise error_for_response(self.name, error.code, error.details, headers) from error
        except Exception as error:  # The SDK passes on the errors of whichever HTTP client it chose.
            if isinstance(error, GoogleAuthError) and not isinstance(error, TransportError) and not error.retryable:
                raise ModelError("bad_key", self.name, str(error)) from error
            raise error_for_exception(self.name, error) from error

    def _config(self, prompt: Prompt) -> dict[str, Any]:
        config = self._settings | {"system_instruction": prompt.system or None}
        if prompt.tools:
            declarations = [
                {"name": tool.name, "description": tool.description, "parameters_json_schema": tool.parameters}
                for tool in prompt.tools
            ]
            config["tools"] = [{"function_declarations": declarations}]
            if prompt.must_answer:
                config["tool_config"] = {"function_calling_config": {"mode": "NONE"}}
        return config

    def _contents(self, prompt: Prompt) -> list[dict[str, Any]]:
        """Write the conversation in Gemini's terms. This model's own steps go back as they came, with signatures."""
        contents: list[dict[str, Any]] = []
        for message in prompt.messages:
            if isinstance(message, Said):
                role = "user" if message.role == "user" else "model"
                contents.append({"role": role, "parts": list(_said_parts(message))})
                continue
            own = message.turn.opaque.get("parts") if message.turn.model == self.name else None
            contents.append({"role": "model", "parts": own or list(_unsigned_parts(message.turn))})
            contents.append({"role": "user", "parts": list(_responses(message, with_ids=bool(own)))})
        return contents


def _said_parts(said: Said) -> Iterator[Part]:
    for item in said.media:
        yield {"inline_data": {"mime_type": usual_type(item.media_type), "data": item.data}}
    yield {"text": said.text or " "}  # Empty text is refused.


def _unsigned_parts(turn: Completion) -> Iterator[Part]:
    """Write a turn for which we hold no signature, with Google's placeholder on its first call."""
    if turn.text:
        yield {"text": turn.text}
    for position, call in enumerate(turn.calls):
        signature = None if position else _UNSIGNED
        yield {"function_call": {"name": call.name, "args": call.arguments}, "thought_signature": signature}


def _responses(step: Step, with_ids: bool) -> Iterator[Part]:
    """Write the results of a step's calls."""
    for call, result in zip(step.turn.calls, step.results, strict=True):
        response = {"error" if result.error else "output": result.text}
        yield {"function_response": {"id": (with_ids and call.id) or None, "name": call.name, "response": response}}


class _Reply:
    """One reply of Gemini's, as far as its chunks have come."""

    def __init__(self, model: str, on_draft: OnDraft) -> None:
        self._model = model
        self._on_draft = on_draft
        self._text = GrowingText()
        self._thought = self._reason = self._explanation = ""
        self._calls: list[Call] = []
        self._parts: list[Part] = []
        self._usage = Usage(model_calls=1)
        self.grounding: types.GroundingMetadata | None = None

    def add(self, chunk: "types.GenerateContentResponse") -> None:
        if chunk.prompt_feedback and (reason := chunk.prompt_feedback.block_reason):
            raise ModelError("blocked", self._model, f"The prompt was blocked ({reason.value}).")
        if (usage := chunk.usage_metadata) and usage.prompt_token_count:
            self._usage = Usage(
                model_calls=1,
                input_tokens=usage.prompt_token_count + (usage.tool_use_prompt_token_count or 0),
                output_tokens=(usage.candidates_token_count or 0) + (usage.thoughts_token_count or 0),
            )
        for candidate in chunk.candidates or ():
            if candidate.finish_reason:
                self._reason, self._explanation = candidate.finish_reason.value, candidate.finish_message or ""
            if self._reason in _BLOCKED:
                raise ModelError("blocked", self._model, f"The reply was blocked ({self._reason}).")
            if (found := candidate.grounding_metadata) and (found.grounding_supports or found.web_search_queries):
                self.grounding = found  # The other chunks of a stream carry an empty one.
            for part in (candidate.content and candidate.content.parts) or ():
                self._add_part(part)

    def _add_part(self, part: "types.Part") -> None:
        if call := part.function_call:
            self._calls.append(Call(name=call.name or "", arguments=call.args or {}, id=call.id or ""))
        elif part.thought:
            self._thought += part.text or ""
        elif part.text and self._text.add(part.text):
            self._on_draft(str(self._text))
        # A signature goes back on the very part that it came with, even an empty one.
        if part.thought_signature or part.function_call or (part.text and not part.thought):
            self._parts.append(part.model_dump(mode="json", exclude_none=True))

    def completion(self) -> Completion:
        failed = self._reason != "STOP" and self._reason not in _CUT_SHORT
        calls = () if failed else tuple(self._calls)
        return Completion(
            text=str(self._text),
            thought=self._thought.strip(),
            calls=calls,
            usage=self._usage,
            model=self._model,
            opaque={"parts": self._parts} if calls else {},  # Only steps are replayed; answers go back as text.
            malformed=f"The reply ended with {self._reason}. {self._explanation}".strip()[:300] if failed else "",
            truncated=self._reason in _CUT_SHORT,
        )
