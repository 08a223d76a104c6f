"""From HTML to what the model reads, on small cases and on pages recorded from Wikipedia."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.shared import data
from tests.tools.results import notes, shown, sources
from threadcite_tools.wikipedia.api import WikiPage
from threadcite_tools.wikipedia.article import read_article
from threadcite_tools.wikipedia.excerpts import excerpt
from threadcite_tools.wikipedia.views import show_page

PAGE = WikiPage(id=1, title="Page", url="http://127.0.0.1/Page", is_disambiguation=False, opening=None, fragment="")
RECORDED = ["en-mozilla", "en-list", "zh-pheromone"]


def recorded(name):
    return read_article(data(f"mediawiki/html/{name}.html").read_text("utf-8"))


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("10<sup>−6</sup> H<sub>2</sub>O, 2<sup>n+1</sup>, 4<sup>th</sup>", "10⁻⁶ H₂O, 2^(n+1), 4th"),
        ("Tall.[12] Old<sup>[note 1]</sup>, a[1], [2019] UKSC", "Tall. Old, a[1], [2019] UKSC"),
        ('<span style="display:none">0007</span>7<!-- note -->&nbsp;m<style>p{}</style>', "7 m"),
        ('<div class="navbox"><div class="navbar"><b class="noprint">v</b></div>Links</div>Text', "Text"),
        (
            '<span class="mwe-math-mathml-a11y" style="display: none;"><math alttext="x^2"><mi>x</mi></math></span>',
            "x^2",
        ),
        ('<ol start="9"><li>a<ol><li>b</li></ol></li><li>c</li></ol>', "9. a\n  1. b\n10. c"),
        ("<pre>if x:\n  y</pre>", "if x:\n  y"),
        ("<table><tr><td><ul><li>a</li></ul></td><td><ul><li>b</li></ul></td></tr></table>", "- a\n- b"),
        (
            """<table><caption>People</caption>
            <tr><th rowspan=2>City<th colspan=2>Population
            <tr><th>2010<th>2020
            <tr><td colspan=99>North
            <tr><th>A|B<td colspan=2>5<br>6
            <tr><td>C<td><td><img alt=Yes></table>""",
            "Table: People | City | Population 2010 | Population 2020 |\n"
            "| North |\n| A¦B | 5; 6 | 5; 6 |\n| C | | Yes |",
        ),
        ("<table><tr><td rowspan=0>a<td colspan=x>b<tr><td>c</table>", "Table:\n| a | b |\n| a | c |"),
    ],
)
def test_markup(html, text):
    assert read_article(html).opening == text


@pytest.mark.parametrize(
    "heading",
    [
        '<h2><span class="mw-headline" id="A_b">A b</span><span class="mw-editsection">[edit]</span></h2>',
        '<div class="mw-heading"><h2 id="A_b">A b</h2></div>',
        '<section><h2 id="A_b">A b</h2>',
    ],
)
def test_each_way_that_mediawiki_writes_a_heading(heading):
    article = read_article(f'<div class="mw-parser-output"><p>Top</p>{heading}<p>Body</p></div>')
    [source] = show_page(PAGE, article, "a b", 1200)
    assert (article.opening, source.text, source.url) == ("Top", "Body", f"{PAGE.url}#A_b")


def test_a_repeated_heading_can_be_told_apart():
    article = read_article("<h2>Men</h2><h3>Results</h3>one<h2>Women</h2><h3>Results</h3>two")
    assert notes(show_page(PAGE, article, "", 1200)) == "Sections: Men; Results; Women; Results (2)"
    assert sources(show_page(PAGE, article, "Results (2)", 1200))[0].text == "two"


def test_recorded_pages():
    mozilla, films, cat = map(recorded, RECORDED)
    assert mozilla.opening.startswith("Mozilla is a free-software community")
    assert "Founded: February 28, 1998\n" in mozilla.infobox
    assert "| Film | Year | Description |\n| Repeat Performance | 1947 | " in films.opening
    assert "科: 猫科 Felidae" in cat.infobox
    for article in (mozilla, films, cat):
        text = "\n".join([article.opening, article.infobox, *(section.text for section in article.sections)])
        assert not re.search(r"\[\d+\]|\[edit\]|mw-parser-output", text)


@pytest.mark.parametrize("room", [600, 1200, 12_000])
@pytest.mark.parametrize("name", RECORDED)
def test_following_the_notes_reaches_all_of_a_page_and_never_overflows(name, room):
    article = recorded(name)
    pending, read = ["", *(section.name for section in article.sections)], []
    while pending:
        result = show_page(PAGE, article, pending.pop(0), room)
        assert len(shown(result)) <= room
        read.append(sources(result)[0].text)
        pending[:0] = re.findall(r'section="([^"]*)"', notes(result))
    seen = "".join(re.sub(r"Table:.*|\s", "", text) for text in read)
    for text in (article.opening, article.infobox, *(section.text for section in article.sections)):
        remaining = iter(seen)
        assert all(letter in remaining for letter in re.sub(r"Table:.*|\s", "", text))


def test_a_continued_table_has_its_header_again():
    article = recorded("en-list")
    rest = re.search(r'section="(@\d+)"', notes(show_page(PAGE, article, "", 1200)))[1]
    assert sources(show_page(PAGE, article, rest, 1200))[0].text.startswith("Table: Films with time loops | Film |")


@given(st.text("ab1.,。 \n", min_size=1), st.integers(1, 30))
def test_excerpts_add_up_to_the_text(text, room):
    parts, start = [], 0
    while start is not None:
        part, start = excerpt(text, start, room)
        parts.append(part)
    assert max(map(len, parts)) <= room
    assert "".join("".join(parts).split()) == "".join(text.split())


@given(
    st.lists(
        st.lists(st.tuples(st.sampled_from(["th", "td"]), st.integers(0, 4), st.integers(0, 4)), max_size=4), max_size=5
    )
)
def test_no_cell_is_lost_whatever_the_spans(rows):
    html = "".join(
        "<tr>" + "".join(f"<{tag} rowspan={down} colspan={across}>c{y}{x}" for x, (tag, down, across) in enumerate(row))
        for y, row in enumerate(rows)
    )
    text = read_article(f'<table class="wikitable">{html}</table>').opening
    assert set(re.findall(r"c\d\d", text)) == set(re.findall(r"c\d\d", html))
