"""The product as it is shipped, run outside the checkout in a folder that has a `tools` package of its own."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.harness import observations, run, steps
from tests.shared import require

pytestmark = pytest.mark.slow

ROOT = Path(__file__).resolve().parents[2]


def shell(*command, cwd=ROOT):
    subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.DEVNULL)


@pytest.fixture(params=["wheel", "git"])
def installed(request, tmp_path, monkeypatch):
    require(shutil.which("uv") and (ROOT / ".git").exists(), "needs uv and a git checkout")
    if request.param == "wheel":
        shell("uv", "build", "--quiet", "--wheel", "--out-dir", tmp_path)
        source = next(tmp_path.glob("*.whl"))
    else:
        source = f"git+{ROOT.as_uri()}"
    monkeypatch.setenv("UV_TOOL_DIR", str(tmp_path / "installed"))
    monkeypatch.setenv("UV_TOOL_BIN_DIR", str(tmp_path / "bin"))
    shell("uv", "tool", "install", "--quiet", "--python", sys.executable, source, cwd=tmp_path)
    return tmp_path / "bin" / "threadcite"


@pytest.mark.timeout(600)
async def test_an_install_answers_a_question(installed, env, model, tmp_path):
    (tmp_path / "tools").mkdir()
    (tmp_path / "tools" / "__init__.py").write_text("raise SystemExit('the wrong tools')")
    model.script = steps([("calculate", {"expression": "11 * 25"})], lambda request: observations(request)[0])
    env["PYTHONPATH"] = str(tmp_path)
    finished = await run("ask", "What is eleven * twenty five?", env=env, cwd=tmp_path, command=installed)
    assert (finished.code, finished.out) == (0, "11 * 25 = 275\n")

    for name in ("", "local"):
        finished = await run("ask", "hi", env=env | {"THREADCITE_MODEL": name}, cwd=tmp_path, command=installed)
        assert (finished.code, "`local` extra" in finished.err) == (2, True)


def test_importing_loads_no_sdk():
    code = "import sys, threadcite, threadcite_bots.cli.ask; print(*sys.modules)"
    loaded = set(
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    )
    assert not loaded & {
        "slack_sdk",
        "slack_bolt",
        "telegram",
        "google.genai",
        "xllamacpp",
        "pint",
        "aiohttp",
        "mcp",
        "prompt_toolkit",
        "yfinance",
        "trafilatura",
    }
