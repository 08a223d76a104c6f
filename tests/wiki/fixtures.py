"""Real MediaWikis on loopback. They are built on first use and kept in pytest's cache."""

import pytest

from tests.shared import data, require
from tests.wiki import mediawiki


@pytest.fixture(scope="session")
def wiki_cache(pytestconfig):
    require(mediawiki.is_installed(), "needs Debian's mediawiki, php-cli, php-sqlite3 and php-intl")
    return pytestconfig.cache.mkdir("wikis")


@pytest.fixture(scope="session")
def wikipedia_url(wiki_cache):
    """An API address with `{lang}`, serving `pages/` in en, pt and zh. `bare` is en without TextExtracts."""
    pages = mediawiki.HERE / "pages"
    folders = {lang: mediawiki.build(wiki_cache, lang, mediawiki.dump_of(pages / lang)) for lang in ("en", "pt", "zh")}
    with mediawiki.serve(folders | {"bare": folders["en"]}) as address:
        yield address + "/{lang}/api.php"


@pytest.fixture(scope="session")
def hotpot_wiki_url(wiki_cache):
    """The API address of an English wiki that holds HotpotQA's paragraphs."""
    folder = mediawiki.build(wiki_cache, "hotpot", data("wiki/hotpotqa.xml").read_bytes(), link_tables=False)
    with mediawiki.serve({"hotpot": folder}) as address:
        yield address + "/hotpot/api.php"
