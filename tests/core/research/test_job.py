"""A job from its plan to its report, with the checks on."""

import asyncio
import itertools
import json

import pytest

from tests.core.research.team import (
    HEIGHTS,
    Script,
    TeamModel,
    agent_for,
    checking,
    independent,
    look,
    look_then_tell,
    markdown_of,
    once,
    others_to_run,
    plan,
    task,
    write_up,
)
from tests.judges import agreeing
from threadcite import Attachment, Caller, ModelError, ResearchLimits, Source, Thread, tool
from threadcite.agent import advance
from threadcite.log.events import ModelTurn, Observation
from threadcite.log.files import Document
from threadcite.models.base import Limits
from threadcite.models.fallback import Fallback
from threadcite.research import rate_limits
from threadcite.runtime.delivery.progress import trace
from threadcite.testing import ScriptedModel
from threadcite_tools.calculate import calculate

DOWN = ModelError("rejected", "team")
REQUEST = "Compare the towers"


def in_turn(*replies):
    given = itertools.chain(replies, itertools.repeat(replies[-1]))
    return lambda asked: next(given)


def blind(asked):
    return "I could find nothing." if asked.results else [("look", {"name": "nowhere"})]


async def test_the_chat_gets_a_summary_and_the_report_has_one_list_of_sources():
    script = Script(independent(3))
    result = await agent_for(script).research(REQUEST)
    assert (result.status, result.text) == ("answered", "**Towers**\n\nThe Alpha tower is 101 metres tall [1].")
    assert [source.title for source in result.sources] == ["Alpha"]
    assert not result.notices
    assert [file.name for file in result.attachments] == ["towers.html", "towers.md"]
    report = markdown_of(result)
    for number, name in enumerate(["Alpha", "Beta", "Gamma"], 1):
        assert f"The {name} tower is {HEIGHTS[name]} metres tall [{number}]." in report
        assert report.count(f"https://towers.example/{name}") == 1
    assert result.usage.model_calls == len(script.asked) == 1 + 3 * 2 + 3


async def test_each_specialist_starts_when_its_own_dependencies_finish():
    gamma_began, delta_began = asyncio.Event(), asyncio.Event()

    def meeting(mine, other):
        def part(asked):
            mine.set()
            return once(other)

        return part

    # Beta waits for Delta to begin, and Delta for Gamma, which needs Beta done: no waves, and no single file.
    script = Script(
        plan(task("1", "Alpha"), task("2", "Beta", "1"), task("3", "Gamma", "2"), task("4", "Delta", "1")),
        Beta=once(delta_began),
        Delta=meeting(delta_began, gamma_began),
        Gamma=meeting(gamma_began, gamma_began),
    )
    async with asyncio.timeout(20):
        assert (await agent_for(script).research(REQUEST)).status == "answered"
    assert [asked.who for asked in script.asked[1:3]] == ["Alpha", "Alpha"]
    assert "202 metres" in script.last("Gamma").text
    assert "101 metres" not in script.last("Gamma").text


async def test_a_dependent_cites_its_dependencys_source_and_is_checked_against_it():
    wrong, right = (f"The Alpha tower is {height} metres tall [1]." for height in (999, 101))
    script = Script(plan(task("1", "Alpha"), task("2", "Beta", "1")), Beta=in_turn(wrong, right))
    result = await agent_for(script).research(REQUEST)
    assert "999: [1] says: The Alpha tower is 101 metres tall." in script.last("Beta").text
    assert (result.unverified, markdown_of(result).count("towers.example")) == ((), 1)


async def test_concurrency_is_bounded():
    script = Script(independent(6))
    await agent_for(script, research_limits=ResearchLimits(concurrency=2)).research(REQUEST)
    assert (script.most_at_once, script.calls["Zeta"]) == (2, 2)


async def test_the_planners_model_plans_and_writes_and_the_other_looks_things_up():
    workers, planners = Script(None), Script(independent(1))
    await agent_for(workers, planner=TeamModel(planners)).research(REQUEST)
    assert (set(workers.calls), set(planners.calls)) == ({"Alpha"}, {"planner", "reviewer", "writer", "checker"})


async def test_the_agent_can_start_research_and_a_simple_question_does_not():
    script = Script(independent(1), main=in_turn("Hello?", [("research", {"task": "All about towers"})]))
    agent = agent_for(script)
    assert (await agent.ask("Hi")).usage.model_calls == 1
    result = await agent.ask("Tell me everything")
    assert result.text.startswith("**Towers**")
    assert "All about towers" in script.last("planner").text
    assert "Tell me everything" in script.last("planner").text
    assert script.calls["main"] == 2


