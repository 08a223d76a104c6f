"""A small web on one loopback port: pages, and every search provider's endpoint."""

import asyncio
from html import escape

from aiohttp import web

KEY = "search-key-0123456789"
ENGINE = "engine-id"


def article(title, *paragraphs, publisher="", published="", charset="utf-8"):
    """A page with the clutter that real ones have."""
    meta = f'<meta property="og:site_name" content="{publisher}">' * bool(publisher)
    meta += f'<meta property="article:published_time" content="{published}">' * bool(published)
    body = "".join(text if text.startswith("<") else f"<p>{text}</p>" for text in paragraphs)
    return (
        f'<!doctype html><html><head><meta charset="{charset}"><title>{title}</title>{meta}</head><body>'
        f'<nav><a href="/">Home</a> <a href="/subscribe">Subscribe now</a></nav>'
        f"<article><h1>{title}</h1>{body}</article><footer>All rights reserved</footer></body></html>"
    ).encode(charset)


def redirect(url):
    async def handler(request):
        return web.Response(status=302, headers={"Location": url})

    return handler


def status(code, text="", **headers):
    async def handler(request):
        return web.Response(status=code, text=text, headers=headers)

    return handler


async def hang(request):
    await asyncio.Event().wait()


class WebServer:
    """`page` serves something, and `result` makes every search list an address, in the order of the calls.

    `searches` holds each search's parameters and `visits` each request for a page. A handler in `search_faults`
    answers one search in the provider's place.
    """

    def __init__(self):
        self.results, self.searches, self.visits, self.search_faults = [], [], [], []
        self.blocked_engines = []  # SearXNG's, each as [name, reason]
        self._pages = {}

    async def __aenter__(self):
        app = web.Application()
        app.router.add_route("*", "/{provider:searxng|brave|tavily|google|ddgs}/search", self._search)
        app.router.add_get("/{path:.*}", self._page)
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    @property
    def env(self):
        """Settings with which the bot searches and reads here."""
        return {
            "THREADCITE_SEARCH": "searxng",
            "SEARXNG_URL": f"{self.url}/searxng",
            "THREADCITE_PRIVATE_HOSTS": "127.0.0.1",
        }

    def options(self, provider="searxng"):
        """Arguments with which `Web` searches and reads here."""
        keys = dict.fromkeys(("brave_api_key", "tavily_api_key", "google_api_key"), KEY)
        urls = {"searxng_url": f"{self.url}/searxng", "search_url": f"{self.url}/{provider}/search"}
        return {"search": provider, "google_cse_id": ENGINE, "private_hosts": ["127.0.0.1"], **keys, **urls}

    def page(self, path, body, media_type="text/html"):
        """`body` is bytes, text, or an aiohttp handler such as `hang`. Returns the page's address."""

        async def handler(request):
            data = body.encode() if isinstance(body, str) else body
            return web.Response(body=data, headers={"Content-Type": media_type})

        self._pages[path] = body if callable(body) else handler
        return self.url + path

    def result(self, url, title="A result", snippet="Its snippet.", published=None):
        self.results.append((url, title, snippet, published and f"{published}T08:00:00"))
        return url

    async def _page(self, request):
        self.visits.append(request)
        return await self._pages.get(request.path, status(404))(request)

    async def _search(self, request):
        provider = request.match_info["provider"]
        asked = await request.json() if provider == "tavily" else {**request.query, **await request.post()}
        self.searches.append(asked)
        if self.search_faults:
            return await self.search_faults.pop(0)(request)
        return getattr(self, f"_{provider}")(request, asked)

    def _listed(self, *names):
        return [dict(zip(names, result, strict=False)) for result in self.results]

    def _searxng(self, request, asked):
        if asked.get("format") != "json":
            return web.Response(text="<html></html>", content_type="text/html")
        results = self._listed("url", "title", "content", "publishedDate")
        return web.json_response({"results": results, "unresponsive_engines": self.blocked_engines})

    def _brave(self, request, asked):
        if request.headers.get("X-Subscription-Token") != KEY:
            return web.json_response({"error": {"code": "SUBSCRIPTION_TOKEN_INVALID"}}, status=422)
        results = self._listed("url", "title", "description", "page_age")
        return web.json_response({"type": "search"} | ({"web": {"results": results}} if results else {}))

    def _tavily(self, request, asked):
        if request.headers.get("Authorization") != f"Bearer {KEY}":
            return web.json_response({"detail": {"error": "Unauthorized"}}, status=401)
        return web.json_response({"results": self._listed("url", "title", "content")})

    def _google(self, request, asked):
        if (asked.get("key"), asked.get("cx")) != (KEY, ENGINE):
            return web.json_response({"error": {"message": f"API key not valid: {asked.get('key')}"}}, status=400)
        items = self._listed("link", "title", "snippet")
        return web.json_response({"kind": "customsearch#search"} | ({"items": items} if items else {}))

    def _ddgs(self, request, asked):
        """DuckDuckGo's plain HTML results."""
        results = "".join(
            f'<div class="result__body"><h2>{escape(title)}</h2><a href="{escape(url)}">{escape(snippet)}</a></div>'
            for url, title, snippet, _ in self.results
        )
        return web.Response(text=f"<html><body>{results}</body></html>", content_type="text/html")
