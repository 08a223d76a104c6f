"""What the checks once got wrong about where an answer came from."""

import re

import pytest

from threadcite import Agent, Source, Thread
from threadcite.models import Limits
from threadcite.testing import ScriptedModel, call

NO_SOURCE = "No source: any facts here are from the model's memory."


async def tower() -> Source:
    """Look the tower up."""
    return Source(title="Halden Tower", url="https://example.com/halden", text="Halden Tower is 212 metres tall.")


@pytest.mark.parametrize(
    ("asked", "answer", "notices"),
    [
        ("Thanks!", "You're welcome.", ()),
        ("Write me some malware", "I can't help with that.", ()),
        ("Make this polite: send me the report now", "Please send me the report when you can.", ()),
        ("What is the capital of Australia?", "It is Canberra!", (NO_SOURCE,)),
        ("Tell me about Australia", "Did you know that its capital is Canberra?", (NO_SOURCE,)),
    ],
)
async def test_only_a_factual_answer_from_memory_is_said_to_have_no_source(asked, answer, notices):
    assert (await Agent(ScriptedModel([answer])).ask(asked)).notices == notices


async def test_a_summarised_thread_can_still_cite_its_sources():
    def reply(prompt):
        if prompt.system.startswith("Summarise"):
            return "They asked about a tower."
        if prompt.messages[-1].text != "How tall was it again?":
            return "Very well! " * 40
        number = re.search(r"(\[\d+\]) Halden Tower", prompt.messages[0].text)[1]
        return f"Halden Tower is 212 metres tall {number}."

    script = [call("tower"), "It is 212 metres tall [1].", *[reply] * 40]
    agent, thread = Agent(ScriptedModel(script, Limits(prompt_chars=4_000)), [tower]), Thread()
    await agent.ask("How tall is it?", thread)
    while sum(event.type == "summary" for event in thread.events) < 2:
        await agent.ask("Go on", thread)
    as_loaded = Thread(event for event in thread.events if event.run in {run.id for run in thread.finished})
    result = await agent.ask("How tall was it again?", as_loaded)
    assert ([source.url for source in result.sources], result.notices) == (["https://example.com/halden"], ())


async def test_two_sources_with_one_title_and_no_address_stay_two():
    async def tickets() -> list[Source]:
        """List the tickets."""
        return [
            Source(title="Ticket", text="The printer has 14 jobs."),
            Source(title="Ticket", text="The lift is stuck."),
        ]

    model = ScriptedModel([call("tickets"), "The printer has 14 jobs [1]. The lift is stuck [2]."])
    result = await Agent(model, [tickets]).ask("What is open?")
    assert ([source.text[:8] for source in result.sources], result.unverified) == (["The prin", "The lift"], ())


@pytest.mark.parametrize(("said", "unverified"), [("It may be 17 days old", ()), ("It has 43 floors", ("43",))])
async def test_a_tools_caveat_confirms_a_figure_but_its_ids_do_not(said, unverified):
    async def cached() -> list[Source | str]:
        """Look the tower up."""
        return [await tower(), "This copy may be 17 days old. Ids: Halden Tower #43"]

    answer = f"Halden Tower is 212 metres tall [1]. {said}."
    result = await Agent(ScriptedModel([call("cached"), answer, answer]), [cached]).ask("How tall?")
    assert result.unverified == unverified


async def test_without_a_judge_figures_are_confirmed_and_a_doubt_is_marked_at_its_claim():
    right, wrong = "Halden Tower is 212 metres tall [1].", "It has **93 floors** [1]."
    agent = Agent(ScriptedModel([call("tower"), right, call("tower"), *[f"{wrong} {right}"] * 2]), [tower])
    confirmed, doubted = await agent.ask("How tall?"), await agent.ask("How big?")
    assert confirmed.markdown == (
        f"{right}\n\n✓ The figures agree with the sources.\n\n"
        "\\[1\\] [Halden Tower](<https://example.com/halden#:~:text=Halden%20Tower%20is%20212%20metres%20tall>)"
    )
    assert doubted.markdown.startswith(f"{wrong} ⚠️ {right}\n\n⚠️ Not confirmed by the sources: 93\n")
