"""Tools on real MCP servers: calls, failures and restarts."""

import asyncio
import json
import logging
import os
import re
import shlex
import signal
import sys
from contextlib import AsyncExitStack, aclosing, suppress

import pytest
from mcp.server import MCPServer

from tests.tools.own import own_server
from tests.tools.own.own_server import NOTE, PICTURE, Web, listed
from threadcite import Agent, Attachment, Source, Thread, ToolError
from threadcite.testing import ScriptedModel, call
from threadcite_tools.own import discovery, load_tools
from threadcite_tools.own.config import ServerConfig
from threadcite_tools.own.mcp_server import McpServer

pytestmark = pytest.mark.slow

STDIO = {"command": sys.executable, "args": ["-P", own_server.__file__]}


@pytest.fixture(autouse=True)
def a_start_may_be_slow(monkeypatch):
    monkeypatch.setattr(discovery, "START_SECONDS", 100)


@pytest.fixture
async def stack():
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
def web(stack):
    def made(*arguments, **options):
        server = Web(*arguments, **options)
        stack.push_async_callback(server.aclose)
        return server

    return made


@pytest.fixture
def config(tmp_path):
    def written(servers):
        (tmp_path / "mcp.json").write_text(json.dumps({"mcpServers": servers}))
        return tmp_path / "mcp.json"

    return written


@pytest.fixture
def load(stack, config):
    async def loaded(servers, files=(), **options):
        tools = await stack.enter_async_context(load_tools(files, config(servers), **options))
        assert len({tool.name for tool in tools}) == len(tools)
        return {tool.name: tool for tool in tools}

    return loaded


async def ended(pid):
    """A process that has been killed keeps its id until it is reaped."""
    async with asyncio.timeout(60):
        with suppress(ProcessLookupError):
            while True:
                os.kill(pid, 0)
                await asyncio.sleep(0.05)


async def process_of(tool):
    [source] = await tool({})
    return json.loads(source.text)


async def test_a_command_runs_with_its_own_variables_quietly_and_is_stopped(config, monkeypatch, capfd, caplog):
    caplog.set_level(logging.DEBUG, "threadcite_tools")
    monkeypatch.setenv("MY_KEY", "a-key-for-the-notes")
    loading = load_tools([], config({"notes": STDIO | {"env": {"NOTES_KEY": "${MY_KEY}"}}}))
    tools = {tool.name: tool for tool in await asyncio.create_task(loading.__aenter__())}
    try:
        process = await process_of(tools["notes__process"])
    finally:
        await asyncio.create_task(loading.__aexit__(None, None, None))

    assert list(tools) == [f"notes__{tool.name}" for tool in own_server.TOOLS]
    assert process["env"]["NOTES_KEY"] == "a-key-for-the-notes"
    assert "MY_KEY" not in process["env"]
    assert capfd.readouterr() == ("", "")
    assert "Starting with [redacted]" in caplog.text
    await ended(process["pid"])
    with pytest.raises(ToolError, match="shut down"):
        await tools["notes__process"]({})


async def test_a_process_that_died_is_started_again_but_an_action_is_never_repeated(load, tmp_path):
    tools = await load({"notes": STDIO | {"env": {"CRASHES": str(tmp_path / "crashes")}}})
    os.kill((await process_of(tools["notes__process"]))["pid"], signal.SIGKILL)
    with pytest.raises(ToolError, match="may still have acted"):
        await tools["notes__crash"]({})
    assert (tmp_path / "crashes").read_text() == "crash\n"


async def test_results_become_sources_and_attachments(load, web):
    server = await web(token="Bearer a-token-for-notes").start()
    tools = await load({"notes": {"url": server.url, "headers": {"Authorization": "Bearer a-token-for-notes"}}})
    assert await tools["notes__echo"]({"text": "hi"}) == [
        Source(title='notes: echo(text="hi")', text='echo {"text": "hi"}')
    ]
    assert await tools["notes__count"]({}) == [Source(title="notes: count()", text='{"notes": 3}')]
    assert await tools["notes__report"]({}) == [
        Attachment("notes__report-1.png", "image/png", PICTURE),
        Source(title="https://notes.example/1", url="https://notes.example/1", text="Sales rose."),
        Source(title="Last year", text="file:///2025.txt", access="snippet"),
    ]
    [one], [other] = [await tools["notes__echo"]({"text": "a" * 200 + end}) for end in "12"]
    assert one.id != other.id


