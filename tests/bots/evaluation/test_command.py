"""`eval` against a scripted model server and a real MediaWiki."""

import asyncio
import json

import pytest

from tests.harness import last_question, observations, run
from tests.standins.openai import failure
from threadcite_bots.config.errors import SetupError
from threadcite_bots.config.settings import Settings
from threadcite_bots.evaluation.attempts import SHORT_ANSWER
from threadcite_bots.evaluation.command import measure

QUESTIONS = {"When did Tivoli open?": ["1843", "15 August 1843"], "Who?": "Ada", "Where?": "Oslo", "Why?": "rain"}
NO_CREDIT = ("You exceeded your current quota.", "insufficient_quota")


def write(path, questions):
    path.write_text("".join(json.dumps({"question": q, "answer": a}) + "\n" for q, a in questions.items()))


def asked(request):
    return request["messages"][1]["content"].removesuffix(SHORT_ANSWER)


def knows_with_tools(request):
    return QUESTIONS[asked(request)] if "tools" in request and "Tivoli" not in asked(request) else "1900"


@pytest.fixture
def env(env):
    return env | {"THREADCITE_CHECKS": "true"}


@pytest.fixture
def questions(tmp_path):
    write(path := tmp_path / "set.jsonl", QUESTIONS)
    return path


@pytest.fixture
def results(tmp_path):
    return tmp_path / "set.results.jsonl"


@pytest.fixture
def evaluate(env, model, questions, results, capsys):
    model.script = knows_with_tools

    async def in_process(lines="all", limit=None, **more):
        model.requests.clear()
        code = await measure(Settings.from_env(env | more), questions, lines, limit, results, as_json=True)
        out, err = capsys.readouterr()
        return json.loads(out) | {"code": code, "err": err}

    return in_process


async def test_the_installed_command_scores_both_sides(env, model, questions, results, wikipedia_url, tmp_path):
    def script(request):
        if "tools" in request and "Tivoli" in asked(request):
            return "15 August 1843 [1]" if observations(request) else [("wikipedia", {"query": "Tivoli Gardens"})]
        return "Bergen"

    model.script = script
    env |= {"THREADCITE_WIKIPEDIA_URL": wikipedia_url}
    finished = await run("eval", questions.name, "--lines", "odd", "--json", env=env, cwd=tmp_path)
    agent, baseline = finished.json["agent"], finished.json["baseline"]
    assert (finished.code, finished.json["scored"], "4/4" in finished.err) == (0, 2, True)
    assert [agent[key]["value"] for key in ("exact_match", "f1", "citations", "figures")] == [0.5, 0.5, 1, 1]
    assert [agent[key] for key in ("model_calls", "input_tokens", "output_tokens")] == [1.5, 150, 15]
    assert (baseline["exact_match"]["value"], baseline["citations"], baseline["model_calls"]) == (0, None, 1)
    assert finished.json["difference"]["exact_match"]["value"] == 0.5
    assert json.loads(results.read_text().splitlines()[1])["steps"][0]["sources"] == ["Tivoli Gardens"]

    assert all(last_question(request).endswith(SHORT_ANSWER) for request in model.requests)
    offered = {tool["function"]["name"] for tool in model.requests[0]["tools"]}
    assert {"wikipedia", "calculate"} <= offered
    assert not any(word in name for name in offered for word in ("parameter_query", "research", "digest", "schedule"))
    assert not list(tmp_path.glob("*.db"))

    model.requests.clear()
    shown = await run("eval", questions.name, "--lines", "odd", env=env, cwd=tmp_path)
    rows = [" ".join(line.split()) for line in shown.out.splitlines()]
    assert "Exact match 50.0 (9 to 91) 0.0 (0 to 66) +50.0 (-56 to +100)" in rows
    assert "Citations confirmed 100.0 (21 to 100) of 1 n/a" in rows
    assert not model.requests


