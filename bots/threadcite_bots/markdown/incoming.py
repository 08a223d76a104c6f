"""Helpers that write a person's incoming message as the light Markdown in which a model reads it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

_DEEPEST = 100
"""Levels of a message's JSON that are read. Either platform's editors stop far short of it."""


class ContentReader(ABC):
    """Turns a message's nested JSON into text, and notes whether it had to leave anything out."""

    missed = False
    """Whether it has met something that it cannot read, or that is nested too deeply."""
    _depth = 0

    def read(self, node: object) -> str:
        if self._depth >= _DEEPEST:
            self.missed = True
            return ""
        self._depth += 1
        try:
            return "" if node is None else self._text_of(node)
        finally:
            self._depth -= 1

    @abstractmethod
    def _text_of(self, node: object) -> str:
        """Return one node as text, calling `read` for the nodes inside it."""


def lines(texts: Iterable[str]) -> str:
    """Join the texts that are not blank, each on its own line."""
    return "\n".join(text.strip("\n") for text in texts if text.strip())


def link(label: str, url: str) -> str:
    """Return the label, followed by its address unless the label shows that already."""
    if not label.strip():
        return url
    return label if url in ("", label, f"mailto:{label}", f"tel:{label}") else f"{label} ({url})"


def labelled(kind: str, *texts: str) -> str:
    """Return a note of something that is not prose, such as `[image: a chart]`."""
    details = ", ".join(filter(None, texts))
    return f"[{kind}: {details}]" if details else f"[{kind}]"


def quoted(text: str) -> str:
    return "\n".join(f"> {line}" for line in text.splitlines())


def fenced(code: str, language: str) -> str:
    return f"```{language}\n{code}\n```"


def item(marker: str, text: str) -> str:
    return f"{marker} {text}".replace("\n", "\n  ")


def table(rows: Iterable[Iterable[str]]) -> str:
    """Write rows between bars. Empty cells are kept, so that the others stay in their columns."""
    cells = ((" ".join(cell.split()).replace("|", r"\|") for cell in row) for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)