@pytest.mark.parametrize(
    "failure", [DOWN, RuntimeError("a bug"), "", blind], ids=["refused", "crash", "empty", "blind"]
)
async def test_a_specialist_that_fails_twice_leaves_a_named_gap(failure):
    script = Script(plan(task("1", "Alpha"), task("2", "Beta"), task("3", "Gamma", "2")), Beta=failure)
    result = await agent_for(script).research(REQUEST)
    gap = "Not covered, because its research failed: Height of Beta"
    assert (result.status, result.notices) == ("partial", (gap,))
    assert gap in markdown_of(result)
    assert "303 metres" in markdown_of(result)
    assert script.calls["Beta"] == (4 if failure in ("", blind) else 2)
    assert "could not be researched: Height of Beta" in script.last("Gamma").text


async def test_a_specialist_that_fails_once_leaves_none():
    result = await agent_for(Script(independent(2), Beta=in_turn(DOWN, look_then_tell))).research(REQUEST)
    assert result.status == "answered"
    assert "202 metres" in markdown_of(result)


async def test_with_nothing_found_there_is_no_report_and_the_cause_is_given():
    script = Script(independent(2), specialist=ModelError("bad_key", "team"))
    result = await agent_for(script).research(REQUEST)
    assert (result.status, result.attachments, script.calls["writer"]) == ("failed", (), 0)
    assert "key for team was refused" in result.text


async def test_if_the_writer_fails_the_findings_are_still_delivered():
    result = await agent_for(Script(independent(2), writer=DOWN)).research(REQUEST)
    assert result.status == "partial"
    assert "The Beta tower is 202 metres tall [2]." in markdown_of(result)
    assert "could not be written" in result.notices[0]


@pytest.mark.parametrize("planner", ["I would rather not.", DOWN])
async def test_with_no_usable_plan_one_agent_takes_the_request(planner):
    script, thread = Script(planner), Thread()
    result = await agent_for(script).research("Height of Alpha", thread)
    assert (result.status, script.calls["Alpha"], script.calls["reviewer"]) == ("answered", 2, 0)
    assert "no usable plan" in trace(*thread.runs.values())


async def test_the_review_may_order_one_more_round():
    script = Script(independent(1), reviewer=plan(task("1", "Beta"), task("3", "Gamma", "1")))
    result = await agent_for(script).research(REQUEST)
    assert "101 metres" in script.last("reviewer").text
    assert script.calls["reviewer"] == 1
    assert all(f"{height} metres" in markdown_of(result) for height in (101, 202, 303))


async def test_the_report_passes_the_checks_of_any_answer():
    script = Script(independent(2), writer=lambda asked: write_up(asked).replace("202", "222") + " https://x.example/a")
    result = await agent_for(script).research(REQUEST)
    assert (script.calls["writer"], result.unverified) == (2, ("222",))
    assert "Not confirmed by the sources: 222" in markdown_of(result)
    assert "x.example" not in markdown_of(result)


async def test_what_the_planner_wrote_vouches_for_no_figure():
    planned = plan(task("1", "Alpha", agentTaskPrompt="It is 777 metres."))
    script = Script(planned, Alpha=in_turn(look_then_tell, "The Alpha tower is 777 metres tall [1]."))
    assert (await agent_for(script).research(REQUEST)).unverified == ("777",)


async def test_the_model_judges_each_citation_against_its_passage():
    script = Script(independent(2), checker=checking(Beta="unsupported"))
    result = await agent_for(script).research(REQUEST)
    request = json.loads(script.last("checker").text)
    assert {"source": 2, "text": "The Beta tower is 202 metres tall."} in request["sources"]
    assert request["sentences"][-1]["text"] == "The Beta tower is 202 metres tall."
    assert "202 metres tall [2]. ⚠️" in result.attachments[1].data.decode()
    assert result.unverified == ("The Beta tower is 202 metres tall.",)


@pytest.mark.parametrize("checker", [DOWN, "They all look fine."])
async def test_a_support_pass_that_did_not_happen_is_not_passed_off_as_clean(checker):
    result = await agent_for(Script(independent(1), checker=checker)).research(REQUEST)
    assert result.notices == ("The model did not get to judge every citation against its passage.",)


