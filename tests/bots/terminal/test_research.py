"""Research in the terminal: the tree, the saved report and the history."""

import io
import json
from pathlib import Path

import pytest
from rich.console import Console
from rich.text import Text

from tests.core.research.team import TOOL_FILE, Script, plan, task
from tests.harness import run
from threadcite.log.files import Attachment
from threadcite.log.result import Result
from threadcite.runtime.adapter import Activity, Progress
from threadcite_bots.terminal.display import print_line
from threadcite_bots.terminal.progress import ProgressView
from threadcite_bots.terminal.saving import save

HIDE_CURSOR, SHOW_CURSOR = "\x1b[?25l", "\x1b[?25h"


async def test_a_job_is_drawn_saved_and_told_in_the_history(env, model, tmp_path):
    (tmp_path / "towers.py").write_text(TOOL_FILE)
    env |= {"THREADCITE_TOOL_FILES": str(tmp_path / "towers.py")}
    review = json.dumps({"subTasks": [], "verdict": "All is covered."})
    model.script = Script(plan(task("1", "Alpha", "1"), task("2", "Beta", "1")), reviewer=review)
    on_screen = env | {"FORCE_COLOR": "1", "TERM": "xterm"}
    drawn = await run("ask", "--research", "towers", "--thread", "t", "--json", env=on_screen, cwd=tmp_path)
    assert "Height of Beta" in drawn.err.partition(SHOW_CURSOR)[2]
    assert "no longer waits for itself" in drawn.err
    assert "Action" not in drawn.err

    piped = await run("chat", "--thread", "t", stdin="research towers\n", env=env, cwd=tmp_path)
    assert "Research plan" not in piped.out + piped.err
    first = [Path(path) for path in drawn.json["files"]]
    second = [Path(line.removeprefix("Saved: ")) for line in piped.out.splitlines() if line.startswith("Saved: ")]
    assert [path.name for path in first + second] == ["towers.html", "towers.md"] * 2
    assert set((tmp_path / "reports").glob("*/*")) == {*first, *second}
    assert first[0].parent != second[0].parent

    lines = (await run("history", "t", env=env, cwd=tmp_path)).out.splitlines()
    assert {
        "Brief: towers",
        "  2. Height of Beta (after 1)",
        "Mended: Sub-task 1 no longer waits for itself.",
        'specialist 2 | Action: look {"name": "Beta"}',
        "Verdict: All is covered.",
        "writer | ## Heights",
        "Files: towers.html, towers.md",
        "specialist 1 | Reused: an earlier specialist's findings, from Alpha",
    } <= set(lines)


def test_a_tall_tree_fits_the_screen_and_ctrl_c_leaves_it_whole_and_still():
    console = Console(file=io.StringIO(), force_terminal=True, height=10, color_system=None, _environ={})
    states = ["done"] * 20 + ["running"] + ["pending"] * 9
    steps = (Activity(f"[b]step {n}\x07", state, str(n), ("a call",)) for n, state in enumerate(states))
    view = ProgressView(console)
    view.update(Progress(tuple(steps), plan="Plan"))
    with console.capture() as captured:
        console.print(view)
    frame = captured.get()
    with pytest.raises(KeyboardInterrupt), view.drawn():
        raise KeyboardInterrupt
    assert console.file.getvalue().startswith(HIDE_CURSOR)
    assert frame.count("\n") < 10
    assert "[b]step 20" in frame and "a call" in frame
    left = console.file.getvalue().partition(SHOW_CURSOR)[2]
    assert (left.count("✓"), left.count("○"), left.count("\x07")) == (20, 10, 0)


def test_lines_break_between_words_and_never_within_a_link():
    console = Console(file=io.StringIO(), force_terminal=True, width=20, height=10, color_system=None, _environ={})
    for line in ("It opened in Copenhagen", "[1] https://towers.example/Alpha"):
        print_line(console, Text(line))
    assert console.file.getvalue().splitlines() == ["It opened in ", "Copenhagen", "[1] https://towers.example/Alpha"]


def test_a_report_s_folder_is_named_after_it_and_not_after_a_chart(tmp_path):
    files = (Attachment("towers.html", "text/html", b""), Attachment("chart.png", "image/png", b""))
    (folder,) = {path.parent for path in save(Result("", attachments=files, unhurried=True), tmp_path / "store.db")}
    assert folder.name.endswith("-towers")


def test_a_report_that_cannot_be_kept_is_still_saved(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (tmp_path / "reports").write_text("in the way")
    report = Result("", attachments=(Attachment("a.md", "text/markdown", b"text"),), unhurried=True)
    (path,) = save(report, tmp_path / "store.db")
    assert path.parent.name.startswith("threadcite-")
    assert path.read_bytes() == b"text"
