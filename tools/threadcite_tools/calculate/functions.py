"""The named functions and constants."""

import inspect
import math
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from functools import reduce

from threadcite import ToolError
from threadcite_tools.calculate import numbers
from threadcite_tools.calculate.values import Amount, Value, add, amount, divide, in_units, power

CONSTANTS = {
    "pi": Amount(Fraction("3.14159265358979323846264338327950288419716939937510"), exact=False),
    "e": Amount(numbers.approximate(Decimal.exp, Fraction(1)), exact=False),
}


def _keeping_units(function: Callable[[Fraction], Fraction | int]) -> Callable[[Amount], Amount]:
    """Make a function of a number into one of an amount, which keeps its units."""
    return lambda x: Amount(Fraction(function(x.number)), x.units, x.exact)


def _round(x: Amount, places: Amount | None = None) -> Amount:
    scale = 100 if x.percent else 1
    rounded = numbers.round_half_up(x.number * scale, in_units(places, {}).number if places else Fraction(0))
    return replace(x, number=rounded / scale, remark="")


def _logarithm(x: Amount, base: Amount | None = None) -> Amount:
    if base is None:
        raise ToolError("log is ambiguous. Write ln(x), log10(x) or log(x, base).")
    arguments = in_units(x, {}).number, in_units(base, {}).number
    if min(arguments) <= 0 or arguments[1] == 1:
        raise ToolError("A logarithm needs a positive number, and a positive base other than 1.")
    return Amount(numbers.approximate(lambda a, b: a.ln() / b.ln(), *arguments), exact=False)


def _trigonometric(function: Callable[[float], float]) -> Callable[[Amount], Amount]:
    def apply(x: Amount) -> Amount:
        angle = in_units(x, {"radian": 1} if x.units else {}).number
        if abs(angle) > 1000 or abs(result := function(angle.numerator / angle.denominator)) > 1e9:
            raise ToolError("That is undefined or cannot be worked out accurately.")
        # Rounding hides the float's error, which would make sin(pi) 1e-16.
        return Amount(Fraction(round(result, 12) if abs(angle) > 1 else result), exact=False)

    return apply


def _extreme(choose: Callable[..., Amount]) -> Callable[..., Amount]:
    return lambda first, *rest: choose((first, *rest), key=lambda x: in_units(x, first.units).number)


def _sum(first: Amount, *rest: Amount) -> Value:
    return reduce(lambda total, x: amount(add(total, x)), rest, first)


def _mean(first: Amount, *rest: Amount) -> Value:
    return divide(_sum(first, *rest), Amount(Fraction(1 + len(rest))))


def _median(first: Amount, *rest: Amount) -> Value:
    ordered = sorted((first, *rest), key=lambda x: in_units(x, first.units).number)
    return _mean(ordered[len(rest) // 2], ordered[len(ordered) // 2])


FUNCTIONS: dict[str, Callable[..., Value]] = {
    "sqrt": lambda x: power(x, Amount(Fraction(1, 2))),
    "cbrt": lambda x: power(x, Amount(Fraction(1, 3))),
    "pow": power,
    "exp": lambda x: power(CONSTANTS["e"], x),
    "log": _logarithm,
    "ln": lambda x: _logarithm(x, CONSTANTS["e"]),
    "log10": lambda x: _logarithm(x, Amount(Fraction(10))),
    "log2": lambda x: _logarithm(x, Amount(Fraction(2))),
    "sin": _trigonometric(math.sin),
    "cos": _trigonometric(math.cos),
    "tan": _trigonometric(math.tan),
    "abs": _keeping_units(abs),
    "floor": _keeping_units(math.floor),
    "ceil": _keeping_units(math.ceil),
    "round": _round,
    "factorial": lambda x: Amount(numbers.factorial(in_units(x, {}).number), exact=x.exact),
    "min": _extreme(min),
    "max": _extreme(max),
    "sum": _sum,
    **dict.fromkeys(("mean", "average", "avg"), _mean),
    "median": _median,
}
TAKE_SEVERAL = {"min", "max", "sum", "mean", "average", "avg", "median", "pow"}


def call(name: str, *arguments: Value) -> Value:
    """Apply the named function, after checking the number of arguments."""
    try:
        inspect.signature(FUNCTIONS[name]).bind(*arguments)
    except TypeError:
        raise ToolError(f"{name} cannot take {len(arguments)} arguments.") from None
    return FUNCTIONS[name](*map(amount, arguments))
