"""Files that an answer brings, in the terminal."""

from contextlib import AsyncExitStack
from pathlib import Path

from tests.harness import run, steps
from tests.platforms.test_files_sent import PAYSLIP, SALES, SUMS, sums_in_the_file
from tests.tools.writers.making import workbook
from threadcite_bots.config.settings import Settings
from threadcite_bots.toolbox import open_tools


async def test_json_lists_the_saved_files_and_a_private_one_is_kept_away_from_the_store(env, model, tmp_path):
    (tmp_path / "sales.csv").write_text(SALES)
    (tmp_path / "pay.py").write_text(PAYSLIP)
    (temporary := tmp_path / "temporary").mkdir()
    env |= {"THREADCITE_TOOL_FILES": "pay.py", "TMPDIR": str(temporary)}
    model.script = steps([("chart", {"sql": SUMS}), ("export_table", {"sql": SUMS}), ("payslip", {})], "Here.")
    finished = await run("ask", "--file", "sales.csv", "--json", "chart it", env=env, cwd=tmp_path)
    png, xlsx, private = map(Path, finished.json["files"])
    assert (png.name, xlsx.name) == ("sales-by-region.png", "region-sales.xlsx")
    assert set((tmp_path / "files").glob("*/*")) == {png, xlsx}
    assert dict(list(workbook(xlsx.read_bytes()).active.values)[1:]) == sums_in_the_file()
    assert (private.read_bytes(), private.parent.parent) == (b"net pay 4321", temporary)


async def test_an_operators_own_chart_takes_the_place_of_ours():
    async def chart(symbol: str) -> str:
        """Draw it our way."""

    async with AsyncExitStack() as stack:
        tools = await open_tools(Settings(), [chart], stack, print)
    assert [tool.function for tool in tools if tool.name == "chart"] == [chart]
