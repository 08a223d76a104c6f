import re

import pytest

from tests.harness import Bot, BotProcess, last_question, observations, prompt_text


def searching(request):
    """A model that searches for the words of the question, and cites whatever it finds."""
    if not (results := observations(request)):
        return [("team_search", {"query": re.sub(r"^\w+: ", "", last_question(request).split("\n")[-1])})]
    return "Found " + ("".join(re.findall(r"(?m)^\[\d+\]", results[-1])) or "nothing")


class Team(Bot):
    """The bot, indexing the stand-in's workspace."""

    def __init__(self, env, slack, model):
        super().__init__(env | {"THREADCITE_KNOWLEDGE": "slack"}, slack)
        self.slack, self.model = slack, model
        model.script = searching

    async def start(self, wait=True, **env):
        before = self.synced() if wait else None
        await super().start(**env)
        if wait:
            await self.slack.until(lambda: self.synced() > before, what="the sync")
        return self

    def synced(self):
        try:
            return sum(at for (at,) in self.query("SELECT synced FROM knowledge_sources WHERE name = 'slack'"))
        except Exception:  # The store is yet to be made.
            return 0

    def indexed(self):
        return "\n".join(text for (text,) in self.query("SELECT text FROM knowledge_passages ORDER BY at"))

    async def until_indexed(self, *words, gone=()):
        def is_so():
            text = self.indexed()
            return all(word in text for word in words) and not any(word in text for word in gone)

        await self.slack.until(is_so, what=f"{words} in the index, and {gone} out of it")

    async def until_off_disk(self, word):
        await self.slack.until(lambda: word.encode() not in self.stored_bytes(), what=f"{word} to leave the disk")

    async def ask(self, text, user="alice", chat=None, reply_to=None):
        """Return all that the model was shown for this message, and keep the reply in `answer`."""
        await self.settled()
        before = len(self.model.requests)
        in_channel = not (chat or (reply_to.chat if reply_to else "@")).startswith("@")
        self.asked = await self.slack.say(text, user, chat, reply_to, mention=in_channel)
        await self.settled()
        self.answer = self.slack.bot_messages()[-1]
        return "\n".join(map(prompt_text, self.model.requests[before:]))


@pytest.fixture
async def team(env, slack, model):
    """Not yet started."""
    running = Team(env, slack, model)
    yield running
    await running.stop()


class InstalledTeam(Team, BotProcess):
    """The same, as the installed command."""


@pytest.fixture
async def installed(env, slack, model):
    running = InstalledTeam(env, slack, model)
    yield running
    await running.stop()
