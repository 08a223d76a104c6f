"""More messages than slots: the rest wait in the store, and people take turns."""

import asyncio
import gc
import resource

import pytest

from tests.harness import Bot, after, echo, last_question, texts
from threadcite.store import InboxRow


@pytest.fixture
async def bot(env, platform):
    running = await Bot(env, platform).start(THREADCITE_CONCURRENCY="2")
    yield running
    await running.stop()


async def flood(platform, user, messages):
    """Each in a thread of its own."""
    for n in range(messages):
        await platform.say(f"{user} {n}", user=user, chat="team", mention=True)
    await platform.until(lambda: not platform.unacknowledged)


def loaded(user):
    gc.collect()
    return {one.id for one in gc.get_objects() if type(one) is InboxRow and f"{user} " in one.request.message.text}


def askers(model):
    return [last_question(request).split()[-2] for request in model.requests]


async def test_one_person_cannot_take_every_slot_and_the_rest_is_not_in_memory(bot, platform, model):
    gate = asyncio.Event()
    model.script = lambda request: (after(gate, echo) if "alice " in last_question(request) else echo)(request)
    await flood(platform, "alice", 12)
    await platform.until(lambda: model.requests)
    await flood(platform, "bob", 1)
    await platform.answer("Answer to bob 0")
    assert askers(model) == ["alice", "bob"]
    await platform.until(lambda: len(loaded("alice")) == 1)  # The next is read for a moment whenever a slot is freed.
    gate.set()
    await bot.settled(timeout=60)
    assert len(platform.bot_messages()) == 13


async def test_people_take_turns(bot, platform, model):
    await bot.restart(THREADCITE_CONCURRENCY="1")
    gate = asyncio.Event()
    model.script = after(gate, echo)
    await flood(platform, "alice", 6)
    await flood(platform, "bob", 2)
    await flood(platform, "carol", 1)
    assert len(model.requests) <= 1
    gate.set()
    await bot.settled(timeout=60)
    assert askers(model)[-3:] == ["alice"] * 3
    assert len(model.requests) == 9


async def test_commands_get_through_while_every_slot_is_taken(bot, platform, model):
    model.script = after(asyncio.Event(), "")
    await flood(platform, "alice", 2)
    await flood(platform, "bob", 2)
    await platform.until(lambda: len(model.requests) == 2)
    for user, command, reply in (("carol", "stop", "Stopped."), ("dora", "forget", "erased")):
        waiting = await platform.say("ping", user=user)
        await platform.until(lambda: not platform.unacknowledged)
        await platform.say(command, user=user, reply_to=waiting)
        await platform.answer(reply, chat=f"@{user}")
    await platform.until(lambda: len(bot.query("SELECT 1 FROM inbox")) == 4)
    assert len(model.requests) == 2


@pytest.mark.stores("sqlite")
async def test_a_file_that_cannot_grow_holds_messages_back_until_it_can(process, platform):
    await process.start()
    await platform.say("one")
    await process.settled()
    unlimited = resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE, (50_000, unlimited[1]))  # Room for the log alone.
    await platform.say("two", user="bob")
    await platform.until(lambda: "cannot be used" in process.log.read_text())
    assert platform.unacknowledged
    resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE, unlimited)
    await process.settled(timeout=90)
    assert texts(platform) == ["Answer to one", "Answer to two"]
    assert "Traceback" not in process.log.read_text()
