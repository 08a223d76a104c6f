"""A model that sets whatever reminder it is asked for, and what its tests share."""

import time
from datetime import UTC, datetime

from tests.harness import last_question, observations, visible

GROUP = {"chat": "team", "mention": True}


def script(request):
    """Asked "... set TEXT | AT", perhaps with "| everyone", it calls the tool and repeats its result."""
    asked = last_question(request)
    if "set " not in asked:
        return "Noted."
    text, at, *everyone = asked.rpartition("set ")[2].splitlines()[0].split(" | ")
    since = next(n for n, message in enumerate(request["messages"][::-1]) if message["role"] == "user")
    results = observations({"messages": request["messages"][len(request["messages"]) - since :]})
    if results and not results[-1].startswith("The user replied"):
        return results[-1]
    return [("remind", {"text": text, "at": at} | ({"everyone": True} if everyone else {}))]


def in_seconds(seconds):
    return datetime.fromtimestamp(time.time() + seconds, UTC).isoformat()


async def ask(bot, platform, text, **where):
    """What the bot replies."""
    await platform.say(text, **where)
    await bot.settled()
    return visible(platform.bot_messages()[-1])


def posts(platform, heading="Reminder: "):
    return [message for message in platform.bot_messages() if message.text.startswith(f"⏰ {heading}")]


def make_due(bot, ago=1):
    bot.query(f"UPDATE reminders SET due = {time.time() - ago}")
