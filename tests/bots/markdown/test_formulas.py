"""Formulas and tables in any script, on both platforms and in the terminal."""

import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.console import Console

from tests.bots.markdown.readers import VIEWS, entities, telegram_parts
from tests.harness import visible
from threadcite import Result, Source
from threadcite.evidence.citations import for_reader
from threadcite_bots.markdown.latex import as_unicode
from threadcite_bots.terminal.display import show_result


def on_screen(markdown, width=200):
    console = Console(file=io.StringIO(), force_terminal=True, color_system=None, width=width)
    show_result(console, Result(markdown), [])
    return "\n".join(line.rstrip() for line in console.file.getvalue().splitlines()).strip("\n")


@pytest.fixture(params=[*VIEWS, "terminal"])
def shown(request):
    return on_screen if request.param == "terminal" else lambda markdown: "\n".join(VIEWS[request.param](markdown))


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        (r"The area is \(A = \pi r^2\).", "The area is A = πr²."),
        (r"\[ x = \frac{-b \pm \sqrt{b^2 - 4ac}}{2a} \]", "x = (-b ± √(b² - 4ac))/(2a)"),
        ("$$E = mc^2$$, where $c$ is $3 \\times 10^{8}$", "E = mc², where c is 3 × 10⁸"),
        ("$$\na_1\n- b*c*d\n$$ [1]", "a₁ - b*c*d [1]"),
        (r"$$\begin{aligned} a &= b + c \\ &= \$1{,}200 \end{aligned}$$", "a = b + c\n= $1,200"),
        (r"面積是$\pi r^2$，約$5。", "面積是πr²，約$5。"),
        (r"\(\unknown{a}_b * c * d\)", r"\unknown{a}_b * c * d"),
        (r"`\(x^2\)` and `$x^2$`", r"\(x^2\) and $x^2$"),
        (r"\[1\] \[PDF\] \[my\_file\] \(see above\)", "[1] [PDF] [my_file] (see above)"),
    ],
)
def test_a_formula_is_readable(shown, markdown, expected):
    assert shown(markdown) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("$5 or $10", "$5-$10", "$5/$6, 5$ or 6$", "US$5 and R$ 6", "$1 = R$ 5,40", "$100 = NT$ 3,200", "($5) ($)"),
        *("$5 [1] to 10$", "$5 (see my_file) or 6$", "價格$5，折後4$。", "$AAPL and $MSFT", "$$ or $$$"),
        *("$HOME/$USER", "${A}_${B}", "$$ to $$", "$x^2 is unfinished"),
    ],
)
def test_prices_and_variables_arrive_as_typed(shown, text):
    assert shown(text) == text


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"\frac{a+b}{c}", "(a+b)/c"),
        (r"\frac{a}{bc}", "a/(bc)"),
        (r"\frac{1}{2} m v^2", "(1/2) m v²"),
        (r"3\frac12", "3(1/2)"),
        (r"a/\frac{b}{c}", "a/(b/c)"),
        (r"e^{i\pi} + x^ab", "e^(iπ) + x^(a)b"),
        (r"\sqrt{2}x + \sqrt[3]{8}", "√2 x + ∛8"),
        (r"\left(\frac{V_f}{V_i}\right)^{1/n} - 1 \approx 7.2\%", "((V_f)/Vᵢ)^(1/n) - 1 ≈ 7.2%"),
        (r"\frac{\text{Net income}}{\text{Equity}} \times 100", "(Net income)/Equity × 100"),
        (r"\sum_{i=1}^{n} \log_2 i \le 2\sin\theta", "∑ᵢ₌₁ⁿ log₂ i ≤ 2 sin θ"),
        (r"\overline{x} \in \mathbb{R}, 90^\circ", "x̅ ∈ ℝ, 90°"),
        (r"\begin{pmatrix} a & b \\ c & d \end{pmatrix}", "(a, b; c, d)"),
        (r"\overline{A+B}", "bar(A+B)"),
        (r"\text{https:}\text{//example}.{com}", None),
        (r"a \not= b", None),
        (r"\frac{a}", None),
        ("{" * 5_000 + "a" + "}" * 5_000, None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_formula_keeps_its_meaning_or_is_left_alone(latex, expected):
    assert as_unicode(latex) == expected


PIECES = [
    *"{}^_&[] $",
    "\n",
    "W",
    "W",
    "W",
    r"\frac",
    r"\sqrt",
    r"\text",
    r"\pi ",
    r"\\",
    r"\odd ",
    r"\left(",
    r"\sin ",
]
DELIMITERS = [(r"\(", r"\)"), (r"\[", r"\]"), ("$", "$"), ("$$\n", "\n$$")]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), st.sampled_from(DELIMITERS))
def test_no_formula_loses_a_term(latex, delimiters):
    markdown = latex.replace("W", "{字}").join(delimiters)
    for view in VIEWS.values():
        assert "".join(view(markdown)).count("字") == latex.count("W")


def test_a_sources_title_is_no_formula():
    title = r"[PDF] [a=b] Fees: $5 to $10, \(x\) and $a_b$"
    assert VIEWS["telegram"](Result("a", sources=(Source(title=title, text="b"),)).markdown) == [f"a\n\n[1] {title}"]


@pytest.mark.stores("sqlite")
async def test_a_formula_reaches_the_chat_readable(bot, platform, model):
    model.script = [r"The area is \(A = \pi r^2\), for $5 or $10."]
    await platform.say("area?")
    assert visible(await platform.answer("The area")) == "The area is A = πr², for $5 or $10."


SCRIPTS = ["台積電", "👨‍👩‍👧", "Vie\u0323\u0302t", "हिन्दी", "ไทย", "שלום", "مرحبا"]


@pytest.mark.parametrize("frame", ["{}", "```\n{}\n```"], ids=["table", "fenced"])
@pytest.mark.parametrize("word", SCRIPTS)
def test_on_telegram_a_table_in_any_script_needs_no_alignment(frame, word):
    (part,) = telegram_parts(frame.format(f"| {word} | n |\n|---|--:|\n| a | 1 |\n| {word} | 22 |"))
    assert part.text == f"{word}: a\nn: 1\n\n{word}: {word}\nn: 22"
    assert "pre" not in dict(entities(part))


@pytest.mark.parametrize("word", SCRIPTS[:5])
def test_in_the_terminal_columns_line_up(word):
    lines = on_screen(f"| name | n |\n|---|---|\n| abcdefgh | 1 |\n| {word} | 2 |").splitlines()
    first, second = (line for line in lines if line.endswith(("1", "2")))
    assert cell_len(first) == cell_len(second)


def test_in_the_terminal_no_cell_is_cut_off():
    sentence = "這是一個沒有任何空格所以無法換行的句子" * 3
    assert re.sub(r"[\s─ab1]", "", on_screen(f"| a | b |\n|---|---|\n| 1 | {sentence} |", width=40)) == sentence
    wide = "|" + "名|" * 30 + "\n|" + "-|" * 30 + "\n|" + "值|" * 30
    assert on_screen(wide, width=40).splitlines() == ["名: 值"] * 30


@pytest.mark.parametrize("word", SCRIPTS[5:])
def test_in_the_terminal_a_table_with_right_to_left_text_becomes_records(word):
    assert on_screen(f"| name | n |\n|---|---|\n| {word} | 1 |") == f"name: {word}\nn: 1"


def test_brackets_in_a_formula_are_not_taken_for_citations():
    text = r"On \([1, 2]\), $\sqrt[3]{8}$ is 2"
    assert for_reader(f"{text} [2].", {2: Source(title="Roots")})[0] == f"{text} [1]."
