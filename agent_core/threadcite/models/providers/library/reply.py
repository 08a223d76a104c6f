"""Reads pydantic-ai's streamed events, responses and errors."""

from pydantic_ai import exceptions
from pydantic_ai.messages import (
    ModelMessagesTypeAdapter,
    ModelResponse,
    PartDeltaEvent,
    PartStartEvent,
    TextPart,
    TextPartDelta,
)

from threadcite.log.events import Call, Completion, Usage
from threadcite.models.base import ErrorKind, ModelError, OnDraft
from threadcite.models.calls import UNREADABLE_CALL, arguments_of
from threadcite.models.errors import error_for_exception, error_for_response, raise_if_aborted
from threadcite.models.streaming import GrowingText

_UNFINISHED = "It broke off, or held a tool call that could not be read."
_KINDS: dict[type[Exception], ErrorKind] = {
    exceptions.ModelContextWindowExceededError: "too_long",
    exceptions.ModelRateLimitError: "quota",
    exceptions.ModelQuotaExceededError: "quota",
    exceptions.ModelNotFoundError: "retired",
    exceptions.ModelAuthenticationError: "bad_key",
    exceptions.ContentFilterError: "blocked",
    exceptions.UserError: "rejected",
}
"""Our kind for each of the library's error classes. The library knows more providers' wording than we do."""


class LibraryReply:
    """One reply through pydantic-ai, as far as its events have come."""

    def __init__(self, model: str, on_draft: OnDraft) -> None:
        self._model = model
        self._on_draft = on_draft
        self._text = GrowingText()
        self._answer_parts: set[int] = set()
        self._response = ModelResponse([])

    def add(self, event: object) -> None:
        piece = ""
        match event:
            case ModelResponse():
                self._response = event
            case PartStartEvent(part=TextPart() as part) if not _is_commentary(part):
                self._answer_parts.add(event.index)
                piece = part.content
            case PartDeltaEvent(delta=TextPartDelta() as delta) if event.index in self._answer_parts:
                piece = delta.content_delta
        if self._text.add(piece):
            self._on_draft(str(self._text))

    def completion(self) -> Completion:
        response = self._response
        reason, used = response.finish_reason, response.usage
        raise_if_aborted(self._model, reason, (response.provider_details or {}).get("refusal"))
        calls = tuple(
            Call(name=part.tool_name, arguments=arguments, id=part.tool_call_id)
            for part in response.tool_calls
            if (arguments := arguments_of(part.args)) is not None
        )
        # With no finish reason, the library may be passing on a call that Groq could not read as if it were text.
        malformed = UNREADABLE_CALL if len(calls) < len(response.tool_calls) else "" if reason else _UNFINISHED
        calls = () if malformed else calls
        texts = [part for part in response.parts if isinstance(part, TextPart)]
        thoughts = [response.thinking, *(part.content for part in texts if _is_commentary(part))]
        return Completion(
            text="".join(part.content for part in texts if not _is_commentary(part)).strip(),
            thought="\n\n".join(filter(None, thoughts)).strip(),
            calls=calls,
            usage=Usage(model_calls=1, input_tokens=used.input_tokens, output_tokens=used.output_tokens),
            model=self._model,
            # Only steps are replayed; answers go back as text.
            opaque={"response": ModelMessagesTypeAdapter.dump_python([response], mode="json")[0]} if calls else {},
            malformed=malformed,
            truncated=reason == "length",
        )


def _is_commentary(part: TextPart) -> bool:
    """Whether it is a remark that the model makes on its way to the answer, as OpenAI's do."""
    return (part.provider_details or {}).get("phase") == "commentary"


def error_for_library(model: str, error: Exception) -> ModelError:
    """Our error for one of the library's, or of the SDK beneath it."""
    if isinstance(error, exceptions.ModelHTTPError):
        status = error.status_code if error.status_code >= 400 else None
        ours = error_for_response(model, status, error.body, error.headers)
    elif isinstance(error, exceptions.ModelAPIError) and error.body:
        ours = error_for_response(model, None, error.body)
    else:
        ours = error_for_exception(model, error.__cause__ or error)
    if ours.kind in ("rejected", "unavailable"):
        ours.kind = next((kind for category, kind in _KINDS.items() if isinstance(error, category)), ours.kind)
    return ours
