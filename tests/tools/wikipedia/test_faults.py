"""Manners towards the server, and what the model is told when it misbehaves."""

import asyncio
import socket
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.tools.results import asked, notes
from threadcite.toolkit import ToolError
from threadcite_tools.wikipedia import Wikipedia, transport


@pytest.fixture
async def server():
    """Gives its `replies` in turn, then that a search has no hits. While `open` is clear, requests hang."""
    state = SimpleNamespace(replies=[], requests=[], open=asyncio.Event(), arrived=asyncio.Queue())
    state.open.set()

    async def answer(request):
        state.requests.append(request)
        state.arrived.put_nowait(request)
        await state.open.wait()
        return state.replies.pop(0) if state.replies else web.json_response({"batchcomplete": True})

    app = web.Application()
    app.router.add_get("/{lang}/api.php", answer)
    async with TestServer(app) as running:
        state.family = f"http://127.0.0.1:{running.port}/{{lang}}/api.php"
        state.url = state.family.format(lang="en")
        yield state
        state.open.set()


def busy(seconds):
    return web.Response(status=429, headers={"Retry-After": str(seconds)})


@pytest.mark.parametrize(
    ("contact", "sent"), [("me@example.org", "(me@example.org)"), ("zé\r\nX: (y)", "(z%C3%A9%0D%0AX: %28y%29)")]
)
async def test_the_user_agent_names_the_operator(open_wiki, server, contact, sent):
    await open_wiki(server.url, contact=contact).wikipedia("tea")
    product, _, rest = server.requests[0].headers["User-Agent"].partition(" ")
    assert product.startswith("threadcite/")
    assert rest.startswith(sent)


async def test_a_short_retry_after_is_waited_out(open_wiki, server):
    server.replies = [busy(0.05), busy(0)]
    assert "No hits" in notes(await open_wiki(server.url).wikipedia("tea"))
    assert len(server.requests) == 3


async def test_a_long_retry_after_stops_requests_to_every_edition(open_wiki, server):
    server.replies = [busy(600)]
    wiki = open_wiki(server.family)
    for lang in ("pt", "zh"):
        with pytest.raises(ToolError, match=r"wants no requests for \d+ s"):
            await wiki.wikipedia("tea", lang)
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("replies", "message"),
    [
        (lambda: [busy(0), busy(0), busy(0)], "HTTP 429.*contact address"),
        (lambda: [web.Response(status=500)], "HTTP 500"),
        (lambda: [web.Response(text="<html>Sign in</html>")], "did not answer as a MediaWiki"),
        (lambda: [web.json_response([1])], "did not answer as a MediaWiki"),
        (lambda: [web.json_response({"status": "ok"})], "did not answer as a MediaWiki"),
        (lambda: [web.json_response({"query": "tea"})], "did not answer as a MediaWiki"),
        (lambda: [web.json_response({"error": {"code": "readapidenied", "info": "Log in."}})], "readapidenied: Log in"),
    ],
)
async def test_a_failure_is_explained_and_not_cached(open_wiki, server, replies, message):
    server.replies = replies()
    wiki = open_wiki(server.url)
    with pytest.raises(ToolError, match=message):
        await wiki.wikipedia("tea")
    assert "No hits" in notes(await wiki.wikipedia("tea"))


async def test_a_server_that_hangs(open_wiki, server):
    server.open.clear()
    with pytest.raises(ToolError, match=r"did not answer within 0\.2 s"):
        await open_wiki(server.url, timeout=0.2).wikipedia_page("Tea")


async def test_a_server_out_of_reach(open_wiki):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        wiki = open_wiki(f"http://user:secret@127.0.0.1:{deaf.getsockname()[1]}/{{lang}}/api.php")
        with pytest.raises(ToolError, match=r"^The wiki at 127\.0\.0\.1 is out of reach"):
            await wiki.wikipedia("chá", "pt")


async def test_three_requests_at_a_time(open_wiki, server):
    server.open.clear()
    wiki = open_wiki(server.url)
    searches = asyncio.gather(*(wiki.wikipedia(f"tea {n}") for n in range(8)))
    for _ in range(3):
        await server.arrived.get()
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(server.arrived.get(), 0.1)
    server.open.set()
    assert len(await searches) == len(server.requests) == 8


async def test_equal_calls_share_one_request_but_variants_do_not(open_wiki, server):
    wiki = open_wiki(server.url)
    await asyncio.gather(wiki.wikipedia("tea"), wiki.wikipedia(" tea "))
    await wiki.wikipedia("tea")
    await wiki.wikipedia("tea", "zh-TW")
    assert [request.query.get("variant") for request in server.requests] == [None, "zh-tw"]


@pytest.mark.parametrize(("limit", "value"), [("CACHE_SECONDS", 0), ("CACHE_BYTES", 10)])
async def test_the_cache_expires_and_is_bounded(open_wiki, server, monkeypatch, limit, value):
    monkeypatch.setattr(transport, limit, value)
    wiki = open_wiki(server.url)
    for query in ("tea", "coffee", "tea"):
        await wiki.wikipedia(query)
    assert len(server.requests) == 3


@pytest.mark.parametrize(
    ("asker", "lang", "edition", "variant"),
    [
        ("en", "pt-BR", "pt", None),
        ("en", " PT_br ", "pt", None),
        ("en", "simple", "simple", None),
        ("zh-Hant", "zh-yue", "zh-yue", None),
        ("en", "zh-min-nan", "zh-min-nan", None),
        ("nb", "", "no", None),
        ("", "", "en", None),
        ("en", "zh", "zh", None),
        ("zh-Hant", "zh", "zh", "zh-tw"),
        ("zh-Hans", "", "zh", "zh-cn"),
        ("zh-Hans", "zh-Hant-HK", "zh", "zh-hk"),
        ("en", "zh-Hans-HK", "zh", "zh-cn"),
    ],
)
async def test_language_tags(open_wiki, server, asker, lang, edition, variant):
    with asked(language=asker):
        await open_wiki(server.family).wikipedia("tea", lang)
    assert (server.requests[0].match_info["lang"], server.requests[0].query.get("variant")) == (edition, variant)


@pytest.mark.parametrize(
    "lang", ["Portuguese", "en.example", "en/", "en#", "a@b", "en:80", "..", "ｅｎ", "en\nen", "中文"]
)
async def test_only_a_language_code_goes_into_the_address(open_wiki, server, lang):
    with pytest.raises(ToolError, match="must be a language code"):
        await open_wiki(server.family).wikipedia_page("Tea", lang=lang)
    assert not server.requests


def test_an_address_that_is_none():
    with pytest.raises(ValueError, match=r"api\.php"):
        Wikipedia("my wiki")
