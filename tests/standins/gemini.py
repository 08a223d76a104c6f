"""The Gemini API and Vertex AI, following a script and refusing the histories that the real ones refuse."""

import base64
import json
import os
import re

from aiohttp import web

from tests.standins.scripted import ScriptedServer, pieces

SKIP_SIGNATURE = b"skip_thought_signature_validator"
MEDIA_TYPE = re.compile(r"image/(png|jpeg|webp|heic|heif)|audio/(wav|mp3|mpeg|aiff|aac|ogg|opus|flac|m4a|webm)")


def failure(code, status, message, *details):
    """A reply that is an HTTP error. On the streaming route, its JSON is labelled as a stream."""
    error = {"code": code, "message": message, "status": status, "details": list(details)}
    return web.json_response({"error": error}, status=code, content_type="text/event-stream")


def out_of_quota(quota_id, retry_delay, limit=None):
    violation = {"quotaId": quota_id} | ({"quotaValue": str(limit)} if limit else {})
    return failure(
        429,
        "RESOURCE_EXHAUSTED",
        "You exceeded your current quota.",
        {"@type": "type.googleapis.com/google.rpc.QuotaFailure", "violations": [violation]},
        {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": retry_delay},
    )


def chunk(*parts, **candidate):
    return {
        "candidates": [{"content": {"role": "model", "parts": list(parts)}, **candidate}],
        "usageMetadata": {"promptTokenCount": 100, "candidatesTokenCount": 10, "thoughtsTokenCount": 5},
    }


def events(*chunks):
    """A reply that is exactly these chunks."""
    text = "".join(f"data: {json.dumps(c)}\r\n\r\n" for c in chunks)
    return web.Response(text=text, content_type="text/event-stream")


def signature_of(part):
    """Bytes travel as base64, in either alphabet."""
    return base64.urlsafe_b64decode(part.get("thoughtSignature", ""))


def _each(content, kind):
    return [part[kind] for part in content["parts"] if kind in part]


def media_in(body):
    """The type and bytes of each inline file of a request."""
    blobs = [blob for content in body["contents"] for blob in _each(content, "inlineData")]
    return [(b.get("mimeType") or b["mime_type"], base64.urlsafe_b64decode(b["data"])) for b in blobs]


class GeminiServer(ScriptedServer):
    """Each of `requests` is a body, with `model`, `path` and `headers` added."""

    def __init__(self, script, api_key=None):
        super().__init__(script, api_key)
        self.signatures = {}
        """The model that made each signature; no other accepts it."""

    def routes(self):
        generate = web.post("/{prefix:.+}/models/{model}:streamGenerateContent", self._generate)
        return [generate, web.get("/v1beta/models", self._list)]

    async def _list(self, request):
        if self.api_key and request.headers.get("x-goog-api-key") != self.api_key:
            return failure(400, "INVALID_ARGUMENT", "API key not valid. Please pass a valid API key.")
        models = [{"name": f"models/{name}", "supportedGenerationMethods": ["generateContent"]} for name in self.models]
        return web.json_response(
            {"models": [*models, {"name": "models/veo", "supportedGenerationMethods": ["predict"]}]}
        )

    async def _generate(self, request):
        model = request.match_info["model"]
        body = await request.json() | {"model": model, "path": request.path, "headers": dict(request.headers)}
        self.requests.append(body)
        if self.api_key and request.headers.get("x-goog-api-key") != self.api_key:
            reason = {"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": "API_KEY_INVALID"}
            return failure(400, "INVALID_ARGUMENT", "API key not valid. Please pass a valid API key.", reason)
        if problem := self._complaint(body["contents"], model):
            return failure(400, "INVALID_ARGUMENT", problem)
        if unknown := [kind for kind, _ in media_in(body) if not MEDIA_TYPE.fullmatch(kind)]:
            return failure(400, "INVALID_ARGUMENT", f"Unsupported MIME type: {unknown[0]}")
        reply = await self.next_reply(body)
        if isinstance(reply, str):
            texts = [chunk({"text": piece}) for piece in pieces(reply)]
            return events(*texts, chunk({"text": "", "thoughtSignature": self.sign(model)}, finishReason="STOP"))
        if isinstance(reply, list):
            parts = [{"functionCall": {"name": name, "args": args, "id": os.urandom(4).hex()}} for name, args in reply]
            parts[0]["thoughtSignature"] = self.sign(model)
            return events(chunk(*parts), chunk({"text": ""}, finishReason="STOP"))
        return reply

    def sign(self, model):
        signature = b"\xfb\xff\xfe" + os.urandom(20)  # Not text, and different in the two base64 alphabets.
        self.signatures[signature] = model
        return base64.b64encode(signature).decode()

    def _complaint(self, contents, model):
        if contents[-1]["role"] != "user":
            return "Requests ending with a model turn are not supported."
        if not all(content.get("parts") for content in contents):
            return "contents.parts must not be empty."
        for before, after in zip([{"parts": []}, *contents], contents, strict=False):
            calls = [(call["name"], call.get("id")) for call in _each(before, "functionCall")]
            if calls != [(response["name"], response.get("id")) for response in _each(after, "functionResponse")]:
                return "Function responses must match the function calls of the turn before."

        # Only the steps since the user last spoke are checked.
        spoke = max(i for i, content in enumerate(contents) if content["role"] == "user" and _each(content, "text"))
        for content in contents[spoke:]:
            if first := next((part for part in content["parts"] if "functionCall" in part), None):
                if not (signature := signature_of(first)):
                    return "Function call is missing a thought_signature in functionCall parts."
                if signature != SKIP_SIGNATURE and self.signatures.get(signature) != model:
                    return "Corrupted thought signature."
        return None
