"""An edited question gets a fresh answer in place of the old one, and a deleted one is stopped."""

import asyncio
import time

import pytest

from tests.harness import after, bare, echo, last_question, prompt_text, steps, texts
from tests.platforms.replies import ASK, approving, has_placeholder

on_sqlite = pytest.mark.stores("sqlite")


def slow_for(word):
    return lambda request: (after(asyncio.Event(), "") if word in last_question(request) else echo)(request)


def to_us(platform, text):
    return f"@{'threadcite' if platform.name == 'slack' else platform.username} {text}"


async def test_the_new_answer_takes_the_old_ones_place_across_kills(process, platform, model):
    await process.start()
    asked = await platform.say("capital of Austria", chat="team", mention=True)
    answer = await platform.answer("Answer to capital of Austria")
    await process.settled()
    await process.kill()
    model.script = slow_for("Australia")
    await platform.edit(asked, to_us(platform, "capital of Australia"))
    await process.start()
    await platform.until(lambda: len(model.requests) == 2)
    await process.kill()
    model.script = echo
    await process.start()
    await process.settled()
    assert (platform.bot_messages(), bare(answer.text)) == ([answer], "Answer to capital of Australia")

    await platform.say("and its size", reply_to=answer)
    await platform.answer("its size")
    assert "Australia" in prompt_text(model.requests[-1]) and "Austria" not in prompt_text(model.requests[-1])
    await platform.say("forget", reply_to=answer)
    await process.settled()
    await platform.edit(asked, to_us(platform, "capital of Peru"))
    await process.settled()
    assert (process.query("SELECT * FROM asks"), len(model.requests)) == ([], 4)


@on_sqlite
async def test_only_a_change_of_words_is_answered_and_each_only_once(bot, platform, model):
    asked = await platform.say("ping https://example.org")
    await bot.settled()
    await platform.edit(asked, "Ping,  https://example.org")
    await bot.settled()
    assert len(model.requests) == 1
    for text in ("pong https://example.org", "pang https://example.org"):
        await platform.edit(asked, text)
        await bot.settled()
    if platform.name == "slack":
        await platform.unfurl(asked)
        for event in platform.events.sent[:]:
            await platform.push(event)
        await bot.settled()
    assert len(model.requests) == 3
    assert [text.split()[2] for text in texts(platform)] == ["pang"]


async def test_an_edit_stops_the_run_under_way(bot, platform, model):
    model.script = slow_for("slow")
    asked = await platform.say("slow one")
    await has_placeholder(bot, platform)
    await platform.edit(asked, "quick one")
    await bot.settled()
    assert texts(platform) == ["Answer to quick one"]
    assert "slow" not in prompt_text(model.requests[-1])


@on_sqlite
async def test_a_long_answers_further_parts_go(bot, platform, model):
    model.script = ["\n\n".join(["words " * 150] * 30), "Short."]
    asked = await platform.say("at length")
    await bot.settled()
    first, *further = platform.bot_messages()
    await platform.edit(asked, "in short")
    await bot.settled()
    assert further and (platform.bot_messages(), bare(first.text)) == ([first], "Short.")


async def test_an_edit_can_make_the_bots_question_needless(bot, platform, model):
    model.script = [ASK, "Small."]
    asked = await platform.say("How big is Mercury?")
    await bot.settled()
    await platform.edit(asked, "How big is the planet Mercury?")
    await bot.settled()
    assert [(bare(message.text), message.buttons) for message in platform.bot_messages()] == [("Small.", [])]
    assert not bot.query("SELECT * FROM questions")


async def test_files_and_background_go_on_with_the_new_wording(bot, platform, model):
    post = await platform.say("Sales fell in the north", user="bob", chat="team")
    file = platform.attach("sales.csv", b"region,amount\nNorth,1200\n", "text/csv")
    asked = await platform.say("sum it", reply_to=post, mention=True, **file)
    await bot.settled()
    model.script = steps([("query_table", {"sql": "SELECT max(amount) FROM sales"})], lambda r: prompt_text(r)[-200:])
    await platform.edit(asked, to_us(platform, "find the most"))
    await bot.settled()
    prompt = prompt_text(model.requests[-1])
    assert (prompt.count("Sales fell"), prompt.count("[Attached: sales.csv"), "sum it" in prompt) == (1, 1, False)
    assert "1200" in texts(platform)[0] and len(bot.query("SELECT id FROM files")) == 1


