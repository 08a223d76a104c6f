"""Decides whether a figure follows from others by one step of arithmetic.

With enough operands, any small number is some sum or ratio. So calculations are ranked by how likely they are, and
one counts only if those ranked as high cover no more than a small share of the wrong values near the figure.
"""

import datetime
from collections.abc import Iterator, Sequence, Set
from itertools import combinations
from math import floor, inf, remainder
from typing import Literal, NamedTuple

from threadcite.evidence.figures.dates import Day
from threadcite.evidence.figures.figures import Figure
from threadcite.evidence.figures.units import DAY, MOMENT, PERCENT, Unit, rate

Operation = Literal["sum", "difference", "product", "elapsed", "rise", "fall", "share"]
"""`product` includes quotients. The last three give a percentage: of the smaller, of the larger, of the whole."""

_MOST_COVERED = 0.01
_MOST_COVERED_AT_HAND = 0.15
"""The share for a result of two figures that the sentence itself states or names."""
_FARTHEST_EXACT = 3
_NEAR = 2
"""The wrong values that count as near are those within this factor."""
_MOST_COVERED_UNNAMED = 0.005
"""The share for an operation that no word of the sentence hints at."""
_LOPSIDED = 100
"""Nobody reports the sum or difference of two amounts when one is this many times the other."""
_LARGEST_CHANGE = 9


class Operand(NamedTuple):
    """A value that a figure may have been worked out from."""

    value: float
    unit: Unit | None
    distance: int
    """0 for a figure of the same sentence, and more the less reason there is to think that it was used."""
    groups: Set[str] = frozenset()
    """The rows, columns and sentences that it is in. Two operands that share one are likelier to be used together."""
    sign: int = 0


def operand(figure: Figure, distance: int, groups: Set[str] = frozenset()) -> Operand:
    if figure.moment is not None:
        return Operand(figure.moment, MOMENT, distance, groups)
    return Operand(float(figure.values[0]) if figure.values else 0, figure.unit, distance, groups)


def follows(figure: Figure, operands: Sequence[Operand], totals: Sequence[Operand], named: Set[Operation]) -> bool:
    """Whether the figure is one of `totals`, or the result of two operands. Its sentence hints at those `named`."""
    operands = [one for one in operands if one.value]
    if not figure.ranges:
        return "difference" in named and _is_shifted_date(figure, [one for one in operands if one.distance <= 1])
    found: list[tuple[int, float, bool]] = []
    for total in totals:
        if (total.unit == PERCENT) == (figure.unit == PERCENT) and (factor := rate(total.unit, figure.unit)):
            found.append((total.distance, total.value * factor, total.distance <= 1))
    for a, b in combinations(operands, 2):
        distance = a.distance + b.distance + a.groups.isdisjoint(b.groups)
        found += [(distance, value, how in named or how == "elapsed") for how, value in results(a, b, figure.unit)]
    nearest, covered = _search(figure, [(distance, value) for distance, value, is_named in found if is_named])
    if covered <= (_MOST_COVERED if nearest else _MOST_COVERED_AT_HAND):
        return True
    # Few results come out even, so one that needs no rounding may be of any operation, if it has no rival.
    step = float(f"{figure.ranges[0][1] - figure.ranges[0][0]:.3g}")
    exact = [(distance, value) for distance, value, _ in found if abs(remainder(value, step)) < step / 1000]
    nearest, covered = _search(figure, exact)
    if nearest <= _FARTHEST_EXACT and not covered:
        return True
    return _search(figure, [result[:2] for result in found], itself=1)[1] <= _MOST_COVERED_UNNAMED


