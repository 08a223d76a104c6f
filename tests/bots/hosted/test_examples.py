"""The examples, run as their readers would run them."""

import asyncio
import signal
import sys

import pytest

from tests.harness import BotProcess, after, clean_env, observations, steps
from tests.shared import ROOT
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram

pytestmark = pytest.mark.slow

EXAMPLES = ROOT / "examples"
PLATFORMS = {"bolt_app": Slack, "bolt_async_app": Slack, "telegram_app": Telegram}


class Example(BotProcess):
    def __init__(self, name, folder, model, platform):
        # The database is named here for the harness. The examples' own settings ignore the environment and `.env`.
        super().__init__({"THREADCITE_DATABASE": str(folder / "assistant.db")}, platform)
        self.env |= {"OPENAI_BASE_URL": model.url, "TELEGRAM_USER_ID": platform.user_id("alice")}
        self.env |= {"THREADCITE_MAX_STEPS": "no number"}
        (folder / ".env").write_text("THREADCITE_DAILY_QUESTIONS=0\n")
        self.command = [sys.executable, "-W", "always::ResourceWarning", EXAMPLES / f"{name}.py", "scripted"]

    async def start(self):
        with self.log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self.command, env=clean_env(self.env), cwd=self.log.parent, stdout=log, stderr=log
            )
        await self._connected()


@pytest.fixture(params=PLATFORMS)
async def example(request, tmp_path, model):
    async with PLATFORMS[request.param]() as platform:
        if platform.name == "slack":
            platform.events.patience = (60,)  # Or a slow acknowledgement would file the ticket twice.
        running = Example(request.param, tmp_path, model, platform)
        try:
            yield running
        finally:
            await running.kill()
        assert not platform.violations


async def test_a_run_outlives_a_kill_and_a_ticket_stays_with_the_host(example, model):
    (platform,) = example.platforms
    gate = asyncio.Event()
    model.script = steps(
        [("parameter_query", {"question": "Which office?", "options": ["Lisbon", "Taipei"]})],
        [("office_hours", {"city": "Lisbon"})],
        after(gate, lambda request: observations(request)[-1]),
    )
    await example.start()
    await platform.say("ticket: the printer is on fire", chat="team", mention=True)
    await platform.answer("Your ticket is filed.")
    await platform.say("When is the office open?")
    await platform.tap(await platform.answer("Which office?"), "Lisbon")
    await platform.until(lambda: len(model.requests) == 3)

    await example.kill()
    gate.set()
    await example.start()
    await platform.answer("Our office in Lisbon is open from 9 to 17.")
    await example.settled()

    assert await example.stop(signal.SIGTERM) == 0
    assert len(model.requests) == 4
    assert [message.text for message in platform.bot_messages("team")] == ["Your ticket is filed."]
    assert sum("from 9 to 17" in message.text for message in platform.bot_messages()) == 1
    log = example.log.read_text()
    assert not [bad for bad in (platform.token, "Traceback", "Unclosed", "was destroyed") if bad in log], log