@on_sqlite
async def test_a_summary_that_the_replaced_run_wrote_loses_nothing(bot, platform, model):
    model.script = lambda request: (
        "Noted." if request.get("tools") else "They talked about " + prompt_text(request)[180:260]
    )
    asked = first = await platform.say("the code word is heron")
    while not bot.query("SELECT 1 FROM events WHERE type = 'summary'"):
        asked = await platform.say("We met and talked. " * 100, reply_to=first)
        await bot.settled()
    await platform.edit(asked, "which word")
    await bot.settled()
    assert "heron" in prompt_text(model.requests[-1])


@on_sqlite
async def test_what_was_approved_and_done_stays_on_record(bot, platform, model, tmp_path):
    await bot.restart(**approving({}, model, tmp_path))
    asked = await platform.say("Send the note")
    await platform.tap(await platform.answer("May I run"), "Approve")
    await bot.settled()
    model.script = echo
    await platform.edit(asked, "Send the letter")
    await bot.settled()
    assert texts(platform)[1:] == ["Result: sent", "Answer to Send the letter"]
    assert "Result: sent" in prompt_text(model.requests[-1])


@on_sqlite
async def test_an_edited_request_for_a_reminder_leaves_only_the_new_one(bot, platform, model):
    def remind(request):
        return [("remind", {"text": last_question(request), "at": "2099-01-01T09:00+00:00"})]

    model.script = steps(remind, "Set.")
    asked = await platform.say("call Ana")
    await bot.settled()
    await platform.edit(asked, "call Rui")
    await bot.settled()
    ((reminder,),) = bot.query("SELECT body FROM reminders")
    assert "call Rui" in reminder and len(texts(platform)) == 1


@on_sqlite
async def test_past_the_cap_or_the_hour_the_old_answer_stays(bot, platform):
    await bot.restart(THREADCITE_DAILY_QUESTIONS="1")
    asked = await platform.say("ping")
    await bot.settled()
    await platform.edit(asked, "pong")
    await bot.settled()
    answer, refusal = texts(platform)
    assert answer == "Answer to ping" and "limit" in refusal
    later = time.time() + 3_700
    if platform.name == "slack":
        edited = asked.raw | {"text": "pang", "edited": {"ts": f"{later:.6f}"}}
        await platform.push(
            {"type": "message", "subtype": "message_changed", "channel": asked.chat_id, "message": edited}
        )
    else:
        await platform.push({"edited_message": asked.raw | {"text": "pang", "edit_date": int(later)}})
    await bot.settled()
    assert len(texts(platform)) == 2


@on_sqlite
async def test_retention_reaches_the_record_of_a_question(bot, platform):
    await platform.say("ping")
    await bot.settled()
    bot.query("UPDATE asks SET at = at - 3 * 86400")
    await bot.restart(THREADCITE_RETENTION_DAYS="2")
    assert not bot.query("SELECT * FROM asks")


class TestDeleting:
    @pytest.fixture
    def platform(self, slack):
        return slack

    async def test_deleting_a_question_stops_its_run_across_a_kill(self, process, platform, model):
        model.script = slow_for("slow")
        await process.start()
        asked = await platform.say("slow one", chat="team", mention=True)
        await has_placeholder(process, platform)
        await process.kill()
        await platform.delete(asked)
        await process.start()
        await process.settled()
        assert (platform.bot_messages(), platform.status(asked)) == ([], "active")

    async def test_a_deleted_follow_up_leaves_the_conversation_and_a_finished_answer_stays(self, bot, platform, model):
        model.script = ["Answer to ping", ASK, "Answer to pong"]
        first = await platform.say("ping")
        await bot.settled()
        follow_up = await platform.say("How big is Mercury?", reply_to=first)
        await bot.settled()
        await platform.delete(follow_up)
        await platform.delete(first)
        await bot.settled()
        await platform.until(lambda: not platform.bot_messages()[1].buttons)
        await platform.say("pong", reply_to=first)
        await platform.answer("Answer to pong")
        assert texts(platform)[0] == "Answer to ping" and "Mercury" not in prompt_text(model.requests[-1])
