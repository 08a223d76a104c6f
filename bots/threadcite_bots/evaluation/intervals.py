"""Means with 95% intervals that stay honest on a few questions, and when every score is the same."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, pstdev
from typing import TypedDict

_Z = NormalDist().inv_cdf(0.975)


class Estimate(TypedDict):
    value: float
    low: float
    high: float
    cases: int


def proportion(scores: Sequence[float]) -> Estimate | None:
    """Wilson's interval. Scores between 0 and 1 vary less than hits and misses do, so for them it errs wide."""
    if not scores:
        return None
    mean, cases = fmean(scores), len(scores)
    centre = (mean * cases + _Z**2 / 2) / (cases + _Z**2)
    margin = _Z * sqrt(mean * (1 - mean) * cases + _Z**2 / 4) / (cases + _Z**2)
    return _estimate(mean, max(centre - margin, 0), min(centre + margin, 1), cases)


def difference(scores: Sequence[float], baseline: Sequence[float]) -> Estimate | None:
    """Bonett and Price's interval for pairs: the normal one, after adding one win to each side."""
    gains = [score - other for score, other in zip(scores, baseline, strict=True)]
    if not gains:
        return None
    padded = [*gains, 1, -1]
    centre, margin = fmean(padded), _Z * pstdev(padded) / sqrt(len(padded))
    return _estimate(fmean(gains), max(centre - margin, -1), min(centre + margin, 1), len(gains))


def _estimate(value: float, low: float, high: float, cases: int) -> Estimate:
    return Estimate(value=round(value, 4), low=round(low, 4), high=round(high, 4), cases=cases)
