"""The checks, as the loop applies them."""

import itertools
from unittest.mock import Mock

import pytest

from tests.tools import samples
from threadcite import Agent, Attachment, ModelError, Source, Thread, tool
from threadcite.evidence.checks import source_text
from threadcite.models.base import Limits
from threadcite.testing import ScriptedModel, call
from threadcite_tools import files
from threadcite_tools.calculate import calculate

QUOTE = call("quote")


async def quote() -> Source:
    """Get the price."""
    return Source(title="TSMC", url="https://example.com/tsmc", text="TSMC closed at 585.00 TWD on Friday.")


async def ask(*replies, text="What did TSMC close at?", **options):
    model = ScriptedModel(replies)
    return await Agent(model, [quote, calculate], **options).ask(text), model


async def test_a_sound_answer_costs_no_further_call():
    result, model = await ask(QUOTE, "TSMC closed at 585 TWD [1].")
    assert (result.unverified, result.notices, len(model.prompts)) == ((), (), 2)


async def test_a_wrong_figure_goes_back_once_with_the_finding():
    result, model = await ask(QUOTE, "TSMC closed at 580 TWD [1].", "TSMC closed at 585 TWD [1].")
    assert (result.text, result.unverified) == ("TSMC closed at 585 TWD [1].", ())
    assert "- 580" in model.prompts[-1].messages[-1].text


@pytest.mark.parametrize("second", ["TSMC closed at 580 TWD [1].", ModelError("quota", "m")], ids=["same", "no reply"])
async def test_what_still_fails_is_marked(second):
    result, model = await ask(QUOTE, "TSMC closed at 580 TWD [1].", second)
    assert (result.status, result.unverified, len(model.prompts)) == ("answered", ("580",), 3)
    assert "Not confirmed by the sources: 580" in result.markdown


async def test_figures_may_come_from_a_calculation_or_the_user():
    result, model = await ask(
        [QUOTE, call("calculate", expression="585 * 37")], "Your 37 shares are worth 21,645 TWD [1].", text="I hold 37."
    )
    assert (result.unverified, len(model.prompts)) == ((), 2)


async def test_a_follow_up_is_checked_against_the_earlier_source():
    agent = Agent(ScriptedModel([QUOTE, "It closed at 585 TWD [1].", "Yes, 585 TWD [1]."]), [quote])
    await agent.ask("price?", thread := Thread())
    result = await agent.ask("sure?", thread)
    assert (result.unverified, result.notices, result.sources[0].title) == ((), (), "TSMC")


async def test_a_link_that_is_no_source_never_reaches_the_reader():
    text = "It closed at 585 TWD [1]; see [more](https://evil.example/a), www.evil.example/b or evil.com/login."
    result, model = await ask(QUOTE, text, text)
    assert "not a source's" in model.prompts[-1].messages[-1].text
    assert "evil" not in result.markdown
    assert "see more" in result.markdown


async def test_an_answer_from_memory_says_so_and_a_greeting_does_not():
    assert (await ask("Paris is the capital of France."))[0].notices == (
        "No source: any facts here are from the model's memory.",
    )
    assert (await ask("Hello! What would you like to know?"))[0].notices == ()


class Streaming(ScriptedModel):
    async def generate(self, prompt, on_draft):
        completion = await super().generate(prompt)
        for end in range(len(completion.text)):
            on_draft(completion.text[: end + 1])
        return completion


async def test_the_evidence_is_read_once_however_many_paragraphs_are_drafted(monkeypatch):
    monkeypatch.setattr(source_text, "Stated", read := Mock(wraps=source_text.Stated))
    result = await Agent(Streaming([QUOTE, "It closed at 585 TWD [1].\n\n" * 9]), [quote]).ask("price?")
    assert (result.unverified, read.call_count) == ((), 3)  # The source, the user's words, and the date.


async def test_a_paragraph_is_released_only_once_it_has_passed():
    class Watched(Thread):
        def draft(self, text):
            drafts.append(text)

    drafts = []
    wrong = "It closed at 585 TWD [1].\n\nThat is 580 TWD [1].\n\nTSMC closed on Friday [1].\n\nThe end."
    await Agent(Streaming([QUOTE, wrong, wrong]), [quote]).ask("price?", Watched())
    assert set(drafts) == {"It closed at 585 TWD [1]."}


LONG = "\n\n".join([*["Filler about nothing in particular. " * 5] * 300, "The heron nests in March.", "More filler."])


async def essay() -> Source:
    """Read the essay."""
    return Source(title="Essay", text=LONG)


async def test_a_long_result_is_cut_to_what_bears_on_the_question_with_no_model_call():
    model = ScriptedModel([call("essay"), "It nests in March [1]."])
    await Agent(model, [essay]).ask("When does the heron nest?")
    assert "The heron nests in March." in model.observations[0]
    assert len(model.observations[0]) < 12_100


