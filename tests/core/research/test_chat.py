"""Research asked for in Slack, in Telegram and in the terminal."""

import asyncio

import pytest

from tests.core.research.team import TOOL_FILE, Script, independent, look_then_tell, once, plan, task
from tests.harness import run, visible
from tests.standins.openai import failure
from threadcite.runtime.commands import parse


@pytest.fixture
def env(env, tmp_path):
    (tmp_path / "towers.py").write_text(TOOL_FILE)
    return env | {"THREADCITE_TOOL_FILES": str(tmp_path / "towers.py"), "THREADCITE_CHECKS": "on"}


def files(platform):
    return [message.file for message in platform.bot_messages() if message.file]


def ask_units(asked):
    return look_then_tell if asked.results else [("parameter_query", {"question": "Unit?", "options": ["m", "ft"]})]


async def test_a_job_survives_a_kill_a_failing_specialist_and_a_cyclic_plan(process, platform, model):
    gate = asyncio.Event()
    cyclic = plan(task("1", "Alpha", "2"), task("2", "Beta", "1"), task("3", "Gamma"))
    model.script = script = Script(
        f"Here it is:\n```json\n{cyclic}\n```", Beta=once(gate), Gamma=lambda _: failure(400, "No.")
    )
    await process.start()
    asked = await platform.say("research the Greek towers")
    await platform.until(lambda: script.calls["Beta"] and script.calls["Gamma"] == 2, timeout=60)
    await platform.until(lambda: len(process.query("SELECT 1 FROM events WHERE type = 'answer'")) == 4)
    await process.kill()
    gate.set()
    await process.start()
    summary = await platform.answer("101 metres tall")
    await process.settled()

    assert "Not covered, because its research failed: Height of Gamma" in visible(summary)
    assert len(summary.versions) == 1  # A new message, which notifies.
    html, markdown = files(platform)
    assert html.lower().startswith(b"<!doctype html")
    assert b"202 metres tall" in html
    assert b"202 metres tall" in markdown
    assert len(platform.bot_messages()) == 3
    assert script.calls == {"planner": 1, "Alpha": 2, "Beta": 3, "Gamma": 2, "reviewer": 1, "writer": 1, "checker": 1}
    await platform.say("trace", reply_to=asked)
    assert await platform.answer("Sub-task 1 no longer waits for 2, which made a cycle")


@pytest.mark.parametrize("how", ["tap", "type"])
async def test_a_specialists_question_is_put_and_answered_while_a_sibling_works(bot, platform, model, how):
    gate = asyncio.Event()
    model.script = script = Script(independent(2), Alpha=ask_units, Beta=once(gate))
    await platform.say("research the Greek towers")
    question = await platform.answer("Unit?")
    await platform.until(lambda: bot.query("SELECT 1 FROM questions WHERE posted IS NOT NULL"))
    await (platform.tap(question, "m") if how == "tap" else platform.say("m", reply_to=question))
    await platform.until(lambda: script.calls["Alpha"] == 3)
    gate.set()
    await platform.answer("101 metres tall")
    await bot.settled()
    assert (script.calls["Beta"], script.calls["main"], len(files(platform))) == (2, 0, 2)
    await platform.until(lambda: not question.buttons)


async def test_a_job_that_can_only_wait_pauses_and_goes_on_after_a_restart(bot, platform, model):
    model.script = script = Script(independent(2), Alpha=ask_units)
    await platform.say("research the Greek towers")
    question = await platform.answer("Unit?")
    await bot.settled()
    assert (platform.bot_messages(), script.calls["Beta"]) == ([question], 2)
    await bot.restart()
    await platform.tap(question, "m")
    await platform.answer("101 metres tall")
    await bot.settled()
    assert (script.calls["Beta"], len(files(platform))) == (2, 2)