async def test_a_judge_takes_the_planners_place_for_the_report_and_reads_nothing_else():
    agent = agent_for(script := Script(independent(2)))
    agent.judge = ScriptedModel([lambda prompt: agreeing(prompt.messages[0].text, Beta="contradicted")])
    result = await agent.research(REQUEST)
    assert (len(agent.judge.prompts), script.calls["checker"]) == (1, 0)
    assert result.unverified == ("The Beta tower is 202 metres tall.",)


async def test_the_writer_can_calculate():
    def writer(asked):
        if not asked.results:
            return [("calculate", {"expression": "202 ^ 2 / 101 ^ 0.5"})]
        return f"{write_up(asked)}\n\nThe index of the two is 4,060.15 [1][2]."

    agent = agent_for(Script(independent(2), writer=writer))
    agent.add(calculate)
    result = await agent.research(REQUEST)
    assert (result.status, result.unverified) == ("answered", ())
    assert "4,060.15" in result.attachments[1].data.decode()


async def test_a_follow_up_uses_the_findings_and_their_sources():
    def follow_up(asked):
        return next(line for line in asked.text.splitlines() if line.startswith("The Gamma"))

    agent, thread = agent_for(Script(independent(3), main=follow_up)), Thread()
    await agent.research(REQUEST, thread)
    result = await agent.ask("And the third one?", thread)
    assert result.text == "The Gamma tower is 303 metres tall [1]."
    assert ([source.title for source in result.sources], result.notices) == (["Gamma"], ())


async def test_a_follow_up_knows_what_was_doubted_and_outlives_a_failed_job():
    script = Script(independent(2), checker=checking(Beta="unsupported"), main="Yes?")
    agent, thread = agent_for(script), Thread()
    await agent.research(REQUEST, thread)
    script.parts |= {"planner": plan(task("1", "Zeta")), "Zeta": DOWN}
    assert (await agent.research("And Zeta", thread)).status == "failed"
    await agent.ask("So?", thread)
    assert "Not confirmed by the sources: The Beta tower is 202 metres tall." in script.last("main").text


async def test_a_report_in_a_code_fence_is_checked_all_the_same():
    script = Script(independent(1), writer=lambda asked: f"```markdown\n{write_up(asked)}\n```".replace("101", "987"))
    result = await agent_for(script).research(REQUEST)
    assert (result.unverified, len(result.sources)) == (("987",), 1)


async def test_sub_tasks_that_were_left_out_and_a_failed_review_are_named():
    agent = agent_for(Script(independent(3), reviewer=DOWN), research_limits=ResearchLimits(tasks=2))
    result = await agent.research(REQUEST)
    assert (result.status, len(result.notices)) == ("partial", 2)
    assert "Height of Gamma" in result.notices[0]
    assert "could not be reviewed" in result.notices[1]


async def test_every_specialist_reaches_a_writer_with_little_room():
    class Small(TeamModel):
        limits = Limits(prompt_chars=4_000)

    def wordy(asked):
        told = look_then_tell(asked)
        return f"{told}\n" + f"More on {asked.who} could be said. " * 100 if isinstance(told, str) else told

    script = Script(independent(6), specialist=wordy)
    await agent_for(script, planner=Small(script)).research(REQUEST)
    assert all(f"{height} metres" in script.last("writer").text for height in HEIGHTS.values())


async def test_specialists_are_told_of_the_threads_files_and_their_charts_are_delivered():
    async def read(file):
        return Document("table", "Columns: tower, height.", file.data)

    async def chart(name: str) -> list:
        """Draw."""
        return [await look(name), Attachment("chart.png", "image/png", b"png")]

    script = Script(independent(1), Alpha=in_turn([("chart", {"name": "Alpha"})], look_then_tell))
    result = await agent_for(script, [chart], reader=read).research(REQUEST, files=[Attachment("t.csv", "", b"x")])
    assert "t.csv. Columns: tower, height." in script.last("Alpha").text
    assert [file.name for file in result.attachments] == ["towers.html", "towers.md", "chart.png"]


async def web_search(query: str) -> str:
    """Search."""


async def google_search(query: str) -> str:
    """Search with grounding."""


async def read_page(url: str) -> str:
    """Read."""


@tool(side_effects=True)
async def send(text: str) -> str:
    """Send."""


