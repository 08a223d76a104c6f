"""The requests and streams of OpenAI's Responses API."""

import json
import re

from tests.standins.scripted import named_events, pieces

REASONS = re.compile("^gpt-[56]")


def responses_complaint(body, secrets):
    """Why the service would refuse this request, if it would. `secrets` is the reasoning that it has encrypted."""
    unanswered = []
    for item, following in zip(body["input"], [*body["input"][1:], {}], strict=True):
        match item.get("type"):
            case "reasoning" if item.get("encrypted_content") not in secrets:
                return "The encrypted content could not be verified."
            case "reasoning" if following.get("type") not in ("function_call", "message"):
                return "An item of type 'reasoning' was provided without its required following item."
            case "function_call":
                unanswered.append(item["call_id"])
            case "function_call_output" if item["call_id"] not in unanswered:
                return f"No tool call found for function call output with call_id {item['call_id']}."
            case "function_call_output":
                unanswered.remove(item["call_id"])
    return unanswered and f"No tool output found for function call {unanswered[0]}."


def response_stream(body, reply, number, secrets):
    """The events of a reply, which is text or a list of calls."""
    items = []
    if REASONS.search(body["model"]):
        secrets.add(secret := f"encrypted-{number}")
        items.append({"type": "reasoning", "id": f"rs_{number}", "summary": [], "encrypted_content": secret})
    if isinstance(reply, str):
        content = [{"type": "output_text", "text": reply, "annotations": []}]
        items.append({"type": "message", "id": f"msg_{number}", "role": "assistant", "content": content})
    else:
        for position, (name, arguments) in enumerate(reply):
            ids = {"id": f"fc_{number}_{position}", "call_id": f"call_{number}_{position}"}
            items.append({"type": "function_call", **ids, "name": name, "arguments": json.dumps(arguments)})
    head = {"id": f"resp_{number}", "object": "response", "created_at": 1798500000, "model": body["model"]}
    usage = {"input_tokens": 100, "output_tokens": 10, "total_tokens": 110}
    return named_events(
        {"type": "response.created", "response": head | {"status": "in_progress", "output": []}},
        *(event | {"output_index": index} for index, item in enumerate(items) for event in _events_of(item)),
        {"type": "response.completed", "response": head | {"status": "completed", "output": items, "usage": usage}},
    )


def _events_of(item):
    empty = {"message": {"content": []}, "function_call": {"arguments": ""}}.get(item["type"], {})
    yield {"type": "response.output_item.added", "item": item | empty}
    if item["type"] == "message":
        for piece in pieces(item["content"][0]["text"]):
            yield {"type": "response.output_text.delta", "item_id": item["id"], "content_index": 0, "delta": piece}
    elif item["type"] == "function_call":
        yield {"type": "response.function_call_arguments.delta", "item_id": item["id"], "delta": item["arguments"]}
    yield {"type": "response.output_item.done", "item": item}
