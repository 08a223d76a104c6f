"""`read_page` against a loopback server."""

import gzip

import pytest
from aiohttp import web as http

from tests.standins.web import WebServer, article, hang, redirect, status
from tests.tools.results import asked, notes, shown, sources
from tests.tools.samples import pdf
from threadcite.toolkit import ToolError
from threadcite_tools.web import Web, tools
from threadcite_tools.web.links import known_link

FACT = "The harbour bridge opened in 1932, and its arch spans 503 metres."
FILLER = [f"Paragraph {n} describes gardening, and how tomatoes ripen in a warm greenhouse." for n in range(120)]


@pytest.fixture
async def site():
    async with WebServer() as server:
        yield server


@pytest.fixture
def read(site):
    web = Web(**site.options(), contact="ops@example.org\r\nX-Injected: 1")

    async def read(url, max_chars=12_000, links=None, said="", **arguments):
        with asked(links=frozenset(links or [url]), max_chars=max_chars, question=said):
            return await web.read_page(url, **arguments)

    return read


async def test_a_page_comes_with_its_tables_publisher_and_date(site, read):
    table = "<table><tr><th>Lane</th><th>Toll</th></tr><tr><td>North</td><td>4.27</td></tr></table>"
    url = site.page("/b", article("Bridge", FACT, *FILLER[:4], table, publisher="The Herald", published="2026-03-02"))
    [page] = await read(url)
    assert (page.title, page.url, page.publisher, page.published) == ("Bridge", url, "The Herald", "2026-03-02")
    assert FACT in page.text and "4.27" in page.text and "Subscribe" not in page.text
    assert "ops@example.org" in site.visits[0].headers["User-Agent"]
    assert "X-Injected" not in site.visits[0].headers


async def test_the_charset_of_the_response_is_honoured(site, read):
    [page] = await read(site.page("/zh", "台北101高508公尺。".encode("big5"), "text/plain; charset=big5"))
    assert page.text == "台北101高508公尺。"


async def test_a_long_page_is_cut_to_the_question_and_more_brings_the_rest(site, read):
    url = site.page("/long", article("Long", *FILLER[:60], FACT, *FILLER[60:]))
    first = await read(url, 1200, said="When did the harbour bridge open?")
    assert FACT in shown(first) and "more=1" in notes(first) and len(shown(first)) <= 1200

    seen = shown(first)
    with pytest.raises(ToolError, match="no more"):
        for more in range(1, 30):
            seen += shown(await read(url, 1200, question="When did the harbour bridge open?", more=more))
    assert [seen.count(paragraph) for paragraph in FILLER] == [1] * len(FILLER)
    assert len(site.visits) == 1


async def test_a_pdf_is_cited_by_page(site, read):
    url = site.page("/report.pdf", pdf([*FILLER[:40], FACT, *FILLER[40:59]]), "application/pdf")
    result = await read(url, 1200, question="harbour bridge arch")
    [page] = [source for source in sources(result) if "503" in source.text]
    assert (page.url, page.document, page.page, page.pages) == (f"{url}#page=41", "report.pdf", 41, 60)
    assert len(shown(result)) <= 1200


async def test_the_source_is_where_the_redirects_end(site, read):
    end = site.page("/end", article("Bridge", FACT))
    [page] = await read(site.page("/start", redirect("/end")))
    assert page.url == end


@pytest.mark.parametrize("suffix", ["?q=secret", "/secret", "secret", ";secret", "/../secret"])
async def test_nothing_can_be_added_to_an_address(site, read, suffix):
    url = site.page("/b", article("Bridge", FACT))
    with pytest.raises(ToolError, match="the user gave or a tool returned"):
        await read(url + suffix, links=[url])
    assert not site.visits


@pytest.mark.parametrize(
    ("given", "spelled", "opened"),
    [
        ("https://a.test/x#top", "https://A.test:443/x/#secret", "https://a.test/x"),
        ("a.test/x?id=1", "a.test/x?id=1", "https://a.test/x?id=1"),
        ("a.test:8080", "http://a.test:8080/", "http://a.test:8080"),
        ("https://www.a.test/x", "http://secret@a.test/x", "https://www.a.test/x"),
        ("https://a.test/%E5%8F%B0", "https://a.test/台", "https://a.test/%E5%8F%B0"),
        ("https://a.test/x_(y)", "[X](https://a.test/x_(y))", "https://a.test/x_(y)"),
        ("https://a.test/x", "<https://a.test/x|X>", "https://a.test/x"),
        ("https://a.test/x", '"https://a.test/x."', "https://a.test/x"),
        ("https://a.test/x?a=1&b=2", "https://a.test/x?a=1&amp;b=2", "https://a.test/x?a=1&b=2"),
    ],
)
def test_a_respelled_address_opens_as_it_was_given(given, spelled, opened):
    assert str(known_link(spelled, [given, "http://[broken"])) == opened


@pytest.mark.parametrize("spelled", ["https://secret.a.test", "https://a.test:81", "ftp://a.test", "", "http://[x"])
def test_another_host_port_or_scheme_is_another_address(spelled):
    with pytest.raises(ToolError):
        known_link(spelled, ["https://a.test", "ftp://a.test"])


async def bomb(request):
    return http.Response(body=gzip.compress(b"a" * 3_000_000), headers={"Content-Encoding": "gzip"})


async def endless(request):
    response = http.StreamResponse()
    await response.prepare(request)
    while True:
        await response.write(b"a" * 100_000)


async def dropped(request):
    request.transport.abort()
    return http.Response()


async def elsewhere(request):
    return await redirect(f"ftp://{request.host}/")(request)


@pytest.mark.parametrize(
    ("body", "media_type", "problem"),
    [
        (status(403), "", "HTTP 403"),
        (dropped, "", "out of reach"),
        (redirect("/bad"), "", "more than 8 times"),
        (elsewhere, "", "not a web address"),
        (b"a" * 1_000_001, "text/plain", "larger than 1 MB"),
        (bomb, "", "larger than 1 MB"),
        (endless, "", "larger than 1 MB"),
        (b"film", "video/mp4", "video"),
        (b"%PDF-1.7 and no more", "application/pdf", "damaged"),
        (b"<html><body><script>app()</script></body></html>", "text/html", "no text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_what_cannot_be_read_is_explained(site, read, monkeypatch, body, media_type, problem):
    monkeypatch.setattr(tools, "MOST_PAGE_BYTES", 1_000_000)
    with pytest.raises(ToolError, match=problem):
        await read(site.page("/bad", body, media_type))


async def test_a_page_that_never_answers_times_out(site, read, monkeypatch):
    monkeypatch.setattr(tools, "PAGE_SECONDS", 0.1)
    with pytest.raises(ToolError, match="could not be read within"):
        await read(site.page("/slow", hang))
