"""The operator's view counts everything, and quotes only Slack's public channels."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from tests.harness import Bot, last_question, observations, query, run, visible
from tests.platforms.colleagues import react, say, view
from tests.platforms.replies import ASK, SUM
from tests.standins.openai import failure
from threadcite.log.events import Usage
from threadcite.runtime.run_records import cause_of
from threadcite.text.phrases import catalogue, phrase
from threadcite_bots.config.errors import SetupError
from threadcite_bots.config.settings import Settings
from threadcite_bots.evaluation.questions import read_questions
from threadcite_bots.stats.prices import Prices

TOOL = '''from threadcite import Source

async def look(name: str) -> list[Source]:
    """Look it up."""
    return [Source(title="Tower", text="The tower is 101 metres tall.")] if name == "tower" else []
'''


def script(request):
    asked, looked = last_question(request).splitlines()[-1], observations(request)
    if "forbidden" in asked:
        return failure(400, "Blocked by the content filter.")
    if "Mercury" in asked:
        return ASK
    if "sum" in asked:
        return "320" if looked else SUM
    if "tower" in asked or "faults" in last_question(request):
        return "The tower is 999 metres tall [1]." if looked else [("look", {"name": "tower"})]
    if "Where" in asked:
        return "I found nothing on that." if looked else [("look", {"name": "other"})]
    return "You're welcome!"


@pytest.fixture
async def bot(env, slack, telegram, model, tmp_path):
    model.script = script
    (tmp_path / "look.py").write_text(TOOL)
    admins = f"slack:{slack.user_id('root')}, telegram:{telegram.user_id('root')}, slack:{slack.user_id('guest')}"
    more = {"THREADCITE_TOOL_FILES": str(tmp_path / "look.py"), "THREADCITE_CHECKS": "on", "THREADCITE_ADMINS": admins}
    running = await Bot(env | more, slack, telegram).start()
    yield running
    await running.stop()


@pytest.mark.stores("sqlite", "postgres")
async def test_what_is_counted(bot, slack, telegram, model):
    for text in ("How tall is the tower?", "Where is the key?", "Do this sum", "Thanks!", "Something forbidden"):
        await say(bot, slack, text, chat="team")
    await say(bot, telegram, "Which Mercury?", "bob")
    await bot.restart(THREADCITE_DAILY_QUESTIONS_PER_PERSON="0")
    await say(bot, telegram, "One more", "carol")

    counted = await view(bot)
    assert (counted["questions"], counted["people"]) == (7, 3)
    assert counted["outcomes"] == {"answered": 4, "failed": 2, "asked": 1}
    assert counted["failures"] == {"blocked": 1, "cap_person": 1}
    assert (counted["doubts"]["answers"], counted["no_source"]) == (1, 1)
    calls = len(model.requests) - 1  # The blocked one has no reply.
    used = {"model_calls": calls, "input_tokens": 100 * calls, "output_tokens": 10 * calls, "cost": None}
    assert counted["models"] == [{"model": "openai:scripted", **used}]
    assert 0 < counted["delay"]["median"] <= counted["delay"]["p95"]
    assert len(counted["days"]) == 30 and sum(day["questions"] for day in counted["days"]) == 7


async def test_only_public_channels_are_quoted_and_only_to_their_readers(bot, slack, telegram):
    slack.channel("board", private=True)
    slack.group_dms.add("trio")
    slack.person("guest", is_restricted=True)
    places = [(slack, {"chat": chat}) for chat in ("board", "trio", "soon")] + [(slack, {}), (telegram, {})]
    for platform, where in [*places, (telegram, {"chat": "team"})]:
        answer = await say(bot, platform, "Where is the heron?", **where)
        await say(bot, platform, "The heron left", reply_to=await react(bot, platform, answer, "👎"))
    for text in ("Where is the key?", "Where is the *door*?", "Where is the key ?"):
        answer = await say(bot, slack, text, chat="team")
    await react(bot, slack, answer, "👎")
    await slack.make_private("soon", deliver=False)

    counted = await view(bot)
    assert (counted["no_source"], counted["feedback"]["down"]) == (9, 7)
    assert [one["times"] for one in counted["questions_without_source"]] == [2, 1]
    assert [one["expected_answer"] for one in counted["marked_wrong"]] == [[]]
    assert "heron" not in json.dumps(counted)
    for platform, user, quoted in ((slack, "root", True), (slack, "guest", False), (telegram, "root", False)):
        await say(bot, platform, "stats", user)
        report = visible(platform.bot_messages(f"@{user}")[0])
        assert "found no source: 9" in report and "heron" not in report
        assert ("Where is the *door*?" in report, "Where" in report) == (quoted, quoted)


async def test_stats_is_for_admins_in_private(bot, slack, telegram, model):
    for platform in (slack, telegram):
        assert "THREADCITE_ADMINS" in visible(await say(bot, platform, "stats"))
        assert "direct message" in (await say(bot, platform, "stats", "root", chat="team")).text
    assert "from 1 to" in (await say(bot, telegram, "/stats 0", "root")).text
    for command, words in (("estatisticas 1", "Perguntas: 0"), ("統計 7", "問題：0")):
        assert (await say(bot, slack, command, "root")).file.startswith(b"\x89PNG")
        assert words in slack.bot_messages()[-2].text
    assert not model.requests
    await say(bot, slack, "stats on rainfall", "root")
    assert model.requests


async def test_the_first_releases_runs_are_counted_by_the_command(env, tmp_path):
    store = shutil.copy(Path(__file__).parents[2] / "released/format-1/store.db", tmp_path / "store.db")
    ((runs, turns),) = query(str(store), "SELECT count(DISTINCT run), sum(type = 'turn') FROM events")
    counted = (await run("stats", "--json", "--days", "3660", env=env, cwd=tmp_path)).json
    assert counted["questions"] == runs and counted["model_calls"] >= turns > 0
    (tmp_path / "mine.jsonl").write_text("filled in")
    refused = await run("stats", "--export", "mine.jsonl", env=env, cwd=tmp_path)
    assert (refused.code, (tmp_path / "mine.jsonl").read_text()) == (2, "filled in")
    printed = await run("stats", "--days", "3660", "--chart", "days.png", env=env, cwd=tmp_path)
    assert f"Questions: {runs}." in printed.out and (tmp_path / "days.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("model", "dollars"),
    [
        ("openai:gpt-4o", 2.5 + 1),
        ("anthropic:claude-sonnet-4-5", 3 + 1.5),  # As one call, a million tokens would be at the long prompt's price.
        ("gemini:gemini-2.5-flash", 0.3 + 0.25),
        ("ollama:gpt-oss", 0),
        ("local", 0),
        ("azure:ours", 1 + 0.45),
        ("openai:unheard-of", None),
        ("tool:google_search", None),
        ("unknown", None),
    ],
)
def test_prices(model, dollars):
    prices = Prices(Settings.from_env({"THREADCITE_PRICES": "azure:ours = $1/$4.5"}).prices)
    usage = Usage(model_calls=1_000, input_tokens=1_000_000, output_tokens=100_000)
    assert prices.cost(model, usage, date(2026, 1, 1)) == pytest.approx(dollars)


@pytest.mark.parametrize("value", ["*", "slack:*", "slack:C012AB3CD", "telegram:-100123", "alice"])
def test_an_admin_is_one_person(value):
    with pytest.raises(SetupError, match=r"THREADCITE_ADMINS is wrong.*one person"):
        Settings.from_env({"THREADCITE_ADMINS": f"Slack: u012ab3cd; {value}"})


@pytest.mark.parametrize("value", ["openai:gpt-4o", "m=1", "m=0,5/2"])
def test_a_price_that_cannot_be_read_is_refused(value):
    with pytest.raises(SetupError, match="THREADCITE_PRICES is wrong"):
        Settings.from_env({"THREADCITE_PRICES": value})


def test_every_failure_is_known_by_its_words_in_every_language():
    for key in (key for key in catalogue() if key.startswith(("error.", "cap."))):
        for language in catalogue()[key]:
            said = phrase(key, language, model="openai:m", detail=" (HTTP 500)")
            assert cause_of(said) == key.removeprefix("error.").replace(".", "_")


def test_eval_leaves_out_the_wrong_answers_that_nobody_corrected(tmp_path, capsys):
    lines = [{"question": "Q", "expected_answer": answers, "wrong_answer": "25"} for answers in ([], ["40"], "")]
    (path := tmp_path / "wrong.jsonl").write_text("\n".join(map(json.dumps, lines)))
    assert [(one.number, one.answers) for one in read_questions(path)] == [(2, ("40",))]
    assert "filled in: 2" in capsys.readouterr().err
    path.write_text(json.dumps(lines[0]))
    with pytest.raises(SetupError, match="fill some in"):
        read_questions(path)
