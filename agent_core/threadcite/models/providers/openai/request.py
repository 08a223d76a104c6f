"""Writes a prompt in the terms of the Chat Completions API."""

import base64
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from threadcite.log.files import Attachment
from threadcite.models.base import Prompt, Said, Step
from threadcite.models.calls import spare_ids
from threadcite.models.media import usual_type

Message = dict[str, Any]

_SOURCE_NUMBER = re.compile(r"\[\d+\](?= )")
_CITE = (
    "\n\n(If this answers the question, answer briefly, ending each sentence with its source's number, like {number}.)"
)


def request_for(prompt: Prompt, model: str) -> dict[str, Any]:
    """The messages and tools. Steps that `model` made itself go back with all that its server attached."""
    request: dict[str, Any] = {"messages": alternating(_messages(prompt, model))}
    if prompt.tools:
        request["tools"] = [
            {"type": "function", "function": {"name": t.name, "description": t.description, "parameters": t.parameters}}
            for t in prompt.tools
        ]
        request |= {"tool_choice": "none"} if prompt.must_answer else {"parallel_tool_calls": True}
    return request


def _messages(prompt: Prompt, model: str) -> Iterator[Message]:
    yield {"role": "system", "content": prompt.system}
    spare = spare_ids(prompt)
    used = {""}
    for message in prompt.messages:
        if isinstance(message, Said):
            yield {"role": message.role, "content": _content(message)}
            continue
        turn, own = message.turn, message.turn.model == model
        attached = turn.opaque if own else {}
        on_calls = iter(attached.get("calls", ()))
        calls = []
        for call in turn.calls:
            used.add(call_id := call.id if own and call.id not in used else next(spare))
            function = {"name": call.name, "arguments": json.dumps(call.arguments, ensure_ascii=False)}
            calls.append({"id": call_id, "type": "function", "function": function, **next(on_calls, {})})
        yield {"role": "assistant", "content": turn.text, **attached.get("message", {}), "tool_calls": calls}
        for sent, content in zip(calls, _results(message), strict=True):
            yield {"role": "tool", "tool_call_id": sent["id"], "content": content}


def _results(step: Step) -> list[str]:
    """Return the texts of a step's results, ending with a reminder to cite if they hold a source.

    Small models, which this client often serves, cite only if they are reminded after the last source.
    """
    texts = [f"Error: {result.text}" if result.error else result.text for result in step.results]
    if source := next(filter(None, map(_SOURCE_NUMBER.match, texts)), None):
        texts[-1] += _CITE.format(number=source[0])
    return texts


def _content(said: Said) -> str | list[Message]:
    """Return a message's content: a plain string unless it has media, since some servers take nothing else."""
    return [*map(_media_part, said.media), *_parts(said.text)] if said.media else said.text


def _media_part(item: Attachment) -> Message:
    media_type, data = usual_type(item.media_type), base64.b64encode(item.data).decode()
    if media_type.startswith("audio/"):
        return {"type": "input_audio", "input_audio": {"data": data, "format": media_type.removeprefix("audio/")}}
    return {"type": "image_url", "image_url": {"url": f"data:{media_type};base64,{data}"}}


def _parts(content: str | list[Message]) -> list[Message]:
    if isinstance(content, list):
        return content
    return [{"type": "text", "text": content}] if content else []


def alternating(messages: Iterable[Message]) -> list[Message]:
    """Join a user's adjacent messages, which many chat templates refuse."""
    joined: list[Message] = []
    for message in messages:
        if joined and message["role"] == joined[-1]["role"] == "user":
            first, second = joined[-1]["content"], message["content"]
            plain = isinstance(first, str) and isinstance(second, str)
            content = f"{first}\n\n{second}" if plain else _parts(first) + _parts(second)
            joined[-1] = {"role": "user", "content": content}
        else:
            joined.append(message)
    return joined
