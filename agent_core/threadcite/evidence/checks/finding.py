"""What a check reports."""

from dataclasses import dataclass
from typing import Literal

from threadcite.text.clipping import clip
from threadcite.text.segments import Span

_LONGEST_EXCERPT = 100
_LONGEST_QUOTATION = 300


@dataclass(frozen=True)
class Finding:
    """One thing in a claim that its sources do not confirm."""

    kind: Literal["figure", "quote", "reversal", "support", "unchecked"]
    """`support` is a doubt of wording, which a judge may clear. `unchecked` means that a source has no stored text."""
    text: str
    """The words in question, for the reader."""
    reason: str
    """What is wrong, for the model, so that it can put the words right."""
    span: Span = (0, 0)
    """Where the claim stands in the answer. A rule leaves this and `cites` for the checker to fill in."""
    cites: tuple[int, ...] = ()
    """The sources that the claim cites."""


def excerpt(text: str) -> str:
    """The text, cut to a length that suits a finding."""
    return text if len(text) <= _LONGEST_EXCERPT else text[: _LONGEST_EXCERPT - 1].rstrip() + "…"


def quoting(number: int, sentence: str) -> str:
    """The part of a reason that shows the model a source's own sentence."""
    return f"[{number}] says: {clip(sentence, _LONGEST_QUOTATION)}"
