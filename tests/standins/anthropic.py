"""Anthropic's Messages API, following a script and refusing the histories that the real one refuses."""

import json
import re

from aiohttp import web

from tests.standins.scripted import ScriptedServer, named_events, pieces


def failure(status, kind, message, headers=None):
    return web.json_response(
        {"type": "error", "error": {"type": kind, "message": message}}, status=status, headers=headers
    )


def blocks(message, kind):
    content = message["content"]
    return [block for block in content if block["type"] == kind] if isinstance(content, list) else []


class AnthropicServer(ScriptedServer):
    """Each turn with calls begins with a signed thinking block."""

    def __init__(self, script, api_key=None):
        super().__init__(script, api_key)
        self.signatures = set()

    def routes(self):
        return [web.post("/v1/messages", self._messages), web.get("/v1/models", self._list)]

    def _stranger(self, request):
        if "anthropic-version" not in request.headers:
            return failure(400, "invalid_request_error", "anthropic-version: header is required")
        bearer = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if self.api_key and self.api_key not in (request.headers.get("x-api-key"), bearer):
            return failure(401, "authentication_error", "invalid x-api-key")
        return None

    async def _list(self, request):
        listed = web.json_response({"data": [{"type": "model", "id": name} for name in self.models]})
        return listed if (refusal := self._stranger(request)) is None else refusal

    async def _messages(self, request):
        self.requests.append(body := await request.json())
        if (refusal := self._stranger(request)) is not None:
            return refusal
        if problem := self._complaint(body):
            return failure(400, "invalid_request_error", problem)
        if isinstance(reply := await self.next_reply(body), web.StreamResponse):
            return reply
        usage = {
            "input_tokens": 20,
            "cache_read_input_tokens": 80,
            "cache_creation_input_tokens": 0,
            "output_tokens": 1,
        }
        message = {"id": "msg_1", "type": "message", "role": "assistant", "model": body["model"], "content": []}
        reason = "end_turn" if isinstance(reply, str) else "tool_use"
        return named_events(
            {"type": "message_start", "message": message | {"usage": usage}},
            *self._content(reply),
            {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": {"output_tokens": 10}},
            {"type": "message_stop"},
        )

    def _content(self, reply):
        if isinstance(reply, str):
            parts = [({"type": "text", "text": ""}, [{"type": "text_delta", "text": piece} for piece in pieces(reply)])]
        else:
            self.signatures.add(signature := f"signature-{next(self._ids)}")
            thinking = [
                {"type": "thinking_delta", "thinking": "Hmm."},
                {"type": "signature_delta", "signature": signature},
            ]
            parts = [({"type": "thinking", "thinking": "", "signature": ""}, thinking)]
            for name, arguments in reply:
                call = {"type": "tool_use", "id": f"toolu_{next(self._ids)}", "name": name, "input": {}}
                parts.append((call, [{"type": "input_json_delta", "partial_json": json.dumps(arguments)}]))
        for index, (block, deltas) in enumerate(parts):
            yield {"type": "content_block_start", "index": index, "content_block": block}
            yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
            yield {"type": "content_block_stop", "index": index}

    def _complaint(self, body):
        messages = body["messages"]
        if "max_tokens" not in body:
            return "max_tokens: Field required"
        if messages[-1]["role"] != "user":
            return "This model does not support assistant message prefill."
        if any(not block["text"].strip() for message in messages for block in blocks(message, "text")):
            return "messages: text content blocks must contain non-whitespace text"
        if any(
            block["signature"] not in self.signatures for message in messages for block in blocks(message, "thinking")
        ):
            return "messages.1.content.0: Invalid `signature` in `thinking` block"
        ids = [block["id"] for message in messages for block in blocks(message, "tool_use")]
        if len(set(ids)) < len(ids) or not all(re.fullmatch(r"[\w-]+", each, re.ASCII) for each in ids):
            return "messages.1.content.0: `tool_use` ids must be unique, and match '^[a-zA-Z0-9_-]+$'"
        for before, after in zip([{"content": ""}, *messages], messages, strict=False):
            called = [block["id"] for block in blocks(before, "tool_use")]
            if called != [block["tool_use_id"] for block in blocks(after, "tool_result")]:
                return "`tool_use` ids were found without `tool_result` blocks immediately after"
        return None
