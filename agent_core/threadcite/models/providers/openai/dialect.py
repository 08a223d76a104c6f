"""Adapts Chat Completions requests to what one server demands, learnt from its refusals."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from threadcite.models.providers.openai.request import Message, alternating

_OPTIONAL_SETTINGS = {"stream_options", "parallel_tool_calls", "stop"}
_STANDARD_FIELDS = {"role", "content", "tool_calls", "tool_call_id", "id", "type", "function"}
_UNSIGNED = {"google": {"thought_signature": "skip_thought_signature_validator"}}


def _with_reasoning(messages: list[Message]) -> list[Message]:
    """Give every step some reasoning, as DeepSeek and Kimi demand. Kimi refuses an empty string."""
    return [m | {"reasoning_content": m.get("reasoning_content") or " "} if "tool_calls" in m else m for m in messages]


def _with_signatures(messages: list[Message]) -> list[Message]:
    """Give each step's first call a signature, as Gemini demands: Google's placeholder if it has none."""
    return [
        m | {"tool_calls": [{"extra_content": _UNSIGNED} | m["tool_calls"][0], *m["tool_calls"][1:]]}
        if "tool_calls" in m
        else m
        for m in messages
    ]


def _with_reply_to_results(messages: list[Message]) -> list[Message]:
    """Put a short reply between a tool's result and a user's message, as Mistral demands."""
    spaced = messages[:1]
    for before, message in pairwise(messages):
        if (before["role"], message["role"]) == ("tool", "user"):
            spaced.append({"role": "assistant", "content": "OK"})
        spaced.append(message)
    return spaced


def _without_system_role(messages: list[Message]) -> list[Message]:
    """Send the system prompt as the user's, for models and chat templates that have no system role."""
    return alternating(m | {"role": "user"} if m["role"] == "system" else m for m in messages)


_DEMANDS: dict[str, Callable[[list[Message]], list[Message]]] = {
    r"reasoning_content\W* (is missing|.*must be passed back)": _with_reasoning,
    r"missing a thought_signature": _with_signatures,
    r"role 'user' after role 'tool'": _with_reply_to_results,
    r"not support 'system'|system role not supported": _without_system_role,
}
"""What a refusal says, and the change that it calls for."""


class Dialect:
    """The demands that a server has made so far, and the fields that it has refused."""

    def __init__(self) -> None:
        self._demands: set[str] = set()
        self._refused: set[str] = set()

    def adapted(self, request: dict[str, Any]) -> dict[str, Any]:
        """Return the request with the demands met and the refused fields left out."""
        if not (self._demands or self._refused):
            return request
        messages = [self._without_refused(message) for message in request["messages"]]
        for demand, meet in _DEMANDS.items():
            messages = meet(messages) if demand in self._demands else messages
        return self._without_refused(request) | {"messages": messages}

    def learn(self, request: dict[str, Any], reason: str) -> None:
        """Note why the request was refused: for something that it lacks, or else for a field that can be left out."""
        if demands := {demand for demand in _DEMANDS if re.search(demand, reason, re.IGNORECASE)}:
            self._demands |= demands
        else:
            self._refused |= set(_optional_fields(request)) & set(re.findall(r"\w+", reason))

    def _without_refused(self, fields: dict[str, Any]) -> dict[str, Any]:
        return {
            name: list(map(self._without_refused, value)) if name == "tool_calls" else value
            for name, value in fields.items()
            if name not in self._refused
        }


def _optional_fields(request: dict[str, Any]) -> Iterator[str]:
    yield from _OPTIONAL_SETTINGS & request.keys()
    for message in request["messages"]:
        for fields in (message, *message.get("tool_calls", ())):
            yield from fields.keys() - _STANDARD_FIELDS
