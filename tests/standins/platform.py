"""What the Slack and Telegram stand-ins share: the server, the people's side of a chat, and injected faults."""

import asyncio
import inspect
import json
import math
import time
from abc import ABC, abstractmethod
from collections import defaultdict, namedtuple
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import aiohttp
from aiohttp import web

Call = namedtuple("Call", "method params")


@dataclass(eq=False)
class Message:
    """A message as its readers see it now. It changes in place."""

    id: int | str
    chat: str  # "team", or "@alice" for her private chat
    chat_id: str
    user: str | None = None  # None is the bot under test
    thread: int | str | None = None
    reply_to: int | str | None = None
    text: str = ""
    links: list = field(default_factory=list)
    buttons: list = field(default_factory=list)
    versions: list = field(default_factory=list)
    deleted: bool = False
    streaming: bool = False
    tasks: list = field(default_factory=list)
    metadata: dict | None = None
    blocks: list = field(default_factory=list)
    entities: list = field(default_factory=list)
    raw: dict = field(default_factory=dict)  # in the platform's own format
    file: bytes = b""  # a picture or document that the bot sent
    offered: dict = field(default_factory=dict)  # every button it has had, by label
    thumbs: list = field(default_factory=list)  # Slack's feedback buttons, which `tap` presses by these labels

    @property
    def from_bot(self):
        return self.user is None

    @property
    def pages(self):
        """Its links, without the words at which each opens."""
        return [link.partition("#:~:")[0] for link in self.links]

    def show(self, text, links=(), buttons=()):
        self.text, self.links, self.buttons = text, list(dict.fromkeys(links)), [label for label, _ in buttons]
        self.offered.update(buttons)
        if text and self.versions[-1:] != [text]:
            self.versions.append(text)

    def __repr__(self):
        notes = ("thread", "reply_to", "buttons", "tasks", "streaming", "deleted")
        details = "".join(f" {name}={value}" for name in notes if (value := getattr(self, name)))
        return f"<{self.chat} {self.id} {self.user or 'BOT'}: {self.text[:300]!r}{details}>"


class Refusal(Exception):
    """The platform's error reply: its own words, or an HTTP status."""

    def __init__(self, error, **details):
        self.error, self.details = error, details


class Illegal(Refusal):
    """A refusal that is the caller's fault, and so a violation too."""

    def __init__(self, error, why=""):
        super().__init__(error)
        self.why = why


def demand(condition, error, why=""):
    if not condition:
        raise Illegal(error, why)


def is_loopback(url):
    return urlsplit(url).hostname == "127.0.0.1"


class Gate:
    """Stops one call. `await gate.arrived()` gives its parameters, and `release()` lets it go on."""

    def __init__(self, platform, applied):
        self.applied, self.params = applied, None
        self._platform, self._open = platform, asyncio.Event()

    async def arrived(self, timeout=20):
        await self._platform.until(lambda: self.params is not None, timeout, "the held call")
        return self.params

    def release(self):
        self._open.set()

    async def block(self, params):
        self.params = params
        self._platform.notify()
        await self._open.wait()


@dataclass
class Fault:
    method: str
    when: object
    times: float
    refusal: Refusal | None = None
    gate: Gate | None = None
    drop: bool = False
    garble: object = None