async def test_the_schema_is_passed_on_and_checked_before_anything_is_sent(load, web):
    server = await web().start()
    tools = await load({"notes": {"url": server.url}})
    save = tools["notes__save"]
    assert save.parameters == {key: value for key, value in NOTE.items() if key != "$schema"}
    assert tools["notes__count"].parameters == {"type": "object", "properties": {}}
    assert save.validated({"text": "a", "tag": None, "rank": None}) == {"text": "a", "tag": None}
    with pytest.raises(ToolError, match=r"rank: 'top' is not of type 'integer'.*'text' is a required"):
        await save({"rank": "top"})
    assert server.calls == []


async def test_odd_schemas_cost_only_their_own_tool(load, web, caplog):
    def taking(shape):
        return {"type": "object", "properties": {"a": shape}}

    other = web()
    odd = {"broken": {"type": "text"}, "letters": {"pattern": r"^\p{L}+$"}, "remote": {"$ref": other.url}}
    server = await web([listed(name, taking(shape)) for name, shape in odd.items()]).start()
    tools = await load({"notes": {"url": server.url}})
    assert {name: tool.validated({"a": "é"}) for name, tool in tools.items()} == {
        "notes__letters": {"a": "é"},
        "notes__remote": {"a": "é"},
    }
    assert "broken of notes is left out" in caplog.text


async def test_failures_are_tool_errors(load, web):
    server = await web().start()
    tools = await load({"notes": {"url": server.url}})
    for name, reason in [("refuse", "No such note"), ("reject", "index is rebuilding")]:
        with pytest.raises(ToolError, match=reason):
            await tools[f"notes__{name}"]({})
    assert server.calls == ["refuse", "reject"]


async def test_a_call_that_hangs_ends_and_the_server_stays_usable(web, stack):
    patient = ServerConfig(url=(await web().start()).url)
    server = await stack.enter_async_context(aclosing(McpServer("notes", patient)))
    await server.tools()
    server.config = patient.model_copy(update={"timeout_seconds": 0.2})
    with pytest.raises(ToolError, match=r"did not answer in 0\.2 seconds"):
        await server.call("hang", {}, repeatable=True)
    server.config = patient
    assert not (await server.call("count", {}, repeatable=True)).is_error


async def pid_of(server, repeatable=True):
    return json.loads((await server.call("process", {}, repeatable)).content[0].text)["pid"]


async def time_out(server, tool):
    patient, server.config = server.config, server.config.model_copy(update={"timeout_seconds": 0.5})
    with pytest.raises(ToolError, match="did not answer"):
        await server.call(tool, {}, repeatable=True)
    server.config = patient


@pytest.mark.parametrize("repeatable", [True, False])
async def test_a_frozen_server_is_killed_and_the_next_call_reaches_a_new_one(stack, repeatable):
    server = await stack.enter_async_context(aclosing(McpServer("notes", ServerConfig(**STDIO))))
    frozen = await pid_of(server)
    await time_out(server, "freeze")
    assert await pid_of(server, repeatable) != frozen
    await ended(frozen)


async def test_a_frozen_server_is_killed_when_its_caller_gave_up_first(stack):
    server = await stack.enter_async_context(aclosing(McpServer("notes", ServerConfig(**STDIO))))
    frozen = await pid_of(server)
    server.config = server.config.model_copy(update={"timeout_seconds": 2})
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(server.call("freeze", {}, repeatable=True), 0.5)
    await ended(frozen)


async def test_a_server_that_still_lists_its_tools_is_restarted_after_three_timeouts_in_a_row(stack):
    server = await stack.enter_async_context(aclosing(McpServer("notes", ServerConfig(**STDIO))))
    first = await pid_of(server)
    for timeouts in (2, 2, 3):
        for _ in range(timeouts):
            await time_out(server, "hang")
        assert (await pid_of(server) == first) == (timeouts < 3)


async def test_a_whole_command_line_may_be_the_command(load):
    tools = await load({"notes": {"command": shlex.join([STDIO["command"], *STDIO["args"]])}})
    assert await tools["notes__count"]({})


