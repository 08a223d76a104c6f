"""Questions that can be answered at a terminal or through a pipe. The end of input raises `EOFError`."""

import sys
from collections.abc import Mapping
from contextlib import suppress
from getpass import getpass

from threadcite_bots.dialog.printing import safe, say


def ask(label: str, hint: str = "", secret: bool = False) -> str:
    prompt = safe(f"{label} [{hint}]: " if hint else f"{label}: ")
    if sys.stdin.isatty():
        with suppress(ImportError):  # Without it, an arrow key types its code. Windows edits lines by itself.
            import readline  # noqa: F401
        return (getpass if secret else input)(prompt).strip()
    answer = input(prompt)
    print()
    return answer.strip()


def confirm(question: str, default: bool) -> bool:
    while (answer := ask(question, "Y/n" if default else "y/N").lower()) not in ("", "y", "yes", "n", "no", "skip"):
        say("Answer y or n.")
    return answer.startswith("y") if answer else default


def choose(label: str, options: Mapping[str, str], default: str) -> str | None:
    """An option's name, given that or its number. Nothing if it is skipped."""
    numbered = {str(number): name for number, name in enumerate(options, 1)}
    for number, name in numbered.items():
        say(f"{number:>4}. {name:<12}{options[name]}")
    while (answer := ask(label, default).lower() or default) != "skip":
        if (name := numbered.get(answer, answer)) in options:
            return name
        say(f"Answer with a number from 1 to {len(options)}, or skip.")
    return None
