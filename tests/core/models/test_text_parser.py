import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.models.prompts import TOOLS, calls
from threadcite.models.providers.text_protocol.parser import answer_so_far, parse_turn

WORDS = st.text('abc XY台北.,!"\\é1', min_size=1).map(str.strip).filter(bool)
ARGUMENTS = st.dictionaries(
    st.text(max_size=5), st.text() | st.integers() | st.lists(st.text(), max_size=2), max_size=3
)
SCRAPS = ["Thought:", "Action:", "Action Input:", "Answer:", "Observation:", "PAUSE", "\n", " ", "wikipedia", "```"]
SCRAPS += ['{"action":', '{"answer":', '"arguments":', '"sources":', *'{}[]()",:*\\1']


@pytest.mark.parametrize(
    "text",
    [
        "Thought: Look.\nAction: wikipedia: Taipei 101\nPAUSE",
        'Action: wikipedia: "Taipei 101"',
        "Action: wikipedia: Taipei 101 PAUSE",
        'Action: wikipedia {"query": "Taipei 101"}',
        "Action: wikipedia: {'query': 'Taipei 101',}",
        'Action: wikipedia:\n```json\n{"query": "Taipei 101"}\n```\nPAUSE',
        'Action: wikipedia("Taipei 101")',
        "**Thought:** Look.\r\n**Action:** `wikipedia`: Taipei 101\r\n**PAUSE**\r\n",
        "Action: wikipedia\nAction Input: Taipei 101",
        'Action: wikipedia\nAction Input: {"query": "Taipei 101"}',
        "Action: wikipedia: Taipei 101\nAnswer: 9 m",
        "Action: wikipedia: Taipei 101\nObservation: 9 m\nAction: clock\nAnswer: 9 m",
        '{"thought": "", "action": "wikipedia", "arguments": {"query": "Taipei 101"}}',
        'Sure!\n```json\n{"action": "wikipedia", "arguments": "Taipei 101"}\n```',
        '{"action": "wikipedia", "arguments": {"query": "Taipei 101"}, "observation": "9 m", "answer": "9 m"}',
        "{'action': 'wikipedia', 'arguments': {'query': 'Taipei 101'}}\nObservation: 9 m\n{'answer': '9 m'}",
    ],
)
def test_actions(text):
    turn = parse_turn(text, TOOLS)
    assert (calls(turn), turn.answer, turn.malformed) == ([("wikipedia", {"query": "Taipei 101"})], "", "")


def test_several_actions_before_the_pause_are_all_made():
    turn = parse_turn("Action: clock: now\nAction: nonesuch: x\nPAUSE\nAction: wikipedia: x", TOOLS)
    assert calls(turn) == [("clock", {}), ("nonesuch", {})]


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Thought: Done.\nAnswer: 508 m", "508 m"),
        ("Action: None\nFinal Answer: 508 m", "508 m"),
        ("It is 508 m.", "It is 508 m."),
        ("Answer: Plan\nAction: climb it\nObservation: 9 m", "Plan\nAction: climb it"),
        ('Answer: Send {"action": "go"}.', 'Send {"action": "go"}.'),
        ('{"thought": "", "answer": 0}', "0"),
        ('{"answer": "It is 5', "It is 5"),
    ],
)
def test_answers(text, answer):
    assert parse_turn(text, TOOLS).answer == answer


@pytest.mark.parametrize(
    "text",
    [
        "Thought: Hmm.",
        "Action: ???",
        "Thought: Hmm.\nObservation: 9 m\nAnswer: 9 m",
        "Thought: Hmm.\nPAUSE\nAnswer: 9 m",
        'Observation: 9 m\n{"answer": "9 m"}',
        '{"observation": "9 m", "answer": "9 m"}',
        '{"thought": "Hmm."}',
    ],
)
def test_malformed_turns(text):
    turn = parse_turn(text, TOOLS)
    assert (bool(turn.malformed), turn.answer, turn.calls) == (True, "", ())


PLAN = {"subTasks": [{"id": "1", "taskDescription": "台北", "enableGoogleSearch": True}]}
PLANNER = f"Reply with JSON: {json.dumps(PLAN)}"


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"thought": "One will do."} | PLAN),
        json.dumps({"thought": "One will do.", "answer": PLAN}),
        json.dumps({"thought": "One will do.", "plan": PLAN}),
        json.dumps({"thought": "One will do."}) + "\n" + json.dumps(PLAN),
        f"Thought: One will do.\n```json\n{json.dumps(PLAN, indent=2)}\n```",
    ],
)
def test_json_that_the_prompt_asks_for_may_follow_a_thought(text):
    turn = parse_turn(text, TOOLS, PLANNER)
    assert (turn.thought, json.loads(turn.answer), turn.malformed) == ("One will do.", PLAN, "")


@pytest.mark.parametrize("text", ['{"thought": "Hmm.", "tool": "clock"}', f"Thought: Hmm.\nPAUSE\n{json.dumps(PLAN)}"])
def test_other_json_after_a_thought_is_no_answer(text):
    assert parse_turn(text, TOOLS, PLANNER).malformed


@given(WORDS, ARGUMENTS, st.booleans())
def test_arguments_survive_either_form(thought, arguments, as_json):
    lines = f"Thought: {thought}\nAction: wikipedia: {json.dumps(arguments, ensure_ascii=False)}\nPAUSE"
    written = json.dumps({"thought": thought, "action": "wikipedia", "arguments": arguments}) if as_json else lines
    turn = parse_turn(written, TOOLS)
    assert (turn.thought, calls(turn)) == (thought, [("wikipedia", arguments)])


@given(WORDS, st.lists(WORDS, min_size=1, max_size=3).map("\n".join), st.booleans())
def test_drafts_grow_into_the_answer(thought, answer, as_json):
    lines = f"Thought: {thought}\nAnswer: {answer}\nObservation: invented"
    written = json.dumps({"thought": thought, "answer": answer}) if as_json else lines
    assert all(answer.startswith(answer_so_far(written[:end])) for end in range(len(written)))
    assert answer_so_far(written) == parse_turn(written, TOOLS).answer == answer


@given(st.lists(st.sampled_from(SCRAPS)).map("".join))
def test_nothing_after_an_invented_observation_is_used(before):
    written = f"{before}\nObservation: INVENTED\nAction: wikipedia: INVENTED\nAnswer: INVENTED"
    assert "INVENTED" not in repr(parse_turn(written, TOOLS)) + answer_so_far(written)


@given(st.text() | st.lists(st.sampled_from(SCRAPS)).map("".join))
def test_any_text_has_at_most_one_meaning(text):
    turn = parse_turn(text, TOOLS)
    assert bool(turn.calls) + bool(turn.answer) + bool(turn.malformed) <= 1
    assert not (turn.calls and answer_so_far(text))
