"""Kills, outages and bad input: every accepted message is answered once."""

import asyncio
import random
import re
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from tests.harness import Bot, after, echo, last_question, observations, run, steps
from tests.platforms.test_sending import PARAGRAPHS, Methods, containing, paragraphs_shown
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram

SUM = [("calculate", {"expression": "1+1"})]


def texts(platform):
    return [message.text for message in platform.bot_messages()]


async def test_messages_sent_while_the_bot_was_down_are_each_answered_once(bot, platform, model):
    model.script = steps(SUM, echo)
    await bot.stop()
    await platform.say("one")
    await platform.say("two")
    await bot.start()
    await bot.settled()
    assert sorted(texts(platform)) == ["Answer to one", "Answer to two"]


async def test_a_message_delivered_twice_is_answered_once(bot, platform):
    asked = await platform.say("ping")
    await bot.settled()
    await bot.restart()
    await platform.push(platform.events.sent[0] if platform.name == "slack" else {"message": asked.raw})
    await bot.settled()
    assert texts(platform) == ["Answer to ping"]


async def test_a_message_is_not_acknowledged_until_it_is_stored(bot, platform, env):
    with closing(sqlite3.connect(env["THREADCITE_DATABASE"], isolation_level=None)) as other:
        other.execute("CREATE TRIGGER full BEFORE INSERT ON inbox BEGIN SELECT RAISE(ABORT, 'disk full'); END")
        await platform.say("ping")
        await asyncio.sleep(0.3)
        assert platform.unacknowledged
        other.execute("DROP TRIGGER full")
    await platform.answer("Answer to ping")
    await bot.settled()
    assert len(texts(platform)) == 1


async def test_a_run_goes_on_when_the_store_comes_back(bot, platform, model, env, caplog):
    model.script = steps(SUM, echo)
    with closing(sqlite3.connect(env["THREADCITE_DATABASE"], isolation_level=None)) as other:
        other.execute(
            "CREATE TRIGGER full BEFORE INSERT ON events WHEN new.type = 'observation' "
            "BEGIN SELECT RAISE(ABORT, 'disk full'); END"
        )
        await platform.say("ping")
        await platform.until(lambda: "disk full" in caplog.text)
        other.execute("DROP TRIGGER full")
    await bot.settled()
    assert texts(platform) == ["Answer to ping"]
    assert len(model.requests) == 2


@pytest.mark.parametrize("ending", ["kill", "stop"])
async def test_a_run_goes_on_from_its_last_step_in_the_next_process(process, platform, model, ending):
    gate = asyncio.Event()
    model.script = steps(SUM, after(gate, echo))
    await process.start()
    asked = await platform.say("ping")
    await platform.until(lambda: len(model.requests) == 2 and platform.bot_messages() and not platform.in_flight)
    await platform.until(lambda: process.query("SELECT 1 FROM inbox WHERE receipt != '{}'"))
    assert await getattr(process, ending)() in (0, None)
    await platform.say("hi", reply_to=asked)
    gate.set()
    await process.start()
    await process.settled()
    assert texts(platform) == ["Answer to ping", "Answer to hi"]
    assert [len(observations(request)) for request in model.requests[:3]] == [0, 1, 1]
    assert "Traceback" not in process.log.read_text()


async def test_a_kill_just_after_the_answer_was_edited_in_does_not_double_it(process, platform, model):
    gate = platform.hold(Methods(platform).fill, applied=True, when=containing("Answer to"))
    await process.start()
    await platform.say("ping")
    await gate.arrived()
    await process.kill()
    await process.start()
    await process.settled()
    assert texts(platform) == ["Answer to ping"]
    assert len(model.requests) == 1


async def test_sigterm_lets_a_send_in_flight_finish_and_the_next_process_sends_the_rest(process, platform, model):
    model.script = ["\n\n".join(PARAGRAPHS)]
    gate = platform.hold(Methods(platform).post, applied=True, when=containing("Paragraph 15."))
    await process.start()
    await platform.say("long")
    await gate.arrived()
    stopping = asyncio.create_task(process.stop())
    await asyncio.sleep(0.3)
    gate.release()
    assert await stopping == 0
    assert 29 not in paragraphs_shown(platform)
    await process.start()
    await process.settled()
    assert paragraphs_shown(platform) == list(range(30))


async def test_a_poisonous_update_costs_only_itself(bot, platform):
    await bot.stop()
    if platform.name == "slack":
        await platform.push({"type": "message", "user": "U1", "channel": "D1", "ts": None, "text": ["?"]})
        await platform.push({"type": "some_future_event"})
    else:
        await platform.push({"message": {"message_id": "?", "chat": 7, "date": "never"}})
        await platform.push({"callback_query": {"id": "1"}})
    await platform.say("half a surrogate \ud83d", user="bob")
    await platform.say("ping")
    await bot.start()
    await bot.settled()
    assert "Answer to ping" in texts(platform)
    assert any(text.startswith("Answer to half a surrogate") for text in texts(platform))


