"""What was left out when a file or page was read, and how that is said."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from threadcite.text.clipping import clip
from threadcite.text.phrases import phrase

OmissionKind = Literal["picture", "chart", "recording", "object", "scan", "attachment"]

_LONGEST_WHERE = 200


@dataclass(frozen=True)
class Omission:
    """The things of one kind that a reader left out."""

    kind: OmissionKind
    count: int = 1
    where: str = ""
    """Their pages, or the names of their sheets or files."""


def describe_omissions(omissions: Iterable[Omission], language: str = "en") -> str:
    """Return a list such as `pictures (2); scanned pages (p. 4–5)`, or nothing if there are none."""
    return "; ".join(
        f"{phrase(f'left_out.{one.kind}', language)} ({clip(one.where, _LONGEST_WHERE) or one.count})"
        for one in omissions
    )


def page_ranges(numbers: Iterable[int]) -> str:
    """Write page numbers as ranges, such as `1–3, 7`."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
