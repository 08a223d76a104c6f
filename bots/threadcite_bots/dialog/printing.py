"""Prints findings and errors. They quote servers and strangers, so secrets and control characters are taken out."""

from collections.abc import Iterable
from textwrap import TextWrapper

from rich.console import Console
from rich.text import Text

from threadcite.common.redaction import redact
from threadcite_bots.config.diagnosis import Diagnosis, Level
from threadcite_bots.terminal.display import strip_controls

_COLOURS = {Level.OK: "green", Level.WARNING: "yellow", Level.BROKEN: "bold red", Level.WRONG: "bold red"}


def say(text: str = "", style: str = "") -> None:
    _print(Text(), text, style)


def print_error(text: str) -> None:
    _print(Text(), text, stderr=True)


def show(diagnoses: Iterable[Diagnosis]) -> None:
    for diagnosis in diagnoses:
        level = Text(f"  {diagnosis.level.value:<9}", _COLOURS[diagnosis.level])
        _print(level, diagnosis.text)
        if diagnosis.remedy:
            _print(Text(" " * len(level)), diagnosis.remedy)


def safe(text: str) -> str:
    return strip_controls(redact(text))


def _print(margin: Text, text: str, style: str = "", stderr: bool = False) -> None:
    """Lines break only at spaces, since a link that is broken cannot be opened."""
    console = Console(stderr=stderr)
    lines = safe(text).split("\n")
    if console.is_terminal:
        wrapper = TextWrapper(max(console.width - len(margin), 1), break_long_words=False, break_on_hyphens=False)
        lines = [part for line in lines for part in wrapper.wrap(line) or [""]]
    console.print(Text.assemble(margin, (("\n" + " " * len(margin)).join(lines), style)), soft_wrap=True)
