"""`revise_report`, and reports as Word."""

import re
from io import BytesIO

import pytest
from docx import Document

from tests.core.research.team import Script, agent_for, checking, independent, look, markdown_of, plan, task
from threadcite import Attachment, ModelError, Thread
from threadcite.charts import Chart, Series, draw
from threadcite.log.events import Summary
from threadcite_tools.research import revise_report


def revising(instructions, **more):
    return lambda asked: "Here it is." if asked.results else [("revise_report", {"instructions": instructions, **more})]


def facts(asked):
    return list(dict.fromkeys(re.findall(r"The \w+ tower is \d+ metres tall \[\d+\]\.", asked.text)))


def shorter(asked):
    return f"# Towers\n\n{facts(asked)[0]}"


async def reported(tools=(look,), request="the towers", **parts):
    script, thread = Script(independent(2), **parts), Thread()
    agent = agent_for(script, [*tools, revise_report])
    first = await agent.research(request, thread)
    script.asked.clear()

    async def ask(text, **parts):
        script.parts |= parts
        return await agent.ask(text, thread)

    return script, thread, ask, first


def names(result):
    return [file.name for file in result.attachments]


def word_of(result):
    return Document(BytesIO(next(file.data for file in result.attachments if file.name.endswith(".docx"))))


async def test_shorter_looks_nothing_up_and_says_what_changed():
    script, _, ask, _ = await reported()
    result = await ask("Make it shorter", main=revising("shorter"), writer=shorter)
    assert script.calls == {"main": 1, "reviewer": 1, "writer": 1, "checker": 1}
    assert "## The earlier report\n# Towers" in script.last("writer").text
    assert "The request: the towers\nThe change that is asked for now: shorter" in script.last("writer").text
    assert (result.status, names(result)) == ("answered", ["towers-v2.html", "towers-v2.md"])
    assert result.text.partition("**Version 2: what changed**\n\n")[2].splitlines() == [
        "- It is 65% shorter.",
        "- Sentences and rows: 2 kept, 0 new or reworded.",
        "- Sections removed: Heights",
        "- No longer cited: Beta",
        "- Nothing new was looked up.",
    ]
    assert "> The Alpha tower is 101 metres tall." in markdown_of(result)


async def test_only_what_is_missing_is_looked_up_and_the_next_version_has_it_too():
    script, thread, ask, _ = await reported()
    result = await ask("Add Gamma", main=revising("add Gamma"), reviewer=plan(task("3", "Gamma")))
    assert {who for who in script.calls if who[0].isupper()} == {"Gamma"}
    assert "- New sources: Gamma\n- Looked up: Height of Gamma" in result.text
    assert all(height in markdown_of(result) for height in ("101", "202", "303"))

    first, second = thread.runs
    later = Thread(
        [*(one for one in thread.events if one.run == second), Summary(run=second, text="", covers=(first,))]
    )
    script.parts |= {"main": revising("in brief"), "reviewer": independent(3)}  # It merely repeats the plan.
    script.asked.clear()
    result = await agent_for(script, [look, revise_report]).ask("In brief", later)
    assert (names(result)[0], result.unverified) == ("towers-v3.html", ())
    assert all(height in markdown_of(result) for height in ("101", "202", "303"))
    assert not any(who[0].isupper() for who in script.calls)


async def test_a_revision_passes_the_same_checks():
    script, _, ask, _ = await reported()
    wrong = "# Towers\n\nThe Alpha tower is 111 metres tall [1]. The Beta tower is 202 metres tall, and pink [2]."
    result = await ask("Again", main=revising("again"), writer=wrong, checker=checking(pink="unsupported"))
    assert script.calls["writer"] == 2
    assert "111" in result.unverified and any("pink" in doubt for doubt in result.unverified)


async def test_in_portuguese_the_files_own_words_are_portuguese_too():
    _, _, ask, _ = await reported()
    text = "# Torres\n\nA torre Alpha tem 101 metros de altura [1], e a torre Beta tem 202 metros de altura [2]."
    result = await ask("Now put it in Portuguese", main=revising("in Portuguese"), writer=text)
    assert ("## Fontes" in markdown_of(result), result.unverified) == (True, ())
    assert "It is now in another language." in result.text


async def test_a_gap_stays_named():
    _, _, ask, first = await reported(Beta=ModelError("rejected", "team"))
    result = await ask("Shorter", main=revising("shorter"), writer=shorter)
    assert result.status == "partial"
    assert result.notices == first.notices == ("Not covered, because its research failed: Height of Beta",)


async def test_if_the_writer_fails_the_earlier_version_stands():
    _, _, ask, _ = await reported()
    result = await ask("Shorter", main=revising("shorter"), writer=ModelError("rejected", "team"))
    assert (result.status, names(result)) == ("failed", [])
    assert result.text.startswith("The report could not be revised")
    assert names(await ask("Try again", writer=shorter))[0] == "towers-v2.html"


async def test_it_is_offered_only_after_a_report_and_never_to_the_team():
    script = Script(independent(1), main="Hello.")
    await agent_for(script, [look, revise_report]).ask("Hi")
    assert "revise_report" not in script.last("main").tools
    script, _, ask, _ = await reported()
    await ask("Add Gamma", main=revising("add Gamma"), reviewer=plan(task("3", "Gamma")))
    assert "revise_report" in script.last("main").tools and "revise_report" not in script.last("Gamma").tools


@pytest.mark.parametrize(
    ("instructions", "more"), [("", {"as_word": True}), ("Send it as a Word document, please", {}), ("轉成Word檔", {})]
)
async def test_word_alone_needs_no_team_and_keeps_the_doubts(instructions, more):
    script, _, ask, _ = await reported(checker=checking(Beta="unsupported"))
    result = await ask("Can I have that to forward?", main=revising(instructions, **more))
    assert (set(script.calls), names(result)) == ({"main"}, ["towers.docx"])
    texts = [one.text for one in word_of(result).paragraphs]
    assert "Gaps and doubts" in texts and "The Beta tower is 202 metres tall [2]. ⚠️" in texts
    assert names(await ask("Shorter", main=revising("shorter"), writer=shorter))[-1] == "towers-v2.docx"


@pytest.mark.parametrize(
    ("request_", "wanted"),
    [
        ("the towers, as Word", True),
        ("the towers; send a .docx", True),
        ("as torres, em Word", True),
        ("研究這些塔，給我word", True),
        ("the towers, in a word", False),
        ("towers in word games", False),
    ],
)
async def test_a_first_report_comes_as_word_on_request(request_, wanted):
    *_, first = await reported(request=request_)
    assert names(first) == ["towers.html", "towers.md", *["towers.docx"] * wanted]


async def test_a_specialists_chart_stays_in_the_word_file_for_as_long_as_its_source_is_cited():
    async def look_and_draw(name: str) -> list:
        """Look a tower up."""
        return [
            await look(name),
            Attachment(f"{name}.png", "image/png", draw(Chart("bar", name, [1], [Series("", [1])]))),
        ]

    look_and_draw.__name__ = "look"
    _, _, ask, first = await reported([look_and_draw], "the towers, as Word")
    result = await ask("Shorter", main=revising("shorter"), writer=shorter)
    shown = [[one._inline.docPr.get("descr") for one in word_of(each).inline_shapes] for each in (first, result)]
    assert shown == [["Alpha", "Beta"], ["Alpha"]]
    assert names(result) == ["towers-v2.html", "towers-v2.md", "towers-v2.docx"]
