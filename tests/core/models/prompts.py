"""Tools and prompts for the models' tests."""

import asyncio
import socket
from contextlib import contextmanager

import pytest

from threadcite.log.events import Completion
from threadcite.models.base import CallResult, ModelError, Prompt, Said, Step
from threadcite.toolkit import Tool


async def wikipedia(query: str, lang: str = "en") -> str:
    """Search Wikipedia."""
    return query


async def clock() -> str:
    """Tell the time."""
    return "noon"


TOOLS = [Tool(wikipedia), Tool(clock)]


def prompt(*later, **options):
    return Prompt("Be brief.", [Said("user", "How tall is it?"), *later], **{"tools": TOOLS} | options)


def step(turn, result="508 m", error=False):
    """The turn as it comes back from the store, with a result for each call."""
    stored = Completion.model_validate_json(turn.model_dump_json())
    return Step(stored, [CallResult(result, error=error)] * len(turn.calls))


def calls(reply):
    return [(call.name, call.arguments) for call in reply.calls]


async def error_of(model):
    with pytest.raises(ModelError) as raised:
        await model.generate(prompt())
    return raised.value


@contextmanager
def nobody_listening():
    """The port stays bound, so that no other test's server takes it."""
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{unheard.getsockname()[1]}"


async def hang(body):
    await asyncio.Event().wait()
