"""Plans as models write them."""

import json
from graphlib import TopologicalSorter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.research.team import plan, task
from threadcite.log.events import SubTask
from threadcite.research.plan import read_plan

CLEAN = plan(task("1", "Alpha"), task("2", "Beta", "1"))


def read(text, most=8, earlier=()):
    tasks, mends = read_plan(text, most, ["look"], earlier)
    return {one.id: list(one.depends_on) for one in tasks}, [(mend.kind, mend.task, mend.other) for mend in mends]


@pytest.mark.parametrize(
    "written",
    [
        CLEAN,
        f"```json\n{CLEAN}\n```",
        f"Sure! Here's the plan [1], as {{requested}}:\n\n```\n{CLEAN}\n```\n\nIt's in 2 parts {{see above}}.",
        CLEAN.replace("]}", "],}").replace("}]", "},]"),
        CLEAN.replace('"', "'"),
        CLEAN.replace('"1"', "1").replace('"2"', "2"),
        CLEAN.replace('["1"]', '"1"').replace("[]", "null"),
        CLEAN.replace("subTasks", "sub_tasks").replace("dependsOn", "depends_on"),
        CLEAN.replace("{", "{ // a part\n"),
        CLEAN[:-2],
        json.dumps(json.loads(CLEAN)["subTasks"]),
        json.dumps({"researchPlan": json.loads(CLEAN)}),
        f"First I thought of {plan(task('9', 'Zeta'))}, but this is better: {CLEAN}",
    ],
)
def test_a_plan_is_read_however_it_is_wrapped(written):
    assert read(written) == ({"1": [], "2": ["1"]}, [])


def test_every_field_is_read():
    fields = {"agentRole": "r", "agentObjective": "o", "agentTaskPrompt": "p", "enableGoogleSearch": "false"}
    (read,), _ = read_plan(plan(task(0, "Alpha", tools=["look"], **fields)), 8, ["look"])
    expected = {"role": "r", "objective": "o", "prompt": "p", "web": False, "tools": ("look",)}
    assert read == SubTask(id="0", description="Height of Alpha", **expected)


@pytest.mark.parametrize(
    ("tasks", "graph", "mends"),
    [
        (
            [task("1", "A", "3"), task("2", "B", "1"), task("3", "C", "2")],
            {"1": [], "2": ["1"], "3": ["2"]},
            [("cycle", "1", "3")],
        ),
        ([task("1", "A", "2"), task("2", "B")], {"1": ["2"], "2": []}, []),
        ([task("1", "A", "1", "7")], {"1": []}, [("self", "1", ""), ("unknown", "1", "7")]),
        (
            [task("1", "A"), task("1", "B"), task("2", "C", "1")],
            {"1": [], "3": [], "2": ["1"]},
            [("duplicate", "3", "1")],
        ),
        ([{"taskDescription": "A"}, {"id": "5"}], {"1": []}, [("empty", "5", ""), ("no_id", "1", "")]),
        ([task("1", "A", tools=["look", "teleport"])], {"1": []}, [("tool", "1", "teleport")]),
        (
            [task("1", "A", "4"), task("2", "B"), task("3", "C"), task("4", "D")],
            {"1": [], "2": [], "3": []},
            [("too_many", "4", "Height of D"), ("unknown", "1", "4")],
        ),
    ],
)
def test_faults_are_mended_and_named(tasks, graph, mends):
    assert read(plan(*tasks), most=3) == (graph, mends)


def test_a_second_round_may_build_on_the_first():
    earlier = [SubTask(id="1", description="A")]
    assert read(plan(task("2", "C", "1")), earlier=earlier)[0] == {"2": ["1"]}
    assert read(plan(task("1", "B"), task("2", "C", "1")), earlier=earlier)[0] == {"3": [], "2": ["1", "3"]}


def test_sub_tasks_may_be_plain_strings():
    assert read('{"subTasks": ["Alpha", "Beta"]}')[0] == {"1": [], "2": []}


@pytest.mark.parametrize("written", ["", "I cannot plan this.", "{}", '{"subTasks": 3}', "[1, 2]", '{"a":' * 5000])
def test_what_is_no_plan_gives_no_task(written):
    assert read(written)[0] == {}


ids = st.one_of(st.integers(0, 6), st.sampled_from(["1", "2", "", "a", None]))


@given(st.lists(st.tuples(ids, st.lists(ids, max_size=4)), min_size=1, max_size=12))
def test_any_plan_can_be_run_once_mended(entries):
    tasks, _ = read_plan(plan(*(task(id, "X", *needs) for id, needs in entries)), 8, ())
    graph = {one.id: one.depends_on for one in tasks}
    assert len(graph) == len(tasks) == min(len(entries), 8)
    assert set(TopologicalSorter(graph).static_order()) == set(graph)


@given(st.text(alphabet='{}[]":, \n1idsubTask', max_size=60))
def test_no_text_breaks_the_reader(text):
    tasks, _ = read_plan('{"subTasks": [' + text, 8, ())
    assert all(one.id and one.description for one in tasks)
