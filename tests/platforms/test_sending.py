"""Progress, long answers, and sends that fail."""

import asyncio
import math

import pytest

from tests.harness import after, echo, last_question, steps, texts, visible
from tests.platforms.replies import PARAGRAPHS, SUM, Methods, behind_a_placeholder, containing, paragraphs_shown
from tests.standins.openai import chunk, events


@pytest.fixture
def methods(platform):
    return Methods(platform)


def shown(platform):
    """Slack has words of its own for a stream that holds nothing yet."""
    seen = (m.text + str(m.tasks or "") or ("Thinking…" if m.streaming else "") for m in platform.bot_messages())
    return " ".join(seen)


async def test_life_then_steps_then_paragraphs_then_the_answer_in_one_message(bot, platform, model):
    think, write, end = asyncio.Event(), asyncio.Event(), asyncio.Event()

    async def slowly():
        await write.wait()
        yield "First paragraph [9].\n\nSecond"
        await end.wait()
        yield " paragraph."

    model.script = steps(after(think, SUM), lambda request: slowly())
    await platform.say("how much?")
    await platform.until(lambda: "Thinking…" in shown(platform))
    think.set()
    await platform.until(lambda: "Calculating: 828 - 508" in shown(platform))
    write.set()
    await platform.until(lambda: "First paragraph." in shown(platform))
    assert "Second" not in shown(platform)
    end.set()
    await bot.settled()
    assert texts(platform) == ["First paragraph.\n\nSecond paragraph."]


async def test_private_reasoning_never_reaches_the_chat(bot, platform, model):
    call = {"index": 0, "id": "c", "function": {"name": "calculate", "arguments": '{"expression": "1+1"}'}}
    model.script = [
        events(
            chunk(reasoning_content="secret\n\nplan"), chunk(content="secret aside"), chunk("stop", tool_calls=[call])
        ),
        "<think>secret\n\nmusing\n\nmore</think>Two.",
    ]
    asked = await platform.say("one and one?")
    await platform.answer("Two.")
    await platform.say("trace", reply_to=asked)
    await platform.answer("Calculating: 1+1")
    assert "secret" not in str([call.params for call in platform.calls])


async def test_text_that_turns_out_not_to_be_the_answer_is_taken_back(bot, platform, model):
    seen = asyncio.Event()

    async def cut_off():
        yield "False start.\n\nMore"
        await seen.wait()
        raise ConnectionResetError

    model.script = [cut_off(), "The real answer."]
    await platform.say("ping")
    await platform.until(lambda: "False start" in shown(platform))
    seen.set()
    await bot.settled()
    assert texts(platform) == ["The real answer."]


async def test_a_long_answer_arrives_whole_and_in_order(bot, platform, model):
    model.script = ["\n\n".join(PARAGRAPHS)]
    await platform.say("tell me all")
    await bot.settled()
    assert len(platform.bot_messages()) > 2
    assert paragraphs_shown(platform) == list(range(30))


async def test_hostile_text_arrives_as_text(bot, platform, model):
    platform.user_id("bob")
    text = "Set max_len to 5 <!channel> <@U0000000001> @bob @everyone [x](javascript:alert(1)) https://example.com/a"
    model.script = steps([("calculate", {"expression": "<!here> @bob"})], text)
    await platform.say("ping https://example.com/a", chat="team", mention=True)
    answer = await platform.answer("Set max")
    assert "Set max_len to 5" in visible(answer)
    assert answer.links == ["https://example.com/a"]


async def test_refused_formatting_is_resent_as_plain_text(bot, platform, model):
    model.script = ["**Bold** " + "\n\n".join(PARAGRAPHS[:8])]
    if platform.name == "slack":
        for method in ("chat.stopStream", "chat.update", "chat.postMessage"):
            platform.fail(
                method,
                "invalid_blocks",
                math.inf,
                containing("Paragraph") if "Stream" in method else containing("'markdown'"),
            )
    else:
        platform.fail("editMessageText", "can't parse entities", math.inf, containing("bold"))
    await platform.say("ping")
    await bot.settled()
    assert paragraphs_shown(platform) == list(range(8))


async def test_a_flood_wait_is_sat_out_from_the_same_part(bot, platform, model, methods):
    model.script = behind_a_placeholder(platform, "\n\n".join(PARAGRAPHS))
    platform.fail(methods.fill, 429, when=containing("Paragraph 0."), retry_after=1)
    platform.fail(methods.post, 429, when=containing("Paragraph 29."), retry_after=1)
    await platform.say("long")
    await bot.settled()
    assert paragraphs_shown(platform) == list(range(30))


async def test_other_chats_carry_on_during_a_flood_wait(bot, platform, model, methods):
    model.script = lambda request: "\n\n".join(PARAGRAPHS) if "long" in last_question(request) else echo(request)
    platform.fail(methods.post, 429, when=containing("Paragraph 29."), retry_after=600)
    await platform.say("long")
    await platform.until(lambda: any(map(containing("Paragraph 29."), platform.called(methods.post))))
    await platform.say("short", user="bob")
    await platform.answer("Answer to short")
    assert 29 not in paragraphs_shown(platform)


