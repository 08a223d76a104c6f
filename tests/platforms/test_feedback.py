"""Thumbs are counted once a person, and a thumb down is followed by one question."""

import asyncio

import pytest

from tests.harness import MANIFEST, Bot, after, bare, last_question, steps, texts
from tests.platforms.colleagues import CORRECTION, LIMIT, asked_why, last, react, say, tap, thumbs, view
from tests.platforms.replies import ASK, PARAGRAPHS, SUM, Methods, behind_a_placeholder, containing
from tests.standins.slack import Slack
from threadcite_bots.config.settings import Settings
from threadcite_bots.slack.doctor import diagnose

FIRST_SCOPES = (
    *("app_mentions:read", "assistant:write", "chat:write", "files:read", "files:write", "users:read"),
    *("channels:history", "groups:history", "im:history", "mpim:history"),
)
sqlite = pytest.mark.stores("sqlite")


@pytest.fixture
async def slack_bot(env, slack):
    running = await Bot(env, slack).start()
    yield running
    await running.stop()


async def test_a_thumb_counts_once_a_person_and_can_be_taken_back(bot, platform, model):
    model.script = lambda request: "\n\n".join(PARAGRAPHS)
    await say(bot, platform, "ping", chat="team")
    (first, *_, final), calls = platform.bot_messages(), len(model.requests)
    for message, user in ((first, "alice"), (final, "alice"), (final, "bob")):
        await react(bot, platform, message, "👍", user)
    await react(bot, platform, final, "🎉", "carol")
    assert await thumbs(bot) == (2, 0)
    await react(bot, platform, final, "👎", "bob")
    assert await thumbs(bot) == (1, 1)
    await react(bot, platform, first, "👍", remove=True)
    assert await thumbs(bot) == (1, 1), "her other thumb stands"
    await react(bot, platform, final, "👍", remove=True)
    assert await thumbs(bot) == (0, 1)
    assert len(model.requests) == calls


@sqlite
async def test_only_answers_are_rated_and_only_by_those_who_are_admitted(bot, platform, model):
    await bot.restart(THREADCITE_ALLOW=f"{platform.name}:{platform.user_id('alice')}")
    answer = await say(bot, platform, "ping", chat="team")
    notice = await say(bot, platform, "usage", reply_to=answer, mention=True)
    model.script = lambda request: ASK
    question = await say(bot, platform, "Mercury?", chat="team")
    for message in (platform.messages[0], notice, question):
        await react(bot, platform, message, "👎")
    await react(bot, platform, answer, "👎", "stranger")
    assert await thumbs(bot) == (0, 0)
    assert platform.bot_messages() == [answer, notice, question]
    assert not (notice.thumbs or question.thumbs)


@sqlite
async def test_a_thumb_that_overtakes_the_record_of_its_answer_counts(bot, platform, model):
    model.script = behind_a_placeholder(platform, "Pong.")
    gate = platform.hold(Methods(platform).fill, applied=True, when=containing("Pong"))
    await platform.say("ping")
    await gate.arrived()
    await platform.react(await platform.answer("Pong"), "👍")
    await platform.until(lambda: not platform.unacknowledged)
    gate.release()
    await bot.settled()
    assert await thumbs(bot) == (1, 0)


async def test_a_thumb_outlives_an_edit_of_the_question(bot, platform):
    asked = await platform.say(LIMIT, chat="team", mention=True)
    answer = await last(bot, platform)
    await react(bot, platform, answer, "👎", "bob")
    await platform.edit(asked, asked.text.replace("upload", "download"))
    await platform.answer("download")
    await bot.settled()
    assert await thumbs(bot) == (0, 1)
    if platform.name == "slack":
        assert [entry["question"] for entry in (await view(bot))["marked_wrong"]] == [LIMIT]
    await react(bot, platform, answer, "👎", "bob", remove=True)
    assert await thumbs(bot) == (0, 0)


async def test_a_thumb_down_is_asked_about_once(bot, platform, model):
    answer = await say(bot, platform, LIMIT, chat="team")
    calls = len(model.requests)
    for remove in (False, True, False):
        why = await react(bot, platform, answer, "👎", "bob", remove)
    assert asked_why(platform) == ["Bob, what was wrong? If you know the right answer, reply with it."]
    assert why.reply_to == (answer.thread or answer.id)

    offer = await say(bot, platform, "It has been 40 since May", "bob", reply_to=why)
    assert offer.buttons == ["Keep it", "No", "It was a new question"]
    assert await tap(bot, platform, offer, "Keep it", "alice") is offer
    await platform.until(lambda: platform.toasts == [("alice", "Only the person who said this can decide.")])
    assert (await tap(bot, platform, offer, "No", "bob")).text == "Thank you for the feedback."
    await platform.until(lambda: not offer.buttons)
    await tap(bot, platform, offer, "Keep it", "bob")
    assert (await view(bot))["team_notes"] == 0
    assert len(model.requests) == calls


