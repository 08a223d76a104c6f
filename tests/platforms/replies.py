"""Scripted replies, and the calls that carry them on each platform."""

import re

from tests.harness import observations, steps

SUM = [("calculate", {"expression": "828 - 508"})]
ASK = [("parameter_query", {"question": "Which Mercury?", "options": ["planet", "element"]})]
PARAGRAPHS = [f"Paragraph {n}. " + "words " * 150 for n in range(30)]
SENDING_TOOL = '''from pathlib import Path
from threadcite import tool

@tool(side_effects=True)
async def send(text: str) -> str:
    """Send a note."""
    with Path(__file__).with_name("sent.txt").open("a") as sent:
        print(text, file=sent)
    return "sent"
'''


def approving(env, model, folder):
    """The settings of a bot whose model makes one call that needs approval."""
    (folder / "sending.py").write_text(SENDING_TOOL)
    model.script = steps([("send", {"text": "hello"})], lambda request: f"Result: {observations(request)[-1]}")
    return env | {"THREADCITE_TOOL_FILES": str(folder / "sending.py")}


def approved_calls(folder):
    return (folder / "sent.txt").read_text().split() if (folder / "sent.txt").exists() else []


class Methods:
    """The platform's calls, by their part in a reply."""

    def __init__(self, platform):
        slack = platform.name == "slack"
        self.open = "chat.startStream" if slack else "sendMessage"
        self.show = "chat.appendStream" if slack else "editMessageText"
        self.fill = "chat.stopStream" if slack else "editMessageText"
        self.post = "chat.postMessage" if slack else "sendMessage"


def containing(text):
    return lambda params: text in str(params)


def paragraphs_shown(platform):
    return [int(n) for message in platform.bot_messages() for n in re.findall(r"Paragraph (\d+)", message.text)]


def behind_a_placeholder(platform, reply):
    """A model slow enough that its answer always has a placeholder to go into."""

    async def script(request):
        await platform.until(lambda: platform.called(Methods(platform).open))
        return reply(request) if callable(reply) else reply

    return script


async def has_placeholder(bot, platform):
    await platform.until(lambda: bot.query("SELECT 1 FROM inbox WHERE receipt != '{}'") and not platform.in_flight)
