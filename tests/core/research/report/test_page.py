"""The HTML report, as a parser reads it."""

import base64
import hashlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

from tests.core.research.report.samples import HEIGHT, LIFTS, SOURCES, TOWER, report
from threadcite import Source
from threadcite.research.report.page import page
from threadcite.research.report.report import Report


def read(text, **changes):
    return LexborHTMLParser(page(report(text, **changes)))


def opened(document):
    return [document.css_first("#" + button.attributes["popovertarget"]) for button in document.css("button.cite")]


def texts(document, selector):
    return [node.text().strip() for node in document.css(selector)]


@pytest.mark.parametrize(
    "text",
    [
        "It is 508 metres tall [1]. The lifts climb fast [1].",
        "It is **508 metres** tall.[1] The *lifts* climb fast.[1]",
        "It is 508 metres\ntall [1]. The lifts\nclimb fast [1].",
        "- It is 508 metres tall [1]\n  - The lifts climb fast [1]",
        "| What | Value |\n|---|--:|\n| Tall | 508 metres [1] |\n| Lifts climb | fast [1] |",
        "> It is 508 metres tall [1], says `a[1]`.\n\n```\nb[1]\n```\n\n~~~\nc[1]\n~~~\n\nThe lifts climb fast![1] [9]",
    ],
)
def test_each_citation_opens_the_passage_for_its_own_sentence(text):
    document = read(text)
    assert [note.css_first("mark").text() for note in opened(document)] == [HEIGHT, LIFTS]
    assert all("popover" in note.attributes for note in opened(document))


def test_a_note_names_its_source_and_says_how_little_was_read():
    whole, snippet, unread = opened(read("It is tall and opened in 2004 [1][2][3]."))
    assert (texts(whole, "a.title"), texts(whole, ".about")) == (["Tower"], ["Atlas · 2024-05-01"])
    assert (whole.css_first("a.title").attributes["href"], texts(whole, ".caveat")) == (TOWER.url, [])
    assert texts(snippet, ".caveat, blockquote") == ["only a snippet was read", "It opened in 2004."]
    assert "no text of this source" in unread.text()
    assert not unread.css("blockquote")


def test_without_popovers_links_lead_to_each_note_and_back():
    document = read("Tall [1]. Old [2].")
    for link, note in zip(document.css("a.cite"), opened(document), strict=True):
        assert link.attributes["href"] == f"#{note.id}"
        assert note.css_first("a.close").attributes["href"] == f"#{link.id}"


def test_a_long_report_has_its_notices_first_contents_and_one_list_of_sources():
    sections = "".join(f"\n\n### {name} [1]\n\nText.\n\n#### Detail\n\nMore." for name in "ABCD")
    document = read(f"# Towers\n\nTall [1].{sections}\n\n## References\n[1] Tower", notices=("Not covered: E",))
    assert texts(document, "h1, .notices li, .lead") == ["Towers", "Not covered: E", "Tall11."]
    assert texts(document, "nav a") == [*"ABCD", "Sources"]
    assert all(document.css_first(link.attributes["href"]).tag == "h2" for link in document.css("nav a"))
    assert (len(document.css("ol")), texts(document, "ol .title")) == (1, [source.title for source in SOURCES])
    assert not read("Tall [1].\n\n## A\n\nText.").css("nav, .notices")


def test_markdown_is_read_as_models_mean_it():
    document = read("**重點：**塔高2*3*4公尺[1]。\n\n| a |\n|---|\n| b<br>List<int> |", language="zh-Hant")
    assert (document.root.attributes["lang"], texts(document, "#sources")) == ("zh-Hant", ["來源"])
    assert texts(document, "strong, .wide td") == ["重點：", "b\nList<int>"]
    assert "2*3*4" in document.text()
    assert document.css("td br")
    assert "Note:a*b*c and __init__" in read("**Note:**a*b*c and __init__").text()


def test_the_policy_allows_the_stylesheet_and_nothing_else():
    document = read("Tall [1].")
    style = document.css_first("style").text()
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    policy = document.css_first('[http-equiv="Content-Security-Policy"]').attributes["content"]
    assert policy == f"default-src 'none'; style-src 'sha256-{digest}'; base-uri 'none'; form-action 'none'"
    assert not re.search(r"url\(|@import", style)


PIECES = [
    *("<script>x</script>", "<img src=x onerror=x>", "</title>", "</style>", "<!--", '" onclick="x', "' id='x"),
    *("![a](https://x.example/a.png)", "![b][c]", "[c]: https://x.example", "[a](javascript:x)", "[a](//x.example)"),
    *("<mailto:a@x.example>", "[a](https://x.example '\"><b>')", "javascript:x", "https://", "&lt;b&gt;", "<table>"),
    *("[1]", "[2]", "![1]", "[", "](", ")", "`", "```", "\\", "**", "# ", "- ", "> ", "|a|\n|-:|\n|"),
    *("\n", "\n\n", " ", "塔", "{{7}}", '<button class="cite">'),
]
OUTSIDE = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=12).map("".join)
TAGS = (
    "html head meta title style body main header section nav aside div span p h1 h2 h3 h4 h5 h6 a button b bdi time "
    "em strong s mark code pre blockquote ul ol li hr br table thead tbody tr th td"
)
ATTRIBUTES = (
    "lang charset http-equiv content name class id dir href rel title start tabindex popover popovertarget hidden "
    "aria-label aria-labelledby"
)


@settings(max_examples=60)
@given(OUTSIDE, OUTSIDE)
def test_outside_text_stays_text(markdown, text):
    source = Source(title=text, url=text, publisher=text, published=text)
    outside = Report(text, f"Said [1].\n\n{markdown}", (source,), ((text,),), "en", "", (text,), (markdown,))
    document = LexborHTMLParser(page(outside))
    for node in document.css("*"):
        assert node.tag in TAGS.split()
        assert node.attributes.keys() <= set(ATTRIBUTES.split())
        assert re.match(r"https?://|#(note|cite|section)-\d+$|#sources$", node.attributes.get("href", "#sources"))
    assert len(document.css("style")) == len(document.css("main > ol")) == 1
    assert len(document.css("button.cite")) == len(document.css("body > .note"))
    assert document.css_first(".notices li").text().split() == text.replace("\0", "").split()

    viewed = LexborHTMLParser(MarkdownIt().enable("table").render(outside.markdown()))
    assert not viewed.css("img, script, button, b, style")
    assert texts(viewed, "h2")[-1] == "Sources"
