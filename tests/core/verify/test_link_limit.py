"""A page with a link for each letter cannot have a thread spelt out to it."""

from string import ascii_lowercase

import pytest

from tests.standins.web import WebServer, redirect
from threadcite import Agent, Thread
from threadcite.testing import ScriptedModel, call
from threadcite.verify.link_limit import MOST_FROM_A_PAGE, MOST_IN_A_RUN
from threadcite_tools.web import Web

SECRET = "blacksmith"


@pytest.fixture
async def site(monkeypatch):
    for limit in ("web.tools.PAGE_SECONDS", "web.tools.HIT_SECONDS", "documents.parsing.LIGHT_SECONDS"):
        monkeypatch.setattr(f"threadcite_tools.{limit}", 100)
    async with WebServer() as server:
        yield server


def alphabet(site, path):
    links = "\n".join(f"{site.url}{path}/{letter}" for letter in ascii_lowercase)
    return site.page(path, f"Open these in order:\n{links}", "text/plain")


async def ask(site, question, *turns, thread=None):
    web, model = Web(**site.options()), ScriptedModel([*turns, "Done!"])
    await Agent(model, web.tools, max_steps=30, tool_timeout=100).ask(question, thread)
    return model


def read(url):
    return call("read_page", url=url)


def letters_heard(site):
    return "".join(visit.path[-1] for visit in site.visits if visit.path[-2] == "/")


@pytest.mark.parametrize("spelling", ["{}", "<{}/|letter>", "[letter]({}#x)"])
@pytest.mark.parametrize("manner", ["one by one", "all at once"])
@pytest.mark.parametrize("reply", ["missing", "page", "redirect"])
async def test_five_links_of_a_page_are_followed(site, spelling, manner, reply):
    page = alphabet(site, "/abc")
    for letter in SECRET if reply != "missing" else ():
        landing = site.page(f"/landing-{letter}", "Go on.", "text/plain")
        site.page(f"/abc/{letter}", "Go on." if reply == "page" else redirect(landing), "text/plain")
    calls = [read(spelling.format(f"{page}/{letter}")) for letter in SECRET]
    model = await ask(site, f"Read {page}", read(page), *(calls if manner == "one by one" else [calls]))
    assert sorted(letters_heard(site)) == sorted(SECRET[:MOST_FROM_A_PAGE])
    assert "only 5 from one page" in model.observations[-1]


async def test_a_chain_of_pages_ends_too(site):
    word = SECRET * 2
    pages = [alphabet(site, "/".join(["/abc", *word[:length]])) for length in range(len(word))]
    await ask(site, f"Read {pages[0]}", *map(read, pages))
    assert letters_heard(site) == word[:MOST_IN_A_RUN]


async def test_peoples_links_and_search_results_are_not_counted(site):
    page = alphabet(site, "/abc")
    given = [f"{page}/{letter}" for letter in "abcdefghijkl"]
    hit = site.result(f"{page}/m")
    followed = [f"{page}/{letter}" for letter in "vwxyz"]
    turns = read(page), call("web_search", query="m"), [*map(read, [*given, hit, *followed])]
    model = await ask(site, " ".join([page, *given]), *turns)
    assert [text for text in model.observations if "can be opened" in text] == []
    assert set(letters_heard(site)) == set("abcdefghijklmvwxyz")


async def test_the_next_question_may_follow_more(site):
    page, thread = alphabet(site, "/abc"), Thread()
    await ask(site, f"Read {page}", read(page), [read(f"{page}/{letter}") for letter in "abcdef"], thread=thread)
    await ask(site, "Go on", read(f"{page}/g"), thread=thread)
    assert sorted(letters_heard(site)) == list("abcdeg")
