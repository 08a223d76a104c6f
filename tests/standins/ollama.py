"""Ollama 0.24, which cuts a long prompt without a word unless it is told not to. A token is four characters here."""

import json

from aiohttp import web

from tests.standins.openai import OpenAIServer
from tests.standins.scripted import pieces


def failure(status, message):
    return web.json_response({"error": message}, status=status)


class OllamaServer(OpenAIServer):
    """It has one model, `small`. `cut` holds the requests that lost part of their prompt."""

    def __init__(self, script, capabilities=("tools",), context=4096, longest=32768, parameters="", obeys=True):
        """`context` is the server's default, and `longest` the model's. Old versions do not obey `truncate`."""
        super().__init__(script)
        self.models = ["small:latest"]
        self.cut = []
        self._shown = {
            "capabilities": ["completion", *capabilities],
            "parameters": parameters,
            "model_info": {"general.architecture": "llama", "llama.context_length": longest},
        }
        self._context, self._longest, self._obeys = context, longest, obeys
        self._loaded = []

    def routes(self):
        own = [web.get("/api/version", self._version), web.get("/api/ps", self._ps)]
        return [*super().routes(), *own, web.post("/api/show", self._show), web.post("/api/chat", self._chat)]

    async def _version(self, request):
        return web.json_response({"version": "0.24.0"})

    async def _ps(self, request):
        return web.json_response({"models": self._loaded})

    async def _show(self, request):
        name = (await request.json())["model"]
        return web.json_response(self._shown) if name == "small" else failure(404, f"model '{name}' not found")

    async def _complete(self, request):
        if _tokens(body := await request.json()) > self._context:
            self.cut.append(body)
        return await super()._complete(request)

    async def _chat(self, request):
        body = await request.json()
        context = min(body.get("options", {}).get("num_ctx") or self._context, self._longest)
        self._loaded = [{"name": "small:latest", "model": "small:latest", "context_length": context}]
        if not body["messages"]:
            return web.json_response(
                {"message": {"role": "assistant", "content": ""}, "done": True, "done_reason": "load"}
            )
        self.requests.append(body)
        if problem := self._complaint(body):
            return failure(400, problem)
        if _tokens(body) > context:
            if self._obeys and body.get("truncate") is False:
                return failure(400, "the input length exceeds the context length")
            self.cut.append(body)
        if isinstance(reply := await self.next_reply(body), web.StreamResponse):
            return reply
        counts = {"prompt_eval_count": min(_tokens(body), context), "eval_count": 10}
        lines = [{"message": {"role": "assistant", "content": ""} | part, "done": False} for part in self._parts(reply)]
        lines.append({"message": {"role": "assistant", "content": ""}, "done": True, "done_reason": "stop", **counts})
        return web.Response(
            text="".join(f"{json.dumps(line)}\n" for line in lines), content_type="application/x-ndjson"
        )

    def _parts(self, reply):
        if "thinking" in self._shown["capabilities"]:
            yield {"thinking": "Hmm."}
        if isinstance(reply, str):
            yield from ({"content": piece} for piece in pieces(reply))
            return
        for index, (name, arguments) in enumerate(reply):
            function = {"index": index, "name": name, "arguments": arguments}
            yield {"tool_calls": [{"id": f"call_{next(self._ids)}", "function": function}]}

    def _complaint(self, body):
        for asked, capability in (("tools", "tools"), ("think", "thinking")):
            if body.get(asked) and capability not in self._shown["capabilities"]:
                return f'"small" does not support {capability}'
        for message in body["messages"]:
            arguments = [call["function"]["arguments"] for call in message.get("tool_calls", ())]
            if not isinstance(message["content"], str) or not all(isinstance(each, dict) for each in arguments):
                return "json: cannot unmarshal into Go struct field ChatRequest.messages"
        return None


def _tokens(body):
    return len(json.dumps([body["messages"], body.get("tools")], ensure_ascii=False)) // 4
