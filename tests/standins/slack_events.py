"""How Slack's events and button presses reach an app: over Socket Mode, or by signed HTTP."""

import asyncio
import hmac
import itertools
import json
import secrets
import time
import uuid
from contextlib import suppress
from urllib.parse import urlencode

import aiohttp
from aiohttp import web

from .platform import is_loopback

APP = "A0THREADCITE"


class Events:
    def __init__(self, platform):
        self.sent, self.pending, self.lost = [], [], []  # payloads: all, awaiting an ack, and given up on
        self.sockets, self.request_url, self.interactive_url = [], None, None
        self.patience = (3, 60, 300)  # seconds before each retry on a socket that stays open
        self._platform, self._tickets, self._acks, self._turn = platform, set(), set(), itertools.count()

    def add(self, payload):
        payload = json.loads(json.dumps(payload))
        self.sent.append(payload)
        if self.request_url or self.sockets or self._retried(payload):
            self.pending.append(payload)
            self._platform.spawn(self._deliver(payload))
        else:
            self.lost.append(payload)

    def _retried(self, payload):
        return self._platform.redeliver and payload["type"] == "event_callback"

    async def _deliver(self, payload):
        for attempt in itertools.count():
            if await (self._by_http if self.request_url else self._by_socket)(payload, attempt):
                break
            if not self._retried(payload):
                self.lost.append(payload)
                break
            await self._platform.wait(lambda: self.sockets or self.request_url)
        self.pending.remove(payload)
        self._platform.notify()

    # Socket Mode

    def ticket(self):
        self._tickets.add(ticket := str(uuid.uuid4()))
        return f"ws://127.0.0.1:{self._platform.port}/link/?ticket={ticket}"

    async def serve(self, request):
        if (ticket := request.query.get("ticket")) not in self._tickets:
            raise web.HTTPUnauthorized
        self._tickets.remove(ticket)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        hello = {"type": "hello", "num_connections": len(self.sockets) + 1, "connection_info": {"app_id": APP}}
        await socket.send_json(hello)
        self.sockets.append(socket)
        self._platform.notify()
        try:
            async for frame in socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    self._acks.add(frame.json().get("envelope_id"))
                    self._platform.notify()
        finally:
            self._retire(socket)
        return socket

    async def disconnect(self, reason):
        for socket in list(self.sockets):
            self._retire(socket)
            await socket.send_json({"type": "disconnect", "reason": reason})

    def _retire(self, socket):
        if socket in self.sockets:
            self.sockets.remove(socket)
        self._platform.notify()

    async def _by_socket(self, payload, attempt):
        if not self.sockets:
            return False
        socket, id = self.sockets[next(self._turn) % len(self.sockets)], str(uuid.uuid4())
        envelope = {"envelope_id": id, "type": "interactive", "payload": payload, "accepts_response_payload": False}
        if payload["type"] == "event_callback":
            envelope |= {"type": "events_api", "retry_attempt": attempt, "retry_reason": "timeout" if attempt else ""}
        try:
            await socket.send_json(envelope)
        except ConnectionError:
            self._retire(socket)
        patience = self.patience[min(attempt, len(self.patience) - 1)]
        await self._platform.wait(lambda: id in self._acks or socket not in self.sockets, patience)
        return id in self._acks

    # HTTP

    async def use_http(self, url, interactive_url):
        challenge = secrets.token_urlsafe(39)
        status, body = await self.post(url, {"type": "url_verification", "token": "legacy", "challenge": challenge})
        assert status == 200 and challenge in body, f"{url} failed the challenge: {status} {body}"
        self.request_url, self.interactive_url = url, interactive_url or url
        self._platform.notify()

    async def post(self, url, payload, *, secret=None, at=None, attempt=0):
        """One signed request, giving its status and body. A wrong `secret` or an old `at` should be turned away."""
        assert is_loopback(url), f"{url} is not on 127.0.0.1"
        body, kind = json.dumps(payload), "application/json"
        if payload["type"] == "block_actions":
            body, kind = urlencode({"payload": body}), "application/x-www-form-urlencoded"
        stamp = str(int(at or time.time()))
        digest = hmac.new((secret or self._platform.signing_secret).encode(), f"v0:{stamp}:{body}".encode(), "sha256")
        headers = {"Content-Type": kind, "X-Slack-Request-Timestamp": stamp}
        headers["X-Slack-Signature"] = f"v0={digest.hexdigest()}"
        if attempt:
            headers |= {"X-Slack-Retry-Num": str(attempt), "X-Slack-Retry-Reason": "http_error"}
        async with self._platform.http.post(url, data=body, headers=headers, allow_redirects=False) as response:
            return response.status, await response.text()

    async def _by_http(self, payload, attempt):
        url = self.interactive_url if payload["type"] == "block_actions" else self.request_url
        with suppress(aiohttp.ClientError, TimeoutError):
            async with asyncio.timeout(3):
                status, _ = await self.post(url, payload, attempt=attempt)
            if status // 100 == 2:
                return True
        await asyncio.sleep(0.1)
        return False
