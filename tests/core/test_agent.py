"""The loop, through the public API."""

import asyncio
import itertools
from datetime import datetime

import pytest

from threadcite import Agent, Caller, ModelError, Person, Source, Thread, ToolError, caller
from threadcite.log.events import Completion
from threadcite.models.base import Limits, Said, Step
from threadcite.testing import ScriptedModel, call
from threadcite_tools.parameter_query import parameter_query


async def look(topic: str, seconds: float = 0) -> Source:
    """Look something up."""
    await asyncio.sleep(seconds)
    return Source(title=topic.title(), url=f"https://example.com/{topic}", text=f"All about {topic}.")


async def nothing(query: str) -> list[Source]:
    """Search in vain."""
    return []


async def hang(prompt=None):
    await asyncio.Event().wait()


def size(prompt):
    return sum(len(m.text) if isinstance(m, Said) else sum(len(r.text) for r in m.results) for m in prompt.messages)


async def test_a_direct_answer_takes_one_call_that_knows_the_date():
    model = ScriptedModel(["Hello."])
    result = await Agent(model, [look]).ask("hi")
    assert (result.status, result.text, result.sources, result.usage.model_calls) == ("answered", "Hello.", (), 1)
    assert f"{datetime.now().astimezone():%Y-%m-%d}" in model.prompts[0].system


async def test_sources_are_numbered_in_call_order_and_renumbered_for_the_reader():
    calls = [call("look", topic="slow", seconds=0.02), call("look", topic="unused"), call("look", topic="quick")]
    model = ScriptedModel([calls, "Quick [3], slow [1][3], invented [7]."])
    result = await Agent(model, [look]).ask("compare")
    assert [text.split("\n")[0] for text in model.observations] == ["[1] Slow", "[2] Unused", "[3] Quick"]
    assert result.text == "Quick [1], slow [2][1], invented."
    assert result.markdown.endswith(
        "\\[1\\] [Quick](<https://example.com/quick#:~:text=All%20about%20quick>)\n"
        "\\[2\\] [Slow](<https://example.com/slow#:~:text=All%20about%20slow>)"
    )


async def test_the_calls_of_one_step_run_at_once():
    barrier = asyncio.Barrier(3)

    async def meet(n: int) -> str:
        """Wait for the others."""
        await barrier.wait()
        return "met"

    model = ScriptedModel([[call("meet", n=n) for n in range(3)], "Done."])
    await Agent(model, [meet]).ask("go")
    assert model.observations == ["met"] * 3


async def test_a_tool_can_ask_who_is_asking_and_where():
    async def whoami() -> dict[str, str]:
        """Say who asks."""
        return {"name": caller().person.name, "chat": caller().chat, "language": caller().language}

    model = ScriptedModel([call("whoami"), "Ok."])
    await Agent(model, [whoami]).ask("Quem sou eu?", caller=Caller(Person(id="x:1", name="Ana"), chat="team"))
    assert model.observations == ['{"name":"Ana","chat":"team","language":"pt"}']


async def test_every_kind_of_tool_failure_becomes_an_observation():
    async def refuse() -> str:
        """Refuse."""
        raise ToolError("Try a shorter name.")

    async def crash() -> str:
        """Crash."""
        raise KeyError("xoxb-" + "1" * 20)

    calls = [
        call("refuse"),
        call("crash"),
        call("look", topic="a", seconds=60),
        call("look", subject="a"),
        call("nope"),
    ]
    model = ScriptedModel([calls, "Sorry."])
    result = await Agent(model, [refuse, crash, look], tool_timeout=0.05).ask("go")
    assert result.status == "answered"
    assert model.observations == [
        "Try a shorter name.",
        "crash failed: KeyError: '[redacted]'",
        "look timed out.",
        "Bad arguments (topic: Field required; subject: Extra inputs are not permitted). Call look(topic, seconds).",
        "There is no tool nope. The tools are: refuse, crash, look.",
    ]


