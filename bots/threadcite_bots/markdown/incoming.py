"""Writes the parts of a person's message as the light Markdown in which a model reads them."""

from collections.abc import Iterable

DEEPEST = 100
"""Levels of a message's JSON that are read. Either platform's editors stop far short of it."""


def lines(texts: Iterable[str]) -> str:
    return "\n".join(text.strip("\n") for text in texts if text.strip())


def link(label: str, url: str) -> str:
    """The label with the address that it hides."""
    if not label.strip():
        return url
    return label if url in ("", label, f"mailto:{label}", f"tel:{label}") else f"{label} ({url})"


def labelled(kind: str, *texts: str) -> str:
    """Something that is not prose, such as `[image: a chart]`."""
    details = ", ".join(filter(None, texts))
    return f"[{kind}: {details}]" if details else f"[{kind}]"


def quoted(text: str) -> str:
    return "\n".join(f"> {line}" for line in text.splitlines())


def fenced(code: str, language: str) -> str:
    return f"```{language}\n{code}\n```"


def item(marker: str, text: str) -> str:
    return f"{marker} {text}".replace("\n", "\n  ")


def table(rows: Iterable[Iterable[str]]) -> str:
    """Empty cells are kept, so that the others stay in their columns."""
    cells = ((" ".join(cell.split()).replace("|", r"\|") for cell in row) for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)
