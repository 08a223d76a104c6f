"""Amazon Bedrock's ConverseStream, following a script."""

import json
import re
import ssl
import struct
import zlib

import trustme
from aiohttp import web

from tests.standins.scripted import ScriptedServer, pieces

AUTHORITY = trustme.CA()


def failure(status, kind, message):
    return web.json_response({"message": message}, status=status, headers={"x-amzn-ErrorType": kind})


def _frame(kind, payload):
    """One message of AWS's binary event stream."""
    fields = {":event-type": kind, ":content-type": "application/json", ":message-type": "event"}
    headers = b"".join(
        bytes([len(name)]) + name.encode() + struct.pack(">BH", 7, len(value)) + value.encode()
        for name, value in fields.items()
    )
    body = json.dumps(payload).encode()
    prelude = struct.pack(">II", 16 + len(headers) + len(body), len(headers))
    message = prelude + struct.pack(">I", zlib.crc32(prelude)) + headers + body
    return message + struct.pack(">I", zlib.crc32(message))


def _each(message, kind):
    return [block[kind] for block in message["content"] if kind in block]


def _complaint(body):
    messages = body["messages"]
    if not re.fullmatch(r"user( assistant user)*", " ".join(message["role"] for message in messages)):
        return "A conversation must alternate between user and assistant roles."
    for before, after in zip([{"content": []}, *messages], messages, strict=False):
        called = [call["toolUseId"] for call in _each(before, "toolUse")]
        if called != [result["toolUseId"] for result in _each(after, "toolResult")]:
            return "Expected toolResult blocks for the toolUse blocks of the previous turn."
        if called and "toolConfig" not in body:
            return "The toolConfig field must be defined when using toolUse and toolResult content blocks."
    return None


class BedrockServer(ScriptedServer):
    """It serves HTTPS, without which boto3 sends no API key. Put `AUTHORITY` in AWS_CA_BUNDLE."""

    def __init__(self, script, api_key=None):
        super().__init__(script, api_key)
        self.tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        AUTHORITY.issue_cert("127.0.0.1").configure_cert(self.tls)

    def routes(self):
        return [web.post("/model/{model}/converse-stream", self._converse)]

    async def _converse(self, request):
        self.requests.append(body := await request.json())
        if self.api_key and self.api_key not in request.headers.get("Authorization", ""):
            return failure(
                403, "AccessDeniedException", "Authentication failed: Please make sure your API Key is valid."
            )
        if problem := _complaint(body):
            return failure(400, "ValidationException", problem)
        if isinstance(reply := await self.next_reply(body), web.StreamResponse):
            return reply
        frames = b"".join(_frame(*event) for event in self._events(reply))
        return web.Response(body=frames, content_type="application/vnd.amazon.eventstream")

    def _events(self, reply):
        yield "messageStart", {"role": "assistant"}
        if isinstance(reply, str):
            yield from (("contentBlockDelta", {"contentBlockIndex": 0, "delta": {"text": p}}) for p in pieces(reply))
            yield "contentBlockStop", {"contentBlockIndex": 0}
        for index, (name, arguments) in enumerate(() if isinstance(reply, str) else reply):
            at, call = {"contentBlockIndex": index}, {"toolUseId": f"tooluse_{next(self._ids)}", "name": name}
            yield "contentBlockStart", at | {"start": {"toolUse": call}}
            yield "contentBlockDelta", at | {"delta": {"toolUse": {"input": json.dumps(arguments)}}}
            yield "contentBlockStop", at
        yield "messageStop", {"stopReason": "end_turn" if isinstance(reply, str) else "tool_use"}
        yield "metadata", {"usage": {"inputTokens": 100, "outputTokens": 10, "totalTokens": 110}, "metrics": {}}