class Platform(ABC):
    """A chat platform on loopback. API method `a.b` is the subclass's `api_a_b`, whose signature says what it needs."""

    name: str

    def __init__(self, *, latency=0, rate_limits=False):
        self.latency, self.rate_limits = latency, rate_limits
        self.messages, self.toasts, self.calls, self.violations = [], [], [], []
        self.in_flight = []  # calls not yet replied to, long polls aside
        self.port = 0
        self.stored_files = {}
        self._faults, self._tasks, self._spent = [], set(), defaultdict(list)
        self._change, self._runner = asyncio.Event(), None

    async def __aenter__(self):
        self.http = aiohttp.ClientSession()
        await self.up()
        return self

    async def __aexit__(self, *_):
        await self.down()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.http.close()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    # The people's side

    @property
    @abstractmethod
    def env(self):
        """The settings that point threadcite here."""

    @property
    @abstractmethod
    def unacknowledged(self):
        """The payloads that the bot has yet to acknowledge."""

    @abstractmethod
    def user_id(self, user): ...

    @abstractmethod
    def chat_id(self, chat): ...

    @abstractmethod
    async def say(self, text, user="alice", chat=None, reply_to=None, mention=False, *, bot=False):
        """With no `chat`, it goes where `reply_to` is, or else to the user's private chat."""

    @abstractmethod
    def attach(self, name, content, media_type, size=None):
        """The keywords with which `say` sends a file."""

    @abstractmethod
    async def edit(self, message, text): ...

    @abstractmethod
    async def delete(self, message): ...

    @abstractmethod
    async def tap(self, message, label, user="alice"):
        """Press a button, even one since removed."""

    @abstractmethod
    async def react(self, message, emoji, user="alice", remove=False):
        """Add a reaction, such as 👍, or remove it."""

    @abstractmethod
    async def push(self, payload):
        """Deliver an update or event as it is, unchecked."""

    @abstractmethod
    async def connected(self, timeout=20): ...

    def bot_messages(self, chat=None):
        return [m for m in self.messages if m.from_bot and not m.deleted and chat in (None, m.chat)]

    def called(self, method):
        return [call.params for call in self.calls if call.method == method]

    async def answer(self, containing, chat=None, timeout=20):
        def found():
            return next((m for m in self.bot_messages(chat) if containing in m.text and not m.streaming), None)

        return await self.until(found, timeout, f"an answer containing {containing!r}")

    async def until(self, predicate, timeout=20, what="the condition"):
        deadline = time.monotonic() + timeout
        while not (value := predicate()):
            if time.monotonic() > deadline:
                raise AssertionError(f"{self.name} waited {timeout} s for {what}\n{self.dump()}")
            await self.wait(predicate, 0.05)  # it may also depend on things that never notify us
        return value

    def dump(self):
        state = {
            "toasts": self.toasts,
            "violations": self.violations,
            "unacknowledged": len(self.unacknowledged),
            "last calls": [call.method for call in self.calls[-12:]],
        }
        return "\n".join([*map(repr, self.messages), *(f"{name}: {value}" for name, value in state.items())])

    # Faults. `when` is a test of the call's parameters, and `times=math.inf` lasts until `heal()`.

    def fail(self, method, error, times=1, when=None, retry_after=None):
        """Refuse calls with the platform's error text, or with an HTTP status such as 429 or 503."""
        limited = error == 429 or retry_after is not None
        refusal = Refusal(429, retry_after=1 if retry_after is None else retry_after) if limited else Refusal(error)
        self._faults.append(Fault(method, when, times, refusal=refusal))

    def drop(self, method, times=1, when=None):
        """Apply calls, then cut the connection without a reply."""
        self._faults.append(Fault(method, when, times, drop=True))

    def garble(self, method, change, times=1, when=None):
        """Apply calls, then reply with what `change` makes of the reply's JSON: other JSON, or plain text."""
        self._faults.append(Fault(method, when, times, garble=change))

    def hold(self, method, applied, when=None):
        """Stop the next call before or after it takes effect. If the caller dies before, it never does."""
        gate = Gate(self, applied)
        self._faults.append(Fault(method, when, 1, gate=gate))
        return gate

    def heal(self):
        self._faults.clear()

    async def up(self):
        app = web.Application(client_max_size=2**26)
        app.add_routes(self._routes())
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()
        self.port = self._runner.addresses[0][1]

    async def down(self):
        runner, self._runner = self._runner, None
        if runner:
            for connection in runner.server.connections:
                if connection.transport:
                    connection.transport.abort()
            await runner.cleanup()

    # The server's side

    def notify(self):
        self._change.set()
        self._change = asyncio.Event()

    async def wait(self, predicate, timeout=None):
        """Like `until`, but running out of time is no failure."""
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                while not predicate():
                    await self._change.wait()

    def spawn(self, coroutine):
        task = asyncio.create_task(coroutine)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _flag(self, problems):
        """Note what the platform accepts but a bot must not do. A stream would repeat it with each chunk."""
        self.violations.extend(problem for problem in problems if problem not in self.violations)

    def _find(self, chat_id, id):
        return next((m for m in self.messages if m.id == id and m.chat_id == str(chat_id)), None)

    async def _serve(self, request):
        if request.content_type == "application/json" and request.can_read_body:
            params = {**request.query, **await request.json()}
        else:
            params = {**request.query, **await request.post()}
        call = Call(request.match_info["method"], self._decode(params))
        fault = self._take_fault(call)
        self.calls.append(call)
        in_flight = [] if call.method == "getUpdates" else self.in_flight
        in_flight.append(call)
        self.notify()
        try:
            # Half the latency on each side, so that a kill can land before or after the call takes effect.
            await asyncio.sleep(self.latency / 2)
            if fault.gate and not fault.gate.applied:
                await fault.gate.block(call.params)
            response = self._refuse(fault.refusal) if fault.refusal else await self._apply(request, *call)
            self.notify()
            if fault.gate and fault.gate.applied:
                await fault.gate.block(call.params)
            await asyncio.sleep(self.latency / 2)
            if fault.drop and request.transport:
                request.transport.abort()
            if fault.garble and response.status == 200:
                reply = fault.garble(json.loads(response.text))
                return web.Response(text=reply) if isinstance(reply, str) else web.json_response(reply)
            return response
        finally:
            in_flight.remove(call)
            self.notify()

    def _take_fault(self, call):
        for fault in self._faults:
            if fault.method == call.method and fault.times > 0 and (not fault.when or fault.when(call.params)):
                fault.times -= 1
                return fault
        return Fault(call.method, None, 0)

    async def _apply(self, request, method, params):
        handler = getattr(self, "api_" + method.replace(".", "_"), None)
        try:
            self._admit(request, method, params, inspect.signature(handler).parameters if handler else None)
            if self.rate_limits:
                self._spend(self._budgets(method, params))
            result = handler(**params)
            return self._reply(method, await result if inspect.isawaitable(result) else result)
        except Refusal as refusal:
            if isinstance(refusal, Illegal):
                self.violations.append(f"{method}: {refusal.error} {refusal.why}".strip())
            return self._refuse(refusal)
        except Exception as error:  # A shape that no rule foresaw must not pass for an outage.
            self.violations.append(f"{method}: the stand-in could not handle it: {error!r}")
            raise

    def _spend(self, budgets):
        now = time.monotonic()
        for key, count, seconds in budgets:
            recent = self._spent[key] = [at for at in self._spent[key] if at > now - seconds]
            if len(recent) >= count:
                raise Refusal(429, retry_after=math.ceil(recent[0] + seconds - now))
        for key, *_ in budgets:
            self._spent[key].append(now)

    @staticmethod
    def _missing(params, signature):
        required = (n for n, p in signature.items() if p.default is p.empty and p.kind is not p.VAR_KEYWORD)
        return [name for name in required if params.get(name) is None]

    @abstractmethod
    def _routes(self): ...

    @abstractmethod
    def _decode(self, params):
        """Give form and query values the types that they would have in JSON."""

    @abstractmethod
    def _admit(self, request, method, params, signature):
        """Refuse a bad token, an unknown method (it has no `signature`) and bad arguments."""

    @abstractmethod
    def _budgets(self, method, params):
        """The rate limits that a call counts against, as (key, calls, seconds)."""

    @abstractmethod
    def _reply(self, method, result): ...

    @abstractmethod
    def _refuse(self, refusal): ...