def test_a_function_that_cannot_be_a_tool_says_why():
    def blocking(x: int):
        """Doc."""

    async def undocumented(x: int): ...

    async def untyped(x):
        """Doc."""

    for function, reason in [(blocking, "async"), (undocumented, "docstring"), (untyped, "type")]:
        with pytest.raises(TypeError, match=reason):
            Agent(ScriptedModel([]), [function])
    with pytest.raises(ValueError, match="Two tools"):
        Agent(ScriptedModel([]), [look, look])


async def test_at_the_step_limit_it_gives_its_best_answer_as_partial():
    model = ScriptedModel([call("look", topic="a"), call("look", topic="b"), "So far [2]."])
    result = await Agent(model, [look], max_steps=2).ask("go")
    assert (result.status, result.text, result.sources[0].title) == ("partial", "So far [1].", "B")
    assert [prompt.must_answer for prompt in model.prompts] == [False, False, True]
    assert "limit on steps" in result.markdown


async def test_the_third_identical_call_is_not_made_and_ends_the_run():
    made = []

    async def search(query: str) -> str:
        """Search."""
        made.append(query)
        return "No results."

    model = ScriptedModel(itertools.repeat(call("search", query="x")))
    result = await Agent(model, [search]).ask("go")
    assert (result.status, result.text, result.sources) == ("partial", "I found nothing that answers this.", ())
    assert (len(made), len(model.prompts)) == (2, 4)


@pytest.mark.parametrize("stuck", [hang, call("look", topic="b", seconds=60)], ids=["model", "tool"])
async def test_at_the_time_limit_it_gives_its_best_answer_as_partial(stuck):
    model = ScriptedModel([call("look", topic="a"), stuck, "So far [1]."])
    result = await Agent(model, [look], timeout=0.5).ask("go")
    assert (result.status, result.text, result.notices) == (
        "partial",
        "So far [1].",
        ("Partial answer: I ran out of time.",),
    )


async def test_a_model_that_never_closes_still_leaves_what_was_found():
    model = ScriptedModel(call("look", topic=f"t{n}") for n in itertools.count())
    result = await Agent(model, [look], max_steps=1).ask("Quais são os bairros?")
    assert (result.status, [source.title for source in result.sources]) == ("partial", ["T0"])
    assert result.text.startswith("Não consegui")


@pytest.mark.parametrize("bad", [" ", Completion(malformed="the arguments are not JSON")])
async def test_an_unusable_turn_is_tried_once_more(bad):
    model = ScriptedModel([bad, call("look", topic="a"), bad, "Fine."])
    assert (await Agent(model, [look]).ask("go")).text == "Fine."
    assert "could not be used" in model.prompts[1].messages[-1].text
    assert (await Agent(ScriptedModel([bad, bad, "Too late."])).ask("go")).status == "failed"


async def test_a_reply_that_was_cut_off_is_partial():
    result = await Agent(ScriptedModel([Completion(text="It is", truncated=True)])).ask("go")
    assert (result.status, result.text) == ("partial", "It is")


async def test_with_nothing_found_nothing_is_cited():
    model = ScriptedModel([call("nothing", query="x"), "I found nothing [1]."])
    result = await Agent(model, [nothing]).ask("go")
    assert (result.text, result.sources) == ("I found nothing.", ())


@pytest.mark.parametrize(("kind", "remedy"), [("bad_key", "valid one"), ("quota", "fallback"), ("blocked", "wording")])
async def test_a_model_error_is_one_sentence_and_does_not_break_the_thread(kind, remedy):
    thread, agent = Thread(), Agent(ScriptedModel([ModelError(kind, "m"), "Better."]))
    result = await agent.ask("go", thread)
    assert (result.status, remedy in result.text, result.text.count(". ")) == ("failed", True, 0)
    assert (await agent.ask("try again", thread)).text == "Better."


async def test_a_question_waits_for_its_siblings_and_the_reply_resumes_the_run():
    ask = call("parameter_query", question="Which?", options=["a", "b"])
    model = ScriptedModel(
        [[ask, call("look", topic="x", seconds=0.01), call("parameter_query", question="When?")], "[1] Ok"]
    )
    thread, agent = Thread(), Agent(model, [parameter_query, look])
    first = await agent.ask("go", thread)
    assert (first.status, first.text, first.options) == ("asked", "Which?", ("a", "b"))
    assert (await agent.ask("b", thread)).text == "When?"
    assert (await agent.ask("now", thread)).sources[0].title == "X"
    assert [text.split("\n")[0] for text in model.observations] == [
        "The user replied: b",
        "[1] X",
        "The user replied: now",
    ]


