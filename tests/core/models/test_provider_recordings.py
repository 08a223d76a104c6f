"""Every recorded reply of the other providers, through each real client that can receive it."""

import json
import re
from pathlib import PurePath

import pytest
from aiohttp import web

from tests.core.models.prompts import calls, prompt, step
from tests.shared import data
from threadcite.models.base import ModelError

pytestmark = pytest.mark.slow

# By a part of the file's name. The rest are plain answers or calls.
OUTCOMES = {
    "name-suggestion": "retired",
    "groq-tool-regular-error": "retired",
    "tool-use-failed-error-0": "malformed",
    "tool-use-failed-error-with-text-0": "malformed",
    "tool-use-failed-error-streaming-0": "malformed",
    "tool-use-failed-error-streaming-with-text-0": "malformed",
    "openrouter-errors-raised": "quota",
    "openai-error-1": "quota",
    "anthropic-refusal": "blocked",
    "unsupported-model-errors": "rejected",
    "o1-mini-system-role": "rejected",
    "rejects-interleaved": "rejected",
    "model-http-error": "rejected",
    "with-modified-history": "rejected",
}
OWN_PREFIXES = ("azure", "deepseek", "groq", "mistral", "openrouter", "xai")


def recordings(client):
    """Those that can reach this client."""
    for entry in json.loads(data("providers/index.json").read_text()):
        api = PurePath(entry["file"]).parent.name
        own = [entry["provider"]] if entry["provider"] in OWN_PREFIXES else []
        if client in {"chat": ["openai", *own], "responses": ["openai-responses"], "anthropic": ["anthropic"]}[api]:
            yield entry


def events_in(text):
    lines = (line.removeprefix("data:").strip() for line in text.splitlines() if line.startswith("data:"))
    return [json.loads(line) for line in lines if line != "[DONE]"]


def deltas_in(events):
    return [choice["delta"] for event in events for choice in event.get("choices") or ()]


def written(events):
    """The answer's text, and the calls' names and arguments, each joined. They are read here in the plainest way."""
    text = names = arguments = ""
    is_answer = True
    for delta in deltas_in(events):
        parts = content if isinstance(content := delta.get("content") or "", list) else [{"text": content}]
        text += "".join(part.get("text", "") for part in parts)
        for call in delta.get("tool_calls") or ():
            names += call["function"].get("name") or ""
            arguments += call["function"].get("arguments") or ""
    for event in events:
        match event:
            case {"delta": {"type": "text_delta", "text": piece}}:
                text += piece
            case {"delta": {"partial_json": piece}}:
                arguments += piece
            case {"content_block": {"type": "tool_use", "name": name}}:
                names += name
            case {"type": "response.output_item.done", "item": {"type": "function_call"} as call}:
                names, arguments = names + call["name"], arguments + call["arguments"]
            case {"type": "response.output_item.added", "item": item}:
                is_answer = item.get("phase") != "commentary"
            case {"type": "response.output_text.delta", "delta": piece} if is_answer:
                text += piece
    return text.strip(), [(names, json.loads(arguments or "{}"))] if names else []


def replies_in(entry):
    """The text of each reply. One file holds the several replies of a run."""
    text = data(f"providers/{entry['file']}").read_text(encoding="utf-8")
    return re.split(r"(?<=\n\n)(?=event: response\.created)", text)


def serving(entry, text):
    kind = "text/event-stream" if entry["file"].endswith(".sse") else "application/json"
    return lambda request: web.Response(status=entry["status"], text=text, content_type=kind)


@pytest.mark.parametrize("client", ["openai", "openai-responses", "anthropic", *OWN_PREFIXES])
async def test_recordings(provider, subtests, client):
    assert list(recordings(client))
    for entry, text in ((one, text) for one in recordings(client) for text in replies_in(one)):
        with subtests.test(entry["file"]):
            model, _ = await provider(f"{client}:vendor/recorded", serving(entry, text))
            expected = next((outcome for part, outcome in OUTCOMES.items() if part in entry["file"]), "usable")
            assert await replay(model, text) == expected


async def replay(model, text):
    drafts = []
    try:
        reply = await model.generate(prompt(), drafts.append)
    except ModelError as error:
        assert "{" not in error.detail
        return error.kind
    if reply.malformed:
        return "malformed"
    assert (reply.text, calls(reply)) == written(events_in(text))
    assert all(reply.text.startswith(draft.strip()) for draft in drafts)
    assert not reply.truncated
    assert reply.usage.output_tokens or '_tokens"' not in text
    return "usable" if reply.usable else "empty"


async def as_a_step(provider, name):
    """The message that goes back for a recorded reply, had it ended with a call."""
    text = data(f"providers/chat/{name}.sse").read_text(encoding="utf-8")
    call = {"choices": [{"delta": {"tool_calls": [{"id": "c", "index": 9, "function": {"name": "clock"}}]}}]}
    stream = web.Response(text=f"data: {json.dumps(call)}\n\n{text}", content_type="text/event-stream")
    model, server = await provider("openai:recorded", [stream, "ok"])
    await model.generate(prompt(step(await model.generate(prompt()))))
    return server.requests[1]["messages"][2], deltas_in(events_in(text))


@pytest.mark.parametrize(
    ("name", "field"),
    [
        ("deepseek-tool-call", "reasoning_content"),
        ("xai-tool-call", "reasoning_content"),
        ("moonshotai-stream", "reasoning_content"),
        ("groq-tool-use-failed-error-streaming-1", "reasoning"),
    ],
)
async def test_recorded_reasoning_goes_back_whole_and_nothing_else_does(provider, name, field):
    message, deltas = await as_a_step(provider, name)
    assert message.keys() == {"role", "content", "tool_calls", field}
    assert message[field] == "".join(delta.get(field) or "" for delta in deltas)


async def test_openrouters_signed_reasoning_goes_back_as_one_block(provider):
    message, deltas = await as_a_step(provider, "openrouter-streaming-reasoning-0")
    signed = [detail for delta in deltas for detail in delta.get("reasoning_details", ())][-1]
    assert message["reasoning_details"] == [signed | {"text": "This is a simple arithmetic question. 2+2 equals 4."}]


async def test_mistrals_thinking_goes_back_as_a_part(provider):
    thinking, text = (await as_a_step(provider, "mistral-reasoning"))[0]["content"]
    assert thinking["thinking"][0]["text"].startswith("The user is asking for")
    assert text == {"type": "text", "text": "2 + 2 = 4"}
