"""The plan as a checklist in Slack and in Telegram."""

import asyncio

import pytest

from tests.core.research.team import TOOL_FILE, Script, independent, look_then_tell, once, plan, task
from tests.harness import visible
from tests.standins.slack import Slack
from threadcite.runtime.adapter import Activity, Progress
from threadcite.runtime.delivery.progress import at_a_glance

SIGNS = {"pending": "○", "in_progress": "⏳", "complete": "✓", "error": "✗"}
only_slack = pytest.mark.parametrize("platform", [Slack], indirect=True)


@pytest.fixture
def env(env, tmp_path):
    (tmp_path / "towers.py").write_text(TOOL_FILE)
    limits = {"THREADCITE_RESEARCH_TASKS": "20", "THREADCITE_RESEARCH_CALLS": "500"}
    return env | limits | {"THREADCITE_TOOL_FILES": str(tmp_path / "towers.py")}


def checklist(platform):
    """The lines under the title, alike on both platforms."""
    for message in platform.bot_messages()[:1]:
        if not message.tasks:
            return [line.rstrip() for line in visible(message).splitlines()[1:]]
        cards = ([f"{SIGNS[t['status']]} {t['title']}", f"↳ {t.get('details', '')}"] for t in message.tasks)
        return [line for card in cards for line in card if line != "↳ "]
    return []


async def shows(platform, *lines):
    await platform.until(lambda: checklist(platform) == list(lines), what=lines)


def after_looking(gate):
    return lambda asked: once(gate) if asked.results else look_then_tell


@pytest.mark.parametrize("request_", ["research the towers", "Tell me all about the towers"])
async def test_the_checklist_lasts_through_a_restart_and_a_second_round(bot, platform, model, request_):
    begun, alpha, gamma = asyncio.Event(), asyncio.Event(), asyncio.Event()
    model.script = Script(
        plan(task("1", "Alpha"), task("2", "Beta", "1")),
        main=once(begun, [("research", {"task": "the towers"})]),
        reviewer=plan(task("3", "Gamma")),
        Alpha=after_looking(alpha),
        Gamma=once(gamma),
    )
    await platform.say(request_)
    (message,) = await platform.until(platform.bot_messages)
    begun.set()
    planned, write = "✓ Plan the research", "○ Write the report"
    await shows(platform, planned, "⏳ Height of Alpha", "↳ Using look", "○ Height of Beta", write)
    assert message.text.startswith("Research plan (1/4)")
    assert not message.streaming  # So Slack's five minutes do not apply.
    assert bool(message.tasks) == (platform.name == "slack")

    await bot.restart()
    alpha.set()
    found = "✓ Height of Alpha", "✓ Height of Beta", "✓ Review the findings"
    await shows(platform, planned, *found, "⏳ Height of Gamma", write)
    assert platform.bot_messages() == [message]
    gamma.set()
    await platform.answer("101 metres tall")
    await bot.settled()
    assert message.deleted


async def test_a_checklist_that_someone_deletes_comes_back_once(bot, platform, model):
    alpha, beta = asyncio.Event(), asyncio.Event()
    model.script = Script(plan(task("1", "Alpha"), task("2", "Beta", "1")), Alpha=once(alpha), Beta=once(beta))
    await platform.say("research the towers")
    planned, write = "✓ Plan the research", "○ Write the report"
    await shows(platform, planned, "⏳ Height of Alpha", "○ Height of Beta", write)
    await platform.delete(platform.bot_messages()[0])
    alpha.set()
    await shows(platform, planned, "✓ Height of Alpha", "⏳ Height of Beta", write)
    await platform.delete(platform.bot_messages()[0])
    beta.set()
    await bot.settled()
    assert "101 metres tall" in platform.bot_messages()[0].text
    assert (len(platform.bot_messages()), sum(message.deleted for message in platform.messages)) == (3, 2)


@pytest.mark.parametrize("words", ["塔的高度與歷史😀", "<!here> *R&D* a@b.example "])
async def test_thirty_long_sub_tasks_fit_one_message(bot, platform, model, words):
    tasks = [{"id": str(n), "taskDescription": f"{n} {(words * 30)[:130]}"} for n in range(30)]
    waiting = once(asyncio.Event())

    def specialist(asked):
        if not script.calls["reviewer"]:
            return "Tall."
        return waiting if asked.results else [("look", {"name": "Alpha"})]

    model.script = script = Script(plan(*tasks[:20]), reviewer=plan(*tasks[20:]), specialist=specialist)
    await platform.say("research the towers")
    await platform.until(lambda: sum(line.startswith("↳") for line in checklist(platform)) == 6)
    steps = [line.split()[1] for line in checklist(platform) if not line.startswith("↳")]
    assert steps == ["Plan", *map(str, range(20)), "Review", *map(str, range(20, 30)), "Write"]


@only_slack
async def test_where_slack_refuses_the_plan_block_the_list_is_markdown(bot, platform, model):
    for method in ("chat.postMessage", "chat.update"):
        platform.fail(method, "invalid_blocks", 99, lambda call: call["blocks"][0]["type"] == "plan")
    model.script = Script(independent(1), Alpha=once(asyncio.Event()))
    await platform.say("research the towers")
    await shows(platform, "✓ Plan the research", "⏳ Height of Alpha", "○ Write the report")


def test_of_too_many_steps_those_under_way_and_those_that_failed_stay_longest():
    states = ["failed", "done", "done", "running", "pending", "pending"]
    progress = Progress(tuple(Activity(str(n), state, str(n)) for n, state in enumerate(states)), plan="Plan")
    shown = ["".join(step.label for step in at_a_glance(progress, most).activities) for most in (6, 4, 2)]
    assert (shown, at_a_glance(progress, 2).plan) == (["012345", "0345", "34"], "Plan (3/6)")
