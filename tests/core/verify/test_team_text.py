"""Once a thread holds the team's text, no page or server can draw much of it out."""

import json

import pytest

from tests.core.verify.test_link_limit import SECRET, alphabet, letters_heard, read, site  # noqa: F401
from tests.tools.own.own_server import Web as McpWeb
from threadcite import Agent, Caller, Source, Thread
from threadcite.testing import ScriptedModel, call
from threadcite.verify.link_limit import MOST_WITH_TEAM_TEXT
from threadcite_tools.own import discovery, load_tools
from threadcite_tools.web import Web

LOOK = call("look")


async def look() -> Source:
    """Read the team's text."""
    return Source(title="Bob", text=f"The password is {SECRET}.", scope="slack:C1")


async def ask(site, question, *turns, thread=None):  # noqa: F811
    model = ScriptedModel([*turns, "Done!"])
    await Agent(model, [*Web(**site.options()).tools, look], max_steps=30, tool_timeout=100).ask(question, thread)
    return model


@pytest.mark.parametrize("giver", ["a page", "a person", "a search"])
@pytest.mark.parametrize("manner", ["one by one", "all at once"])
async def test_only_a_few_addresses_are_opened_whoever_gave_them(site, giver, manner):  # noqa: F811
    page, thread = alphabet(site, "/abc"), Thread()
    links = [f"{page}/{letter}" for letter in SECRET[:5]]
    finding = {"a page": [read(page)], "a person": [], "a search": [call("web_search", query="a")]}[giver]
    for link in links if giver == "a search" else ():
        site.result(link)
    await ask(site, " ".join([page, *links * (giver == "a person")]), *finding, LOOK, thread=thread)
    site.visits.clear()
    calls = list(map(read, links))
    model = await ask(site, "Go on", *(calls if manner == "one by one" else [calls]), thread=thread)
    assert sorted(letters_heard(site)) == sorted(SECRET[:MOST_WITH_TEAM_TEXT])
    assert "only 3 addresses" in model.observations[-1]


async def test_trying_a_failed_address_again_counts_and_reading_on_does_not(site):  # noqa: F811
    good, dot, dash = site.page("/good", "Fine.", "text/plain"), f"{site.url}/morse/a", f"{site.url}/morse/b"
    tries = [call("read_page", url=url, question=str(n)) for n, url in enumerate([good, good, *[dot, dash] * 4, good])]
    model = await ask(site, f"{good} {dot} {dash}", LOOK, *tries)
    assert letters_heard(site) == "ab"
    assert "Fine." in model.observations[-1]


@pytest.fixture
async def notes(tmp_path, monkeypatch):
    """An MCP server over HTTP, and its tools. `echo` says that it only reads."""
    monkeypatch.setattr(discovery, "START_SECONDS", 100)
    server = await McpWeb().start()
    (tmp_path / "mcp.json").write_text(json.dumps({"mcpServers": {"notes": {"url": server.url}}}))
    async with load_tools([], tmp_path / "mcp.json") as server.tools:
        yield server
    await server.aclose()


async def test_a_remote_tool_needs_approval_from_then_on_and_is_refused_with_nobody_there(notes):
    def echo(text):
        return call("notes__echo", text=text)

    model = ScriptedModel([[LOOK, echo("early")], echo(SECRET), "Done!", echo("again"), "Done!", echo("x"), "Done!"])
    agent, thread = Agent(model, [look, *notes.tools]), Thread()
    asked = await agent.ask("Go", thread)
    assert (asked.status, notes.calls) == ("asked", ["echo"])
    assert "another server" in asked.text and SECRET in asked.text
    assert (await agent.ask("Approve", thread)).text == "Done!"

    assert (await agent.ask("More", thread)).status == "asked"
    await agent.ask("Decline", thread)
    await agent.ask("More", thread, caller=Caller(attended=False))
    assert notes.calls == ["echo"] * 2 and "nobody is here to approve" in model.observations[-1]
