"""Arithmetic on fractions of bounded size. Whatever could be slow is measured before it is done."""

import decimal
import math
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

from threadcite import ToolError

MAX_DIGITS = 4000
_MAX_BITS = math.ceil(MAX_DIGITS * math.log2(10))
_MAX_EXPONENT = 10**30
_MAX_FACTORIAL = 1400  # 1400! has 3,799 digits.
_APPROXIMATE = decimal.Context(
    prec=80,  # Leaves 50 good digits after the largest exponent.
    Emax=MAX_DIGITS,
    Emin=-MAX_DIGITS,
    traps=[decimal.Overflow, decimal.Underflow, decimal.InvalidOperation],
)


def too_large() -> ToolError:
    return ToolError(f"That needs a number of more than {MAX_DIGITS} digits, which is too large. Try logarithms.")


def check_size(number: Fraction) -> None:
    if _bits(number) > _MAX_BITS:
        raise too_large()


def power(base: Fraction, exponent: Fraction) -> tuple[Fraction, bool]:
    """Return the power, and whether it is exact."""
    if abs(exponent) > _MAX_EXPONENT:
        raise too_large()
    if base == 0 or (exponent.denominator == 1 and (_bits(base) * abs(exponent) <= _MAX_BITS or abs(base) == 1)):
        return base**exponent.numerator, True
    if base < 0:
        if exponent.denominator % 2 == 0:
            raise ToolError("An even root of a negative number is not a real number.")
        result, exact = power(-base, exponent)
        return -result if exponent.numerator % 2 else result, exact
    if 1 < exponent.denominator <= 100 and (root := _exact_root(base, exponent.denominator)):
        return power(root, Fraction(exponent.numerator))
    return approximate(pow, base, exponent), False


def approximate(function: Callable[..., Decimal], *arguments: Fraction) -> Fraction:
    """Apply a function of decimals to fractions, at high precision."""
    try:
        with decimal.localcontext(_APPROXIMATE):
            return Fraction(function(*(Decimal(each.numerator) / each.denominator for each in arguments)))
    except (decimal.Overflow, decimal.Underflow):
        raise too_large() from None


def factorial(number: Fraction) -> Fraction:
    if number < 0 or number.denominator != 1:
        raise ToolError("A factorial needs a whole number, zero or more.")
    if number > _MAX_FACTORIAL:
        raise too_large()
    return Fraction(math.factorial(number.numerator))


def round_half_up(number: Fraction, places: Fraction) -> Fraction:
    """Round a half away from zero, as people do, and not to the even digit as Python does."""
    if places.denominator != 1 or abs(places) > 100:
        raise ToolError("round takes a whole number of places, at most 100.")
    scale = Fraction(10) ** places.numerator
    return math.floor(abs(number) * scale + Fraction(1, 2)) / scale * (-1 if number < 0 else 1)


def _exact_root(number: Fraction, degree: int) -> Fraction | None:
    parts = number.as_integer_ratio()
    root = Fraction(*(round(approximate(pow, Fraction(part), Fraction(1, degree))) for part in parts))
    return root if root**degree == number else None


def _bits(number: Fraction) -> int:
    return max(number.numerator.bit_length(), number.denominator.bit_length())
