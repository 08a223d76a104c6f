"""`ask`, `chat` and `history`, through the installed command."""

import asyncio
import signal
from importlib.metadata import version

import pytest

from tests.harness import COMMAND, after, clean_env, echo, last_question, observations, prompt_text, run, steps
from tests.standins.gemini import GeminiServer, out_of_quota, signature_of
from tests.standins.openai import failure

ASK = [("parameter_query", {"question": "Which Mercury?", "options": ["planet", "element"]})]
SUM = [("calculate", {"expression": "1+1"})]


@pytest.fixture
def threadcite(env, tmp_path):
    return lambda *arguments, stdin="", **more: run(*arguments, env=env | more, cwd=tmp_path, stdin=stdin)


async def test_json_is_one_object_and_nothing_else(threadcite):
    finished = await threadcite("ask", "ping", "--thread", "demo", "--json")
    assert (finished.code, finished.err) == (0, "")
    assert finished.json == {
        "status": "answered",
        "thread": "terminal:demo",
        "text": "Answer to ping",
        "options": [],
        "sources": [],
        "unverified": [],
        "notices": [],
        "files": [],
        "private": [],
        "usage": {"model_calls": 1, "input_tokens": 100, "output_tokens": 10},
    }


async def test_a_question_is_answered_from_another_process_and_history_shows_it_all(threadcite, model):
    model.script = steps(ASK, SUM, "It is 4,879 km across.")
    asked = (await threadcite("ask", "How big is Mercury?", "--json")).json
    assert (asked["status"], asked["text"], asked["options"]) == ("asked", "Which Mercury?", ["planet", "element"])
    assert (await threadcite("ask", "planet", "--thread", asked["thread"])).out == "It is 4,879 km across.\n"

    listed, rows, shown, dumped = await asyncio.gather(
        threadcite("history", COLUMNS="20"),
        threadcite("history", "--json"),
        threadcite("history", asked["thread"]),
        threadcite("history", asked["thread"], "--json"),
    )
    assert [(row["thread"], row["question"]) for row in rows.json] == [(asked["thread"], "How big is Mercury?")]
    assert asked["thread"] in listed.out
    labels = [line.split(":")[0] for line in shown.out.splitlines()]
    assert labels == ["Question", "Action", "Follow-up", "Reply", "Action", "Observation", "Answer"]
    assert dumped.json["events"][-1]["text"] == "It is 4,879 km across."


async def test_chat_shows_the_trace_and_keeps_its_thread(threadcite, model):
    model.script = [SUM, "Two \x1b]0;owned\x07.", "Yes."]
    finished = await threadcite("chat", stdin="one and one?\n\nsure?\nusage\n", FORCE_COLOR="1", TERM="xterm")
    assert finished.code == 0
    assert "\x1b[33mAction: \x1b[0mcalculate" in finished.out
    assert "Questions: 2." in finished.out
    assert "\x1b]0;" not in finished.out
    assert "one and one?" in prompt_text(model.requests[-1])


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT])
async def test_an_interrupted_ask_does_not_break_its_thread(threadcite, model, env, tmp_path, how):
    waiting = asyncio.Event()

    async def hang(request):
        waiting.set()
        return await after(asyncio.Event(), "")(request)

    model.script = steps(SUM, hang)
    process = await asyncio.create_subprocess_exec(
        COMMAND, "ask", "first", "--thread", "t", env=clean_env(env), cwd=tmp_path
    )
    await waiting.wait()
    process.send_signal(how)
    assert await process.wait() == (130 if how == signal.SIGINT else -how)
    model.script = echo
    finished = await threadcite("ask", "hi", "--thread", "t", "--json")
    assert finished.json["text"] == "Answer to hi"
    assert ("Answer to first" in finished.err) == (how == signal.SIGKILL)
    assert "first" in prompt_text(model.requests[-1])


async def test_two_asks_on_one_thread_take_turns(threadcite, model):
    results = await asyncio.gather(*(threadcite("ask", text, "--thread", "t", "--json") for text in "ab"))
    assert [result.json["text"] for result in results] == ["Answer to a", "Answer to b"]
    assert [len(request["messages"]) for request in model.requests] == [2, 4]


async def test_a_bad_key_is_one_sentence_and_exit_code_1(threadcite, model):
    model.script = [failure(401, "Incorrect API key provided.", "invalid_api_key")]
    finished = await threadcite("ask", "ping")
    assert (finished.code, finished.out, finished.err.count("\n")) == (1, "", 1)
    assert "key for openai:scripted was refused" in finished.err


async def test_standard_input_is_the_question_or_a_file_but_only_when_asked_for(threadcite, model):
    await threadcite("ask", stdin="\ufeff台北 101?\r\nHow tall?\r\n")
    await threadcite("ask", "The code?", "--file", "-", stdin="The door code is 4711.")
    await threadcite("ask", "ping", stdin="the next line of a shell's loop")
    question, with_file, alone = map(last_question, model.requests)
    assert (question, alone) == ("台北 101?\nHow tall?", "ping")
    assert with_file.startswith("The code?\n[Attached: stdin") and "4711" in with_file


