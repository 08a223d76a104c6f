"""An OpenAI-compatible chat server that follows a script, and refuses what the real ones refuse."""

import asyncio
import inspect
import itertools
import json
import re

from aiohttp import web


def failure(status, message, code=None, headers=None):
    """A reply that is an HTTP error."""
    error = {"message": message, "type": "invalid_request_error", "param": None, "code": code}
    return web.json_response({"error": error}, status=status, headers=headers)


def chunk(finish_reason=None, **delta):
    return {
        "object": "chat.completion.chunk",
        "choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}],
    }


def events(*chunks):
    """A reply that is exactly these chunks."""
    return web.Response(text="".join(f"data: {json.dumps(c)}\n\n" for c in chunks), content_type="text/event-stream")


def _is_part(part):
    match part:
        case {"type": "text", "text": str()} | {"type": "input_audio", "input_audio": {"format": "wav" | "mp3"}}:
            return True
        case {"type": "image_url", "image_url": {"url": url}}:
            return bool(re.match(r"data:image/(png|jpeg|webp|gif);base64,", url))
    return False


def complaint(body):
    """Why the real service would refuse this request, if it would."""
    if not body.get("model") or not body.get("messages"):
        return "'model' and 'messages' are required."
    if body.get("tools") == [] or (not body.get("tools") and {"tool_choice", "parallel_tool_calls"} & body.keys()):
        return "'tool_choice' and 'parallel_tool_calls' are only allowed when 'tools' are specified."
    if len(body.get("stop", ())) > 4:
        return "'stop' may hold at most 4 sequences."
    unanswered = []
    for message in body["messages"]:
        if message["role"] == "tool":
            if message["tool_call_id"] not in unanswered:
                return "A message with role 'tool' must answer a preceding message with 'tool_calls'."
            unanswered.remove(message["tool_call_id"])
            continue
        if unanswered:
            break
        calls = message.get("tool_calls")
        if calls == [] or (not calls and not isinstance(message.get("content"), str | list)):
            return "A message needs 'content' or a non-empty 'tool_calls'."
        if isinstance(message.get("content"), list) and not all(map(_is_part, message["content"])):
            return "A part must be text, a PNG, JPEG, WebP or GIF image, or WAV or MP3 audio."
        unanswered = [call["id"] for call in calls or ()]
        if len(set(unanswered)) < len(unanswered) or not all(0 < len(id) <= 40 for id in unanswered):
            return "Tool call ids must be distinct, and 1 to 40 characters long."
        if not all(isinstance(call["function"]["arguments"], str) for call in calls or ()):
            return "'arguments' must be a string."
    return f"These tool_call_ids have no response: {unanswered}" if unanswered else None


class OpenAIServer:
    """`script` is a list of replies, or a function (sync or async) from a request's body to its reply.

    A reply is the answer's text, a list of `(tool name, arguments)`, an async generator of pieces of text,
    or a whole response, such as `failure(...)` or `events(...)`.
    """

    def __init__(self, script, api_key=None):
        self.script = script if callable(script) else list(script)
        self.api_key = api_key
        self.requests = []
        self._ids = itertools.count(1)

    async def __aenter__(self):
        app = web.Application(client_max_size=2**26)
        app.router.add_post("/v1/chat/completions", self._complete)
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/v1"
        return self

    async def __aexit__(self, *exception):
        await self._runner.cleanup()

    async def _complete(self, request):
        body = await request.json()
        self.requests.append(body)
        if self.api_key and request.headers.get("Authorization") != f"Bearer {self.api_key}":
            return failure(401, "Incorrect API key provided.", "invalid_api_key")
        if problem := complaint(body):
            return failure(400, problem)
        if not self.script:
            return failure(400, "The script has no more replies.")
        reply = self.script(body) if callable(self.script) else self.script.pop(0)
        if inspect.isawaitable(reply):
            reply = await reply
        if isinstance(reply, web.StreamResponse):
            return reply

        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        async for piece in self._chunks(reply):
            await response.write(f"data: {json.dumps(piece)}\n\n".encode())
        if body.get("stream_options", {}).get("include_usage"):
            usage = {"choices": [], "usage": {"prompt_tokens": 100, "completion_tokens": 10}}
            await response.write(f"data: {json.dumps(usage)}\n\n".encode())
        await response.write(b"data: [DONE]\n\n")
        return response

    async def _chunks(self, reply):
        yield chunk(role="assistant", content="")
        if isinstance(reply, str):
            for start in range(0, len(reply), 16):
                yield chunk(content=reply[start : start + 16])
                await asyncio.sleep(0)
        elif isinstance(reply, list):
            for index, (name, arguments) in enumerate(reply):
                head = {"index": index, "id": f"call_{next(self._ids)}", "type": "function"}
                yield chunk(tool_calls=[{**head, "function": {"name": name, "arguments": ""}}])
                text = json.dumps(arguments)
                for fragment in (text[: len(text) // 2], text[len(text) // 2 :]):
                    yield chunk(tool_calls=[{"index": index, "function": {"arguments": fragment}}])
        else:
            async for piece in reply:
                yield chunk(content=piece)
        yield chunk("tool_calls" if isinstance(reply, list) else "stop")