@pytest.mark.parametrize("command", ["stop", "new"])
async def test_a_command_ends_every_specialist(bot, platform, model, command):
    model.script = script = Script(independent(3), specialist=once(asyncio.Event()), Alpha=ask_units)
    asked = await platform.say("research the Greek towers")
    await platform.answer("Unit?")
    await platform.until(lambda: script.at_once == 2)
    await platform.say(command, reply_to=asked)
    await bot.settled()
    await platform.until(lambda: script.at_once == 0)
    assert (files(platform), script.calls["writer"], bot.query("SELECT 1 FROM questions")) == ([], 0, [])


async def test_what_the_asker_adds_reaches_the_review_and_every_call_counts(bot, platform, model):
    gate = asyncio.Event()
    model.script = script = Script(independent(1), Alpha=once(gate))
    asked = await platform.say("research the Greek towers")
    await platform.until(lambda: script.calls["Alpha"])
    await platform.say("and Beta too", reply_to=asked)
    await platform.until(lambda: len(bot.query("SELECT 1 FROM inbox")) == 2)
    gate.set()
    await bot.settled()
    assert "and Beta too" in script.last("reviewer").text
    assert bot.query("SELECT questions, tokens FROM usage WHERE person = '*'") == [(1, 110 * len(script.asked))]


async def test_a_report_that_cannot_be_attached_comes_as_messages(bot, platform, model):
    model.script = Script(independent(2))
    if platform.name == "slack":
        platform.fail("files.getUploadURLExternal", "missing_scope", times=2)
    else:
        platform.fail("sendDocument", "Bad Request: not enough rights to send documents to the chat", times=2)
    await platform.say("research the Greek towers")
    assert "could not attach towers.md" in visible(await platform.answer("202 metres tall"))


async def test_what_was_added_before_a_pause_is_kept_for_the_review(bot, platform, model):
    gate = asyncio.Event()
    model.script = script = Script(independent(1), Alpha=once(gate, ask_units))
    asked = await platform.say("research the Greek towers")
    await platform.until(lambda: script.calls["Alpha"])
    await platform.say("and Beta too", reply_to=asked)
    await platform.until(lambda: len(bot.query("SELECT 1 FROM inbox")) == 2)
    gate.set()
    question = await platform.answer("Unit?")
    await bot.settled()
    await platform.tap(question, "m")
    await platform.answer("101 metres tall")
    assert ("and Beta too" in script.last("reviewer").text, script.calls["main"]) == (True, 0)


async def test_ask_research_pauses_on_a_question_and_gives_its_files(env, model, tmp_path):
    model.script = Script(independent(2), Alpha=ask_units)
    env |= {"THREADCITE_PLANNER_MODEL": "openai:wise", "XDG_DATA_HOME": str(tmp_path)}
    first = await run("ask", "--research", "Which tower?", "--thread", "t", "--json", env=env, cwd=tmp_path)
    assert (first.json["status"], first.json["options"]) == ("asked", ["m", "ft"])
    second = await run("ask", "m", "--thread", "t", "--json", env=env, cwd=tmp_path)
    assert (second.code, second.json["status"], second.json["usage"]["model_calls"]) == (0, "answered", 9)
    assert [name.rpartition(".")[2] for name in second.json["files"]] == ["html", "md"]
    assert sum(request["model"] == "wise" for request in model.requests) == 4


@pytest.mark.parametrize(
    ("text", "argument"),
    [
        ("research generative AI", "generative AI"),
        ("Research: what limits batteries?", "what limits batteries?"),
        ("/research is nuclear safe?", "is nuclear safe?"),
        ("研究 生成式 AI", "生成式 AI"),
        ("Research shows that coffee helps. Check that.", None),
        ("research funding in Brazil, how much is it?", None),
        ("research shows that coffee helps", None),
        ("Research the limits of generative AI", "the limits of generative AI"),
        ("Research TSMC's outlook", "TSMC's outlook"),
        ("researchers at MIT", None),
        ("Research Triangle Park population", None),
        ("research funding in Brazil? Give the latest year.", None),
        ("research the firm at https://acme.example/?page=1", "the firm at https://acme.example/?page=1"),
    ],
)
def test_the_word_alone_does_not_make_a_question_a_job(text, argument):
    command = parse(text)
    assert (command and command.argument) == argument
