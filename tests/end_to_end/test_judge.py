"""A judge, from a chat message to what people read, through the installed command."""

import asyncio
import json
import sys

import pytest

from tests.harness import last_question, observations, run, visible
from tests.judges import agreeing
from tests.shared import ROOT
from threadcite.verify.judge import SYSTEM

REJECTED = "The council turned down the plan for the harbour bridge."
TOOL = f'''
from threadcite import Source

async def look() -> Source:
    """Look it up."""
    return Source(title="Bridge", url="https://example.com/bridge", text="{REJECTED} Work on the ferry pier goes on.")
'''
PIER = "Work on the ferry pier goes on [1]."
RIGHT = f"The council turned down the harbour bridge plan [1].\n\n{PIER}"
REVERSED = f"The council gave the harbour bridge plan its blessing [1].\n\n{PIER}"


@pytest.fixture
def env(env, tmp_path):
    (tmp_path / "look.py").write_text(TOOL)
    judged = {"THREADCITE_JUDGE": "openai:judge", "THREADCITE_CHECKS": "on"}
    return env | judged | {"THREADCITE_TOOL_FILES": str(tmp_path / "look.py")}


def writer_and_judge(second_draft, gate=None):
    async def script(request):
        if request["model"] == "judge":
            assert request["messages"][0]["content"] == SYSTEM
            await gate.wait() if gate else None
            return agreeing(last_question(request), blessing="contradicted")
        if not observations(request):
            return [("look", {})]
        return second_draft if REJECTED in last_question(request) else REVERSED

    return script


def calls(model):
    return [request["model"] for request in model.requests]


async def test_a_reversal_in_other_words_is_mended_before_anyone_reads_it(process, platform, model):
    model.script = writer_and_judge(RIGHT)
    await process.start()
    await platform.say("What of the bridge?")
    await process.settled()
    (answer,) = platform.bot_messages()
    assert not any("blessing" in version for message in platform.messages for version in message.versions)
    assert "turned down" in answer.text
    assert "confirmed in the sources: 2 of 2" in answer.text
    assert answer.links[0].startswith("https://example.com/bridge#:~:text=The%20council")
    assert calls(model) == ["scripted", "scripted", "judge", "scripted", "judge"]

    await platform.say("sources", reply_to=answer)
    shown = visible(await platform.answer(REJECTED))
    assert shown.index("harbour bridge plan.") < shown.index(REJECTED) < shown.index("ferry pier")
    await platform.say("trace", reply_to=answer)
    await platform.answer("✓ Judging the answer")
    bodies = process.query("SELECT body FROM events WHERE type IN ('turn', 'verdict')")
    used = [json.loads(body)["usage"] for (body,) in bodies]
    assert all(usage["input_tokens"] for usage in used)
    tokens = sum(usage["input_tokens"] + usage["output_tokens"] for usage in used)
    assert process.query("SELECT tokens FROM usage WHERE person = '*'") == [(tokens,)]


async def test_one_that_is_not_mended_is_never_shown_unmarked(process, platform, model):
    model.script = writer_and_judge(REVERSED)
    await process.start()
    await platform.say("What of the bridge?")
    await process.settled()
    (answer,) = platform.bot_messages()
    assert "blessing [1]. ⚠️" in visible(answer)
    assert f"the source says: “{REJECTED}”" in visible(answer)
    assert all("⚠️" in version for version in answer.versions if "blessing" in version)


async def test_a_crash_repeats_neither_the_draft_nor_a_verdict(process, platform, model):
    model.script = writer_and_judge(RIGHT, judging := asyncio.Event())
    await process.start()
    await platform.say("What of the bridge?")
    await platform.until(lambda: "judge" in calls(model))
    await process.kill()

    async def mending_for_ever(request):
        return await (asyncio.Event().wait() if request["model"] != "judge" else writer_and_judge(RIGHT)(request))

    model.script = mending_for_ever
    await process.start()
    await platform.until(lambda: len(model.requests) == 5)
    await process.kill()
    judging.set()
    model.script = writer_and_judge(RIGHT)
    await process.start()
    await process.settled()
    # Only the two calls that were cut off are made again.
    assert calls(model) == ["scripted", "scripted", "judge", "judge", "scripted", "scripted", "judge"]
    assert sum("2 of 2" in message.text for message in platform.bot_messages()) == 1


async def test_the_terminal_shows_the_verdicts(env, model, tmp_path):
    model.script = writer_and_judge(RIGHT)
    assert (await run("ask", "What of the bridge?", "--thread", "t", env=env, cwd=tmp_path)).code == 0
    history = await run("history", "t", env=env, cwd=tmp_path)
    assert "Judge: contradicted: The council gave" in history.out


@pytest.mark.parametrize(("value", "said"), [("on", "must name a model"), ("nobody:x", "THREADCITE_JUDGE")])
async def test_a_wrong_setting_is_named(env, tmp_path, value, said):
    ran = await run("ask", "Hello", env=env | {"THREADCITE_JUDGE": value}, cwd=tmp_path)
    assert (ran.code, said in ran.err, "Traceback" in ran.err) == (2, True, False)


async def test_one_command_scores_a_judge_and_pays_for_each_reply_once(env, model, tmp_path):
    sources = [{"title": "Bridge", "text": f"{REJECTED} Work on the ferry pier goes on."}]
    rows = [
        {"question": "So?", "answer": one, "sources": sources, "faithful": one == RIGHT} for one in (RIGHT, REVERSED)
    ]
    (tmp_path / "set.jsonl").write_text("\n".join(map(json.dumps, rows)))
    model.script = writer_and_judge(RIGHT)
    arguments = ("-m", "benchmarks.judge", tmp_path / "set.jsonl", "--lines", "all", "--keep", tmp_path / "kept")
    for _ in range(2):
        ran = await run(*arguments, command=sys.executable, env=env | {"PYTHONPATH": str(ROOT)}, cwd=tmp_path)
        assert "| Rules | 0.0% (0/1) | 0.0% (0/1) | 0.50 |" in ran.out
        assert "| Rules and judge | 100.0% (1/1) | 0.0% (0/1) | 1.00 | 0 |" in ran.out
    assert calls(model) == ["judge", "judge"]
