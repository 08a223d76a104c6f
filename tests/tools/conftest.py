import pytest

from threadcite_tools.wikipedia import Wikipedia


@pytest.fixture
async def open_wiki():
    opened = []

    def open_wiki(url, **options):
        opened.append(Wikipedia(url, **options))
        return opened[-1]

    yield open_wiki
    for wiki in opened:
        await wiki.aclose()
