"""Makes session.svg: a real `threadcite chat` in tmux, with the built-in model and the tests' MediaWiki.

From the project's root: uv run --extra local python -m docs.capture_session
"""

import io
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import CONSOLE_SVG_FORMAT, Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

from tests.wiki import mediawiki
from threadcite_bots.config.env_file import write_dotenv
from threadcite_bots.config.settings import PREFIX, Settings

QUESTIONS = ("When did Tivoli Gardens open?", "What is eleven * twenty five?")
COLUMNS = 82
PICTURE = Path(__file__).with_name("session.svg")


def tmux(folder: Path, *arguments: str) -> str:
    env = {name: value for name, value in os.environ.items() if name not in Settings.names()}
    command = ["tmux", "-u", "-f", os.devnull, "-S", str(folder / "tmux"), *arguments]
    return subprocess.check_output(command, cwd=folder, env=env, text=True)


@contextmanager
def chat(folder: Path, wiki: str) -> Iterator[None]:
    settings = {
        "MODEL": "local",
        "DATABASE": "store.db",
        "WIKIPEDIA_URL": f"{wiki}/{{lang}}/api.php",
        "YAHOO_URL": f"{wiki}/no-yahoo",
        "SEARCH": "off",
    }
    write_dotenv({PREFIX + name: value for name, value in settings.items()}, folder / ".env")
    command = str(Path(sys.executable).with_name("threadcite"))
    tmux(folder, "new-session", "-d", "-x", str(COLUMNS), "-y", "60", command, "chat")
    try:
        yield
    finally:
        tmux(folder, "kill-server")


def wait_for(folder: Path, pattern: str) -> None:
    while not re.search(pattern, tmux(folder, "capture-pane", "-p"), re.DOTALL):
        time.sleep(0.5)


def capture() -> str:
    with TemporaryDirectory() as name:
        folder = Path(name)
        pages = mediawiki.build(folder, "en", mediawiki.dump_of(mediawiki.HERE / "pages" / "en"))
        with mediawiki.serve({"en": pages}) as wiki, chat(folder, wiki):
            wait_for(folder, r"\n>\s*$")
            for question in QUESTIONS:
                tmux(folder, "send-keys", question, "Enter")
                wait_for(folder, rf"{re.escape(question)}\n[^\n].*\n\n>\s*$")
            return tmux(folder, "capture-pane", "-p", "-e")


def draw(screen: str) -> str:
    console = Console(file=io.StringIO(), record=True, width=COLUMNS)
    console.print(Text.from_ansi(screen.rstrip()), soft_wrap=True)
    without_web_fonts = re.sub(r"@font-face \{\{.*?\}\}", "", CONSOLE_SVG_FORMAT, flags=re.DOTALL)
    return console.export_svg(title="threadcite chat", theme=MONOKAI, code_format=without_web_fonts)


if __name__ == "__main__":
    PICTURE.write_text(draw(capture()), encoding="utf-8")
