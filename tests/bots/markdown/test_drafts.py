"""The work that a growing draft costs is counted here. Its time is the benchmarks' matter."""

import threading

import pytest

from tests.bots.markdown.readers import VIEWS
from threadcite.runtime.adapter import Progress
from threadcite_bots.markdown.drafts import DraftRenderer
from threadcite_bots.markdown.parse import first_blocks
from threadcite_bots.slack.outbound.render import MAX_MARKDOWN, render

PARAGRAPH = "A paragraph with **some** words and [a link](https://example.com/page). " * 3 + "\n\n"


async def test_a_draft_that_has_filled_its_message_is_rendered_no_more_and_a_long_one_never_on_the_loop():
    rendered = []

    def note(progress):
        rendered.append((len(progress.draft), threading.current_thread() is threading.main_thread()))
        return progress.draft

    drafts = DraftRenderer(note, 4_000)
    shown = [await drafts.render(Progress((), PARAGRAPH * n)) for n in range(1, 250)]
    assert len(rendered) == 4_000 // len(PARAGRAPH) + 1
    assert all(chars <= (1_000 if on_the_loop else 4_000) for chars, on_the_loop in rendered)
    assert shown[-1] == (PARAGRAPH * (4_000 // len(PARAGRAPH))).rstrip()


@pytest.mark.parametrize(
    "unit", [PARAGRAPH, "- An item of a list\n", "Code:\n```\na\n\nb\n```\n", "## Title\n\nText\n\n"]
)
def test_the_opening_of_a_long_answer_begins_its_first_slack_message(unit):
    answer = unit * (13_000 // len(unit))
    draft = first_blocks(answer, MAX_MARKDOWN)
    assert len(draft) > MAX_MARKDOWN - 2 * len(unit)
    assert render(answer)[0].markdown.startswith(render(draft)[0].markdown)


@pytest.mark.parametrize(
    ("markdown", "expected"), [("one two three", "one two"), ("```\na b c d e f", "```\na b\n```"), (" " * 20, "")]
)
def test_a_first_block_that_is_too_long_is_cut_between_words(markdown, expected):
    assert first_blocks(markdown, 9) == expected


def test_flags_are_not_cut_in_half():
    messages = VIEWS["telegram"]("a" + "🇹🇼" * 3_000)
    assert [message.strip("a").replace("🇹🇼", "") for message in messages] == [""] * 3


def test_a_wide_header_over_short_rows_loses_no_row():
    markdown = "|h" * 300 + "|\n" + "|-" * 300 + "|\n" + "|r|\n" * 300
    text = "".join(VIEWS["telegram"](markdown))
    assert (text.count("r"), "|r|" in text) == (300, False)
