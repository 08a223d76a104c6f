import base64

import pytest
from aiohttp import web

from tests.core.models.prompts import calls, error_of, nobody_listening, prompt, step
from tests.standins.ollama import OllamaServer, failure
from tests.standins.openai import OpenAIServer
from threadcite import Agent, Attachment, ModelOptions, Source, load_model
from threadcite.models import Said
from threadcite.models.providers.ollama import ollama_url

LONG = "Please read all of this. " * 1440  # 9,000 tokens.


@pytest.fixture
def ollama(start):
    async def connect(spec, script, options=None, **server_options):
        server = await start(OllamaServer(script, **server_options))
        model = load_model(spec, ModelOptions(ollama_host=server.origin, openai_base_url=server.url, **options or {}))
        return await start(model), server

    return connect


async def test_a_prompt_past_the_servers_default_context_arrives_whole(ollama):
    model, server = await ollama("ollama:small", ["Read."])
    assert (await Agent(model).ask(LONG)).text == "Read."
    assert (server.cut, server.requests[0]["options"]["num_ctx"]) == ([], 16_384)


@pytest.mark.parametrize("spec", ["openai:small", "openai-text:small"])
@pytest.mark.parametrize("obeys", [True, False], ids=["0.24", "older"])
async def test_through_openai_it_is_refused_and_never_answered_from_a_part(ollama, spec, obeys):
    model, server = await ollama(spec, lambda request: "Read.", obeys=obeys)
    result = await Agent(model).ask(LONG)
    assert (result.status, "too long" in result.text, server.paths) == ("failed", True, [])


async def test_long_results_are_sized_to_the_context_that_the_server_has(ollama):
    async def read() -> Source:
        """Read the book."""
        return Source(title="Book", text=LONG)

    model, server = await ollama("openai:small", [[("read", {})], "Read."])
    assert (await Agent(model, [read]).ask("What does it say?")).text == "Read."
    assert (server.cut, len(server.requests)) == ([], 2)


@pytest.mark.parametrize(
    ("spec", "options", "server_options", "tokens"),
    [
        ("ollama:small", {"context_tokens": 30_000}, {}, 30_000),
        ("ollama:small", {"context_tokens": 30_000}, {"longest": 8192}, 8192),
        ("ollama:small", {}, {"parameters": 'stop   "<end>"\nnum_ctx      6000'}, 6000),
        ("openai:small", {}, {"context": 32_768}, 32_768),
        ("openai:small", {"context_tokens": 8192}, {}, 8192),
    ],
)
async def test_the_context_that_is_asked_for(ollama, spec, options, server_options, tokens):
    model, server = await ollama(spec, ["ok"], options, **server_options)
    await model.generate(prompt())
    assert server.requests[0]["options"]["num_ctx"] == tokens
    assert tokens < model.limits.prompt_chars < 2.5 * tokens


@pytest.mark.parametrize(("parameters", "sent"), [("", 1), ("repeat_penalty  1.05", None)])
async def test_the_penalty_on_repeats_is_off_unless_the_modelfile_chose_one(ollama, parameters, sent):
    model, server = await ollama("ollama:small", ["ok"], parameters=parameters)
    await model.generate(prompt())
    assert server.requests[0]["options"].get("repeat_penalty") == sent


async def test_thinking_is_kept_apart_and_sent_back(ollama):
    script = [[("clock", {})], "Noon."]
    model, server = await ollama("ollama:small", script, {"thinking_level": "low"}, capabilities=["tools", "thinking"])
    reply = await model.generate(prompt(step(await model.generate(prompt()), "noon")))
    assert (reply.text, reply.thought, server.requests[1]["think"]) == ("Noon.", "Hmm.", "low")
    *_, turn, result = server.requests[1]["messages"]
    assert (turn["thinking"], result["tool_name"]) == ("Hmm.", "clock")


async def test_a_model_without_tools_or_thinking_uses_the_text_protocol(ollama):
    model, server = await ollama("ollama:small", ["Action: clock"], {"thinking_level": "low"}, capabilities=[])
    assert calls(await model.generate(prompt())) == [("clock", {})]
    assert server.requests[0]["format"]


@pytest.mark.parametrize("sees", [True, False])
async def test_a_photo_goes_only_to_a_model_that_sees(ollama, sees):
    model, server = await ollama("ollama:small", ["ok"], capabilities=["tools", *["vision"] * sees])
    await model.generate(prompt(Said("user", "And this?", media=[Attachment("a.png", "image/png", b"png")])))
    message = server.requests[0]["messages"][-1]
    assert message.get("images") == ([base64.b64encode(b"png").decode()] if sees else None)
    assert ("left out" in message["content"]) is not sees


async def test_a_call_that_ollama_cannot_parse_is_the_models_to_mend(ollama):
    model, _ = await ollama("ollama:small", [failure(500, "error parsing tool call: raw='{', err=unexpected end")])
    assert "parsing tool call" in (await model.generate(prompt())).malformed


async def test_a_model_that_was_never_pulled_does_not_exist(ollama):
    assert (await error_of((await ollama("ollama:large", []))[0])).kind == "retired"


async def test_a_server_that_is_down_at_the_start_is_left_for_the_run_to_wait_for(start):
    with nobody_listening() as url:
        model = await start(load_model("ollama:small", ModelOptions(ollama_host=url)))
        await model.prepare()
        assert (await error_of(model.models[0])).kind == "unavailable"


async def test_another_server_is_asked_only_once_whether_it_is_ollama(start):
    class Counting(OpenAIServer):
        asked = 0

        def routes(self):
            return [*super().routes(), web.get("/api/version", self._version)]

        async def _version(self, request):
            self.asked += 1
            return web.Response(text="<html>Welcome</html>")

    server = await start(Counting(["one", "two"]))
    model = await start(load_model("openai:a", ModelOptions(openai_base_url=server.url)))
    assert ([(await model.generate(prompt())).text for _ in range(2)], server.asked) == (["one", "two"], 1)


@pytest.mark.parametrize(
    ("host", "url"),
    [
        ("0.0.0.0", "http://127.0.0.1:11434"),
        (":8000", "http://127.0.0.1:8000"),
        ("[::]:11434", "http://[::1]:11434"),
        ("gpu-box", "http://gpu-box:11434"),
        ("http://localhost:11434/v1/", "http://localhost:11434"),
        ("https://example.com/ollama/api", "https://example.com/ollama"),
    ],
)
def test_ollama_host_as_people_write_it(host, url):
    assert ollama_url(host) == url
