"""Citations, language, phrases and redaction."""

import re
from string import Formatter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from threadcite import Result, Source
from threadcite.common.redaction import keep_secret, redact
from threadcite.evidence.citations import for_reader
from threadcite.runtime import commands
from threadcite.text.clipping import share_out
from threadcite.text.language import detect, from_locale
from threadcite.text.phrases import catalogue
from threadcite_bots.telegram.outbound.render import render

SEEN = {n: Source(title=f"S{n}", url=f"https://example.com/{n}") for n in range(1, 6)}


@pytest.mark.parametrize(
    ("written", "read", "cited"),
    [
        ("A [4] B [2][4]", "A [1] B [2][1]", "S4 S2"),
        ("A [3, 5] B [2-3]", "A [1][2] B [3][1]", "S3 S5 S2"),
        ("高508公尺【2】。", "高508公尺[1]。", "S2"),
        ("A [^2] B [2](https://evil.example/x_(y))", "A [1] B [1]", "S2"),
        ("A [9]. B [9][2].", "A. B [1].", "S2"),
        ("A [2, 9].", "A [1].", "S2"),
        ("`a[1]` and\n```\nb[2]\n```", "`a[1]` and\n```\nb[2]\n```", ""),
        ("In [0, 1] or [10, 20], x[0], [2024]", "In [0, 1] or [10, 20], x[0], [2024]", ""),
    ],
)
def test_citations_as_models_write_them(written, read, cited):
    text, sources = for_reader(written, SEEN)
    assert (text, " ".join(source.title for source in sources)) == (read, cited)


@given(st.lists(st.integers(1, 9)))
def test_renumbering_keeps_what_each_citation_points_to(numbers):
    text, sources = for_reader("".join(f"claim [{n}]. " for n in numbers), SEEN)
    marks = [int(n) for n in re.findall(r"\[(\d+)\]", text)]
    assert [sources[n - 1] for n in marks] == [SEEN[n] for n in numbers if n in SEEN]
    assert list(dict.fromkeys(marks)) == list(range(1, len(sources) + 1))


@given(st.text(st.sampled_from("ab 3<>[]()*_`&\\~|#!\n台"), min_size=1).filter(str.strip))
def test_any_title_makes_one_whole_link(title):
    url = "https://example.com/a_(b)?c=1&d=2"
    (part,) = render(Result("x [1]", sources=(Source(title=title, url=url),)).markdown)
    assert part.text.replace("\u2060", "").split("\n")[-1] == "[1] " + " ".join(title.split())
    assert [entity.url for entity in part.entities] == [url]


@given(st.lists(st.text("ab", max_size=50), max_size=6), st.integers(6, 200))
def test_sharing_out_fits_and_cuts_only_when_it_must(texts, chars):
    shared = share_out(texts, chars)
    assert sum(map(len, shared)) <= chars
    assert all(text.startswith(cut.removesuffix("…")) for text, cut in zip(texts, shared, strict=True))
    assert (shared == texts) == (sum(map(len, texts)) <= chars)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Who is Ferdinand Piëch?", "en"),
        ("What is the population of São José do Rio Preto?", "en"),
        ("What does 台積電 make?", "en"),
        ("Quais os bairros de Joinville?", "pt"),
        ("¿Cuál es la capital de Perú?", "es"),
        ("台北101和世界最高的大樓差幾公尺?", "zh-Hant"),
        ("The Beatles 是哪一年成立的？", "zh-Hant"),
        ("东方明珠有多高？", "zh-Hans"),
        ("東京タワーの高さは？", "ja"),
        ("MSFT", None),
        ("12 * 7", None),
    ],
)
def test_language(text, language):
    assert detect(text) == language


def test_locales():
    assert [from_locale(tag) for tag in ("pt-BR", "zh-TW", "zh-hans", "zh_CN", "")] == [
        *("pt", "zh-Hant", "zh-Hans", "zh-Hans", "en")
    ]


def test_every_phrase_has_every_language_and_the_same_blanks():
    for key, versions in catalogue().items():
        assert versions.keys() == {"en", "pt", "zh-Hant", "zh-Hans"}, key
        blanks = {frozenset(name for _, name, *_ in Formatter().parse(text) if name) for text in versions.values()}
        assert len(blanks) == 1, key


@pytest.mark.parametrize("name", commands.NAMES)
def test_each_command_word_names_its_command(name):
    for word in catalogue()[f"command.{name}"].values():
        assert {commands.parse(form).name for form in (word, f"/{word}", f" {word.upper()}. ", f"`{word}`")} == {name}


def test_secrets_are_redacted_by_value_and_by_shape():
    keep_secret("hunter2hunter2")
    keep_secret("none")
    telegram = "123456789:" + "A" * 35
    text = f"none hunter2hunter2 https://host/bot{telegram}/getMe xapp-1-{'b' * 20} AIza{'c' * 35}"
    assert redact(text) == "none [redacted] https://host/bot[redacted]/getMe [redacted] [redacted]"
