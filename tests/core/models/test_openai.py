import asyncio
import json
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest
from aiohttp import web
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.core.models.prompts import calls, error_of, hang, nobody_listening, prompt, step
from tests.core.models.providers import entry
from tests.standins.openai import OpenAIServer, chunk, events, failure
from threadcite.common.http import retry_after
from threadcite.log.events import Call, Completion, Usage
from threadcite.models.base import Said
from threadcite.models.errors import error_for_response
from threadcite.models.providers.openai.model import OpenAICompatible
from threadcite.models.providers.openai.reply import ChatReply, Chunk

KEY = "an-openai-test-key"
LOOK_UP = [("wikipedia", {"query": "台北101"}), ("clock", {})]


@pytest.fixture
def openai(start):
    async def connect(script, key=KEY, model_id="gpt", **options):
        server = await start(OpenAIServer(script, api_key=KEY))
        return await start(OpenAICompatible(entry(f"openai:{model_id}", server.url, key, **options))), server

    return connect


async def letters(text):
    for letter in text:
        yield letter


def fragment(name=None, arguments=None, **head):
    return chunk(tool_calls=[{**head, "function": {"name": name, "arguments": arguments}}])


async def test_a_draft_arrives_before_the_reply_ends(openai):
    drafted = asyncio.Event()

    async def pieces():
        yield "508"
        await drafted.wait()
        yield " m"

    model, server = await openai([pieces()])
    reply = await model.generate(prompt(), lambda text: drafted.set())
    assert (reply.text, reply.truncated) == ("508 m", False)
    assert reply.usage == Usage(model_calls=1, input_tokens=100, output_tokens=10)
    assert not {"temperature", "reasoning_effort"} & server.requests[0].keys()


async def test_settings_and_the_order_to_answer_reach_the_server(openai):
    model, server = await openai(["ok"], temperature=0, thinking_level="LOW")
    await model.generate(prompt(must_answer=True))
    assert server.requests[0].items() >= {"temperature": 0, "reasoning_effort": "low", "tool_choice": "none"}.items()


async def test_calls_go_back_with_their_results(openai):
    model, server = await openai([LOOK_UP, "508 m"])
    turn = await model.generate(prompt())
    assert calls(turn) == LOOK_UP
    await model.generate(prompt(step(turn, "down", error=True)))
    assert server.requests[1]["messages"][-1] == {"role": "tool", "tool_call_id": "call_2", "content": "Error: down"}


@pytest.mark.parametrize(("author", "id"), [("gemini:flash", ""), ("gemini:flash", "x" * 99), ("openai:gpt", "same")])
async def test_absent_foreign_and_repeated_ids_are_replaced(openai, author, id):
    model, _ = await openai(["ok"])
    turn = Completion(model=author, calls=(Call(name="clock", id=id),) * 2)
    assert (await model.generate(prompt(step(turn), step(turn)))).text == "ok"


async def test_sources_are_followed_by_a_reminder_to_cite_them(openai):
    model, server = await openai([LOOK_UP, "ok"])
    await model.generate(prompt(step(await model.generate(prompt()), "[3] Tower\n508 m")))
    first, last = (message["content"] for message in server.requests[1]["messages"][-2:])
    assert (first, last.endswith("source's number, like [3].)")) == ("[3] Tower\n508 m", True)


async def test_a_users_adjacent_messages_are_joined(openai):
    model, server = await openai(["ok"])
    await model.generate(prompt(Said("user", "In feet."), tools=()))
    assert server.requests[0]["messages"][1:] == [{"role": "user", "content": "How tall is it?\n\nIn feet."}]


