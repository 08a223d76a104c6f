import re
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.bots.markdown.readers import JOINER, VIEWS, slack_characters, slack_parts, telegram_parts
from threadcite_bots.markdown.blocks import Code, Heading, Paragraph
from threadcite_bots.markdown.parse import parse
from threadcite_bots.markdown.spans import Span, Style, merged
from threadcite_bots.markdown.split import split
from threadcite_bots.slack.outbound import render as slack

pytestmark = pytest.mark.slow

WORD = "\0"  # Becomes a numbered word, to be found again in the output.
INLINE = [
    *[WORD] * 12,
    *[" "] * 8,
    *'*_~`[]()<>!&\\#@/:.-+="',
    *["**", "***", "__", "~~", "``", "[1]", "&lt;", "&#64;", "&amp;", "<b>", "<!--", "-->", "\t", "\u202e", "\xa0"],
    *["「重要」", "です。", "👨‍👩‍👧", "🇹🇼", "e\u0301", "2*3", "a@b.co"],
    *["<!channel>", "<@U123>", "<#C1|x>", "<!subteam^S1>", "@here", "here", "@durov", "/start", "tg://user?id=1"],
    *["<slack://open|x>", "](javascript:x)", "](tg://x)", "](https://a.com/@here_(b))", "https://a.com/x", "!["],
    *[f"**{WORD}**", f"*{WORD}*", f"~~{WORD}~~", f"`{WORD}`", f"[{WORD}](https://a.com)", f"[{WORD}](ftp://{WORD})"],
]
STARTS = ["", "", "", "- ", "  - ", "    ", "  ", "1. ", "7) ", "   1. ", "> ", "> - ", "- > ", "## ", "```", "[1]: "]


def joined(elements, separator, max_size):
    return st.lists(elements, max_size=max_size).map(separator.join)


def numbered(markdown):
    # A word after a fence names the language, and is not shown.
    markdown = re.sub(r"(```|~~~).*", lambda fence: fence[0].replace(WORD, "sh"), markdown)
    numbers = count()
    return re.sub(WORD, lambda _: f"w{next(numbers)}w", markdown)


def words(text):
    return re.findall(r"w\d+w", text)


inline = joined(st.sampled_from(INLINE), "", 12)
line = st.builds(str.__add__, st.sampled_from(STARTS), inline) | st.sampled_from(["", "", "---", "```", "~~~", "-"])
prose = joined(line, "\n", 10)
table = st.builds(
    "| {} | {} |\n|---|--:|\n{}".format, inline, inline, joined(joined(inline, " | ", 4).map("| {} |".format), "\n", 4)
)
document = joined(prose | table, "\n\n", 3)


@settings(max_examples=80)
@given(prose.map(numbered))
def test_every_word_arrives_once_in_order(markdown):
    for view in VIEWS.values():
        assert words(" ".join(view(markdown))) == words(markdown)


@settings(max_examples=40)
@given(document.map(numbered))
def test_tables_lose_no_word(markdown):
    for view in VIEWS.values():
        assert set(words(" ".join(view(markdown)))) == set(words(markdown))


@settings(max_examples=6)
@given(st.sampled_from(STARTS), prose, st.sampled_from([" ", "\n", "\n\n"]))
def test_long_answers_keep_every_word_in_order(start, passage, separator):
    unit = f"{passage} {WORD} "
    markdown = numbered(f"{start}go " + separator.join([unit] * (12_000 // (len(unit) + 4))))
    for name in ("telegram", "slack"):
        assert words(" ".join(VIEWS[name](markdown))) == words(markdown)


@given(st.text(st.characters(exclude_categories=())))
def test_any_text_gives_legal_parts_and_always_the_same(text):
    assert telegram_parts(text) == telegram_parts(text)
    assert slack_parts(text) == slack.render(text)


@settings(max_examples=100)
@given(prose.map(numbered))
def test_a_standard_parser_reads_slack_markdown_as_it_was_meant(markdown):
    meant = []
    for block in parse(markdown):
        match block.content:
            case Paragraph(spans) | Heading(spans):
                for text, style in spans:
                    tags = {"em": style.italic, "s": style.struck, "code": style.code, "a": style.url}
                    meant += [(character, {tag for tag, on in tags.items() if on}) for character in text]
            case Code(text):
                meant += [(character, {"code"}) for character in text]
    read = [
        (character, tags - {"strong"}) for part in slack_parts(markdown) for character, tags in slack_characters(part)
    ]

    def visible(characters):
        return [(character, tags) for character, tags in characters if character.strip() and character != JOINER]

    assert visible(read) == visible(meant)


@settings(max_examples=40)
@given(document.map(lambda text: numbered(f"Well.\n\n{text}".replace("```", "").replace("~~~", ""))), document)
def test_a_slack_draft_begins_the_final_message(draft, rest):
    final = slack.render(f"{draft}\n\n{numbered(rest)}")
    assert final[0].markdown.startswith(slack.render(draft)[0].markdown)


GRAPHEMES = ["a", " ", "\n", ".", "。", "字", "👨‍👩‍👧", "👍🏽", "🇹🇼", "e\u0301", "1️⃣"]
styled = st.builds(Span, st.sampled_from(GRAPHEMES), st.sampled_from([Style(), Style(url="https://a.com")]))


@given(st.lists(styled, max_size=60), st.integers(5, 30))
def test_pieces_fit_add_up_and_keep_graphemes_whole(spans, limit):
    def size(piece):
        return sum(len(span.text) for span in piece)

    pieces = list(split(spans, limit, size))
    assert all(0 < size(piece) <= limit for piece in pieces)
    assert [span for piece in pieces for span in piece] == spans
    assert [size(piece) for piece in split(merged(spans), limit, size)] == [size(piece) for piece in pieces]