async def test_asking_again_is_capped():
    model = ScriptedModel([*(call("parameter_query", question=f"Q{n}?") for n in range(4)), "Assuming a."])
    thread, agent = Thread(), Agent(model, [parameter_query])
    assert [(await agent.ask("dunno", thread)).status for _ in range(4)] == ["asked"] * 3 + ["answered"]
    assert "No more questions" in model.observations[-1]


async def test_paused_time_is_not_counted():
    model = ScriptedModel([call("parameter_query", question="Which?"), "Done."])
    agent, thread = Agent(model, [parameter_query]), Thread()
    await agent.ask("go", thread)
    last_week = Thread(event.model_copy(update={"at": event.at - 7 * 86_400}) for event in thread.events)
    assert (await agent.ask("this", last_week)).status == "answered"


async def test_a_cancelled_run_leaves_no_unanswered_call_in_later_prompts():
    model = ScriptedModel([call("look", topic="a", seconds=60), "Hi."])
    agent, thread = Agent(model, [look]), Thread()
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(agent.ask("go", thread), 0.05)
    assert (await agent.ask("hi", thread)).text == "Hi."
    assert not any(isinstance(message, Step) for message in model.prompts[-1].messages)


async def test_a_follow_up_can_cite_what_an_earlier_answer_cited():
    model = ScriptedModel(
        [[call("look", topic="a"), call("look", topic="b")], "B [2].", call("look", topic="c"), "[2][1]!"]
    )
    agent, thread = Agent(model, [look]), Thread()
    await agent.ask("one", thread)
    result = await agent.ask("two", thread)
    assert model.prompts[-1].messages[1] == Said("assistant", "B [1].")
    assert [source.title for source in result.sources] == ["C", "B"]


async def test_a_long_thread_is_summarised_to_fit():
    def reply(prompt):
        if prompt.system.startswith("Summarise"):
            return "The code word is heron." if "heron" in prompt.messages[0].text else "Nothing of note."
        return "An answer. " * 20

    model = ScriptedModel(itertools.repeat(reply), Limits(prompt_chars=6_000))
    agent, thread = Agent(model), Thread()
    await agent.ask("the code word is heron", thread)
    for n in range(60):
        await agent.ask(f"question {n}", thread)
    assert max(map(size, model.prompts)) <= 6_000
    assert "heron" in model.prompts[-1].messages[0].text
    assert model.prompts[-1].messages[-3].text == "question 58"
    assert len(model.prompts) - 61 <= 12


async def test_if_summarising_fails_the_oldest_runs_are_left_out():
    def reply(prompt):
        return ModelError("unavailable", "m") if prompt.system.startswith("Summarise") else "An answer. " * 50

    model = ScriptedModel(itertools.repeat(reply), Limits(prompt_chars=6_000))
    agent, thread = Agent(model), Thread()
    results = [await agent.ask(f"question {n}", thread) for n in range(12)]
    assert {result.status for result in results} == {"answered"}
    assert size(model.prompts[-1]) <= 2_100


async def test_a_prompt_that_the_server_finds_too_long_is_shrunk():
    async def big() -> str:
        """Return a lot."""
        return "x" * 100_000

    def picky(prompt):
        return ModelError("too_long", "m") if size(prompt) > 4_000 else "Fits."

    model = ScriptedModel([call("big"), picky, picky])
    assert (await Agent(model, [big]).ask("go")).text == "Fits."
    first, second = (len(prompt.messages[-1].results[0].text) for prompt in model.prompts[1:])
    assert (11_000 < first <= 12_000, second) == (True, 3_000)


@pytest.mark.parametrize(("text", "reason"), [(" ", "empty"), ("x" * 50_001, "50000")], ids=["empty", "long"])
async def test_unusable_input_is_refused(text, reason):
    with pytest.raises(ValueError, match=reason):
        await Agent(ScriptedModel([])).ask(text)