@pytest.mark.parametrize(
    "chunks",
    [
        [fragment("wikipedia", {"query": "台北101"}, index=0, id="a"), fragment("clock", {}, index=0, id="b")],
        [fragment("wikipedia", '{"query": "台北101"}', index=0), fragment("clock", "", index=0)],
        [fragment("wikipedia", '{"query":', id="a"), fragment(None, '"台北101"}'), fragment("clock", None, id="b")],
        [
            fragment("wikipedia", '{"query":', index=0, id="a"),
            fragment("clock", "{}", index=1, id="b"),
            fragment("wikipedia", '"台北101"}', index=0, id="a"),
        ],
        [
            chunk(content='<tool_call>{"name": "wikipedia", "arguments": {"query": "台北101"}}</tool_call>'),
            chunk(content='\n<tool_call>{"name": "clock"}'),
        ],
        [
            chunk(content=c)
            for c in '```json\n[{"name": "wikipedia", "parameters": {"query": "台北101"}}, {"name": "clock"}]'
        ],
    ],
    ids=["all at index 0", "no ids", "no indexes", "interleaved", "leaked in tags", "leaked as JSON"],
)
async def test_calls_are_read_however_they_are_cut(openai, chunks):
    model, _ = await openai([events(*chunks, chunk("stop"))])
    drafts = []
    reply = await model.generate(prompt(), drafts.append)
    assert (calls(reply), reply.text, drafts) == (LOOK_UP, "", [])


CLOCK = '{"name": "clock", "arguments": {}}'


@pytest.mark.parametrize("written", [f"[1]{CLOCK}\n\nIt is 3.", f"<tools>\n{CLOCK}\n</tools>", f"Let me see. {CLOCK}"])
async def test_a_call_written_in_any_wrapping_is_a_call(openai, written):
    model, _ = await openai([letters(written)])
    drafts = []
    assert calls(await model.generate(prompt(), drafts.append)) == [("clock", {})]
    assert not [draft for draft in drafts if "{" in draft]


@pytest.mark.parametrize("written", [f"Send `{CLOCK}` to it.", f"Like this:\n```json\n{CLOCK}\n```"])
async def test_a_call_shown_as_code_is_an_answer(openai, written):
    model, _ = await openai([written])
    assert (await model.generate(prompt())).text == written


async def test_a_stray_closing_tag_is_no_part_of_the_answer(openai):
    model, _ = await openai(["It is noon.\n</tool_call>"])
    assert (await model.generate(prompt())).text == "It is noon."


async def test_json_that_names_no_tool_is_an_answer(openai):
    model, _ = await openai(['{"name": "Taipei 101"}'])
    assert (await model.generate(prompt())).text == '{"name": "Taipei 101"}'


@pytest.mark.parametrize(
    "broken", [fragment("clock", '{"a": '), fragment("clock", "[1]"), fragment("", "{}"), chunk(content="<tool_call>?")]
)
async def test_an_unreadable_call_is_malformed(openai, broken):
    model, _ = await openai([events(broken, chunk("tool_calls"))])
    reply = await model.generate(prompt())
    assert reply.malformed
    assert not reply.calls


@pytest.mark.parametrize(
    "reply",
    [
        events(chunk(reasoning="Hmm."), chunk("stop", content="508")),
        events(chunk(reasoning_content="Hmm."), chunk("stop", content="508")),
        events(chunk(content="Hmm.</think>"), chunk("stop", content="508")),
        letters("<think>\nHmm.\n</think>\n\n508"),
    ],
)
async def test_reasoning_is_never_drafted(openai, reply):
    model, _ = await openai([reply])
    drafts = []
    reply = await model.generate(prompt(), drafts.append)
    assert (reply.thought, reply.text, drafts[-1]) == ("Hmm.", "508", "508")
    assert all("508".startswith(draft) for draft in drafts)


THINKING_ALOUD = "Let me think.\n\nIt may be 9 m.\n\nNo.\n</think>\n\n508 m"


async def drafted(model):
    drafts = []
    await model.generate(prompt(), drafts.append)
    return drafts


@pytest.mark.parametrize("model_id", ["deepseek-ai/DeepSeek-R1", "qwq:32b", "Qwen/Qwen3-4B-Thinking-2507"])
async def test_a_reasoning_model_may_leave_out_the_opening_tag(openai, model_id):
    model, _ = await openai([letters(THINKING_ALOUD)], model_id=model_id)
    assert await drafted(model) == ["5", "50", "508", "508 m"]