@pytest.mark.parametrize(
    ("fields", "grounding", "granted"),
    [
        ({}, False, "look web_search read_page"),
        ({"enableGoogleSearch": False}, False, "look read_page"),
        ({"tools": ["look", "send", "research"]}, False, "look"),
        ({"tools": ["look"], "enableGoogleSearch": True}, False, "look web_search read_page"),
        ({"tools": ["look"], "enableGoogleSearch": True}, True, "look google_search"),
    ],
)
async def test_each_specialist_has_its_own_tools(fields, grounding, granted):
    script = Script(plan(task("1", "Alpha", **fields)))
    await agent_for(script, [look, web_search, read_page, send, *[google_search] * grounding]).research(REQUEST)
    assert set(script.last("Alpha").tools) == {*granted.split(), "parameter_query"}


# Questions


def asking(question):
    def part(asked):
        told = "replied" in "".join(asked.results)
        return look_then_tell if told else [("parameter_query", {"question": question})]

    return part


async def test_an_ambiguous_request_is_asked_about_first():
    script = Script(in_turn([("parameter_query", {"question": "Which towers?"})], independent(1)))
    agent, thread = agent_for(script), Thread()
    first = await agent.research(REQUEST, thread)
    assert (first.status, first.text, len(script.asked)) == ("asked", "Which towers?", 1)
    assert (await agent.ask("The Greek ones", thread)).status == "answered"
    assert "The Greek ones" in script.last("planner").results[0]
    assert "The Greek ones" in script.last("writer").text


async def test_a_new_request_in_reply_to_the_planner_is_answered_instead():
    planner = in_turn([("parameter_query", {"question": "Which towers?"})], '{"subTasks": [], "drop": true}')
    agent, thread = agent_for(Script(planner, main="Hello!")), Thread()
    await agent.research(REQUEST, thread)
    result = await agent.ask("Never mind. Say hello.", thread)
    assert (result.status, result.text, result.attachments) == ("answered", "Hello!", ())


async def test_a_siblings_question_vouches_for_no_figure():
    script = Script(independent(2), specialist=asking("The one of 987 metres?"))
    script.parts["writer"] = lambda asked: write_up(asked).replace("202", "987")
    agent, thread = agent_for(script), Thread()
    await agent.research(REQUEST, thread)
    assert (await agent.ask("No", thread)).unverified == ("987",)


async def test_siblings_go_on_during_a_question_and_share_its_reply():
    planned = plan(task("1", "Alpha"), task("2", "Beta"), task("3", "Gamma"), task("4", "Delta", "1"))
    script = Script(planned, Alpha=asking("Metres or feet?"), Beta=asking("Which unit?"))
    agent, thread = agent_for(script), Thread()
    first = await agent.research(REQUEST, thread)
    assert (first.status, first.text) == ("asked", "Metres or feet?")
    assert (script.calls["Gamma"], script.calls["Delta"]) == (2, 0)
    assert (await agent.ask("metres", thread)).status == "answered"
    assert "They replied: metres" in script.last("Beta").results[0]
    assert (script.calls["Gamma"], script.calls["Delta"]) == (2, 2)


async def test_a_job_asks_three_questions_at_most():
    numbers = itertools.count()

    def nagging(asked):
        refused = "No more questions" in "".join(asked.results)
        return look_then_tell if refused else [("parameter_query", {"question": f"Question {next(numbers)}?"})]

    agent, thread = agent_for(Script(independent(3), specialist=nagging)), Thread()
    results = [await agent.research(REQUEST, thread)]
    while results[-1].status == "asked":
        results.append(await agent.ask("Yes", thread))
    assert [result.status for result in results] == ["asked"] * 3 + ["answered"]


# The budget


def never_content(asked):
    if "No more tools can be called" in asked.text:
        return look_then_tell
    return [("look", {"name": asked.who})] if not asked.results else [("look", {"name": f"x{len(asked.results)}"})]


@pytest.mark.parametrize("calls", [6, 9, 14, 25])
async def test_one_budget_of_calls_covers_the_job_and_the_report_is_still_written(calls):
    script = Script(independent(6), specialist=never_content, writer=lambda asked: write_up(asked) + " It is 9 km.")
    result = await agent_for(script, research_limits=ResearchLimits(calls=calls)).research(REQUEST)
    assert len(script.asked) == result.usage.model_calls <= calls
    assert (result.status, script.calls["writer"], script.calls["checker"]) == ("partial", 2, 1)
    assert sum("covered" in notice for notice in result.notices) == 6


async def test_condensing_does_not_break_the_budget():
    async def look(name: str) -> Source:
        """Look a tower up, at length."""
        return Source(title=name, text=f"The {name} tower is {HEIGHTS[name]} metres tall.\n" + "And so on. " * 400)

    script = Script(independent(3))
    await agent_for(script, [look], condense=True, research_limits=ResearchLimits(calls=10)).research(REQUEST)
    assert len(script.asked) <= 10


