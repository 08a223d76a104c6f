"""A site is read within its address and its robots.txt, and one that is down keeps its index."""

import gzip

import pytest

from tests.core.knowledge.samples import ANYONE
from tests.standins.web import WebServer, article, redirect, status
from tests.tools.samples import pdf
from threadcite.knowledge import Index
from threadcite.knowledge.sync import Sync
from threadcite_tools.knowledge import site as sites
from threadcite_tools.knowledge.site import Site

TEXT = "Expenses are paid back within thirty days, if the claim comes with a receipt. " * 4


@pytest.fixture
async def web():
    async with WebServer() as server:
        yield server


@pytest.fixture
def sync(store, web):
    async def run(path="/docs/", **options):
        """Returns the sync, and the paths that are in the index after it."""
        site = Site(web.url + path, **{"private_hosts": ["127.0.0.1"]} | options)
        done = await Sync(index := Index(store, [site.name]), site).run()
        return done, sorted(hit.url.removeprefix(web.url) for hit in await index.search("", ANYONE, most=50))

    return run


def page(*links):
    return article("Handbook", TEXT, "<p>" + " ".join(f'<a href="{link}">more</a>' for link in links) + "</p>")


def sitemap(kind, *items):
    listed = "".join(f"<{kind}><loc> {url} </loc><lastmod>{day}</lastmod></{kind}>" for url, day in items)
    return (
        f'<?xml version="1.0"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{listed}</urlset>'.encode()
    )


def visited(web):
    return [visit.path for visit in web.visits]


async def test_links_are_followed_only_within_the_address_and_as_robots_are_allowed(web, sync):
    web.page("/robots.txt", "User-agent: *\nDisallow: /\n\nUser-agent: threadcite\nDisallow: /*/closed", "text/plain")
    closed = ["/docs/closed", "/docs2/a", "/blog", "/docs/drafts/a"]
    links = ["a#top", "a", "rules.pdf", "unlisted", "moved", "away", "missing", "failing", "mailto:a@b", "http://["]
    web.page("/docs/", page(*closed, *links))
    for path in ["/docs/a", "/docs/b", *closed]:
        web.page(path, page("/docs/"))
    web.page("/docs/rules.pdf", pdf(["Rules"]), "application/pdf")
    web.page("/docs/unlisted", page("b").replace(b"<head>", b'<head><meta name="ROBOTS" content="NoIndex">'))
    web.page("/docs/moved", redirect("/docs/closed"))
    web.page("/docs/away", redirect("/blog"))
    web.page("/docs/failing", status(500))

    done, paths = await sync(exclude=["drafts"])

    assert paths == ["/docs/", "/docs/a", "/docs/b", "/docs/rules.pdf"]
    assert not set(closed) & set(visited(web))
    assert visited(web).count("/docs/a") == 1
    assert done.problems == {f"{web.url}/docs/failing": "127.0.0.1 answered HTTP 500."}


async def test_a_sitemap_finds_pages_and_spares_those_that_have_not_changed(web, sync):
    def publish(day_of_b):
        pages = [(f"{web.url}/docs/a", "2020-01-01"), (f"{web.url}/docs/b", day_of_b), (f"{web.url}/blog", "")]
        web.page("/pages.xml.gz", gzip.compress(sitemap("url", *pages)), "application/gzip")

    web.page("/robots.txt", f"Sitemap: {web.url}/maps.xml", "text/plain")
    web.page("/maps.xml", sitemap("sitemap", (f"{web.url}/pages.xml.gz", ""), (f"{web.url}/maps.xml", "")), "text/xml")
    for path in ("/docs/a", "/docs/b", "/blog"):
        web.page(path, page())
    publish("2020-01-01")
    assert (await sync())[1] == ["/docs/a", "/docs/b"]

    publish("2020-02-02")
    web.visits.clear()
    assert (await sync())[1] == ["/docs/a", "/docs/b"]
    assert ("/docs/a" in visited(web), "/docs/b" in visited(web)) == (False, True)


async def test_a_page_that_is_gone_leaves_and_one_that_fails_stays(web, sync):
    for path in ("/docs/", "/docs/a", "/docs/b"):
        web.page(path, page("a", "b"))
    await sync()
    web.page("/docs/a", status(410))
    web.page("/docs/b", status(503))
    assert (await sync())[1] == ["/docs/", "/docs/b"]


@pytest.mark.parametrize(("path", "code"), [("/robots.txt", 503), ("/docs/", 404), ("/docs/", 429), ("/docs/", 500)])
async def test_a_dead_site_is_named_and_keeps_its_index(web, sync, path, code):
    web.page("/docs/", page())
    await sync()
    web.page(path, status(code))
    done, paths = await sync()
    assert f"HTTP {code}" in done.error
    assert paths == ["/docs/"]


async def test_a_private_address_is_read_only_if_it_is_listed(web, sync):
    done, _ = await sync(private_hosts=[])
    assert "THREADCITE_PRIVATE_HOSTS" in done.error
    assert web.visits == []


async def test_endless_links_stop_at_the_limit(web, sync, monkeypatch):
    monkeypatch.setattr(sites, "MOST_PAGES", 3)
    for number in range(6):
        web.page(f"/docs/{number}.html", page(f"{number + 1}.html"))
    done, paths = await sync("/docs/0.html")
    assert len(paths) == 3
    assert "first 3 addresses" in next(iter(done.problems.values()))