@pytest.mark.stores("sqlite")
async def test_replies_with_fields_that_the_sdk_cannot_read_cost_nothing(bot, platform, model, methods):
    def odd(reply):
        fields = {"date": "today", "chat": 7, "message": 7}
        return reply | {"result": reply["result"] | fields} if "result" in reply else reply | fields

    model.script = behind_a_placeholder(platform, "\n\n".join(PARAGRAPHS))
    for method in {methods.open, methods.fill, methods.post}:
        platform.garble(method, odd, math.inf)
    await platform.say("long")
    await bot.settled()
    assert paragraphs_shown(platform) == list(range(30))
    assert "Thinking" not in " ".join(texts(platform))


@pytest.mark.stores("sqlite")
async def test_replies_that_are_not_the_apis_count_as_lost(bot, platform, model, methods):
    model.script = behind_a_placeholder(platform, "\n\n".join(PARAGRAPHS))
    platform.garble(methods.fill, lambda reply: [], when=containing("Paragraph 0."))
    platform.garble(methods.post, lambda reply: "OK", when=containing("Paragraph 15."))
    platform.garble(methods.post, lambda reply: {"ok": True}, when=containing("Paragraph 29."))
    await platform.say("long")
    await bot.settled()
    shown = paragraphs_shown(platform)
    # Telegram has no history in which to look for a message, so there it is sent again.
    assert (shown if platform.name == "slack" else list(dict.fromkeys(shown))) == list(range(30))


@pytest.mark.parametrize("fault", ["drop", "server error"])
async def test_a_failed_final_edit_is_tried_again_without_doubling(bot, platform, model, methods, fault):
    model.script = behind_a_placeholder(platform, echo)
    if fault == "drop":
        platform.drop(methods.fill, when=containing("Answer to"))
    else:
        platform.fail(methods.fill, 502, when=containing("Answer to"))
    await platform.say("ping")
    await bot.settled()
    assert texts(platform) == ["Answer to ping"]


async def test_the_answer_comes_even_if_the_placeholder_does_not(bot, platform, methods):
    platform.fail(methods.open, 500)
    await platform.say("ping")
    await bot.settled()
    assert texts(platform) == ["Answer to ping"]


async def test_the_answer_neither_waits_for_stuck_progress_nor_is_overwritten_by_it(bot, platform, model, methods):
    started, answering = asyncio.Event(), asyncio.Event()
    model.script = steps(after(started, SUM), after(answering, "320"))
    stuck = platform.hold(methods.show, applied=False, when=containing("Calculating"))
    await platform.say("ping")
    await platform.until(platform.bot_messages)
    started.set()
    await stuck.arrived()
    answering.set()
    await platform.answer("320")
    stuck.release()
    await bot.settled()
    assert texts(platform) == ["320"]


@pytest.mark.parametrize("deleted", ["placeholder", "question"])
async def test_a_deleted_message_does_not_lose_the_answer(bot, platform, model, deleted):
    gate = asyncio.Event()
    model.script = after(gate, echo)
    asked = await platform.say("ping", chat="team", mention=True)
    (placeholder,) = await platform.until(platform.bot_messages)
    await platform.delete(placeholder if deleted == "placeholder" else asked)
    gate.set()
    await bot.settled()
    assert texts(platform) == ["Answer to ping"]


async def test_a_chat_that_refuses_us_stalls_nothing(bot, platform):
    if platform.name == "telegram":
        await platform.block("alice")
    else:
        for method in ("chat.startStream", "chat.postMessage"):
            platform.fail(method, "is_archived", math.inf, containing(platform.chat_id("@alice")))
    await platform.say("ping")
    await platform.say("pong", user="bob")
    await bot.settled()
    assert texts(platform) == ["Answer to pong"]


async def test_with_pacing_on_a_long_answer_passes_the_real_rate_limits(bot, platform, model):
    await bot.restart(THREADCITE_PACING="on")
    platform.rate_limits = True
    model.script = ["\n\n".join(PARAGRAPHS[:18])]
    await platform.say("long")
    await bot.settled()
    assert paragraphs_shown(platform) == list(range(18))


async def test_an_edit_that_is_refused_for_any_reason_becomes_a_new_message(bot, platform):
    if platform.name == "slack":
        platform.refuse_streams = True
        platform.fail("chat.update", "posting_to_channel_denied", math.inf)
    else:
        platform.fail("editMessageText", "not enough rights", math.inf)
    await platform.say("ping")
    await bot.settled()
    assert texts(platform) == ["Answer to ping"]


async def test_stop_ends_a_long_answer_that_is_still_being_sent(bot, platform, model, methods):
    model.script = ["\n\n".join(PARAGRAPHS)]
    gate = platform.hold(methods.post, applied=True, when=containing("Paragraph 15."))
    asked = await platform.say("long")
    await gate.arrived()
    await platform.say("stop", reply_to=asked)
    await platform.answer("Stopped.")
    gate.release()
    await bot.settled()
    assert 29 not in paragraphs_shown(platform)
