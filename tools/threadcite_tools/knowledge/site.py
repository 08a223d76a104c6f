"""The connector for a site: the pages under one address, found by its sitemaps and its links."""

from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import PurePosixPath

from yarl import URL

from threadcite import ToolError
from threadcite.common.addresses import site_of, web_address
from threadcite.knowledge import Change, Entry, Known, Problem, Removed, SyncError
from threadcite.log.files import Unreadable
from threadcite_tools.documents import RawFile, extract
from threadcite_tools.documents.parsing import in_worker
from threadcite_tools.knowledge.crawler import Crawler, NotAllowed
from threadcite_tools.knowledge.documents import is_unchanged, why_unreadable, with_text
from threadcite_tools.knowledge.exclusion import is_excluded
from threadcite_tools.knowledge.site_files import Links, read_links, read_sitemap
from threadcite_tools.web.download import BadStatus
from threadcite_tools.web.guard import AddressGuard, system_resolver
from threadcite_tools.web.pages import user_agent

MOST_PAGES = 10_000
_MOST_SITEMAPS = 50
_GONE = (404, 410)
_SITEMAPS = (".xml", ".xml.gz")
_PAGES = (".htm", ".html", ".php", ".aspx", *_SITEMAPS)
_NOT_TEXT = (".css", ".js", ".zip", ".gz", ".dmg", ".exe", ".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".mp4")


class Site:
    """Indexes the pages at an address and below it. The address of a page or a sitemap stands for its folder."""

    interval = 6 * 3_600.0

    def __init__(
        self, address: str, exclude: Iterable[str] = (), private_hosts: Iterable[str] = (), contact: str | None = None
    ) -> None:
        if not (start := web_address(address)) or start.user or start.password:
            raise ValueError("A site in THREADCITE_KNOWLEDGE must be an address with no user or password in it.")
        self.start = start
        self.name = str(start)
        self._folder = (start.parent if start.name.endswith(_PAGES) else start).path.rstrip("/") + "/"
        self._exclude = tuple(exclude)
        self._guard = AddressGuard(private_hosts, system_resolver)
        self._contact = contact

    async def changes(self, known: Known) -> AsyncIterator[Change]:
        crawler = Crawler(self._guard, user_agent(self._contact))
        async for change in _Crawl(self, crawler, await known.versions()).changes():
            yield change

    def is_on_host(self, url: URL) -> bool:
        """Whether an address is on the site's host, with or without `www.`, by http or https."""
        ports = {None if one.is_default_port() else one.port for one in (url, self.start)}
        return site_of(url) == site_of(self.start) and len(ports) == 1 and not url.user

    def holds(self, url: URL) -> bool:
        within = self.is_on_host(url) and f"{url.path}/".startswith(self._folder)
        return within and not is_excluded(url.path, self._exclude) and not is_excluded(str(url), self._exclude)


class _Crawl:
    """One sync of a site. Pages that are gone are removed only at its end, and only if some page could be read."""

    def __init__(self, site: Site, crawler: Crawler, versions: dict[str, str]) -> None:
        self._site = site
        self._crawler = crawler
        self._prefix = f"page:{site.name} "
        self._versions = {URL(id.removeprefix(self._prefix), encoded=True): one for id, one in versions.items()}
        self._queue: list[URL] = []
        self._dates: dict[URL, str] = {}
        """Every address that has been queued, with the time of its last change if a sitemap gives one."""
        self._present: set[URL] = set()
        self._gone: set[URL] = set()
        self._failure = ""

    async def changes(self) -> AsyncIterator[Change]:
        site = self._site
        await self._crawler.robots(site.start)
        self._add([] if site.start.name.endswith(_SITEMAPS) else [site.start])
        await self._read_sitemaps()
        self._gone = {url for url in self._versions if not site.holds(url)}
        self._add(self._versions)
        for count, url in enumerate(self._queue):
            if count == MOST_PAGES:
                yield Problem(site.name, f"Only its first {MOST_PAGES:,} addresses were read; give a narrower one.")
                break
            if url not in self._present and (change := await self._visit(url)):
                yield change
        if not self._present:
            raise SyncError(f"No page could be read. {self._failure}".strip())
        for url in self._gone.intersection(self._versions) - self._present:
            yield Removed(f"{self._prefix}{url}")

    def _add(self, addresses: Iterable[str | URL], changed: str = "") -> None:
        for address in addresses:
            url = address if isinstance(address, URL) else web_address(address)
            if url and self._site.holds(url) and not url.name.lower().endswith(_NOT_TEXT):
                self._queue += [] if url in self._dates else [url]
                self._dates[url] = changed or self._dates.get(url, "")

    async def _read_sitemaps(self) -> None:
        """Queue the pages of the sitemaps that robots.txt names, or that are in the usual places. Any may be absent."""
        start = self._site.start
        given = [start] if start.name.endswith(_SITEMAPS) else []
        named = filter(None, map(web_address, (await self._crawler.robots(start)).sitemaps))
        usual = [start.with_query(None) / "sitemap.xml", start.origin() / "sitemap.xml"]
        waiting = given or list(dict.fromkeys([*named, *usual]))
        for url in waiting:
            with suppress(ToolError, Unreadable):
                sitemap = await in_worker(read_sitemap, await self._crawler.fetch(url, self._site.is_on_host))
                for address, changed in sitemap.pages.items():
                    self._add([address], changed)
                more = (one for one in map(web_address, sitemap.sitemaps) if one and one not in waiting)
                waiting += list(more)[: max(_MOST_SITEMAPS - len(waiting), 0)]

    async def _visit(self, url: URL) -> Change | None:
        if is_unchanged(self._versions.get(url), self._dates[url]) and await self._crawler.allows(url):
            self._present.add(url)
            return None
        try:
            file = await self._crawler.fetch(url, self._site.holds)
            self._gone.add(url)  # Unless it turns out to be present, with text, at this very address.
            return await self._entry(file, self._dates[url])
        except Unreadable as error:
            self._failure = self._failure or why_unreadable(error)
            return Problem(str(url), why_unreadable(error))
        except ToolError as error:
            self._failure = self._failure or str(error)
            if isinstance(error, NotAllowed) or (isinstance(error, BadStatus) and error.status in _GONE):
                self._gone.add(url)
                return None
            return Problem(str(url), str(error))

    async def _entry(self, file: RawFile, changed: str) -> Entry | None:
        url = URL(file.url, encoded=True)
        if url in self._present:
            return None
        is_page = file.is_labelled("text/html", "application/xhtml+xml")
        links = await in_worker(read_links, file) if is_page else Links()
        self._add(links.addresses)
        if links.noindex:
            return None
        found = await extract(file)
        self._present.add(url)
        title = found.title or PurePosixPath(url.path).name or str(url.host)
        at = _moment(changed or found.published)
        # A day with no time could hide a second change on that day.
        version = changed if "T" in changed or at < datetime.now(UTC).timestamp() - 2 * 86_400 else ""
        return with_text(Entry(f"{self._prefix}{url}", "", title=title, url=str(url), at=at, version=version), found)


def _moment(iso: str) -> float:
    """Return noon of the day with which an ISO time begins, or 0 if it is none."""
    try:
        return max(datetime.fromisoformat(f"{iso[:10]}T12:00Z").timestamp(), 0)
    except ValueError:
        return 0