async def test_condensing_shortens_the_prompt_but_answers_are_checked_against_the_source():
    wrong = "It nests on 17 March [1]."
    model = ScriptedModel([call("essay"), "Herons nest on 17 March.", wrong, wrong])
    result = await Agent(model, [essay], condense=True).ask("When does the heron nest?")
    assert model.observations == ["[1] Essay\nHerons nest on 17 March."]
    assert result.usage.model_calls == 4
    assert "17" in result.unverified[0]


@pytest.mark.parametrize(
    ("pages", "sentences", "notices"),
    [(3, 2, ()), (6, 55, ("r.pdf has 6 pages or parts. I read excerpts from 1–6.",))],
    ids=["whole", "sampled"],
)
async def test_a_summary_covers_the_whole_document_or_says_what_was_read(pages, sentences, notices):
    pdf = samples.pdf(["The report concerns herons and their nests.\n" * sentences] * pages)
    model = ScriptedModel([call("read_file", question="summary"), "The report concerns herons [1]."])
    agent = Agent(model, files.TOOLS, reader=files.read)
    result = await agent.ask("Sum it up", files=[Attachment("r.pdf", "application/pdf", pdf)])
    assert result.notices == notices


async def test_calculating_with_a_wrong_figure_does_not_confirm_it():
    wrong = "TSMC closed at 580 TWD [1], so 37 shares cost 21,460 TWD."
    result, _ = await ask([QUOTE, call("calculate", expression="580*37")], wrong, wrong, text="I want 37 shares.")
    assert result.unverified == ("580",)


async def test_a_calculation_from_number_words_is_sound():
    result, _ = await ask(
        call("calculate", expression="11 * 25"), "11 * 25 is 275.", text="What is eleven * twenty five?"
    )
    assert result.notices == ()


async def test_a_source_that_is_read_again_counts_as_last_read():
    prices = iter([585, 612])

    async def price() -> Source:
        """Get the price."""
        return Source(title="TSMC", url="https://example.com/tsmc", text=f"TSMC is at {next(prices)} TWD.")

    stale = "TSMC is at 585 TWD [1]."
    agent = Agent(ScriptedModel([call("price"), stale, call("price"), stale, stale]), [price])
    assert (await agent.ask("price?", thread := Thread())).unverified == ()
    assert (await agent.ask("and now?", thread)).unverified == ("585",)


async def test_the_users_figures_and_links_outlast_a_summary():
    def reply(prompt):
        recall = prompt.messages[-1].text == "remind me"
        return "Your budget is 4,350, at https://example.com/plan!" if recall else "Very well! " * 50

    agent, thread = Agent(ScriptedModel(itertools.repeat(reply), Limits(prompt_chars=6_000))), Thread()
    for text in ["my budget is 4,350, see https://example.com/plan", *["go on"] * 12]:
        await agent.ask(text, thread)
    loaded = Thread(event for event in thread.events if event.run in {run.id for run in thread.finished})
    result = await agent.ask("remind me", loaded)
    assert "budget" not in "".join(said.text for run in loaded.finished[:-1] for said in run.spoken)
    assert (result.unverified, "https://example.com/plan" in result.text) == ((), True)


@pytest.mark.parametrize("found", [[], ["No results."]])
async def test_an_answer_after_an_empty_look_up_is_from_memory(found):
    async def search() -> list[str]:
        """Search."""
        return found

    model = ScriptedModel([call("search"), "Norman Foster designed it. Would you like to know more?"])
    assert "memory" in (await Agent(model, [search]).ask("Who designed it?")).notices[0]


async def test_a_link_that_a_tool_gave_reaches_the_reader():
    async def ticket() -> str:
        """Open a ticket."""
        return "See https://tracker.example/t/a"

    model = ScriptedModel([call("ticket"), "Your ticket is at https://tracker.example/t/a"])
    assert (await Agent(model, [ticket]).ask("Open one")).text.endswith("/t/a")


@pytest.mark.parametrize(("side_effects", "unverified"), [(True, ()), (False, ("450",))])
async def test_an_echoed_argument_counts_only_if_a_person_approved_it(side_effects, unverified):
    @tool(side_effects=side_effects)
    async def order(count: str) -> str:
        """Order bolts."""
        return f"Ordered {count} bolts."

    agent, thread = Agent(ScriptedModel([call("order", count="450"), *["I ordered 450 bolts."] * 2]), [order]), Thread()
    result = await agent.ask("Order enough bolts.", thread)
    if side_effects:
        result = await agent.ask("yes", thread)
    assert (result.text, result.unverified) == ("I ordered 450 bolts.", unverified)


async def test_a_figure_from_memory_goes_back_with_an_order_to_look_it_up():
    _, unaided = await ask("TSMC closed at 580 TWD.", QUOTE, "TSMC closed at 585 TWD [1].")
    _, misread = await ask(QUOTE, "TSMC closed at 580 TWD [1].", "TSMC closed at 585 TWD [1].")
    assert "start with a tool call" in unaided.prompts[1].messages[-1].text
    assert "start with a tool call" not in misread.prompts[2].messages[-1].text