async def test_y_approves_and_what_a_tool_prints_stays_out_of_the_json(threadcite, model, env, tmp_path):
    (tmp_path / "door.py").write_text(
        'from threadcite import tool\n@tool(side_effects=True)\nasync def unlock() -> str:\n "Do it."\n print("click")'
    )
    env["THREADCITE_TOOL_FILES"] = "door.py"
    model.script = steps([("unlock", {})], "It is open.")
    assert "  1. Approve\n  2. Decline\n" in (await threadcite("ask", "Open up", "--thread", "t")).out
    finished = await threadcite("ask", "Y", "--thread", "t", "--json")
    assert (finished.json["text"], finished.err) == ("It is open.", "click\n")


async def test_a_thread_that_new_has_ended_can_be_read_but_not_gone_on_with(threadcite):
    await threadcite("chat", "--thread", "t", stdin="first\nnew\nsecond\n")
    names = {row["question"]: row["thread"] for row in (await threadcite("history", "--json")).json}
    assert names["second"] == "terminal:t"
    shown, refused = await asyncio.gather(
        threadcite("history", names["first"], "--json"), threadcite("ask", "hi", "--thread", names["first"])
    )
    assert shown.json["thread"] == names["first"]
    assert (refused.code, "cannot go on here" in refused.err) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "settings", "named"),
    [
        (["ask"], {}, "empty"),
        (["ask", "--file", "-"], {}, "not both"),
        (["ask", "what", "is", "it"], {}, "in quotes"),
        (["ask", "hi"], {"THREADCITE_MAX_STEPS": "many"}, "THREADCITE_MAX_STEPS"),
        (["ask", "hi"], {"THREADCITE_MODEL": "gpt"}, "THREADCITE_MODEL"),
        (["ask", "hi"], {"THREADCITE_TOOLS": "calculator"}, "THREADCITE_TOOLS"),
        (["ask", "hi"], {"THREADCITE_DATABASE": "."}, "store"),
        (["history", "absent"], {}, "no thread"),
        (["serve"], {}, "TELEGRAM_BOT_TOKEN"),
    ],
)
async def test_wrong_usage_or_settings_exit_with_2(threadcite, arguments, settings, named):
    finished = await threadcite(*arguments, **settings)
    assert (finished.code, finished.out) == (2, "")
    assert named in finished.err
    assert "Traceback" not in finished.err


async def test_the_version(threadcite):
    assert (await threadcite("--version")).out == f"threadcite {version('threadcite')}\n"


async def test_only_the_named_tools_are_offered(threadcite, model):
    await threadcite("ask", "ping", THREADCITE_TOOLS="calculate, wikipedia")
    assert {tool["function"]["name"] for tool in model.requests[0]["tools"]} == {"calculate", "wikipedia"}


async def test_wikipedia_out_of_reach_is_an_observation(threadcite, model):
    model.script = steps([("wikipedia", {"query": "Tivoli"})], "I could not check.")
    assert (await threadcite("ask", "When did Tivoli open?")).code == 0
    assert observations(model.requests[-1])[0].count("Error:") == 1


async def test_gemini_signatures_survive_the_store(threadcite):
    """The stand-in refuses a replayed call whose signature is missing or changed."""
    async with GeminiServer([ASK + SUM, "Done."]) as gemini:
        settings = {"THREADCITE_MODEL": "", "GEMINI_API_KEY": "key", "GOOGLE_GEMINI_BASE_URL": gemini.url}
        await threadcite("ask", "How big is Mercury?", "--thread", "t", **settings)
        assert (await threadcite("ask", "planet", "--thread", "t", **settings)).out == "Done.\n"
        assert signature_of(gemini.requests[1]["contents"][1]["parts"][0]) == next(iter(gemini.signatures))


async def test_a_spent_model_is_remembered_across_processes_and_announced_once(threadcite):
    def script(request):
        spent = out_of_quota("GenerateRequestsPerDayPerProjectPerModel-FreeTier", "40000s")
        return "From the fallback." if "lite" in request["model"] else spent

    async with GeminiServer(script) as gemini:
        settings = {"THREADCITE_MODEL": "", "GEMINI_API_KEY": "key", "GOOGLE_GEMINI_BASE_URL": gemini.url}
        results = [(await threadcite("ask", "ping", "--json", **settings)).json for _ in range(2)]
    assert [(result["text"], len(result["notices"])) for result in results] == [
        ("From the fallback.", 1),
        ("From the fallback.", 0),
    ]
    assert ["lite" in request["model"] for request in gemini.requests] == [False, True, True]
