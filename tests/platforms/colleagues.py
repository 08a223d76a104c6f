"""People who ask, rate and correct, each waiting until the bot has done."""

import re

from tests.harness import last_question, observations, visible
from threadcite.store import Store
from threadcite_bots.config.settings import Settings
from threadcite_bots.stats.figures import read_period
from threadcite_bots.stats.quotes import public_chats
from threadcite_bots.stats.view import gather

LIMIT = "What is the upload limit?"
CORRECTION = "no, the limit is 40 since May"


async def say(bot, platform, text, user="alice", **where):
    """Return the bot's last message once it has done. Outside a thread, a message in a group mentions it."""
    await platform.say(text, user, **{"mention": "chat" in where} | where)
    return await last(bot, platform)


async def react(bot, platform, message, emoji, user="alice", remove=False):
    await platform.react(message, emoji, user, remove)
    return await last(bot, platform)


async def tap(bot, platform, message, label, user="alice"):
    await platform.tap(message, label, user)
    return await last(bot, platform)


async def last(bot, platform):
    await bot.settled()
    return platform.bot_messages()[-1]


async def view(bot):
    """What `threadcite stats --json` prints, without starting the command."""
    settings = Settings.from_env(bot.env)
    async with Store(settings.database) as store:
        period = await read_period(store, 30)
        return await gather(period, store, settings, await public_chats(period, store, settings))


async def thumbs(bot):
    feedback = (await view(bot))["feedback"]
    return feedback["up"], feedback["down"]


def asked_why(platform):
    return [visible(message) for message in platform.bot_messages() if "hat was wrong" in message.text]


def searching(request):
    """A model that searches the team's knowledge if it can, and says 25 unless it finds a note."""
    offered = any(tool["function"]["name"] == "team_search" for tool in request.get("tools", ()))
    if offered and not observations(request) and "limit?" in last_question(request):
        return [("team_search", {"query": "upload limit"})]
    found = re.search(r"(\[\d+\]) Team note.*\n.*limit is (\d+)", "\n".join(observations(request)))
    return f"The limit is {found[2]} {found[1]}." if found else "It is 25."
