"""Mounts the assistant in a Bolt app, as global middleware: that runs before the acknowledgement."""

import inspect
from asyncio import wrap_future
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import partial
from typing import Any

from anyio.from_thread import start_blocking_portal
from slack_bolt import App, BoltResponse
from slack_bolt.async_app import AsyncApp

from threadcite_bots.app import Assistant
from threadcite_bots.config.errors import SetupError
from threadcite_bots.slack.api import Json
from threadcite_bots.slack.hosted.receiver import HostedReceiver


def mount(
    app: App | AsyncApp,
    assistant: Assistant,
    *,
    when: Callable[[dict[str, Any]], object] | None = None,
    catch_up: bool = True,
) -> "Mount":
    """Let `assistant` answer in `app`: within `async with` on the running loop, within `with` on its own thread.

    It is offered the messages for which `when(event)` is true, by default all, and takes those that are said to it.
    The app's listeners get the rest. With `catch_up` it begins by reading what was said while the app was down.
    """
    if not app.client.token:
        raise SetupError("The assistant answers in one workspace, so the Bolt app needs a bot token of its own.")
    if inspect.iscoroutinefunction(when):
        raise TypeError("`when` must be a plain function, not an async one.")
    return Mount(app, partial(HostedReceiver, app.client, assistant, when, catch_up))


class Mount:
    def __init__(self, app: App | AsyncApp, new_receiver: Callable[[], HostedReceiver]) -> None:
        self._app = app
        self._new_receiver = new_receiver

    async def __aenter__(self) -> None:
        if isinstance(self._app, App):  # If it dispatched on this loop, it would wait for itself.
            raise TypeError("Mount a synchronous App with `with`, not `async with`.")
        receiver = self._receiver = self._new_receiver()
        await receiver.__aenter__()
        self._app.use(_async_middleware(receiver, receiver.take))

    async def __aexit__(self, *exception: object) -> None:
        await self._receiver.__aexit__()

    def __enter__(self) -> None:
        receiver = self._new_receiver()
        with ExitStack() as stack:
            portal = stack.enter_context(start_blocking_portal(name="threadcite"))
            stack.enter_context(portal.wrap_async_context_manager(receiver))
            self._stack = stack.pop_all()
        if isinstance(self._app, App):
            self._app.use(_sync_middleware(receiver, lambda body: portal.call(receiver.take, body)))
        else:
            self._app.use(
                _async_middleware(receiver, lambda body: wrap_future(portal.start_task_soon(receiver.take, body)))
            )

    def __exit__(self, *exception: object) -> None:
        self._stack.close()


def _sync_middleware(
    receiver: HostedReceiver, take: Callable[[Json], BoltResponse | None]
) -> Callable[..., BoltResponse]:
    def threadcite(body: Json, next_: Callable[[], BoltResponse]) -> BoltResponse:
        response = take(body) if receiver.wants(body) else None
        return response or next_()

    return threadcite


def _async_middleware(
    receiver: HostedReceiver, take: Callable[[Json], Awaitable[BoltResponse | None]]
) -> Callable[..., Awaitable[BoltResponse]]:
    async def threadcite(body: Json, next_: Callable[[], Awaitable[BoltResponse]]) -> BoltResponse:
        response = await take(body) if receiver.wants(body) else None
        return response or await next_()

    return threadcite