def _search(figure: Figure, tried: Sequence[tuple[int, float]], itself: int = 0) -> tuple[float, float]:
    """The distance of the nearest result that rounds to the figure, and the share of near values covered by then.

    Both are infinite if there is none. `itself=1` counts the figure too, so that only a precise one can pass.
    """
    low, high = map(float, figure.ranges[0])
    least, most, step = low / _NEAR, high * _NEAR, high - low
    near = [(distance, floor((value - low) / step + 1e-9)) for distance, value in tried if least <= value <= most]
    if (found := min((distance for distance, steps in near if steps == 0), default=inf)) == inf:
        return inf, inf
    others = {steps for distance, steps in near if steps and distance <= found}
    return found, (len(others) + itself) * step / (most - least)


def results(a: Operand, b: Operand, wanted: Unit | None) -> Iterator[tuple[Operation, float]]:
    """What each operation makes of the two, in the wanted unit. Those that the units rule out are left out."""
    if not (a.value and b.value):
        return
    if MOMENT in (a.unit, b.unit):
        if a.unit == b.unit and wanted and wanted.kind == DAY.kind:
            elapsed = abs(a.value - b.value) / float(wanted.size)
            yield from (("elapsed", elapsed), ("elapsed", floor(elapsed)))  # An age is rounded down.
    elif _is_duration(a.unit) != _is_duration(b.unit) and not _is_duration(wanted):
        if PERCENT not in (a.unit, b.unit, wanted):
            yield "product", a.value * b.value
    elif (a.unit == PERCENT) != (b.unit == PERCENT):
        percent, whole = (a, b) if a.unit == PERCENT else (b, a)
        if wanted != PERCENT and (factor := rate(whole.unit, wanted)):
            amount, part = whole.value * factor, whole.value * factor * percent.value / 100
            yield from (("product", part), ("rise", amount + part), ("fall", amount - part))
    elif wanted == PERCENT:
        if factor := rate(b.unit, a.unit):
            small, large = sorted((a.value, b.value * factor))
            gap = large + small if a.sign * b.sign < 0 else large - small
            yield from (
                (("rise", 100 * gap / small), ("fall", 100 * gap / large)) if gap < _LARGEST_CHANGE * small else ()
            )
            yield from (
                (("difference", gap), ("sum", large + small))
                if a.unit == PERCENT
                else (("share", 100 * small / large),)
            )
    elif a.unit != PERCENT:
        yield from _amounts(a, b, wanted)
    elif wanted is None:  # Percentage points, or "3 times as many".
        gap = a.value + b.value if a.sign * b.sign < 0 else abs(a.value - b.value)
        yield from (("difference", gap), ("product", max(a.value / b.value, b.value / a.value)))


def _is_duration(unit: Unit | None) -> bool:
    return unit is not None and unit.kind == DAY.kind


def _amounts(a: Operand, b: Operand, wanted: Unit | None) -> Iterator[tuple[Operation, float]]:
    first, second = rate(a.unit, wanted), rate(b.unit, wanted)
    alike = rate(a.unit, b.unit) is not None
    if first and second and alike and 1 / _LOPSIDED < a.value * first / (b.value * second) < _LOPSIDED:
        yield from (
            ("sum", a.value * first + b.value * second),
            ("difference", abs(a.value * first - b.value * second)),
        )
    if a.unit and b.unit and alike:  # Dollars over dollars are a count, and dollars times dollars are nothing.
        first = second = 1 if wanted is None else None
    elif first or second:
        yield "product", a.value * b.value
    if first:
        yield "product", a.value / b.value
    if second:
        yield "product", b.value / a.value


def _is_shifted_date(figure: Figure, operands: Sequence[Operand]) -> bool:
    """Whether the figure is the day so many days or weeks before or after another."""
    starts = [one.value / float(DAY.size) for one in operands if one.unit == MOMENT]
    shifts = [one.value * days for one in operands if one.unit and (days := rate(one.unit, DAY))]
    ordinals = {round(start + sign * shift) for start in starts for shift in shifts for sign in (1, -1)}
    dates = (datetime.date.fromordinal(n) for n in ordinals if 0 < n < datetime.date.max.toordinal())
    return any(day.day and day.may_be(Day(*date.timetuple()[:3])) for date in dates for day in figure.days)