async def test_one_budget_of_tokens_covers_the_job():
    script = Script(independent(3), specialist=never_content)
    result = await agent_for(script, research_limits=ResearchLimits(tokens=2_500)).research(REQUEST)
    assert result.usage.input_tokens + result.usage.output_tokens <= 2_500
    assert (result.status, script.calls["writer"]) == ("partial", 1)


async def test_a_specialist_that_hangs_does_not_cost_the_report():
    script = Script(independent(2), Beta=once(asyncio.Event()))
    result = await agent_for(script, research_limits=ResearchLimits(seconds=4)).research(REQUEST)
    assert (result.status, result.text) == ("partial", "**Towers**\n\nThe Alpha tower is 101 metres tall [1].")
    assert "Height of Beta" in result.notices[0]


async def test_a_rate_limit_holds_everyone_back_and_stops_the_clock():
    loop, began = asyncio.get_running_loop(), []

    def timed(asked):
        began.append(loop.time())
        return ModelError("quota", "team", retry_after=3) if len(began) == 1 else look_then_tell

    script, thread = Script(independent(2), specialist=timed), Thread()
    result = await agent_for(script, timeout=2, research_limits=ResearchLimits(seconds=3)).research(REQUEST, thread)
    assert (result.status, len(began)) == ("answered", 5)
    assert all(moment >= began[0] + 3 for moment in began[2:])
    assert not any("second" in agent for agent in next(iter(thread.runs.values())).team)


async def test_a_brief_outage_is_sat_out(monkeypatch):
    monkeypatch.setattr(rate_limits, "_OUTAGE_SECONDS", 0.01)
    script = Script(independent(1), writer=in_turn(ModelError("unavailable", "team"), write_up))
    assert (await agent_for(script).research(REQUEST)).status == "answered"


async def test_a_minutes_limit_is_waited_for_although_the_spare_model_is_spent_for_the_day():
    minute, day = (ModelError("quota", "team", retry_after=seconds) for seconds in (0.3, 40_000))
    agent = agent_for(Script(independent(2), specialist=in_turn(minute, minute, minute, look_then_tell)))
    spare = TeamModel(Script(day, specialist=day))
    agent.model = agent.planner = Fallback([agent.model, spare])
    assert (await agent.research(REQUEST)).status == "answered"


async def test_a_days_quota_is_not_waited_for():
    script = Script(independent(1), specialist=ModelError("quota", "team", retry_after=40_000))
    assert "quota for team is used up" in (await agent_for(script).research(REQUEST)).text


# Crashes


async def test_from_any_point_of_its_log_a_job_goes_on_without_repeating_a_step():
    def script():
        planned = plan(task("1", "Alpha"), task("2", "Beta", "1"), task("3", "Delta"))
        return Script(planned, Delta=DOWN, reviewer=plan(task("4", "Gamma")))

    class Recorded(Thread):
        async def append(self, *events, contents=None):
            await super().append(*events, contents=contents)
            commits.append(len(self.events))

    commits, whole = [], Recorded()
    expected = await agent_for(script()).research(REQUEST, whole)
    for stored in commits[:-1]:
        thread = Thread(whole.events[:stored])
        (run,) = thread.runs.values()
        await advance(agent_for(script()), thread, run, Caller())
        assert (run.ending.text, run.ending.gaps) == (expected.text, expected.notices)
        for kind in (ModelTurn, Observation):
            assert sum(isinstance(e, kind) for e in thread.events) == sum(isinstance(e, kind) for e in whole.events)


async def test_an_identical_look_up_in_flight_is_made_once():
    made, all_asking, asking = [], asyncio.Event(), set()

    async def slow(name: str) -> Source:
        """Look slowly."""
        made.append(name)
        await all_asking.wait()
        await others_to_run()
        return await look(name)

    def part(asked):
        asking.add(asked.who)
        if len(asking) == 3:
            all_asking.set()
        return "The Alpha tower is 101 metres tall [1]." if asked.results else [("slow", {"name": "Alpha"})]

    result = await agent_for(Script(independent(3), specialist=part), [slow]).research(REQUEST)
    assert (made, result.notices) == (["Alpha"], ())


async def test_a_review_that_only_repeats_finished_work_orders_none():
    script = Script(independent(2), reviewer=independent(2))
    await agent_for(script).research("Towers")
    assert (script.calls["Alpha"], script.calls["Beta"]) == (2, 2)
