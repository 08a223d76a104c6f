import pytest

from tests.bots.markdown.readers import JOINER, seen, slack_html, slack_parts, slack_text
from threadcite_bots.slack.outbound.render import escape


def table(rows, columns=2, cell="x"):
    lines = [[f"h{n}" for n in range(columns)], ["---"] * columns]
    lines += [[f"r{row}"] + [cell] * (columns - 1) for row in range(rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


@pytest.mark.parametrize(
    "markdown",
    [
        "## Title\n\n**a** *b* ~~c~~ `d` [e](https://example.com/?f=1&g=2)\n\n---",
        "3. a\n   - b\n     - c\n4. d\n\n   more\n\n> e\n>\n> - f",
        "| Ticker | Price |\n| :--- | ---: |\n| [AAPL](https://example.com) | 190.10 |\n| `a\\|b` | 9.50 |",
        "```cpp\nif (a < b && c) v = std::vector<std::string>(); // <!DOCTYPE html> @property &lt;\n```",
        "````\n```\nnested\n```\n````",
        "a < b && c, x<5, max_len, about ~5, -3%, #1",
    ],
)
def test_harmless_markdown_passes_unchanged(markdown):
    assert [part.markdown for part in slack_parts(markdown)] == [markdown]


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("これは**「重要」**です", "<p>これは<strong>「重要」</strong>です</p>"),
        ("**a**_b_", "<p><strong>a</strong><em>b</em></p>"),
        ("a\nb", "<p>a<br />b</p>"),
        ("![chart](https://example.com/c.png)", '<p><a href="https://example.com/c.png">chart</a></p>'),
        (r"Wow\![a](https://example.com)", '<p>Wow!<a href="https://example.com">a</a></p>'),
        ("# [a](https://example.com)", '<p><a href="https://example.com"><strong>a</strong></a></p>'),
        ("# " + "a" * 200, f"<p><strong>{'a' * 200}</strong></p>"),
        (r"[Why 3 \< 5 \> 2](<https://a.com/(b>)", '<p><a href="https://a.com/%28b">Why 3 &lt; 5 &gt; 2</a></p>'),
        ("[Annual\nreport](<https://a.com>)", '<p><a href="https://a.com">Annual report</a></p>'),
    ],
)
def test_a_standard_parser_shows(markdown, html):
    assert slack_html(markdown) == html


@pytest.mark.parametrize("frame", ["{}", "`{}`", "```\n{}\n```", "# {}", "[{}](https://a.com)", "| a |\n|---|\n| {} |"])
@pytest.mark.parametrize("ping", ["<!channel>", "<@U1>", "<#C1>", "<!subteam^S1>", "@HERE", "<slack://open>"])
def test_pings_are_shown_but_not_live(frame, ping):
    (part,) = slack_parts(frame.format(ping))
    assert ping not in part.markdown
    assert ping in seen(slack_text(part))


def test_the_notification_is_short_and_without_markup():
    assert slack_parts("# Hi\n\n**a** & [b](https://a.com)")[0].text == "Hi a &amp; b"
    assert slack_parts("A long sentence. " * 300)[0].text.endswith("sentence.…")


def test_escape_leaves_web_addresses_working():
    assert escape("<!here> & @here https://a.com/@b") == f"&lt;!here&gt; &amp; @{JOINER}here https://a.com/%40b"


def test_4500_characters_fit_one_block_but_two_plain_texts():
    text = "word " * 899 + "last."
    (part,) = slack_parts(text)
    assert part.markdown == text
    assert len(part.plain()) == 2
    assert " ".join(part.plain()) == text


def test_plain_writes_links_out():
    (part,) = slack_parts("[a](https://a.com/x?y=1&z=2) https://b.com/@c")
    assert part.plain() == ["a (https://a.com/x?y=1&amp;z=2) https://b.com/%40c"]


def test_two_paragraphs_of_7000_go_in_two_messages():
    assert [part.markdown for part in slack_parts(f"{'a' * 7000}\n\n{'b' * 7000}")] == ["a" * 7000, "b" * 7000]


def test_long_code_is_closed_and_reopened():
    code = "\n".join(f"    total += price({number})" for number in range(1000))
    parts = slack_parts(f"```python\n{code}\n```")
    assert all(part.markdown.startswith("```python\n") and part.markdown.endswith("\n```") for part in parts)
    assert "\n".join(map(slack_text, parts)) == code


def test_headings_count_towards_the_block_cap():
    parts = slack_parts("# a\n\nb\n\n" * 30)
    assert len(parts) == 2
    assert sum(part.markdown.count("# a") for part in parts) == 30


def test_each_table_gets_a_message():
    assert [part.markdown for part in slack_parts(f"{table(1)}\n\n{table(2)}")] == [table(1), table(2)]


@pytest.mark.parametrize(("rows", "cell"), [(250, "x"), (50, "x" * 500)])
def test_a_long_table_repeats_its_header(rows, cell):
    parts = [part.markdown.split("\n") for part in slack_parts(table(rows, cell=cell))]
    header, delimiters, *body = table(rows, cell=cell).split("\n")
    assert [part[:2] for part in parts] == [[header, delimiters]] * 3
    assert [row for part in parts for row in part[2:]] == body


@pytest.mark.parametrize(("columns", "cell"), [(21, "x"), (2, "x " * 7000)], ids=["wide", "long cell"])
def test_a_table_that_slack_cannot_hold_becomes_records(columns, cell):
    text = "\n".join(map(slack_text, slack_parts(table(1, columns, cell))))
    assert text.startswith("h0: r0\nh1: x")
    assert text.count("x") == (columns - 1) * cell.count("x")


def test_a_nested_list_continues_as_a_list():
    _, second = slack_parts("1. a\n   - b\n" + f"     - {'c' * 1000}\n" * 13 + "2. d")
    assert second.markdown == f"- {'c' * 1000}\n" * 2 + "2. d"
