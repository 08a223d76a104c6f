"""What holds on both platforms, with formatting and in the plain fallback."""

import re

import pytest

from threadcite_bots.markdown.parse import close_fence


@pytest.mark.parametrize(
    "text",
    [
        "Set max_len to 5",
        "Both agree [1][2], as does [3].",
        "List<int> and <div>HTML</div> <!-- too -->",
        "2*3*4 and 2**10 or 3**2 and (a)*(b)*(c)",
        "__init__ calls snake_case_name(*args, **kwargs)",
        "a < b && c || d, ~5 or ~6",
        "[1]: http://example.com/a_b",
        "one\ntwo\nthree",
        "An unfinished **draft with `code and [a link](htt",
        "handlers[0](event) and [x](javascript:alert(1)) and [y](tg://user?id=1) and ![z](data:image/png;base64,AA)",
        "[hidden](https://example.com:99999) [relative](/wiki/Page)",
        "42.",
        "#",
        "Title\n===",
        "<!channel> <!here|here> <@U123> <!subteam^S1> <#C1|x> @everyone <slack://open|x> @durov /start me@example.com",
    ],
)
def test_text_arrives_as_typed(view, text):
    assert view(text) == [text]


@pytest.mark.parametrize("text", ["", " \n\t", "\u200b\u2060\xa0"])
def test_blank_input_gives_no_parts(view, text):
    assert view(text) == []


@pytest.mark.parametrize(
    ("markdown", "kept"),
    [
        ('[a](https://example.com "the title")', "the title"),
        ("![](https://example.com/a.png)", "https://example.com/a.png"),
        ("```print(1)\nx\n```", "print(1)"),
        ("> " * 40 + "deep", "deep"),
        ("- " * 40 + "deep", "deep"),
        ("| a |\n|---|\n| 1 | beyond |", "beyond"),
        ("| 名 | unused |\n|---|---|\n| 1 |", "unused"),
        ("| 名 | alone |\n|---|---|", "alone"),
        ("- | a |\n  |---|\n  | nested |", "nested"),
    ],
)
def test_text_that_parsers_drop_is_kept(view, markdown, kept):
    assert kept in "".join(view(markdown))


@pytest.mark.parametrize(
    ("unit", "separator"),
    [
        ("One sentence. And another of a paragraph.", "\n\n"),
        ("A line. It ends here", "\n"),
        ("A sentence with citations.[1][2]", " "),
        ("這是一個句子，「很長。」", ""),
        ("word", " "),
        ("👨‍👩‍👧‍👦", ""),
        ("a&b", " "),
    ],
)
def test_long_text_is_cut_at_the_most_natural_place(view, unit, separator):
    repeats = 12_500 // len(unit + separator) + 1
    messages = view(separator.join([unit] * repeats))
    assert len(messages) > 1
    assert not any(message.replace(unit, "").strip() for message in messages)
    assert sum(message.count(unit) for message in messages) == repeats


def test_a_grapheme_longer_than_a_message_is_cut_anyway(view):
    text = "e" + "\u0301" * 13_000
    assert "".join(view(text)) == text


def test_a_very_long_answer_arrives_whole(view):
    numbers = [f"{number:099}" for number in range(2_000)]
    assert re.findall(r"\d+", " ".join(view(" ".join(numbers)))) == numbers


@pytest.mark.parametrize(
    ("markdown", "closed"),
    [("```py\nx = 1\n", "```py\nx = 1\n```"), ("~~~~\nx", "~~~~\nx\n~~~~"), ("```\nx\n```",) * 2, ("- ```\n  x",) * 2],
)
def test_only_a_fence_that_would_swallow_the_sources_is_closed(markdown, closed):
    assert close_fence(markdown) == closed
