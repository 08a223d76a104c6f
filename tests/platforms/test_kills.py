"""kill -9 at random moments: nothing is lost, no answer is doubled, and no finished step is repeated."""

import asyncio
import json
import random
import re
from collections import Counter

import pytest

from tests.harness import last_question, observations, steps

KILLS = 20
SUMS = [[("calculate", {"expression": f"{n}+{n}"})] for n in (1, 2)]


def number(text):
    return int(re.search(r"question (\d+)", text)[1])


def parts_of(question):
    """Every other answer needs several messages."""
    return range(6 if question % 2 else 1)


def answer(request):
    n = number(last_question(request))
    return "\n\n".join(f"Answer {n} part {part}. " + "words " * 600 for part in parts_of(n))


def turns_stored(process):
    rows = process.query(
        "SELECT body, (SELECT count(*) FROM events WHERE run = asked.run AND type = 'turn') "
        "FROM events AS asked WHERE type = 'message'"
    )
    return {number(json.loads(body)["text"]): turns for body, turns in rows}


def steps_being_retried(process):
    rows = process.query("SELECT id, receipt FROM inbox")
    return {(id, step) for id, receipt in rows for step in json.loads(receipt).get("tries", ()) if "model" not in step}


@pytest.mark.timeout(400)
async def test_twenty_kills_at_random_moments(process, platform, model):
    rng = random.Random(20)
    platform.latency = 0.04
    script, finished, repeated = steps(*SUMS, answer), {}, []

    async def watchful(request):
        if len(observations(request)) < finished.get(number(last_question(request)), 0):
            repeated.append(request)
        await asyncio.sleep(0.02)
        return await script(request)

    def activity():
        return len(platform.calls) + len(model.requests)

    model.script = watchful
    asked = 0
    undecidable = set()  # Telegram sends that took effect, but whose ids the bot had not stored when it died
    for _ in range(KILLS):
        retried = steps_being_retried(process) if asked else set()
        await process.start()
        # A step that the process dies in three times is rightly given up, which test_crashes.py covers.
        await platform.until(
            lambda retried=retried: not (retried and retried & steps_being_retried(process)), timeout=60
        )
        # A moment counted in calls, not seconds, falls in every phase of a reply on a slow machine too.
        moment = activity() + rng.randint(0, 50)
        for _ in range(2):
            where = {"chat": f"team{asked}", "mention": True} if rng.random() < 0.5 else {}
            await platform.say(f"question {asked}, in parts 0, 1, 2, 3, 4 and 5", user=f"user{asked}", **where)
            asked += 1
        await platform.until(
            lambda moment=moment: (
                activity() >= moment or not (platform.unacknowledged or process.query("SELECT 1 FROM inbox"))
            )
        )
        await asyncio.sleep(rng.uniform(0, platform.latency))
        await process.kill()
        await platform.until(lambda: not platform.in_flight)
        finished.update(turns_stored(process))
        if platform.name == "telegram":
            recorded = {key for (key,) in process.query("SELECT key FROM links")}
            unheard = {m for m in platform.bot_messages() if f"telegram:{m.chat_id}:{m.id}" not in recorded}
            assert max(Counter(m.chat for m in unheard - undecidable).values(), default=0) <= 1, "one call a reply"
            undecidable |= unheard
    await process.start()
    await process.settled(timeout=60)

    delivered = [message for message in platform.bot_messages() if message not in undecidable]
    shown = Counter(re.findall(r"Answer (\d+) part (\d+)", " ".join(message.text for message in delivered)))
    assert shown == {(str(n), str(part)): 1 for n in range(asked) for part in parts_of(n)}
    assert [message for message in delivered if "words" not in message.text or message.streaming] == []
    stored = dict(process.query("SELECT type, count(*) FROM events GROUP BY type"))
    assert stored == {"message": asked, "turn": 3 * asked, "observation": 2 * asked, "answer": asked}
    assert not repeated

    parts = sum("words" in message.text for message in undecidable)
    print(
        f"\n{platform.name}: {asked} questions, {KILLS} kills. Sends in flight that were made again: "
        f"{len(undecidable) - parts} placeholders, {parts} later parts. "
        f"Model calls cut off and made again: {len(model.requests) - 3 * asked}."
    )