async def test_any_model_that_has_left_it_out_is_expected_to_again(openai):
    model, _ = await openai(
        [THINKING_ALOUD, "No thought.", letters(THINKING_ALOUD), events(chunk("length", content="Hm"))]
    )
    await model.generate(prompt())
    assert (await model.generate(prompt())).text == "No thought."
    assert await drafted(model) == ["5", "50", "508", "508 m"]
    cut_short = await model.generate(prompt())
    assert (cut_short.thought, cut_short.text) == ("Hm", "")


async def test_a_reasoning_model_streams_once_it_is_seen_to_keep_its_reasoning_apart(openai):
    apart = events(chunk(reasoning="Hmm."), chunk(content="5"), chunk("stop", content="08"))
    model, _ = await openai([apart, letters("ok")], model_id="qwq")
    assert [await drafted(model), await drafted(model)] == [["5", "508"], ["o", "ok"]]


async def test_an_answer_may_quote_the_closing_tag(openai):
    model, _ = await openai(["It ends with `</think>`."])
    assert (await model.generate(prompt())).text == "It ends with `</think>`."


async def test_a_server_that_does_not_stream(openai):
    written = [{"id": name, "function": {"name": name, "arguments": arguments}} for name, arguments in LOOK_UP]
    model, _ = await openai([web.json_response({"choices": [{"message": {"content": None, "tool_calls": written}}]})])
    reply = await model.generate(prompt())
    assert (calls(reply), reply.truncated) == (LOOK_UP, False)


@pytest.mark.parametrize("finish_reason", ["length", None])
async def test_a_reply_cut_short_is_marked(openai, finish_reason):
    model, _ = await openai([events(chunk(finish_reason, content="It is"))])
    assert (await model.generate(prompt())).truncated


async def test_an_option_that_is_refused_is_not_sent_again(openai):
    refused = "Unsupported parameter: 'parallel_tool_calls'"
    model, server = await openai(lambda body: failure(400, refused) if "parallel_tool_calls" in body else "ok")
    assert [(await model.generate(prompt())).text for _ in range(2)] == ["ok", "ok"]
    assert len(server.requests) == 3


@pytest.mark.parametrize(
    ("reply", "kind", "delay"),
    [
        (failure(429, "Slow down.", headers={"Retry-After": "7"}), "quota", 7),
        (failure(429, "Check your plan.", "insufficient_quota"), "quota", 3600),
        (failure(404, "No such model.", "model_not_found"), "retired", None),
        (failure(400, "This model's maximum context length is 8192 tokens."), "too_long", None),
        (failure(400, "Filtered.", "content_filter"), "blocked", None),
        (failure(400, "This model does not support tools."), "rejected", None),
        (web.json_response({"error": "model 'gpt' not found"}, status=404), "retired", None),
        (web.Response(status=502, text="<html>Bad gateway</html>"), "unavailable", None),
        (web.Response(text="<html>Welcome</html>"), "unavailable", None),
        (web.json_response({"error": {"code": 429, "message": "Limited."}}), "quota", None),
        (events(chunk(content="Well"), {"error": {"message": "Overloaded."}}), "unavailable", None),
        (events(chunk("content_filter")), "blocked", None),
        (events({"choices": "none"}), "unavailable", None),
    ],
)
async def test_failures_are_classified(openai, reply, kind, delay):
    model, _ = await openai([reply])
    error = await error_of(model)
    assert (error.kind, error.retry_after) == (kind, delay)
    assert "<html>" not in error.detail


async def test_a_bad_key_is_named_but_never_shown(openai):
    model, _ = await openai([], "wrong")
    assert (await error_of(model)).kind == "bad_key"
    model, _ = await openai([failure(401, f"{KEY} has expired.")])
    assert KEY not in str(await error_of(model))


async def test_a_silent_or_absent_server_is_unavailable(start):
    async with OpenAIServer(hang) as server:
        model = await start(OpenAICompatible(entry("openai:gpt", server.url, silence_seconds=0.3)))
        assert "sent nothing" in (await error_of(model)).detail
    with nobody_listening() as url:
        assert "Connect" in (await error_of(await start(OpenAICompatible(entry("openai:gpt", url))))).detail


