"""What the models' stand-ins share: a loopback server that follows a script."""

import inspect
import itertools
import json

from aiohttp import web


def named_events(*events):
    """A stream whose events are named by their `type`, as Anthropic's and the Responses API's are."""
    text = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)
    return web.Response(text=text, content_type="text/event-stream")


def pieces(text):
    return [text[start : start + 16] for start in range(0, len(text), 16)]


class ScriptedServer:
    """`script` is a list of replies, or a function (sync or async) from a request's body to its reply.

    A reply is the answer's text, a list of `(tool name, arguments)`, or a whole response, such as an error.
    """

    base_path = ""
    tls = None
    """A server's `SSLContext`, for a client that refuses plain HTTP."""

    def __init__(self, script, api_key=None):
        self.script = script if callable(script) else list(script)
        self.api_key = api_key
        self.requests = []
        self.models = []
        """The ids that it lists."""
        self._ids = itertools.count(1)

    def routes(self):
        raise NotImplementedError

    async def __aenter__(self):
        app = web.Application(client_max_size=2**26)
        app.add_routes(self.routes())
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=self.tls).start()
        self.origin = f"{'https' if self.tls else 'http'}://127.0.0.1:{self._runner.addresses[0][1]}"
        self.url = self.origin + self.base_path
        return self

    async def __aexit__(self, *exception):
        await self._runner.cleanup()

    async def next_reply(self, body):
        if not self.script:
            return web.json_response({"error": {"code": 400, "message": "The script has no more replies."}}, status=400)
        reply = self.script(body) if callable(self.script) else self.script.pop(0)
        return await reply if inspect.isawaitable(reply) else reply
