"""Numbers as a chart shows them."""

from collections.abc import Sequence
from decimal import Decimal

_DECIMAL_COMMA = ("pt", "es", "fr", "de", "it")


def decimals_for(values: Sequence[float]) -> int:
    """Return the decimals that the values have, up to two, or more where that leaves the smallest two digits."""
    exact = [Decimal(f"{value:.12g}").normalize() for value in values if value]
    have = max((-int(value.as_tuple().exponent) for value in exact), default=0)
    return max(min(have, max([2, *(1 - value.adjusted() for value in exact)]), 8), 0)


def written(value: float, decimals: int, language: str) -> str:
    written = f"{value:z,.{decimals}f}" if abs(value) < 1e16 else f"{value:.3g}"
    marks = {",": ".", ".": ","} if language in _DECIMAL_COMMA else {}
    return written.translate(str.maketrans({"-": "−", **marks}))
