"""`chat` at a terminal."""

import asyncio
import os
import re
import sys
import termios
from contextlib import asynccontextmanager, suppress

import pytest

from tests.harness import COMMAND, after, clean_env, echo, last_question, observations, prompt_text, run, steps
from threadcite.testing import ScriptedModel
from threadcite_bots import Assistant, Settings
from threadcite_bots.terminal.adapter import Terminal

UP, LEFT, CTRL_C, CTRL_D = "\x1b[A", "\x1b[D", "\x03", "\x04"


class Screen:
    def __init__(self, keyboard):
        self._keyboard, self._unseen, self._changed = keyboard, b"", asyncio.Event()

    def type(self, keys):
        os.write(self._keyboard, keys.encode())

    async def shows(self, text):
        """Waits for it, after whatever was last waited for."""
        while text.encode() not in self._unseen:
            self._changed.clear()
            await self._changed.wait()
        self._unseen = self._unseen.partition(text.encode())[2]

    def read(self):
        with suppress(OSError):
            self._unseen += os.read(self._keyboard, 65536)
        self._changed.set()


@pytest.fixture
def chat(env, tmp_path):
    @asynccontextmanager
    async def started(*arguments):
        keyboard, terminal = os.openpty()
        # While output is printed, the terminal is out of raw mode for a moment, and would swallow these two keys.
        *modes, special_keys = termios.tcgetattr(terminal)
        special_keys[termios.VINTR] = special_keys[termios.VEOF] = os.fpathconf(terminal, "PC_VDISABLE")
        termios.tcsetattr(terminal, termios.TCSANOW, [*modes, special_keys])
        screen, loop = Screen(keyboard), asyncio.get_running_loop()
        loop.add_reader(keyboard, screen.read)
        process = await asyncio.create_subprocess_exec(
            *(COMMAND, "chat", *arguments),
            env=clean_env(env | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}),
            cwd=tmp_path,
            stdin=terminal,
            stdout=terminal,
            stderr=terminal,
            start_new_session=True,  # Away from the terminal that runs the tests.
        )
        try:
            await screen.shows("\x1b[?2004h")  # It has asked to be told of pastes.
            yield screen
            screen.type(CTRL_D)
            await screen.shows("To go on: threadcite chat --thread")
            assert await process.wait() == 0
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
            loop.remove_reader(keyboard)
            os.close(keyboard)
            os.close(terminal)

    return started


async def test_a_paste_is_one_question_and_a_line_can_be_recalled_and_edited(chat, model):
    async with chat() as screen:
        screen.type("\x1b[200~first line\rsecond line\x1b[201~\r")
        await screen.shows("Answer to second line")
        screen.type(UP)
        await screen.shows("second")
        screen.type(LEFT * 4 + "long \r")
        await screen.shows("Answer to second long line")
    assert [last_question(request) for request in model.requests] == [
        "first line\nsecond line",
        "first line\nsecond long line",
    ]


async def test_commands_work_during_a_run_and_both_stop_and_ctrl_c_end_it(chat, model):
    asked = asyncio.Queue()

    async def hang(request):
        asked.put_nowait(request)
        return await after(asyncio.Event(), "")(request)

    async with chat() as screen:
        model.script = hang
        for keys in ("stop\r", CTRL_C):
            screen.type("a hard one\r")
            await asked.get()
            screen.type("usage\r")
            await screen.shows("Your use today")
            screen.type(keys)
            await screen.shows("Stopped.")
        model.script = echo
        screen.type("an easy one\r")
        await screen.shows("Answer to an easy one")


async def test_a_file_goes_with_the_first_question_and_not_with_a_command(env, model, tmp_path):
    (tmp_path / "notes.txt").write_text("The door code is 4711.")
    finished = await run("chat", "--file", "notes.txt", stdin="help\nThe code?\nSure?\n", env=env, cwd=tmp_path)
    assert "notes.txt" in prompt_text(model.requests[0])
    thread = re.search(r"--thread (\w+)", finished.out)[1]
    assert (await run("history", thread, env=env, cwd=tmp_path)).out.count("[notes.txt]") == 1


@pytest.mark.parametrize(
    ("options", "shown", "meant"),
    [(["today", "ever"], "  1. today\n  2. ever", "ever"), (["2 years", "1 year"], "  - 2 years\n  - 1 year", "2")],
)
async def test_a_question_left_waiting_is_shown_again_and_a_number_picks_a_choice(
    env, model, tmp_path, options, shown, meant
):
    model.script = steps([("parameter_query", {"question": "Over what time?", "options": options})], "It rose.")
    await run("chat", "--thread", "t", stdin="How has it done?\nexit\nunread\n", env=env, cwd=tmp_path)
    resumed = await run("chat", "--thread", "t", stdin="2\n", env=env, cwd=tmp_path)
    assert f"Over what time?\n\n{shown}\n\nIt rose." in resumed.out
    assert observations(model.requests[-1])[0].splitlines()[0].endswith(f": {meant}")


async def test_what_a_model_says_as_it_starts_breaks_between_words(tmp_path, monkeypatch, capsys):
    class Talkative(ScriptedModel):
        async def prepare(self):
            print("It is for a first try, not for real use.", file=sys.stderr)

    for name, value in {"FORCE_COLOR": "1", "COLUMNS": "20", "TERM": "xterm"}.items():
        monkeypatch.setenv(name, value)
    async with Assistant(Settings(database=tmp_path / "store.db", search="off"), model=Talkative([])) as assistant:
        await Terminal(assistant.runtime, None, print, print, print).prepare()
    assert capsys.readouterr().err.splitlines() == ["It is for a first ", "try, not for real ", "use."]
