"""A colleague answers the bot's question: because it was passed to them, or because the asker accepts their reply."""

import pytest

from tests.harness import echo, last_question, observations, steps, texts, visible
from tests.platforms.replies import ASK, approved_calls, approving
from threadcite.runtime.colleagues import MOST_OFFERS

on_sqlite = pytest.mark.stores("sqlite")


@pytest.fixture(autouse=True)
def asking_model(model, platform):
    asking = steps(ASK, lambda request: "Heard: " + observations(request)[-1])
    model.script = lambda request: (asking if "Mercury" in last_question(request) else echo)(request)
    for name in ("alice", "bruno", "carol"):
        platform.user_id(name)


async def asked(bot, platform):
    await platform.say("How big is Mercury?", chat="team", mention=True)
    await bot.settled()
    return await platform.answer("Which Mercury?")


async def say(bot, platform, text, user, reply_to, **more):
    message = await platform.say(text, user, reply_to=reply_to, **more)
    await bot.settled()
    return message


async def test_a_passed_question_and_an_accepted_reply_outlive_a_kill(process, platform, model):
    await process.start()
    question = await asked(process, platform)
    passing = await say(process, platform, "@bruno do you know?", "alice", question)
    await platform.answer("can now reply")
    other = await platform.say("How far is Mercury?", chat="lab", mention=True)
    await process.settled()
    await say(process, platform, "the record label", "carol", await platform.answer("Which", "lab"))
    offer = await platform.answer("Carol replied", other.chat)
    assert "the record label" in offer.text and len(model.requests) == 2
    await process.kill()
    await process.start()

    await say(process, platform, "the one in the sky", "bruno", passing)
    await platform.answer("Heard: Bruno, a colleague, replied for the user: the one in the sky")
    await platform.until(lambda: "✓ the one in the sky (Bruno)" in question.text and not question.buttons)
    await platform.tap(offer, "Use this reply", "carol")
    await platform.until(lambda: platform.toasts)
    await platform.tap(offer, "Use this reply")
    await platform.answer("Heard: Carol, a colleague, replied for the user: the record label")
    await process.settled()
    await platform.until(lambda: offer.deleted)
    assert len(model.requests) == 4 and not process.query("SELECT * FROM questions")
    assert {person for (person,) in process.query("SELECT person FROM usage")} == {
        "*",
        f"{platform.name}:{platform.user_id('alice')}",
    }


@on_sqlite
async def test_only_the_colleague_who_was_named_can_tap_and_the_run_stays_the_askers(bot, platform, model):
    again = [("parameter_query", {"question": "Which unit?"})]
    model.script = steps(ASK, again, lambda request: " / ".join(observations(request)))
    question = await asked(bot, platform)
    await say(bot, platform, "@bruno", "alice", question)
    await platform.tap(question, "element", "carol")
    await platform.tap(question, "planet", "bruno")
    await platform.tap(question, "element", "bruno")
    await bot.settled()
    await say(bot, platform, "km", "alice", await platform.answer("Which unit?"))
    assert texts(platform)[-1].startswith("Bruno, a colleague, replied for the user: planet / The user replied: km")
    assert ("carol", "Only the person who asked can answer this.") in platform.toasts


@on_sqlite
async def test_a_name_can_be_the_answer(bot, platform):
    await say(bot, platform, "@bruno", "alice", await asked(bot, platform), mention=True)
    assert "The user replied: @bruno" in visible(platform.bot_messages()[-1]).replace("Bruno", "bruno")


@on_sqlite
async def test_a_colleague_who_may_not_use_the_bot_is_only_offered(bot, platform):
    await bot.restart(THREADCITE_ALLOW=f"{platform.name}:{platform.user_id('alice')}")
    question = await asked(bot, platform)
    await say(bot, platform, "@bruno any idea", "alice", question)
    await say(bot, platform, "planet", "bruno", question)
    await platform.tap(await platform.answer("Bruno replied"), "Use this reply")
    assert await platform.answer("Heard: Bruno, a colleague")


async def test_offers_are_few_and_go_with_the_question(bot, platform):
    question = await asked(bot, platform)
    for n in range(MOST_OFFERS + 1):
        await say(bot, platform, f"heron {n}", "bruno", question)
    assert sum("Bruno replied" in text for text in texts(platform)) == MOST_OFFERS
    await say(bot, platform, "stop", "alice", question)
    await platform.until(lambda: "heron" not in " ".join(texts(platform)))
    assert not bot.query("SELECT * FROM questions")


@on_sqlite
async def test_forget_erases_an_offered_reply(bot, platform):
    question = await asked(bot, platform)
    await say(bot, platform, "the heron", "bruno", question)
    assert b"heron" in bot.stored_bytes()
    await say(bot, platform, "forget", "alice", question, mention=True)
    assert b"heron" not in bot.stored_bytes()


async def test_an_approval_stays_the_askers(bot, platform, model, tmp_path):
    await bot.restart(**approving({}, model, tmp_path))
    await platform.say("Send the note", chat="team", mention=True)
    question = await platform.answer("May I run")
    await say(bot, platform, "@bruno can you approve?", "alice", question)
    await platform.answer("Only you can approve")
    await say(bot, platform, "yes", "bruno", question)
    await platform.tap(question, "Approve", "bruno")
    await bot.settled()
    assert (approved_calls(tmp_path), len(model.requests)) == ([], 1)
    assert [message for message in platform.bot_messages() if message.buttons] == [question]
    await say(bot, platform, "go ahead", "alice", question, mention=True)
    assert approved_calls(tmp_path) == ["hello"]


class TestTelegram:
    @pytest.fixture
    def platform(self, telegram):
        return telegram

    @on_sqlite
    async def test_someone_without_a_username_is_passed_it_outside_the_reply_chain(self, bot, platform):
        await asked(bot, platform)
        user = {"id": int(platform.user_id("bruno")), "is_bot": False, "first_name": "Bruno"}
        mention = {"type": "text_mention", "offset": 0, "length": 5, "user": user}
        await say(bot, platform, "Bruno, lunch?", "alice", None, chat="team", entities=[mention])
        await say(bot, platform, "at noon", "bruno", None, chat="team")
        assert len(texts(platform)) == 1
        await say(bot, platform, "Bruno 知道嗎", "alice", None, chat="team", entities=[mention])
        await say(bot, platform, "planet", "bruno", None, chat="team")
        assert "replied for the user: planet" in texts(platform)[-1]

    @on_sqlite
    async def test_an_offer_can_be_answered_in_words(self, bot, platform):
        await say(bot, platform, "planet", "bruno", await asked(bot, platform))
        offer = await platform.answer("Bruno replied")
        await say(bot, platform, "no", "alice", offer)
        assert len(texts(platform)) == 2
        await say(bot, platform, "yes please", "alice", offer)
        assert "replied for the user: planet" in texts(platform)[-1]
