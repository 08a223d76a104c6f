"""Feedback, team notes and the operator's view through the installed command, killed on the way."""

import json

import pytest

from tests.harness import run, visible
from tests.platforms.colleagues import CORRECTION, LIMIT, asked_why, last, react, say, searching
from tests.platforms.replies import Methods, containing


@pytest.mark.timeout(300)
async def test_from_a_thumb_down_to_a_cited_note_and_a_question_set(process, platform, model, tmp_path):
    async def killed_sending(words, act):
        """Kill the bot as it sends these words, before the platform has taken them, and start it again."""
        gate = platform.hold(Methods(platform).post, applied=False, when=containing(words))
        await act
        await gate.arrived()
        await process.kill()
        await process.start()
        return await last(process, platform)

    model.script = searching
    admin = f"{platform.name}:{platform.user_id('root')}"
    await process.start(THREADCITE_ADMINS=admin, THREADCITE_PRICES="openai:scripted=1000/2000")
    answer = await say(process, platform, LIMIT, chat="team")
    await react(process, platform, answer, "👍")
    why = await killed_sending("what was wrong", platform.react(answer, "👎", "bob"))
    offer = await say(process, platform, CORRECTION, "bob", reply_to=why)
    kept = await killed_sending("Kept as note", platform.tap(offer, "Keep it", "bob"))
    assert "Kept as note 1." in visible(kept) and len(asked_why(platform)) == 1
    cited = visible(await say(process, platform, LIMIT, "carol", chat="team"))
    assert "The limit is 40" in cited and "Bob" in cited

    await killed_sending("Questions: 2", platform.say("stats", "root"))
    report, picture = platform.bot_messages("@root")
    assert "👍 1, 👎 1. New team notes: 1." in visible(report) and "$0.36" in visible(report)
    assert picture.file.startswith(b"\x89PNG")
    assert (LIMIT in visible(report)) == (platform.name == "slack")
    if platform.name == "slack":
        await platform.open_home("bob", "home")
        assert CORRECTION in (await platform.until(lambda: platform.homes.get("bob"))).text

    await process.kill()
    printed = await run("stats", "--json", "--export", "wrong.jsonl", env=process.env, cwd=tmp_path)
    view = printed.json
    assert (view["questions"], view["people"], view["feedback"]) == (2, 2, {"up": 1, "down": 1})
    used = {"model_calls": 3, "input_tokens": 300, "output_tokens": 30, "cost": 0.36}
    assert view["models"] == [{"model": "openai:scripted", **used}]
    exported = [json.loads(line) for line in (tmp_path / "wrong.jsonl").read_text().splitlines()]
    if platform.name == "telegram":
        assert exported == [] and "limit" not in printed.out
        return
    wanted = {"question": LIMIT, "expected_answer": ["the limit is 40 since May"], "wrong_answer": "It is 25."}
    assert exported == [wanted | {"day": view["to"]}]
    scored = await run("eval", "wrong.jsonl", "--json", env=process.env, cwd=tmp_path)
    assert scored.json["scored"] == 1
