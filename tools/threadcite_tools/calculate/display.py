"""Writes a result, with `=` only where every digit is right."""

from datetime import date
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from threadcite_tools.calculate.dates import WEEKDAYS
from threadcite_tools.calculate.units import name_units
from threadcite_tools.calculate.values import Value

_WHOLE_DIGITS = 200
_EXACT_DIGITS = 40
_ROUNDED_DIGITS = 12


def describe(value: Value) -> str:
    if isinstance(value, date):
        return f"= {value.isoformat()} ({WEEKDAYS[value.weekday()]})"
    number = value.number * 100 if value.percent else value.number
    units = "%" if value.percent else f" {name_units(value.units)}".rstrip()
    remark = f" ({value.remark})" if value.remark else ""
    digits = _decimal(number, _WHOLE_DIGITS if number.denominator == 1 else _EXACT_DIGITS)
    if value.exact and Fraction(digits) == number:
        return f"= {_write(digits, _WHOLE_DIGITS)}{units}{remark}"
    # Large sums keep their cents.
    precision = max(_ROUNDED_DIGITS, digits.adjusted() + 3) if value.exact and abs(number) < 10**18 else _ROUNDED_DIGITS
    return f"≈ {_write(_decimal(number, precision), 18)}{units}{remark}"


def _decimal(number: Fraction, precision: int) -> Decimal:
    context = Context(prec=precision, rounding=ROUND_HALF_UP)
    return context.normalize(context.divide(Decimal(number.numerator), Decimal(number.denominator)))


def _write(number: Decimal, longest: int) -> str:
    return format(number, "f" if -10 < number.adjusted() < longest else "e")