async def test_a_bad_line_stops_it_before_any_call(evaluate, questions, results, model):
    questions.write_text(questions.read_text() + "{")
    with pytest.raises(SetupError, match="line 5"):
        await evaluate()
    assert not (model.requests or results.exists())


async def test_it_resumes_after_a_torn_line(evaluate, model, results):
    assert (await evaluate("even", limit=1))["scored"] == 1
    assert list(map(asked, model.requests)) == ["Who?", "Who?"]
    results.write_bytes(results.read_bytes()[:-20])
    report = await evaluate("even")
    assert list(map(asked, model.requests)) == ["Who?", "Why?", "Why?"]
    assert (report["scored"], report["agent"]["exact_match"]["value"], "cut short" in report["err"]) == (2, 1, True)
    assert "already answered" in (await evaluate("even"))["err"]
    assert not model.requests


async def test_other_conditions_are_never_mixed_in(evaluate, questions, results):
    await evaluate(limit=1)
    kept = results.read_bytes()
    with pytest.raises(SetupError, match="not of openai:other"):
        await evaluate(THREADCITE_MODEL="openai:other")
    with pytest.raises(SetupError, match=r"changed .*: max_steps\."):
        await evaluate(THREADCITE_MAX_STEPS="3")
    write(questions, QUESTIONS | {"Who?": "Grace"})
    with pytest.raises(SetupError, match=r"changed .*: the questions\."):
        await evaluate()
    assert results.read_bytes() == kept


@pytest.mark.parametrize("content", [b"notes", b'{"question": "?", "answer": "!"}\nmore', b"\xff\n"])
async def test_another_file_is_left_as_it_is(evaluate, results, content):
    results.write_bytes(content)
    with pytest.raises(SetupError, match="not a results file"):
        await evaluate()
    assert results.read_bytes() == content


async def test_a_damaged_line_is_named(evaluate, results):
    await evaluate(limit=1)
    results.write_text(results.read_text().replace('"baseline"', "baseline"))
    with pytest.raises(SetupError, match="line 3: it is damaged"):
        await evaluate()


async def test_two_at_once(evaluate):
    outcomes = await asyncio.gather(evaluate(limit=1), evaluate(limit=1), return_exceptions=True)
    assert outcomes[0]["scored"] == 1
    assert "Another evaluation" in str(outcomes[1])


async def test_an_outage_is_reported_and_asked_again_and_no_fallback_stands_in(evaluate, model):
    models = {"THREADCITE_MODEL": "openai:first,openai:spare"}
    model.script = lambda r: failure(429, *NO_CREDIT) if asked(r) == "Who?" and "tools" in r else knows_with_tools(r)
    report = await evaluate("even", **models)
    assert {request["model"] for request in model.requests} == {"first"}
    assert (report["code"], report["questions"], report["scored"]) == (1, 2, 1)
    assert [(outage["number"], outage["side"]) for outage in report["outages"]] == [(2, "agent")]
    assert "question 2: openai:first: quota" in report["err"]

    model.script = knows_with_tools
    report = await evaluate("even", **models)
    assert (report["code"], report["scored"], report["outages"], len(model.requests)) == (0, 2, [], 1)


async def test_it_stops_asking_a_model_that_is_down(evaluate, model):
    model.script = lambda _: failure(429, *NO_CREDIT)
    report = await evaluate()
    assert (report["code"], report["scored"], report["agent"]["exact_match"], len(model.requests)) == (1, 0, None, 3)


async def test_an_empty_reply_is_a_wrong_answer(evaluate, model):
    model.script = lambda _: ""
    report = await evaluate(limit=1)
    assert (report["code"], report["agent"]["no_answer"], report["baseline"]["no_answer"]) == (0, 1, 1)


async def test_a_figure_is_unconfirmed_without_a_source_and_not_judged_without_the_checks(evaluate, results):
    assert (await evaluate(limit=1))["agent"]["figures"]["value"] == 0
    results.unlink()
    assert (await evaluate(limit=1, THREADCITE_CHECKS="false"))["agent"]["figures"] is None
