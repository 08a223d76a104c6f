import json
from dataclasses import replace

import pytest

from tests.core.models.prompts import TOOLS, calls, error_of, prompt, step
from tests.core.models.providers import entry
from tests.standins.openai import OpenAIServer, chunk, events, failure
from threadcite.models.providers.openai.model import OpenAICompatible
from threadcite.models.providers.text_protocol.model import TextProtocol


@pytest.fixture
def text_model(start):
    async def connect(script):
        server = await start(OpenAIServer(script))
        return await start(TextProtocol(OpenAICompatible(entry("openai:small", server.url)))), server

    return connect


def schema(request):
    return request["response_format"]["json_schema"]["schema"]


async def test_a_constrained_run_cites_only_what_it_read(text_model):
    action = {"thought": "Look.", "action": "wikipedia", "arguments": {"query": "Taipei 101"}}
    answer = {"thought": "Found.", "answer": "It is 508 m tall.", "sources": [2, 2, 9]}
    model, server = await text_model([json.dumps(action), json.dumps(answer)])
    drafts = []
    turn = await model.generate(prompt(), drafts.append)
    assert (calls(turn), turn.thought, turn.text, drafts) == ([("wikipedia", {"query": "Taipei 101"})], "Look.", "", [])

    reply = await model.generate(prompt(step(turn), source_numbers=[1, 2]), drafts.append)
    assert reply.text == "It is 508 m tall [2]."
    assert drafts[-1] == "It is 508 m tall."
    first, second = server.requests
    assert "tools" not in second
    assert second["messages"][:2] == first["messages"]
    assert json.loads(second["messages"][2]["content"]) == action
    assert second["messages"][3] == {"role": "user", "content": "Observation: 508 m"}
    assert schema(second)["anyOf"][-1]["properties"]["sources"]["items"] == {"enum": [1, 2]}


async def test_the_schema_allows_no_action_when_the_model_must_answer(text_model):
    model, server = await text_model(['{"answer": "Unknown."}'])
    await model.generate(prompt(must_answer=True))
    assert "action" not in json.dumps(schema(server.requests[0]))
    assert server.requests[0]["messages"][-1]["content"].endswith("Question: How tall is it?")


async def test_examples_use_only_the_tools_on_offer(text_model):
    model, server = await text_model(["ok", "ok"])
    await model.generate(prompt())
    await model.generate(prompt(tools=TOOLS[1:]))
    both, clock_only = (json.dumps(request["messages"]) for request in server.requests)
    assert "Sydney" in both
    assert "calculate" not in both
    assert "wikipedia" not in clock_only


async def test_a_refused_schema_is_remembered(text_model):
    refusal = "response_format is not supported"
    model, server = await text_model(
        lambda body: failure(400, refusal) if "response_format" in body else "Action: clock"
    )
    turn = await model.generate(prompt())
    await model.generate(prompt(step(turn)))
    assert ["stop" in request for request in server.requests] == [False, True, True]
    assert server.requests[-1]["messages"][2]["content"] == "Action: clock: {}\nPAUSE"


async def test_a_refusal_for_another_reason_keeps_the_schema(text_model):
    model, server = await text_model([failure(400, "No."), failure(400, "No."), "ok"])
    assert (await error_of(model)).kind == "rejected"
    await model.generate(prompt())
    assert "response_format" in server.requests[-1]


async def test_a_server_that_ignores_the_schema_and_lets_the_model_run_on(text_model):
    model, _ = await text_model(["Thought: Look.\nAction: wikipedia: Taipei\nPAUSE\nObservation: 9 m\nAnswer: 9 m"])
    drafts = []
    reply = await model.generate(prompt(), drafts.append)
    assert (calls(reply), reply.text, drafts) == ([("wikipedia", {"query": "Taipei"})], "", [])


async def test_an_action_that_was_cut_off_is_not_made(text_model):
    model, _ = await text_model([events(chunk("length", content='{"action": "wikipedia", "arguments": {"query": "Ta'))])
    reply = await model.generate(prompt())
    assert (bool(reply.malformed), reply.calls) == (True, ())


async def test_a_plan_beside_a_thought_is_the_answer(text_model):
    model, _ = await text_model(['{"thought": "Simple.", "subTasks": [], "drop": true}'])
    reply = await model.generate(replace(prompt(), system='Reply with {"subTasks": [...]}.'))
    assert (reply.thought, reply.text, reply.usable) == ("Simple.", '{"subTasks": [], "drop": true}', True)


async def test_a_prompt_with_no_tools_is_plain_chat(text_model):
    model, server = await text_model(["Observation: they spoke of towers."])
    assert (await model.generate(prompt(tools=()))).text == "Observation: they spoke of towers."
    assert server.requests[0]["messages"][0]["content"] == "Be brief."
