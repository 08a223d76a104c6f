"""Time limits that a busy machine will not run into, and wikis that are closed after each test."""

import pytest

from threadcite_tools.wikipedia import Wikipedia

PATIENCE = 100
TIME_LIMITS = {
    "documents.parsing": ("LIGHT_SECONDS", "HEAVY_SECONDS"),
    "files.tools": ("LOOKUP_SECONDS",),
    "stocks.tools": ("SECONDS", "EXTRAS_SECONDS"),
    "web.download": ("CONNECT_SECONDS",),
    "web.ddgs_search": ("ENGINE_SECONDS",),
    "web.tools": ("SEARCH_SECONDS", "HIT_SECONDS", "PAGE_SECONDS"),
    "wikipedia.transport": ("CONNECT_SECONDS",),
}


@pytest.fixture(autouse=True)
def generous_time_limits(monkeypatch):
    """Raise every time limit, so that a busy machine fails no test. A test of a limit lowers it again."""
    for module, names in TIME_LIMITS.items():
        for name in names:
            monkeypatch.setattr(f"threadcite_tools.{module}.{name}", PATIENCE)


@pytest.fixture
async def open_wiki():
    opened = []

    def open_wiki(url, **options):
        opened.append(Wikipedia(url, **{"timeout": PATIENCE} | options))
        return opened[-1]

    yield open_wiki
    for wiki in opened:
        await wiki.aclose()
