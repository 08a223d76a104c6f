"""Assembles a reply of the Chat Completions API from its chunks, however the server cuts them."""

import json
import re
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from pydantic import ConfigDict

from threadcite.log.events import Call, Completion, Record, Usage
from threadcite.models.calls import UNREADABLE_CALL, arguments_of
from threadcite.models.streaming import GrowingText

_THINKING = re.compile(r"\s*<think>(.*?)(?:</think>|\Z)|((?:(?!<think>).)*?)(?<!`)</think>", re.DOTALL)
_REASONING_FIELDS = ("reasoning_content", "reasoning", "thinking")
_FRAMING = {"role", "index", "channel", "type"}
"""Fields that describe a piece of the stream, and are no part of the turn."""


class _Function(Record):
    """The name and arguments of a call, or a piece of them."""

    name: str | None = None
    arguments: Any = None


class _CallFragment(Record):
    """A piece of one tool call."""

    model_config = ConfigDict(extra="allow")

    index: int | None = None
    id: str | None = None
    function: _Function | None = None


class _Delta(Record):
    """What one chunk adds to the reply. Reasoning comes in extra fields, whose names vary by server."""

    model_config = ConfigDict(extra="allow")

    content: str | list[dict[str, Any]] | None = None
    refusal: str | None = None
    tool_calls: list[_CallFragment] | None = None


class _Choice(Record):
    """A chunk's content: a `delta` when streamed, or the whole `message`."""

    delta: _Delta | None = None
    message: _Delta | None = None
    finish_reason: str | None = None


class _Usage(Record):
    """The tokens that the request used."""

    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class Chunk(Record):
    """One event of a stream, or the whole reply of a server that does not stream."""

    choices: list[_Choice] | None = None
    usage: _Usage | None = None
    last: bool = False
    """Whether it stands for the stream's closing `[DONE]`, which some servers send in place of a finish reason."""


def _merged_extras(pieces: list[dict[str, Any]]) -> Any:
    """Put together the fields that a provider added to the pieces of a turn or a call, so they can be sent back."""
    kept = [{k: v for k, v in piece.items() if k not in _FRAMING and v not in (None, [], {})} for piece in pieces]
    return _merged([{}, *kept])


def _merged(pieces: list[Any]) -> Any:
    """The value that these pieces make up. Text is joined, unless it is one label repeated on every piece."""
    if all(isinstance(piece, str) for piece in pieces):
        return pieces[0] if len(set(pieces)) == 1 else "".join(pieces)
    if all(isinstance(piece, dict) for piece in pieces):
        names = dict.fromkeys(name for piece in pieces for name in piece)
        return {name: _merged([p[name] for p in pieces if p.get(name) is not None] or [None]) for name in names}
    if all(isinstance(piece, list) for piece in pieces):
        items = (item for piece in pieces for item in piece)
        return [_merged(list(same)) for _, same in groupby(items, _identity)]
    return pieces[-1]


def _identity(item: object) -> object:
    """Return a key that is equal for neighbouring items of a list that are pieces of one item."""
    if isinstance(item, dict) and "type" in item:
        return item["type"], item.get("index"), item.get("id")
    return object()


@dataclass
class _PendingCall:
    """A tool call, as far as its fragments have come."""

    index: int | None
    id: str
    name: str = ""
    arguments: str = ""
    extras: list[dict[str, Any]] = field(default_factory=list)


