"""Which tools are offered, and what the operator is told of their own."""

import json
from contextlib import AsyncExitStack

from tests.harness import run
from threadcite_bots import toolbox
from threadcite_bots.config.settings import Settings
from threadcite_bots.toolbox import BuiltIn, open_tools


async def test_the_built_in_model_is_spared_built_in_tools_only(tmp_path):
    (file := tmp_path / "mine.py").write_text('async def web_search(query: str) -> str:\n    "Search our intranet."')
    async with AsyncExitStack() as stack:
        tools = await open_tools(Settings(search="off", tool_files=(file,)), [], stack, print, model="local")
    names = {tool.name for tool in tools}
    assert ("web_search" in names, "read_page" in names) == (True, False)


async def test_a_dead_server_and_a_misspelt_setting_are_told_at_a_prompt(env, tmp_path):
    (tmp_path / "mcp.json").write_text(json.dumps({"mcpServers": {"notes": {"command": str(tmp_path / "absent")}}}))
    (tmp_path / ".env").write_text("THREADCITE_MCP_CONFIG=mcp.json\nTHREADCITE_MAX_STEP=3\n")
    finished = await run("ask", "ping", env=env, cwd=tmp_path)
    assert finished.out == "Answer to ping\n"
    misspelt, dead, *_ = finished.err.splitlines()
    assert misspelt.endswith("Did you mean THREADCITE_MAX_STEPS?")
    assert dead.startswith("The MCP server notes cannot be reached")


async def test_one_line_adds_a_built_in_tool(tmp_path, monkeypatch):
    (tmp_path / "tides.py").write_text('async def tides(port: str) -> str:\n    "Get the times of the tides."')
    monkeypatch.syspath_prepend(tmp_path)
    added = (BuiltIn("tides:tides"), BuiltIn("not_installed:tool", needs="yahoo_url"))
    monkeypatch.setattr(toolbox, "BUILT_IN", (*toolbox.BUILT_IN, *added))
    async with AsyncExitStack() as stack:
        tools = await open_tools(Settings(tools=("calculate", "tides")), [], stack, print)
    assert [tool.name for tool in tools] == ["calculate", "tides"]