async def test_a_reply_outlasts_the_platforms_outage(bot, platform, model):
    gate = asyncio.Event()
    model.script = after(gate, echo)
    await platform.say("ping")
    await platform.until(lambda: bot.query("SELECT 1 FROM inbox WHERE receipt != '{}'"))
    await platform.down()
    gate.set()
    await platform.until(lambda: bot.query("SELECT 1 FROM events WHERE type = 'answer'"))
    await platform.up()
    await platform.say("pong", user="bob")
    await bot.settled(timeout=40)
    assert sorted(texts(platform)) == ["Answer to ping", "Answer to pong"]


@pytest.mark.parametrize("trouble", ["down", "bad token"])
@pytest.mark.parametrize("kinds", [(Slack, Telegram), (Telegram, Slack)], ids=["slack fails", "telegram fails"])
async def test_one_platforms_trouble_leaves_the_other_running(env, kinds, trouble):
    async with kinds[0]() as failing, kinds[1]() as working:
        bot = Bot(env | failing.env, working)
        if trouble == "down":
            await failing.down()
        else:
            failing.token = "revoked"
        await bot.start()
        await working.say("ping")
        await working.answer("Answer to ping")
        await bot.stop()


async def test_a_bad_token_is_named_without_a_traceback(env, platform, tmp_path):
    settings = env | platform.env
    platform.token = "revoked"
    finished = await run("serve", env=settings, cwd=tmp_path)
    assert finished.code == 2
    assert f"{platform.name.upper()}_BOT_TOKEN" in finished.err
    assert "Traceback" not in finished.err


async def test_a_second_serve_on_one_store_is_refused_while_ask_works(bot, tmp_path):
    second = await run("serve", env=bot.env, cwd=tmp_path)
    assert (second.code, "Another threadcite serve" in second.err) == (2, True)
    assert (await run("ask", "ping", "--json", env=bot.env, cwd=tmp_path)).json["text"] == "Answer to ping"


@pytest.mark.timeout(400)
async def test_twenty_kills_at_random_moments(process, platform, model):
    """Each question takes three model calls and a calculation or two; every third answer needs several messages."""
    rng = random.Random(20)
    platform.latency = 0.04

    def number(request):
        return int(re.search(r"question (\d+)", last_question(request))[1])

    def answer(request):
        n = number(request)
        parts = [f"Answer {n} part {part}. " + "words " * 600 for part in range(4 if n % 3 == 0 else 1)]
        return "\n\n".join(parts)

    script = steps(SUM, [("calculate", {"expression": "2+2"})], answer)

    async def slow(request):
        await asyncio.sleep(0.05)
        return await script(request)

    model.script = slow
    asked = 0
    undecidable = set()  # Telegram sends that took effect, but whose ids the bot had not stored when it died
    for _ in range(20):
        await process.start()
        for _ in range(3):
            where = {"chat": f"team{asked}", "mention": True} if asked % 2 else {}
            await platform.say(f"question {asked}", user=f"user{asked}", **where)
            asked += 1
            await asyncio.sleep(rng.uniform(0, 0.08))
        await asyncio.sleep(rng.uniform(0, 0.5))
        await process.kill()
        if platform.name == "telegram":
            recorded = {key for (key,) in process.query("SELECT key FROM links")}
            for message in platform.bot_messages():
                if f"telegram:{message.chat_id}:{message.id}" not in recorded:
                    undecidable.add(message)
    await process.start()
    await process.settled(timeout=60)

    delivered = [message for message in platform.bot_messages() if message not in undecidable]
    shown = Counter(re.findall(r"Answer (\d+) part (\d+)", " ".join(message.text for message in delivered)))
    assert shown == {(str(n), str(part)): 1 for n in range(asked) for part in range(4 if n % 3 == 0 else 1)}
    assert all("Answer" in message.text or "words" in message.text for message in delivered), "a stray placeholder"
    assert not any(message.streaming for message in delivered)
    stored = dict(process.query("SELECT type, count(*) FROM events GROUP BY type"))
    assert stored == {"message": asked, "turn": 3 * asked, "observation": 2 * asked, "answer": asked}
    repeated = sum("Answer" in message.text for message in undecidable)
    print(
        f"\n{platform.name}: {asked} questions, 20 kills; sends in flight that were sent again: "
        f"{len(undecidable) - repeated} placeholders, {repeated} parts; "
        f"model calls cut off and made again: {len(model.requests) - 3 * asked}"
    )
