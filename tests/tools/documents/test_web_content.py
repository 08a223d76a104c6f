"""What is read of a page from the web: all of its content, and none of its furniture."""

import pytest

from tests.standins.web import WebServer
from tests.tools import samples
from tests.tools.documents.reading import found_in, kinds_left_out, lines_of
from tests.tools.results import asked
from threadcite import ForReader
from threadcite_tools.web import Web

URL = "https://example.org/post"
PROSE = "The harbour board met in spring and agreed to dredge the berths before the storms of winter. " * 3
FIRST = f"<p>{PROSE}</p>"
HALF = "<mfrac><mn>1</mn><mn>2</mn></mfrac>"


def read(body, head=""):
    return lines_of(samples.html(FIRST + body, head=head), url=URL)[1:]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (
            '<table><tr><th>App<th>Size<tr><td><a href="/m">Maps</a><td>32 MB</table>',
            ["Table: | App | Size |", "| Maps | 32 MB |"],
        ),
        ('<ul><li><a href="/a">First report</a><li><a href="/b">Second</a></ul>', ["- First report", "- Second"]),
        ('<aside class="sidebar"><p>Cost: 4 million</p></aside>', ["Cost: 4 million"]),
        ("<details><summary>When?</summary>In May.</details>", ["When?", "In May."]),
        ('<button aria-expanded="false">Why?</button><div role="region" hidden>Silt.</div>', ["Why?", "Silt."]),
        ("<dl><dt>Depth<dd>9 m</dl>", ["Depth", "9 m"]),
        ('<pre><div class="comment"># metres</div>x = 9</pre>', ["# metresx = 9"]),
        (f"<p>Take <math>{HALF}</math> of it.</p>", ["Take [formula: (1)/(2)] of it."]),
        (
            f'<p><span class="katex"><math>{HALF}</math><span aria-hidden>21</span></span></p>',
            ["[formula: (1)/(2)]"],
        ),
        (
            f'<span class="mwe-math-element"><b style="display:none"><math>{HALF}</math></b><img></span>',
            ["[formula: (1)/(2)]"],
        ),
        (r'<p><script type="math/tex">\frac12</script></p>', [r"[formula: \frac12]"]),
        ('<div class="share"><a href="/x">Share on X</a></div><div class="ad">Buy now</div><button>Print</button>', []),
    ],
)
def test_content(body, expected):
    assert read(body) == expected


def test_a_page_with_no_landmarks_loses_its_menus_and_keeps_a_second_block():
    menu = '<div class="menu"><a href="/">Home</a><a href="/n">News</a></div>'
    tolls = "Tolls rise by 4% from the first of May next year."
    page = f"<html><body>{menu}<div><div>{FIRST}</div><div><p>{tolls}</p></div></div>"
    assert lines_of(page, url=URL) == [PROSE.strip(), tolls]


def test_readers_comments_are_marked_and_come_last():
    comments = (
        '<section id="comments"><h2>1 comment</h2><ol><li class="comment"><p>It was 7 m, not 9.</p></ol></section>'
    )
    assert read(f"{comments}<p>The end.</p>") == ["The end.", "Reader's comment: It was 7 m, not 9."]


@pytest.mark.parametrize(
    ("head", "body"),
    [
        ('<meta property="article:modified_time" content="2024-03-05T10:00:00Z">', ""),
        ('<script type="application/ld+json">{"dateModified": "2024-03-05"}</script>', ""),
        ("", "<p>Last updated: <b>March 5, 2024</b></p>"),
        ("", "<p>Atualizado em 05/03/2024</p>"),
        ("", "<p>最後更新：2024年3月5日</p>"),
    ],
)
def test_a_page_is_dated_by_its_last_change_and_still_says_when_it_began(head, body):
    head += '<meta property="article:published_time" content="2019-01-02">'
    found = found_in(samples.html(FIRST + body, head=head), url=URL)
    assert found.published == "2024-03-05"
    assert found.pages[0].startswith("First published 2019-01-02; last changed 2024-03-05.")


def test_a_comment_does_not_date_the_page():
    comment = '<div class="comment"><time class="updated" datetime="2025-06-07">Updated: 2025-06-07</time> Hm.</div>'
    page = samples.html(FIRST + comment, head='<meta property="article:published_time" content="2019-01-02">')
    assert found_in(page, url=URL).published == "2019-01-02"


MEDIA = '<img src="a" alt="The pier"><img src="i" width="16"><img src="d" alt=""><video></video><canvas></canvas>'


def test_pictures_are_marked_but_icons_are_not():
    assert read(MEDIA) == ["[picture not read: The pier] [recording not read] [chart not read]"]
    assert kinds_left_out(found_in(samples.html(FIRST + MEDIA), url=URL)) == {"picture": 1, "recording": 1, "chart": 1}


async def test_read_page_tells_the_model_and_the_user_what_it_left_out():
    async with WebServer() as site:
        url = site.page("/post", samples.html(FIRST + '<img src="a">'))
        with asked(links=frozenset([url]), language="pt"):
            _, note, told = await Web(**site.options()).read_page(url)
    assert "pictures (1)" in note and told == ForReader("Não lido em 127.0.0.1: imagens (1).")
