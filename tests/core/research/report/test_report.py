"""The title, the summary and the Markdown, from what models really write."""

import pytest

from tests.core.research.report.samples import HEIGHT, SOURCES, report
from threadcite.research.report.outline import unfenced

REQUEST = "Tell me of towers"
REST = "\n\n## Lifts\n\nFast [2]."


@pytest.mark.parametrize(
    ("start", "title"),
    [
        ("# Towers\n\n", "Towers"),
        ("# Towers\r\n\r\n---\r\n\r\n", "Towers"),
        ("", REQUEST),
        ("**Towers**\n\n", "Towers"),
        ("**Title: Towers**\n\n**Summary**\n\n", "Towers"),
        ("Title: Towers\n\n", "Towers"),
        ("Towers\n======\n", "Towers"),
        ("## Towers\n\n## Summary\n\n", "Towers"),
        ("## Summary\n\n", REQUEST),
        ("# 1. Executive Summary\n\n", REQUEST),
        ("**Summary:**\n", REQUEST),
        ("## Height\n\n", REQUEST),
        ("Here is the report:\n\n---\n\n# Towers\n\n", "Towers"),
        ("# **Towers** & `lifts` in C# [1]\n", "Towers & lifts in C#"),
        ("# 台北101：歷史\n\n## 摘要\n\n", "台北101：歷史"),
    ],
)
@pytest.mark.parametrize("wrapping", ["{}", "```markdown\n{}\n```\nAnything else?", "Here it is:\n\n```\n{}"])
def test_the_title_and_the_summary_are_found(start, title, wrapping):
    written = report(unfenced(wrapping.format(f"{start}It is tall [1].{REST}")))
    text, sources = written.summary()
    assert written.title == title
    assert (text.partition("\n\n")[2], sources) == ("It is tall [1].", SOURCES[:1])
    assert written.body.endswith(f"It is tall [1].{REST}")


def test_an_answer_in_bold_is_no_title():
    written = report(f"**It is tall [1].**{REST}")
    assert (written.title, written.body) == (REQUEST, written.text)


@pytest.mark.parametrize("wrapping", ["{}", "```markdown\n{}\n```"])
def test_code_within_a_report_stays_code(wrapping):
    body = "```\nls\n```\n\nIt lists [1].\n\n```sh\n# a comment\n```"
    written = report(unfenced(wrapping.format(body)))
    assert (written.body, written.summary()[0]) == (body, f"**{REQUEST}**\n\n{body}")


def test_the_summary_cites_by_the_reports_numbers():
    assert report("# Towers [1]\n\nOld [2].\n\n## More\n\nSo [3].").summary() == ("**Towers**\n\nOld [2].", SOURCES[:2])


@pytest.mark.parametrize("unit", ["It is tall [1]. ", "塔很高[1]。", "- tall [1]\n", "| A. B | tall [1] |\n"])
def test_a_long_opening_is_cut_after_a_whole_sentence_or_row(unit):
    text = report(unit * 300).summary()[0]
    assert 1_100 < len(text) < 1_250
    assert text.endswith(unit.strip())


def test_only_a_bare_list_of_sources_is_dropped():
    assert report("Tall [1].\n\n**Sources:**\n- [1] Tower\n- [2] Glimpsed").body == "Tall [1]."
    smog = "Smog is bad.\n\n## Sources\n\n- Coal plants emit most of it [1]."
    assert report(smog).body == smog


def test_the_markdown_has_notices_and_passages_and_nothing_to_fetch():
    text = "# Towers\n\nIt is 508 metres tall![1] `<b>` <img src=x> ![map](https://towers.example/a)\n\n```\nopen"
    markdown = report(text, notices=("Not covered: lifts",)).markdown()
    assert markdown.startswith("# Towers\n\n2026-01-02\n\n> ⚠️ Not covered: lifts\n\n")
    assert "tall![1] `<b>` \\<img src=x> !\\[map](https://towers.example/a)\n\n```\nopen\n```\n\n## Sources" in markdown
    assert HEIGHT in markdown.partition("## Sources")[2]