async def test_names_are_legal_distinct_and_reach_the_right_tool(load, web, tmp_path):
    names = ["get.note", "get/note", "get_note", "查詢", "搜尋", "x" * 70 + "1", "x" * 70 + "2", "b__c", "c"]
    server = await web([listed(name, read_only=True) for name in names]).start()
    (tmp_path / "mine.py").write_text('async def a__c() -> str:\n    "Mine."\n    return "mine"')
    tools = await load({name: {"url": server.url} for name in ("a", "a__b", "1 my notes")}, [tmp_path / "mine.py"])
    assert len(tools) == 3 * len(names)
    assert all(re.fullmatch(r"[A-Za-z_][A-Za-z0-9_-]{0,63}", name) for name in tools)
    assert await tools["a__c"]({}) == "mine"
    for tool in list(tools.values())[-len(names) :]:
        await tool({})
    assert server.calls == names


async def test_the_config_chooses_and_marks_tools(load, web, caplog):
    server = await web([listed("echo", read_only=True), listed("save")]).start()
    marks = {
        "plain": {},
        "trusted": {"readOnly": ["save"], "private": ["echo"]},
        "doubted": {"readOnly": False, "private": True},
        "only": {"tools": ["echo"]},
        "without": {"disabledTools": ["echo"], "readOnly": True},
        "misspelt": {"private": ["ecko"]},
    }
    tools = await load({name: {"url": server.url} | mark for name, mark in marks.items()})
    assert {name: (tool.traits.side_effects, tool.traits.private) for name, tool in tools.items()} == {
        "plain__echo": (False, False),
        "plain__save": (True, False),
        "trusted__echo": (False, True),
        "trusted__save": (False, False),
        "doubted__echo": (True, True),
        "doubted__save": (True, True),
        "only__echo": (False, False),
        "without__save": (False, False),
    }
    assert "`private` names ecko" in caplog.text


async def test_dead_servers_cost_only_themselves_and_say_why(load, web, tmp_path, caplog):
    servers = {
        "missing": {"command": str(tmp_path / "absent")},
        "quits": {"command": sys.executable, "args": ["-c", "raise SystemExit('Set NOTES_HOME first')"]},
        "down": {"url": web().url},
        "locked": {"url": (await web(token="Bearer another").start()).url},
        "notes": {"url": (await web().start()).url},
    }
    assert {name.partition("__")[0] for name in await load(servers)} == {"notes"}
    for reason in ["missing .*No such file", "quits .*Set NOTES_HOME first", "down cannot", "locked .*HTTP 401"]:
        assert re.search(reason, caplog.text)


async def test_a_silent_command_neither_holds_up_the_start_nor_outlives_the_end(config, tmp_path, monkeypatch):
    monkeypatch.setattr(discovery, "START_SECONDS", 0)
    os.mkfifo(pipe := tmp_path / "pid")
    silent = {"command": "sh", "args": ["-c", 'echo $$ > "$0"; exec cat > /dev/null', str(pipe)]}
    async with load_tools([], config({"silent": silent})) as tools:
        pid = int(await asyncio.to_thread(pipe.read_text))
        assert tools == []
    await ended(pid)


async def test_a_server_that_comes_up_late_adds_its_tools_and_survives_a_restart(load, web, monkeypatch):
    monkeypatch.setattr(discovery, "FIRST_RETRY_SECONDS", 0.05)
    server, late = web([listed("save")]), asyncio.Queue()
    assert await load({"notes": {"url": server.url}}, on_late=late.put_nowait) == {}
    await server.start()
    save = await late.get()
    await server.stop()
    with pytest.raises(ToolError, match="cannot be reached"):
        await save({})
    await server.start()
    await save({})
    assert server.calls == ["save"]


async def test_the_older_sse_transport(load, web):
    older = MCPServer("older")
    older.add_tool(lambda: "noon", name="clock")
    server = await web(app=older.sse_app).start()
    tools = await load({"older": {"url": server.url.replace("/mcp", "/sse")}})
    assert [source.text for source in await tools["older__clock"]({})] == ["noon"]


async def test_the_agent_cites_a_result_and_asks_before_an_action(load, web):
    server = await web().start()
    tools = await load({"notes": {"url": server.url}})
    script = [call("notes__count"), call("notes__save", text="3 notes"), "There are 3 notes [1]."]
    agent, thread = Agent(ScriptedModel(script), tools.values()), Thread()
    asked = await agent.ask("Count the notes and save the number.", thread)
    assert (asked.status, server.calls) == ("asked", ["count"])
    answer = await agent.ask(asked.options[0], thread)
    assert server.calls == ["count", "save"]
    assert [source.title for source in answer.sources] == ["notes: count()"]
