"""The Home tab shows each person what is theirs, and nobody else's."""

import pytest

from tests.harness import Bot, last_question, observations
from tests.platforms.colleagues import say, tap

CALLS = {
    "Remind me": ("remind", {"text": "call the bank", "at": "2099-01-02T15:00:00+00:00"}),
    "Every day": ("schedule_digest", {"question": "What is new at Acme?", "timezone": "Europe/Lisbon"}),
}


@pytest.fixture
async def bot(env, slack, model):
    def script(request):
        calls = [call for words, call in CALLS.items() if words in last_question(request)]
        return "Done." if observations(request) else calls

    model.script = script
    running = await Bot(env, slack).start()
    yield running
    await running.stop()


async def home(slack, user):
    slack.homes.pop(user, None)
    await slack.open_home(user, "home")
    return await slack.until(lambda: slack.homes.get(user))


async def test_it_shows_notes_reminders_digests_and_usage(bot, slack):
    await say(bot, slack, "remember I prefer *metric* units <!here>")
    await say(bot, slack, "notes add the limit is 40", chat="team")
    await say(bot, slack, "Remind me to call the bank")
    await tap(bot, slack, await say(bot, slack, "Every day, what is new at Acme?", chat="news"), "Approve")
    theirs = ("1. I prefer *metric* units <!here>", "the limit is 40", "call the bank", "What is new at Acme?")

    shown = await home(slack, "alice")
    assert [text for text in (*theirs, f"<#{slack.chat_id('news')}>") if text not in shown.text] == []
    assert (await say(bot, slack, "usage")).text in shown.text
    assert not shown.pings
    other = (await home(slack, "bob")).text
    assert [text for text in theirs if text in other] == [] and other.count("None yet") == 4


async def test_it_is_in_the_persons_language_and_holds_any_number_of_notes(bot, slack):
    slack.person("alice", locale="pt-BR")
    for number in range(22):
        await slack.say(f"notes add item {number}")
    await bot.settled()
    shown = (await home(slack, "alice")).text
    assert "Suas notas da equipe" in shown and "(+2)" in shown


async def test_someone_who_is_not_admitted_is_told_their_id(bot, slack):
    await say(bot, slack, "remember the heron")
    await bot.restart(THREADCITE_ALLOW=f"slack:{slack.user_id('bob')}")
    shown = (await home(slack, "alice")).text
    assert slack.user_id("alice") in shown and "heron" not in shown
