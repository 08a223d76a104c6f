"""Reads `ask`'s question or file from standard input.

It reads only when told to, or it would swallow the input of a shell's loop.
"""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from threadcite.agent import MOST_MESSAGE_CHARS
from threadcite.log.files import MOST_FILE_BYTES

_STDIN = Path("-")


def question(text: str | None, files: list[Path]) -> str:
    """Return the question, from the argument or from standard input. Refuse one that is empty or too long."""
    if text == "-" or (text is None and not sys.stdin.isatty()):
        if _STDIN in files:
            raise _wrong("it is missing; standard input can be the question or a file, but not both.")
        try:
            text = io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig").read(MOST_MESSAGE_CHARS + 1)
        except UnicodeDecodeError:
            raise _wrong("standard input is not UTF-8 text; send a file with --file.") from None
    elif _STDIN not in files and sys.stderr.isatty() and not sys.stdin.isatty():
        print("Standard input is not read. To send it with the question, add: --file -", file=sys.stderr)
    if not text or not text.strip():
        raise _wrong("the question is empty. Give it in quotes, or pipe it in.")
    if len(text) > MOST_MESSAGE_CHARS:
        raise _wrong(f"the limit is {MOST_MESSAGE_CHARS:,} characters; use --file.")
    return text.strip()


@contextmanager
def on_disk(files: list[Path]) -> Iterator[list[Path]]:
    """Yield the same files, with a temporary copy of standard input in place of `-`."""
    if _STDIN not in files:
        yield files
        return
    with TemporaryDirectory(prefix="threadcite-") as folder:
        copy = Path(folder, "stdin")
        copy.write_bytes(sys.stdin.buffer.read(MOST_FILE_BYTES + 1))  # One byte more is enough to be refused.
        yield [copy if file == _STDIN else file for file in files]


def _wrong(problem: str) -> typer.BadParameter:
    return typer.BadParameter(problem, param_hint="TEXT")