@sqlite
@pytest.mark.parametrize("request_", ["How tall is Taipei 101?", "tell me about Lisbon"])
async def test_a_new_request_after_a_thumb_down_is_answered(bot, platform, request_):
    answer = await say(bot, platform, LIMIT)
    await react(bot, platform, answer, "👎")
    for text in (request_, "Lisbon is nice"):  # The second comes too late to be a reason.
        assert bare((await say(bot, platform, text, reply_to=answer)).text) == f"Answer to {text}"


@sqlite
async def test_a_request_that_was_taken_for_a_reason_is_answered_after_one_tap(bot, platform, model):
    answer = await say(bot, platform, LIMIT)
    await react(bot, platform, answer, "👎")
    offer = await say(bot, platform, "population of Lisbon", reply_to=answer)
    await tap(bot, platform, offer, "It was a new question")
    assert last_question(model.requests[-1]).endswith("population of Lisbon")
    assert texts(platform)[-1] == "Answer to population of Lisbon"


@sqlite
@pytest.mark.parametrize(
    ("question", "why", "reason", "keep", "kept"),
    [
        ("Qual é o limite de envio?", "O que estava errado?", "São 40 MB", "Guardar", "Guardada como nota 1"),
        ("上傳的上限是多少？", "哪裡有錯", "40 MB", "儲存", "已存為第 1 則筆記"),
    ],
)
async def test_it_all_happens_in_the_language_of_the_question(bot, platform, question, why, reason, keep, kept):
    answer = await say(bot, platform, question)
    assert why in (await react(bot, platform, answer, "👎")).text
    offer = await say(bot, platform, reason, reply_to=answer)
    assert kept in (await tap(bot, platform, offer, keep)).text


@sqlite
async def test_a_correction_of_ones_own_question_under_way_is_no_note(bot, platform, model):
    answer = await say(bot, platform, "ping")
    model.script = after(gate := asyncio.Event(), "Pong.")
    await platform.say(LIMIT, reply_to=answer)
    await platform.say(CORRECTION, reply_to=answer)
    await platform.until(lambda: not platform.unacknowledged)
    gate.set()
    await bot.settled()
    assert not any(message.buttons for message in platform.bot_messages())


@pytest.mark.parametrize("streams", [True, False])
async def test_slacks_buttons(slack_bot, slack, model, streams):
    bot, slack.refuse_streams = slack_bot, not streams
    model.script = steps(SUM, behind_a_placeholder(slack, "Pong."))
    answer = await say(bot, slack, "ping", chat="team")
    assert answer.thumbs == ["👍", "👎"]
    for _ in range(2):
        await tap(bot, slack, answer, "👍")
    await react(bot, slack, answer, "+1::skin-tone-3")
    assert await thumbs(bot) == (1, 0)
    await react(bot, slack, answer, "+1::skin-tone-3", remove=True)
    await tap(bot, slack, answer, "👎")
    assert await thumbs(bot) == (0, 1)
    assert len(asked_why(slack)) == 1
    await slack.until(lambda: len(slack.toasts) == 3)
    await slack.tap_ephemeral("Take it back")
    await slack.until(lambda: slack.toasts[-1] == ("alice", "Your rating is taken back."))
    assert await thumbs(bot) == (0, 0)


async def test_a_reaction_that_slack_sends_again_after_its_removal_stays_removed(slack_bot, slack):
    answer = await say(slack_bot, slack, "ping")
    await react(slack_bot, slack, answer, "👍")
    added = next(sent for sent in slack.events.sent if sent["event"]["type"] == "reaction_added")
    await react(slack_bot, slack, answer, "👍", remove=True)
    await slack.push(added)
    await slack_bot.settled()
    assert await thumbs(slack_bot) == (0, 0)


async def test_the_first_manifest_has_buttons_and_no_reactions(env):
    async with Slack(scopes=FIRST_SCOPES) as slack:
        bot = await Bot(env, slack).start()
        try:
            answer = await say(bot, slack, LIMIT, chat="team")
            await react(bot, slack, answer, "👍", "bob")
            await tap(bot, slack, answer, "👎")
            assert await thumbs(bot) == (0, 1)
            assert [entry["question"] for entry in (await view(bot))["marked_wrong"]] == [LIMIT]
            await slack.make_private("team")
            await bot.settled()
            assert (await view(bot))["marked_wrong"] == []
            said = " ".join(f"{one.text} {one.remedy}" for one in await diagnose(Settings.from_env(bot.env)))
        finally:
            await bot.stop()
    assert [
        word for word in ("reactions:read", "reaction_added", "reaction_removed", "Home Tab") if word not in said
    ] == []
    assert {"reaction_added", "reaction_removed"} <= set(MANIFEST["settings"]["event_subscriptions"]["bot_events"])
    assert not slack.violations
