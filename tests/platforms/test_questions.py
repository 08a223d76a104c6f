"""`parameter_query`, from the follow-up message to the resumed run."""

import asyncio

import pytest

from tests.harness import after, echo, last_question, observations, steps, texts, visible

ASK = [("parameter_query", {"question": "Which Mercury?", "options": ["planet", "element", "new"]})]


def resolved(request):
    return "You meant " + observations(request)[-1].split("\n")[0].removeprefix("The user replied: ")


@pytest.fixture(autouse=True)
def asking_model(model):
    asking = steps(ASK, resolved)
    model.script = lambda request: (
        asking(request) if last_question(request).endswith("big is Mercury?") else echo(request)
    )


async def asked(bot, platform, **where):
    await platform.say("How big is Mercury?", **where)
    await bot.settled()
    return await platform.answer("Which Mercury?")


async def test_the_question_is_a_new_message_with_buttons(bot, platform):
    question = await asked(bot, platform)
    assert platform.bot_messages() == [question]
    assert question.buttons == ["planet", "element", "new"]
    assert question.versions == ["Which Mercury?"]


async def test_a_tap_after_a_kill_resumes_the_same_run(process, platform, model):
    await process.start()
    question = await asked(process, platform)
    await process.kill()
    await process.start()
    await platform.tap(question, "planet")
    await platform.answer("You meant planet")
    await process.settled()
    assert len(model.requests) == 2
    assert len(process.query("SELECT DISTINCT run FROM events")) == 1
    await platform.until(lambda: not question.buttons and "✓ planet" in question.text)


@pytest.mark.parametrize("where", [{}, {"chat": "team", "mention": True}], ids=["private", "group"])
@pytest.mark.parametrize("as_reply", [True, False])
async def test_a_typed_reply_becomes_the_result(bot, platform, where, as_reply):
    question = await asked(bot, platform, **where)
    in_thread = as_reply or (where and platform.name == "slack")
    await platform.say("MSFT", chat=where.get("chat"), reply_to=question if in_thread else None)
    assert await platform.answer("You meant MSFT")


async def test_a_second_tap_does_nothing(bot, platform, model):
    question = await asked(bot, platform)
    await platform.tap(question, "planet")
    await platform.tap(question, "element")
    await bot.settled()
    await platform.tap(question, "element")
    await bot.settled()
    assert texts(platform)[1:] == ["You meant planet"]
    assert len(model.requests) == 2


async def test_only_the_asker_can_answer(bot, platform):
    question = await asked(bot, platform, chat="team", mention=True)
    await platform.tap(question, "element", user="bob")
    await platform.until(lambda: platform.toasts)
    assert platform.toasts == [("bob", "Only the person who asked can answer this.")]
    await platform.say("my own question", user="bob", reply_to=question, mention=True)
    await platform.answer("Answer to my own question")
    await platform.tap(question, "planet")
    assert await platform.answer("You meant planet")


async def test_stop_cancels_the_question(bot, platform, model):
    question = await asked(bot, platform)
    await platform.say("stop", reply_to=question)
    await platform.answer("Stopped.")
    await platform.tap(question, "planet")
    await platform.say("something else", reply_to=question)
    await platform.answer("Answer to something else")
    assert not observations(model.requests[-1])
    assert len(model.requests) == 2


async def test_a_choice_that_is_also_a_command_is_the_choice(bot, platform):
    await platform.say("new", reply_to=await asked(bot, platform))
    assert await platform.answer("You meant new")


async def test_a_reply_goes_to_the_question_that_it_replies_to(bot, platform, model):
    first = await asked(bot, platform, chat="team", mention=True)
    await asked(bot, platform)
    await platform.say("planet", reply_to=first)
    assert (await platform.answer("You meant planet")).chat == "team"


async def test_long_choices_are_spelt_out_and_answered_in_full(bot, platform, model):
    option = "Mercury, the <!channel> record label founded in Chicago in 1945 by Irving Green 🎵"
    model.script = steps([("parameter_query", {"question": "Which Mercury?", "options": [option]})], "Done")
    question = await asked(bot, platform)
    assert "founded in Chicago in 1945 by Irving Green" in visible(question)
    await platform.tap(question, question.buttons[0])
    await platform.answer("Done")
    assert option in observations(model.requests[-1])[0]


async def test_words_sent_before_the_question_do_not_answer_it(bot, platform, model):
    gate = asyncio.Event()
    model.script = [after(gate, ASK)(None), "Noted.", "You meant planet"]
    first = await platform.say("How big is Mercury?")
    await platform.until(lambda: model.requests)
    await platform.say("in km please", reply_to=first)
    await platform.until(lambda: not platform.unacknowledged)
    gate.set()
    await bot.settled()
    await platform.tap(await platform.answer("Which Mercury?"), "planet")
    await platform.answer("You meant planet")
    assert "replied: planet" in observations(model.requests[-1])[0]


async def test_a_question_about_someone_elses_post_is_no_reply(bot, platform):
    await asked(bot, platform, chat="team", mention=True)
    await platform.say("is this right?", reply_to=await platform.say("News", user="bob", chat="team"), mention=True)
    assert await platform.answer("Answer to is this right?")


@pytest.mark.parametrize("command", ["/new", "stop"])
async def test_a_cancelled_question_loses_its_buttons_and_claims_no_message(bot, platform, command):
    question = await asked(bot, platform)
    await platform.say(command)
    await platform.until(lambda: not question.buttons)
    await platform.say("something else")
    assert await platform.answer("Answer to something else")
