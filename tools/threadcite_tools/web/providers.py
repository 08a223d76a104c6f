"""The search services: what each needs, how it is asked, and where its reply keeps the hits."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from html import unescape
from typing import Any

from threadcite.common.redaction import keep_secret
from threadcite_tools.web.ddgs_search import Keyless
from threadcite_tools.web.hits import HITS_ASKED, EnginesRefused, Hit, Query, Search
from threadcite_tools.web.json_api import call_api

PROVIDERS = ("ddgs", "searxng", "brave", "tavily", "google", "off")


def choose_search(name: str, settings: Mapping[str, str | None], url: str | None) -> Search | None:
    def required(setting: str) -> str:
        if value := (settings[setting] or "").strip():
            return value
        raise ValueError(f"{setting} must be set to search with {name}.")

    def key(setting: str) -> str:
        keep_secret(required(setting))
        return required(setting)

    match name:
        case "off":
            return None
        case "ddgs":
            return Keyless(url)
        case "searxng":
            if not re.match(r"https?://[^/\s]", instance := required("SEARXNG_URL")):
                raise ValueError("SEARXNG_URL must be an address like https://searx.example.org.")
            return SearXNG(instance.rstrip("/").removesuffix("/search") + "/search")
        case "brave":
            return Brave(url or "https://api.search.brave.com/res/v1/web/search", key("BRAVE_API_KEY"))
        case "tavily":
            return Tavily(url or "https://api.tavily.com/search", key("TAVILY_API_KEY"))
        case "google":
            url = url or "https://customsearch.googleapis.com/customsearch/v1"
            return Google(url, key("GOOGLE_API_KEY"), required("GOOGLE_CSE_ID"))
    raise ValueError(f"THREADCITE_SEARCH must be one of {', '.join(PROVIDERS)}.")


@dataclass(frozen=True)
class SearXNG:
    url: str = field(repr=False)  # It may hold a password.

    async def __call__(self, query: Query) -> list[Hit]:
        # A word that starts with ! or : would choose an engine or a language, or redirect to another site.
        params = {"q": re.sub(r"(?<!\S)[!:]+", "", query.with_site), "format": "json"}
        if query.recent:
            params["time_range"] = query.recent
        advice = "check SEARXNG_URL, and that json is among its search.formats"
        reply = await call_api("GET", self.url, advice, params=params)
        if not reply["results"] and (refusals := reply.get("unresponsive_engines")):
            raise EnginesRefused(f"{engine}: {reason}" for engine, reason, *_ in refusals)
        return [_hit(each, "url", "content", "publishedDate") for each in reply["results"]]


@dataclass(frozen=True)
class Brave:
    url: str
    key: str = field(repr=False)

    async def __call__(self, query: Query) -> list[Hit]:
        params = {"q": query.with_site, "count": HITS_ASKED, "text_decorations": "false"}
        if query.recent:
            params["freshness"] = f"p{query.recent[0]}"
        headers = {"X-Subscription-Token": self.key, "Accept": "application/json"}
        reply = await call_api("GET", self.url, "check BRAVE_API_KEY", params=params, headers=headers)
        return [_hit(each, "url", "description", "page_age") for each in reply.get("web", {}).get("results", ())]


@dataclass(frozen=True)
class Tavily:
    url: str
    key: str = field(repr=False)

    async def __call__(self, query: Query) -> list[Hit]:
        body: dict[str, object] = {"query": query.words, "max_results": HITS_ASKED}
        if query.recent:
            body["time_range"] = query.recent
        if query.site:
            body["include_domains"] = [query.site]
        headers = {"Authorization": f"Bearer {self.key}"}
        reply = await call_api("POST", self.url, "check TAVILY_API_KEY and its credits", json=body, headers=headers)
        return [_hit(each, "url", "content") for each in reply["results"]]


@dataclass(frozen=True)
class Google:
    url: str
    key: str = field(repr=False)
    engine: str

    async def __call__(self, query: Query) -> list[Hit]:
        params = {"key": self.key, "cx": self.engine, "q": query.with_site, "num": HITS_ASKED}
        if query.recent:
            params["dateRestrict"] = f"{query.recent[0]}1"
        reply = await call_api("GET", self.url, "check GOOGLE_API_KEY and GOOGLE_CSE_ID", params=params)
        return [_hit(each, "link", "snippet") for each in reply.get("items", ())]


def _hit(result: dict[str, Any], url: str, snippet: str, date: str = "") -> Hit:
    """`url`, `snippet` and `date` are this provider's names for those fields."""
    day = re.match(r"\d{4}-\d\d-\d\d", result.get(date) or "")
    title, text = (unescape(result.get(name) or "") for name in ("title", snippet))
    return Hit(title, result.get(url) or "", text, day[0] if day else "")