class ChatReply:
    """One reply of Chat Completions, as far as its chunks have come."""

    def __init__(self, opens_thinking: bool) -> None:
        """With `opens_thinking`, text may be reasoning until a `</think>`: some templates write `<think>` for it."""
        self._opens_thinking = opens_thinking
        self.finish_reason: str | None = None
        self._content = GrowingText()
        self._reasoning: list[str] = []
        self._thinking_parts: list[dict[str, Any]] = []
        self._extras: list[dict[str, Any]] = []
        self._calls: list[_PendingCall] = []
        self._usage = _Usage()

    def add(self, chunk: Chunk) -> bool:
        """Take in a chunk, and return whether a new draft is due."""
        self._usage = chunk.usage or self._usage
        self.finish_reason = self.finish_reason or ("stop" if chunk.last else None)
        text = ""
        for choice in chunk.choices or ():
            self.finish_reason = choice.finish_reason or self.finish_reason or ("stop" if choice.message else None)
            text += self._add_delta(choice.delta or choice.message or _Delta())
        return self._content.add(text)

    def _add_delta(self, delta: _Delta) -> str:
        """Take in the delta's reasoning and calls, and return its text."""
        if extras := delta.model_extra:
            self._extras.append(extras)
            if isinstance(reasoning := next(filter(None, map(extras.get, _REASONING_FIELDS)), None), str):
                self._reasoning.append(reasoning)
        for fragment in delta.tool_calls or ():
            self._add_fragment(fragment)
        if not isinstance(delta.content, list):
            return delta.content or delta.refusal or ""
        for part in (part for part in delta.content if part.get("type") == "thinking"):
            self._thinking_parts.append(part)
            self._reasoning += (inner.get("text", "") for inner in part.get("thinking") or ())
        return "".join(part.get("text") or "" for part in delta.content if part.get("type") == "text")

    def _add_fragment(self, fragment: _CallFragment) -> None:
        function = fragment.function or _Function()
        call = next((call for call in reversed(self._calls) if fragment.index in (call.index, None)), None)
        # Some servers put every call at index 0. Then a new id, or a name after whole arguments, starts the next.
        if (
            call is None
            or (fragment.id and call.id and fragment.id != call.id)
            or (function.name and call.arguments and arguments_of(call.arguments) is not None)
        ):
            call = _PendingCall(fragment.index, fragment.id or "")
            self._calls.append(call)
        call.name = call.name or function.name or ""
        call.extras.append(fragment.model_extra or {})
        if function.arguments is not None:
            whole = not isinstance(function.arguments, str)
            call.arguments += json.dumps(function.arguments) if whole else function.arguments

    def _inline_thought_and_text(self) -> tuple[str, str]:
        """Split the content into the reasoning in `<think>` tags and the rest. The opening tag may be missing."""
        content = str(self._content)
        if not (inline := "think>" in content and _THINKING.match(content)):
            return "", content.strip()
        return inline[1] or inline[2] or "", content[inline.end() :].strip()

    @property
    def draft(self) -> str:
        """The answer so far, without anything that may prove to be reasoning."""
        text = self._inline_thought_and_text()[1]
        return "" if self._may_be_thinking or "<think>".startswith(text) else text

    @property
    def had_only_closing_tag(self) -> bool:
        inline = _THINKING.match(content) if "</think>" in (content := str(self._content)) else None
        return bool(inline and inline[2] is not None)

    @property
    def _may_be_thinking(self) -> bool:
        return self._opens_thinking and not self._reasoning and "</think>" not in str(self._content)

    def completion(self, model: str) -> Completion:
        inline, text = self._inline_thought_and_text()
        thought = "".join([*self._reasoning, inline]).strip()
        truncated = self.finish_reason in (None, "length", "model_length")
        if truncated and self._may_be_thinking and not thought:
            thought, text = text, ""
        calls = [
            Call(name=call.name, arguments=arguments, id=call.id)
            for call in self._calls
            if call.name and (arguments := arguments_of(call.arguments)) is not None
        ]
        broken = len(calls) < len(self._calls)
        return Completion(
            text=text,
            thought=thought,
            calls=() if broken else tuple(calls),
            usage=Usage(
                model_calls=1,
                input_tokens=self._usage.prompt_tokens or 0,
                output_tokens=self._usage.completion_tokens or 0,
            ),
            model=model,
            opaque=self._opaque(text) if calls and not broken else {},  # Only steps are replayed.
            malformed=UNREADABLE_CALL if broken else "",
            truncated=truncated,
        )

    def _opaque(self, text: str) -> dict[str, Any]:
        """Return what the server attached to the turn and to each call, for `request.py` to send back."""
        message, calls = _merged_extras(self._extras), [_merged_extras(call.extras) for call in self._calls]
        if self._thinking_parts:
            message["content"] = _merged([self._thinking_parts, [{"type": "text", "text": text}] if text else []])
        elif (content := str(self._content)).lstrip().startswith("<think>"):
            message["content"] = content
        return {"message": message, "calls": calls} if message or any(calls) else {}
