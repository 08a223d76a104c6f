"""Prints findings. They quote servers and strangers, so secrets and control characters are taken out."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from threadcite.redaction import redact
from threadcite_bots.findings import Finding, Level
from threadcite_bots.terminal.display import inert

_COLOURS = {Level.OK: "green", Level.WARNING: "yellow", Level.BROKEN: "bold red", Level.WRONG: "bold red"}


def say(text: str = "", style: str = "") -> None:
    _print(Text(safe(text), style))


def show(findings: Iterable[Finding]) -> None:
    for finding in findings:
        _print(Text.assemble((f"  {finding.level.value:<9}", _COLOURS[finding.level]), safe(finding.text)))
        if finding.remedy:
            say(f"{'':<11}{finding.remedy}")


def safe(text: str) -> str:
    return inert(redact(text))


def _print(text: Text) -> None:
    Console().print(text, soft_wrap=True)  # A link that is broken into lines cannot be opened.
