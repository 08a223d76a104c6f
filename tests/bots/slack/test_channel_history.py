"""`channel_history` finds what changed, keeps each reply with its own thread, and says what it left."""

import time

import pytest

from tests.harness import Bot, observations, steps

DAY = 86_400


@pytest.fixture
async def read(env, slack, model):
    bot = await Bot(env, slack).start()

    async def read(**arguments):
        model.script = steps([("channel_history", arguments)], "Read.")
        await slack.say("Well?", chat="team", mention=True)
        await bot.settled()
        return observations(model.requests[-1])[0]

    yield read
    await bot.stop()


def ago(days):
    return time.time() - days * DAY


async def test_a_new_reply_under_an_old_post_is_found(read, slack):
    old = await slack.say("The launch is on 3 March.", "bob", "team", at=ago(90))
    await slack.say("An old launch of something else.", "bob", "team", at=ago(80))
    await slack.say("Reminder: launch on 3 March!", "dave", "team", at=ago(20))
    for n in range(80):
        await slack.say(f"About the launch ({n})", "dave", reply_to=old, at=ago(70) + n)
    await slack.say("Moved to 17 April.", "carol", reply_to=old, at=ago(1))
    seen = await read(query="launch")
    assert "(replying to Bob: The launch is on 3 March.)\nMoved to 17 April." in seen
    assert "something else" not in seen


async def test_it_says_what_it_left(read, slack):
    for n in range(20):
        post = await slack.say(f"Topic {n}", "bob", "team", at=ago(25 - n))
        await slack.say("Yes", "carol", reply_to=post, at=ago(25 - n) + 1)
    await slack.say("word " * 400, "bob", "team", at=ago(1))
    slack.fail("conversations.replies", 429)
    seen = await read()
    assert "6 replies in 6 threads were not read." in seen and "1 of them are cut short." in seen

    slack.page_size = 2
    for n in range(7):
        await slack.say("Long ago", "bob", "team", at=ago(50 + n))
    seen = await read()
    assert "Messages before" in seen and "New replies under posts from before" in seen


async def test_the_bots_own_threads_use_up_no_allowance(read, slack):
    post = await slack.say("Which day?", "bob", "team", at=ago(9))
    await slack.say("Friday.", "carol", reply_to=post, at=ago(8))
    for n in range(20):
        asked = await slack.say("Which day?", "bob", "team", mention=True, at=ago(5) + n)
        slack.api_chat_postMessage(asked.chat_id, asked.id, unfurl_links=False, unfurl_media=False, text="Monday.")
    seen = await read(query="day")
    assert "Friday." in seen and "Monday." not in seen and "not read" not in seen


async def test_a_reply_never_stands_under_another_post(read, slack):
    await slack.say("Shall we sell the firm?", "bob", "team", at=ago(4))
    asked = await slack.say("Is lunch at noon?", "bob", "team", mention=True, at=ago(3))
    await slack.say("Yes, agreed.", "carol", reply_to=asked, at=ago(2))
    assert "(replying to a post that is not shown)\nYes, agreed." in await read()
