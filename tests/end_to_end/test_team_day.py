"""A day in a team's channel, with the installed command, the checks on, and a restart in the middle."""

import asyncio
import re
from datetime import UTC, datetime, timedelta

import pytest

from tests.core.research.team import ROLES, TOOL_FILE, Script, independent, once
from tests.harness import last_question, observations, texts, visible

SALES = b"region,revenue\nNorth,1200\nSouth,800\nNorth,300\n"
WHICH = [("parameter_query", {"question": "Which tower?", "options": ["Alpha", "Beta"]})]
LATER = f"{datetime.now(UTC) + timedelta(hours=12):%H:%M}"  # So that it never falls due during the test.
DIGEST = {"question": "How tall is Gamma?", "days": "mon-fri", "time": LATER, "timezone": "UTC"}


class Model:
    """Says only what its tools have told it."""

    def __init__(self):
        self.beta_may_finish = asyncio.Event()
        self.team = Script(independent(2), Beta=once(self.beta_may_finish))

    async def __call__(self, request):
        system, question, results = request["messages"][0]["content"], last_question(request), observations(request)
        if any(role in system for role in ROLES):
            return await self.team(request)
        if "standing question" in system:
            return height("Gamma", results)
        if region := re.search(r"(North|South)\?", question):
            return revenue(region[1], results)
        if "the tower" in question:
            return height(re.search(r"replied: (\w+)", results[0])[1], results[1:]) if results else WHICH
        if "Every weekday" in question:
            return results[0] if results else [("schedule_digest", DIGEST)]
        return await asyncio.Event().wait()


def height(tower, results):
    if not results:
        return [("look", {"name": tower})]
    mark, fact = re.search(rf"(\[\d+\]) {tower}\n(.*)\.", results[0]).groups()
    return f"{fact} {mark}."


def revenue(region, results):
    if not results:
        return [("query_table", {"sql": f"SELECT sum(revenue) FROM sales WHERE region = '{region}'"})]
    return f"The {region} made **{re.findall(r'[0-9][0-9,]+', results[0])[-1]}** {results[0].split()[0]}."


@pytest.fixture
def env(env, platform, tmp_path):
    """Access is as the docs have it: Slack admits the workspace, and Telegram the group that is listed."""
    (tmp_path / "towers.py").write_text(TOOL_FILE)
    allow = f"telegram:{platform.chat_id('team')}" if platform.name == "telegram" else ""
    tools = str(tmp_path / "towers.py")
    return env | {"THREADCITE_TOOL_FILES": tools, "THREADCITE_CHECKS": "on", "THREADCITE_ALLOW": allow}


class Team:
    def __init__(self, process, platform):
        self.process, self.platform = process, platform

    async def tell(self, user, text, **more):
        """In Telegram, whose privacy mode hides mentions, by a command or a reply. Commands are in lower case."""
        if self.platform.name == "telegram" and "reply_to" not in more:
            text = f"/{text}" if text[0].islower() else f"/ask {text}"
        mention = self.platform.name == "slack" or "reply_to" not in more
        return await self.platform.say(text, user, "team", mention=mention, **more)

    async def hears(self):
        """The bot's messages since anyone last wrote, once it has fallen silent."""
        await self.process.settled(timeout=60)
        last_words = max(n for n, message in enumerate(self.platform.messages) if not message.from_bot)
        return [message for message in self.platform.messages[last_words + 1 :] if not message.deleted]

    async def ask(self, user, text, **more):
        await self.tell(user, text, **more)
        (reply,) = await self.hears()
        return reply

    async def tap(self, user, message, label):
        await self.platform.tap(message, label, user)
        return (await self.hears())[-1]


@pytest.mark.stores("sqlite")
@pytest.mark.timeout(240)
async def test_a_day(process, platform, model):
    model.script = script = Model()
    platform.privacy = True
    team = Team(await process.start(), platform)

    await platform.say("Morning, all", "carol", "team")
    assert "research" in (await team.ask("alice", "help")).text
    assert len(platform.bot_messages()) == 1

    # One person's file is there for the next person's question.
    north = await team.ask("alice", "What did we make in the North?", **platform.attach("sales.csv", SALES, "text/csv"))
    south = await team.ask("bob", "And in the South?", reply_to=north)
    assert re.match(r"The North made \W*1,?500\W* \[1\]\.\n\n✓ .*\n\n\[1\] sales.csv", visible(north))
    assert "800" in south.text
    assert "region = 'South'" in visible(await team.ask("bob", "sources", reply_to=south))

    # Two questions wait at once, each for its own asker.
    for_bob = await team.ask("bob", "How tall is the tower?")
    for_carol = await team.ask("carol", "How tall is the tower?")
    await platform.tap(for_bob, "Beta", "carol")
    assert await platform.until(lambda: platform.toasts) == [("carol", "Only the person who asked can answer this.")]
    await platform.say("Beta", "carol", reply_to=for_carol)
    (beta,) = await team.hears()
    assert ("202 metres" in beta.text, beta.pages) == (True, ["https://towers.example/Beta"])
    await platform.until(lambda: not for_carol.buttons)

    # The bot is restarted during a research job, while Bob's question still waits.
    await team.tell("alice", "research the Greek towers")
    checklist = await platform.answer("Research plan (2/4)", timeout=60)
    assert "Height of Beta" in checklist.text + str(checklist.tasks)
    assert await process.stop() == 0
    script.beta_may_finish.set()
    await process.start()
    summary, page, markdown = await team.hears()
    assert "101 metres" in summary.text
    assert b"202 metres" in page.file and b"202 metres" in markdown.file
    assert script.team.calls["Alpha"] == 2
    assert "101 metres" in (await team.tap("bob", for_bob, "Alpha")).text
    await platform.until(lambda: not for_bob.buttons)

    proposal = await team.ask("carol", f"Every weekday at {LATER}, tell us how tall Gamma is")
    assert "It first runs on" in (await team.tap("carol", proposal, "Approve")).text
    assert "How tall is Gamma?" in (await team.ask("bob", "digests")).text
    await team.tell("bob", "digests run 1")
    assert any("Digest:" in message.text and "303 metres" in message.text for message in await team.hears())
    assert "Cancelled" in (await team.ask("bob", "digests cancel 1")).text
    assert "no digests" in (await team.ask("bob", "digests")).text

    endless = await team.tell("bob", "Count the stars")
    await platform.until(lambda: "stars" in last_question(model.requests[-1]))
    await platform.say("/stop" if platform.name == "telegram" else "stop", "bob", reply_to=endless)
    assert [message.text for message in await team.hears()] == ["Stopped."]

    assert await process.stop() == 0
    assert not [text for text in texts(platform) if re.search("⚠|⏳|Research plan", text)]
    assert not [message for message in platform.bot_messages() if message.streaming]
    log = process.log.read_text()
    assert all(" INFO " in line for line in log.splitlines()), log
    assert ("privacy mode is on" in log) == (platform.name == "telegram")