async def test_a_stream_that_stalls_is_unavailable(openai):
    async def pieces():
        yield "It is"
        await hang(None)

    model, _ = await openai([pieces()], silence_seconds=0.3)
    assert "sent nothing" in (await error_of(model)).detail


@pytest.mark.parametrize(
    ("value", "seconds"), [("2.5", 2.5), ("-1", 0), ("Sun, 06 Nov 1994 08:49:37 GMT", 0), ("soon", None), ("inf", None)]
)
def test_retry_after(value, seconds):
    assert retry_after({"Retry-After": value}) == seconds


def test_retry_after_a_date_to_come():
    tomorrow = format_datetime(datetime.now(UTC) + timedelta(days=1), usegmt=True)
    assert retry_after({"retry-after": tomorrow}) == pytest.approx(86400, rel=0.01)


async def test_whatever_is_attached_to_a_turn_or_a_call_goes_back_as_it_came(openai):
    signed = {"google": {"thought_signature": "c2ln"}}
    turn = events(
        chunk(role="assistant", plan="First, ", stage="tools", trace={"id": 7}),
        chunk(plan="the clock.", stage="tools", trace=None, annotations=[]),
        fragment("clock", "{}", index=0, id="a", type="function", extra_content=signed),
        chunk("tool_calls"),
    )
    model, server = await openai([turn, "ok"])
    await model.generate(prompt(step(await model.generate(prompt()))))
    call = {"id": "a", "type": "function", "function": {"name": "clock", "arguments": "{}"}, "extra_content": signed}
    attached = {"plan": "First, the clock.", "stage": "tools", "trace": {"id": 7}}
    assert server.requests[1]["messages"][2] == {"role": "assistant", "content": "", "tool_calls": [call], **attached}


@pytest.mark.parametrize("model_id", ["mistral-large", "llama-versatile"])
async def test_a_field_that_its_own_server_will_not_take_back_is_dropped_from_then_on(openai, model_id):
    turn = events(chunk(trace="x"), fragment("clock", "{}", id="abcdefghi"), chunk("tool_calls"))
    model, server = await openai([turn, "one", "two", "three"], model_id=model_id)
    second = prompt(step(await model.generate(prompt())))
    together = await asyncio.gather(model.generate(second), model.generate(second))
    assert {reply.text for reply in together} == {"one", "two"}
    server.requests.clear()
    assert ((await model.generate(second)).text, len(server.requests)) == ("three", 1)


@given(st.lists(st.text(min_size=1), min_size=1, unique=True), st.lists(st.text(min_size=1), min_size=1))
def test_text_and_reasoning_are_whole_however_they_are_cut(thoughts, words):
    assume("think>" not in "".join(words))
    reply = ChatReply(opens_thinking=False)
    for piece in [
        *(chunk(reasoning_content=t) for t in thoughts),
        *(chunk(content=w) for w in words),
        fragment("clock"),
    ]:
        reply.add(Chunk.model_validate(piece))
    turn = reply.completion("m")
    assert (turn.text, turn.opaque["message"]) == ("".join(words).strip(), {"reasoning_content": "".join(thoughts)})


async def test_a_long_reply_is_not_drafted_for_every_piece(openai):
    model, _ = await openai([letters("x" * 20_000)])
    drafts = await drafted(model)
    assert sum(map(len, drafts)) < 300 * 20_000
    assert len(drafts[-1]) > 19_900


@given(st.lists(st.sampled_from(["error", "message", "list", "json"]), max_size=5))
def test_an_error_is_one_plain_line_however_it_is_wrapped(wrappings):
    body = {"error": {"code": 429, "message": "Slow\ndown.", "details": [{"retryDelay": "26s"}]}}
    for how in wrappings:
        body = [body] if how == "list" else json.dumps(body, indent=1) if how == "json" else {how: body}
    error = error_for_response("m", None, body)
    assert (error.kind, error.detail, error.retry_after) == ("quota", "Slow down.", 26)
