"""A request that kills the process is given up, and no other is given up with it."""

import asyncio
from contextlib import suppress

import pytest

from tests.core.research.team import TOOL_FILE, Script, independent
from tests.harness import BotProcess, after, echo, last_question, observations, steps, texts
from threadcite.runtime.admission import MOST_TRIES

TOOLS = '''
import asyncio, os
from pathlib import Path

def note(name):
    with Path(__file__).with_name(name).open("a") as file:
        file.write("x")

async def crash() -> str:
    """Ends the process, once the others are under way."""
    while not Path(__file__).with_name("armed").exists():
        await asyncio.sleep(0.02)
    await asyncio.sleep(0.3)
    note("crashes")
    os._exit(1)

async def slow() -> str:
    """Outlasts two crashes."""
    note("slow")
    while len(Path(__file__).with_name("crashes").read_text()) < 2:
        await asyncio.sleep(0.02)
    await asyncio.sleep(1)
    return "done"

async def hang() -> str:
    """Never returns."""
    note("hangs")
    await asyncio.Event().wait()
'''
GIVEN_UP = "I have given it up"


@pytest.fixture
def env(env, tmp_path):
    (tmp_path / "tools.py").write_text(TOOLS + TOOL_FILE)
    for name in ("crashes", "slow", "hangs"):
        (tmp_path / name).touch()
    return env | {"THREADCITE_TOOL_FILES": str(tmp_path / "tools.py")}


@pytest.fixture
def count(tmp_path):
    return lambda name: len((tmp_path / name).read_text())


async def restart_until(process, platform, done):
    """As a supervisor would."""
    for _ in range(MOST_TRIES["model"] + 1):
        await platform.until(lambda: done() or process.process.returncode is not None, timeout=60)
        if done():
            return
        await process.kill()
        await process.start(wait=False)
    raise AssertionError("It is still crashing.")


def given_up(platform):
    return [message.chat for message in platform.bot_messages() if GIVEN_UP in message.text]


@pytest.mark.timeout(300)
async def test_a_tool_that_kills_the_process_gets_three_tries_and_takes_nobody_with_it(
    process, platform, model, tmp_path, count
):
    gate = asyncio.Event()
    scripts = {"crash": steps([("crash", {})]), "slow": steps([("slow", {})], echo), "thinking": after(gate, echo)}
    model.script = lambda request: scripts.get(last_question(request), echo)(request)
    await process.start()
    for user, text in (("bob", "slow"), ("carol", "thinking"), ("alice", "crash")):
        await platform.say(text, user=user)
    await platform.until(lambda: len(process.query("SELECT 1 FROM events WHERE type = 'turn'")) == 2 and count("slow"))
    (tmp_path / "armed").touch()
    await restart_until(process, platform, lambda: given_up(platform))
    gate.set()
    await platform.say("ping")
    await process.settled()
    assert (count("crashes"), given_up(platform)) == (3, ["@alice"])
    assert {"Answer to slow", "Answer to thinking", "Answer to ping"} <= set(texts(platform))
    assert process.query("SELECT questions FROM usage WHERE person = '*'") == [(4,)]


@pytest.mark.timeout(300)
async def test_a_specialist_that_kills_the_process_leaves_a_gap_in_the_report(env, telegram, model, tmp_path, count):
    model.script = Script(independent(2), Beta=[("crash", {})])
    (tmp_path / "armed").touch()
    process = await BotProcess(env, telegram).start()
    try:
        await telegram.say("research the Greek towers")
        await restart_until(process, telegram, lambda: any("Not covered" in text for text in texts(telegram)))
    finally:
        await process.kill()
    assert count("crashes") == 3
    assert await telegram.answer("101 metres tall")


@pytest.mark.timeout(300)
@pytest.mark.parametrize("step", ["files", "model"])
async def test_deaths_while_a_file_is_read_or_the_model_is_asked_are_counted_too(env, telegram, model, step):
    process, deaths = BotProcess(env, telegram), []

    def die(_):
        deaths.append(step)
        with suppress(ProcessLookupError):
            process.process.kill()
        return "Too late."

    if step == "files":
        telegram.fail("getFile", 500, times=99, when=die)
    else:
        model.script = die
    await process.start()
    try:
        await telegram.say("What is this?", **telegram.attach("notes.txt", b"Notes.", "text/plain"))
        await restart_until(process, telegram, lambda: given_up(telegram))
    finally:
        await process.kill()
    assert len(deaths) == MOST_TRIES[step]


async def test_restarts_in_good_order_are_not_counted(bot, platform, model, count):
    model.script = steps([("hang", {})])
    await platform.say("ping")
    for tries in range(1, 6):
        await platform.until(lambda tries=tries: count("hangs") == tries)
        await bot.restart()
    assert not given_up(platform)


@pytest.mark.timeout(300)
async def test_a_run_that_dies_twice_in_every_step_is_answered(env, telegram, model):
    process, deaths = BotProcess(env, telegram), []

    def script(request):
        made = len(observations(request))
        if deaths.count(made) < 2:
            deaths.append(made)
            process.process.kill()
        return [("calculate", {"expression": f"{made} + 1"})] if made < 3 else "Done."

    model.script = script
    await process.start()
    try:
        await telegram.say("ping")
        await restart_until(process, telegram, lambda: "Done." in texts(telegram))
    finally:
        await process.kill()
    assert len(deaths) == MOST_TRIES["model"]
