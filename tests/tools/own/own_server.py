"""A real MCP server: over stdio when run as a script, and over HTTP through `Web`."""

import asyncio
import base64
import contextlib
import json
import os
import signal
import socket
import sys
import threading

from mcp import MCPError, types
from mcp.server import Server

PICTURE = b"\x89PNG\r\n\x1a\n"
NOTE = {
    "$schema": "http://json-schema.org/draft-07/schema#",
    "type": "object",
    "properties": {"text": {"type": "string"}, "tag": {"type": ["string", "null"]}, "rank": {"type": "integer"}},
    "required": ["text"],
}


def listed(name, schema=None, read_only=None):
    hints = types.ToolAnnotations(read_only_hint=read_only)
    return types.Tool(name=name, description="Does it.", input_schema=schema or {"type": "object"}, annotations=hints)


TOOLS = [
    listed("echo", NOTE, read_only=True),
    listed("save", NOTE),
    *(listed(name, read_only=True) for name in ("process", "report", "count", "refuse", "reject", "hang")),
    listed("crash"),
]


def text(words):
    return types.TextContent(text=words)


def notes_server(tools=TOOLS, calls=None):
    async def list_tools(context, page):
        start = int(page.cursor) if page and page.cursor else 0
        following = str(start + 4) if start + 4 < len(tools) else None
        return types.ListToolsResult(tools=tools[start : start + 4], next_cursor=following)

    async def call_tool(context, call):
        if calls is not None:
            calls.append(call.name)
        match call.name:
            case "process":
                return types.CallToolResult(content=[text(json.dumps({"pid": os.getpid(), "env": dict(os.environ)}))])
            case "report":
                page = types.TextResourceContents(uri="https://notes.example/1", text="Sales rose.")
                content = [
                    types.ImageContent(data=base64.b64encode(PICTURE).decode(), mime_type="image/png"),
                    types.EmbeddedResource(resource=page),
                    types.ResourceLink(name="Last year", uri="file:///2025.txt"),
                ]
                return types.CallToolResult(content=content)
            case "count":
                return types.CallToolResult(content=[], structured_content={"notes": 3})
            case "refuse":
                return types.CallToolResult(content=[text("No such note.")], is_error=True)
            case "reject":
                raise MCPError(types.INTERNAL_ERROR, "The index is rebuilding")
            case "hang":
                await asyncio.Event().wait()
            case "freeze":
                signal.signal(signal.SIGTERM, signal.SIG_IGN)
                threading.Event().wait()
            case "crash":
                with open(os.environ["CRASHES"], "a") as record:  # noqa: ASYNC230
                    record.write("crash\n")
                os._exit(1)
        return types.CallToolResult(content=[text(f"{call.name} {json.dumps(call.arguments)}")])

    return Server("notes", on_list_tools=list_tools, on_call_tool=call_tool)


class Web:
    """Serves on one loopback port, which refuses connections while it is stopped."""

    def __init__(self, tools=TOOLS, token=None, app=None):
        self.calls = []
        self._app = app or (lambda: notes_server(tools, self.calls).streamable_http_app(json_response=True))
        self._token = token
        self._task = None
        self._socket = self._bound(0)
        self._port = self._socket.getsockname()[1]
        self.url = f"http://127.0.0.1:{self._port}/mcp"

    def _bound(self, port):
        bound = socket.socket()
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        bound.bind(("127.0.0.1", port))
        return bound

    async def start(self):
        import uvicorn

        app = self._app()

        async def guarded(scope, receive, send):
            if self._token and "headers" in scope and (b"authorization", self._token.encode()) not in scope["headers"]:
                await send({"type": "http.response.start", "status": 401})
                return await send({"type": "http.response.body"})
            return await app(scope, receive, send)

        self._server = uvicorn.Server(uvicorn.Config(guarded, log_config=None, timeout_graceful_shutdown=0.2))
        self._server.capture_signals = contextlib.nullcontext
        self._socket.listen()
        self._task = asyncio.create_task(self._server.serve([self._socket]))
        return self

    async def stop(self):
        if self._task:
            self._server.should_exit = True
            await self._task
            self._task, self._socket = None, self._bound(self._port)

    async def aclose(self):
        await self.stop()
        self._socket.close()


async def over_stdio():
    from mcp.server.stdio import stdio_server

    print(f"Starting with {os.environ.get('NOTES_KEY')}", file=sys.stderr)
    server = notes_server()
    async with stdio_server() as streams:
        await server.run(*streams, server.create_initialization_options())


if __name__ == "__main__":
    asyncio.run(over_stdio())
