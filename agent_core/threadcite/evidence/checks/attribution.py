"""Catches a figure that a source does have, but for another subject, row, column, sign or period.

A figure's "homes" are the places where the source has it. A "rival" is another figure that fits the claim better.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from threadcite.evidence.figures.mentions import Mention
from threadcite.evidence.figures.units import rate

_FEWEST_LABELS = 2


def misattribution(claimed: Mention, in_claim: Sequence[Mention], source: Sequence[Mention]) -> str:
    """The source's sentence that shows the figure to be misused, or "". `in_claim` are all the claim's figures."""
    homes = _homes(claimed, source)
    if not homes:
        return ""
    if all(claimed.sign * home.sign < 0 or _differ(claimed.period, home.period) for home in homes):
        return homes[0].sentence
    for rival in _rivals(claimed, homes, source):
        # In "Team and Business cost $119 and $399", only one of the two seems misplaced. In a swap, both do.
        beside = [other for other in in_claim if other.figure.agrees_with(rival.figure)]
        if all(any(_rivals(replace(other, context=other.subject), _homes(other, source), homes)) for other in beside):
            return rival.sentence
    return ""


def counterpart(claimed: Mention, source: Iterable[Mention]) -> Mention | None:
    """The source's figure in the same unit whose words are nearest to the claimed one's, if any has the same words."""
    alike = (one for one in source if _comparable(one, claimed) and not claimed.context.isdisjoint(one.labels))
    return max(alike, key=lambda one: len(claimed.context & one.labels), default=None)


def near_miss(claimed: Mention, source: Iterable[Mention]) -> Mention | None:
    """The source's first amount that is all but equal to the claimed one, whatever its words and unit."""
    value = claimed.figure.values[0] if claimed.figure.ranges else 0
    return next((one for one in source if one.figure.ranges and abs(one.figure.values[0] - value) < value / 50), None)


def _homes(claimed: Mention, source: Iterable[Mention]) -> list[Mention]:
    """The places where the source has the figure."""
    figure = claimed.figure
    return [one for one in source if figure.agrees_with(one.figure) and rate(one.figure.unit, figure.unit)]


def _rivals(claimed: Mention, homes: Sequence[Mention], source: Iterable[Mention]) -> Iterable[Mention]:
    """The source's other figures that fit the claim's words better than every home of its own figure does."""
    unexplained = claimed.subject - homes[0].context if homes else frozenset()
    others = (
        one for one in source if not unexplained.isdisjoint(one.labels) and not claimed.figure.agrees_with(one.figure)
    )
    return (rival for rival in others if all(_fits_better(claimed, rival, home) for home in homes))


def _fits_better(claimed: Mention, rival: Mention, home: Mention) -> bool:
    """Whether the claim has most of the words that set the rival apart, and none of those that set the home apart."""
    if not (_comparable(rival, claimed) or (_comparable(rival, home) and home.column and home.column == rival.column)):
        return False
    of_rival, of_home = rival.labels - home.context, home.labels - rival.context
    is_beside = rival.sentence == home.sentence or (rival.column and rival.column == home.column)
    if not of_home or not claimed.context.isdisjoint(of_home):
        return False
    named = claimed.subject & of_rival
    # Elsewhere in the text, a short "It is now 120." may well be about the same thing.
    labels = min(len(claimed.subject & rival.labels), sum(map(str.isalpha, home.context)))
    return bool(is_beside or labels >= _FEWEST_LABELS) and 2 * len(named) >= len(of_rival) > 0


def _comparable(one: Mention, other: Mention) -> bool:
    return (one.figure.unit, one.figure.is_time) == (other.figure.unit, other.figure.is_time)


def _differ(one: str, other: str) -> bool:
    return bool(one and other) and one != other
