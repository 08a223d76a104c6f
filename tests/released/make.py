"""`python -m tests.released.make` uses the bot, and keeps the store that results for every later version to open.

Run it once for each new format, and commit the folder. Never make a released one again.
"""

import asyncio
import shutil
import tempfile
import time
from pathlib import Path

from tests.bots.knowledge.exports import export
from tests.harness import Bot, base_env, last_question, run
from tests.released import scene
from tests.standins.openai import OpenAIServer
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram
from tests.standins.web import WebServer, article
from tests.standins.yahoo import Stock, YahooServer
from threadcite.store import Store
from threadcite.store.migrations import MIGRATIONS

SALES = b"region,amount\nNorth,1200\nSouth,34\n"
POLICY = b"Staff have 25 days of leave a year."


async def use(bot, platform):
    async def say(text, user, **where):
        message = await platform.say(text, user, **{"mention": "chat" in where or "reply_to" in where} | where)
        await bot.settled()
        return message

    async def reply(text, user, **more):
        """In the thread of the bot's latest message."""
        return await say(text, user, reply_to=platform.bot_messages()[-1], **more)

    # Finished threads
    await say("remember we sell bicycles", "alice", chat="team")
    await say("How tall is Alpha?", "alice", chat="team")
    await reply("Keep this", "alice", **platform.attach("sales.csv", SALES, "text/csv"))
    await reply("And this", "alice", **platform.attach("policy.txt", POLICY, "text/plain"))
    await say("Here come the minutes", "frank", chat="minutes")
    for _ in range(6):
        await reply("We met and talked. " * 200, "frank")
    await reply("Should I go by train or plane?", "frank")
    await reply("stop", "frank")
    # Pending questions
    await say("Should I go by train or plane?", "bob")
    await say("Book the attic", "carol")
    # A question that was passed on, and a colleague's reply that waits to be accepted
    platform.user_id("ivan")
    await say("Should I go by train or plane?", "hana", chat="trips")
    question = platform.bot_messages()[-1]
    await say("Oslo", "judy", reply_to=question, mention=False)
    await say("@ivan do you know?", "hana", reply_to=question, mention=False)
    # A team note, and a thumb down whose reason waits to be kept
    await say("notes add the shed's code is 4711", "kim", chat="shed")
    await say("What is in the shed?", "kim", chat="shed")
    await platform.react(platform.bot_messages()[-1], "👎", "kim")
    await bot.settled()
    await reply("It holds 12 bicycles", "kim")
    # A finished job, and then a paused one that reuses its work
    await say("research one tower", "dave", chat="lab")
    await reply("research three towers", "dave")
    # A digest that has run once
    await say("Every weekday at 9, tell us what is new about Acme", "erin", chat="news")
    await platform.tap(await platform.answer("Set up this digest?"), "Approve", "erin")
    await bot.settled()
    await say("digests run 1", "erin", chat="news")
    await platform.answer("Lyon")


async def set_reminders(bot, platform, site):
    """A reminder and both kinds of alert, all still waiting."""
    page = site.page("/tickets", article("Tickets", "Sold out."))
    for wish in ("tea | 2999-01-01T15:00Z", "buy | ACME < 90", f"tickets | {page}"):
        await platform.say(f"Please set {wish}", "heidi")
        await bot.settled()


async def make(target, folder):
    cast, cut_off = scene.Cast(), []

    async def script(request):
        if "Are you there" in last_question(request):
            cut_off.append(request)
            await asyncio.Event().wait()
        return await cast(request)

    async with (
        OpenAIServer(script) as model,
        Slack() as slack,
        Telegram() as telegram,
        WebServer() as site,
        YahooServer(Stock("ACME", "Acme", [95, 100])) as yahoo,
    ):
        env = scene.settings(base_env(folder, model), folder, scene.LYON)
        env |= {"THREADCITE_PRIVATE_HOSTS": "127.0.0.1", "THREADCITE_YAHOO_URL": yahoo.url}
        asked = await run("ask", "Should I go by train or plane?", "--thread", "trip", env=env, cwd=folder)
        assert "From which city?" in asked.out, asked
        imported = await run("knowledge", "import", export(folder / "acme.zip"), env=env, cwd=folder)
        assert imported.code == 0, imported
        bot = await Bot(env, slack, telegram).start()
        for platform in (slack, telegram):
            await use(bot, platform)
            await set_reminders(bot, platform, site)
        for platform in (slack, telegram):
            await platform.say("Are you there?", "grace")
        await slack.until(
            lambda: len(cut_off) == 2 and len(bot.query("SELECT 1 FROM inbox WHERE receipt != '{}'")) == 2
        )
        await bot.stop()
        # The digests fall due during the upgrade, whatever day the tests are run.
        async with Store(folder / "store.db") as store, store.change() as change:
            for platform in (slack, telegram):
                for scheduled in await store.digests.due(platform.name, time.time() + 7 * 86_400):
                    change.digests.reschedule(scheduled.digest.id, time.time())
        target.mkdir()
        shutil.copy(folder / "store.db", target)
        scene.save_chats(target / "chats.json", slack, telegram)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(make(Path(__file__).with_name(f"format-{len(MIGRATIONS)}"), Path(scratch)))
