import pytest

from tests.bots.markdown.readers import JOINER, covered, entities, seen, telegram_parts
from threadcite_bots.telegram.outbound.render import Entity, Part


def test_offsets_count_utf16_units():
    assert telegram_parts("😀 **b😀** c") == [Part("😀 b😀 c", (Entity("bold", 3, 3),))]


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("# Title", [("bold", "Title")]),
        ("*a* ~~b~~ `c`", [("italic", "a"), ("strikethrough", "b"), ("code", "c")]),
        ("これは**「重要」**です", [("bold", "「重要」")]),
        ("**Note:**text", [("bold", "Note:")]),
        ("**a `b`**", [("bold", "a "), ("code", "b")]),
        ("[`a`](https://example.com)", [("text_link", "a")]),
        ("![chart](https://example.com/c.png)", [("text_link", "chart")]),
        ("See https://example.com/__a__/b_(c).[1]", [("text_link", "https://example.com/__a__/b_(c)")]),
        ("見https://example.com/台灣。好", [("text_link", "https://example.com/台灣")]),
        ("> a\n>\n> > `b`", [("blockquote", "a\n\nb"), ("code", "b")]),
        ("me@example.com or tg://user?id=1", [("code", "me@example.com"), ("code", "tg://user?id=1")]),
        ("[a](http://localhost/x) [b](https://user@localhost)", []),
    ],
)
def test_constructs_become_entities(markdown, expected):
    (part,) = telegram_parts(markdown)
    assert entities(part) == expected


def test_lists_are_numbered_and_indented():
    (part,) = telegram_parts("3. a\n   - b\n     more\n3. c\n\n- d")
    assert part.text == "3. a\n    ◦ b\n        more\n4. c\n\n• d"


def test_code_is_left_exactly_as_it_is():
    code = "@property\ndef path(self):\n\treturn '/start'"
    assert telegram_parts(f"```python\n{code}\n```") == [Part(code, (Entity("pre", 0, len(code), language="python"),))]


@pytest.mark.parametrize("markdown", ["@durov", "@**durov**", "&#64;durov", "@\u202adurov", "@\u0333durov"])
def test_a_mention_is_defused_however_it_is_spelled(markdown):
    assert [part.text for part in telegram_parts(markdown)] == [f"@{JOINER}durov"]


def test_a_cut_cannot_make_a_command():
    assert telegram_parts("a" * 4096 + "/start")[1].text == f"/{JOINER}start"


def test_a_narrow_table_is_aligned():
    (part,) = telegram_parts("| Ticker | Price |\n|---|--:|\n| AAPL | 190.10 |\n| F | 9.50 |")
    assert entities(part) == [("pre", "Ticker   Price\n------  ------\nAAPL    190.10\nF         9.50")]


@pytest.mark.parametrize("cell", ["台積電", "🚀", "far too wide for the screen of a phone"])
def test_a_table_that_would_not_line_up_becomes_records(cell):
    (part,) = telegram_parts(f"| Name | Note |\n|---|---|\n| A | {cell} |\n| B | x<br>y |")
    assert part.text == f"Name: A\nNote: {cell}\n\nName: B\nNote: x\ny"


def test_a_table_keeps_its_links():
    (part,) = telegram_parts("| [A](https://a.com) | B |\n|---|---|\n| 1 | [2](https://b.com) |")
    assert [entity.url for entity in part.entities if entity.url] == ["https://a.com", "https://b.com"]


@pytest.mark.parametrize(
    ("label", "shown"), [(r"Why 3 \< 5 \> 2", "Why 3 < 5 > 2"), ("Annual\nreport", "Annual report")]
)
def test_a_source_title_stays_one_working_link(label, shown):
    url = "https://example.com/a_(b)?c=1&d=2"
    assert telegram_parts(rf"\[1\] [{label}](<{url}>)") == [
        Part(f"[1] {shown}", (Entity("text_link", 4, len(shown), url),))
    ]


def test_nine_thousand_characters_arrive_in_order():
    text = " ".join(f"{number:08}" for number in range(1000))
    parts = telegram_parts(text)
    assert len(parts) == 3
    assert " ".join(part.text for part in parts) == text


@pytest.mark.parametrize("lines", [30, 300])
def test_code_after_long_prose_is_a_code_block_in_every_part(lines):
    code = "\n".join(f"    total += price({number})" for number in range(lines))
    prose, *parts = telegram_parts("word " * 780 + f"\n\n```python\n{code}\n```")
    assert not prose.entities
    assert {(entity.type, entity.language) for part in parts for entity in part.entities} == {("pre", "python")}
    assert "\n".join(covered(part, part.entities[0]) for part in parts) == code


def test_links_beyond_the_entity_cap_move_to_the_next_part_whole():
    parts = telegram_parts(" ".join(f"[link {number}](https://example.com/{number})" for number in range(250)))
    assert [text for part in parts for _, text in entities(part)] == [f"link {number}" for number in range(250)]


def test_plain_writes_links_out_and_defuses_code():
    (part,) = telegram_parts("😀 [**a** b](https://example.com/@me), `@durov`, https://example.com/x")
    assert part.plain() == [Part(f"😀 a b (https://example.com/%40me), @{JOINER}durov, https://example.com/x")]


def test_plain_splits_again_between_urls():
    urls = [f"https://example.com/{number:0200}" for number in range(60)]
    (part,) = telegram_parts("".join(f"[字]({url})" for url in urls))
    text = "\n".join(seen(plain.text) for plain in part.plain())
    assert all(f"({url})" in text for url in urls)
