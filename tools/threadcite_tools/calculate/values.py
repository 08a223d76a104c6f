"""The values of an expression, amounts and dates, and the operations on them."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from fractions import Fraction

from threadcite import ToolError
from threadcite_tools.calculate import numbers
from threadcite_tools.calculate.dates import add_months, calendar_span
from threadcite_tools.calculate.units import TEMPERATURES, Units, are_alike, as_ratio, convert, name_units

_MAX_UNIT_POWER = 12
_COUNTED_IN_MONTHS = ({"month": 1}, {"year": 1}, {"century": 1})


@dataclass(frozen=True)
class Amount:
    """A number with its units, if any. It is `exact` unless some step had to round."""

    number: Fraction
    units: Units = field(default_factory=dict)
    exact: bool = True
    percent: bool = False
    """Written as a percentage: `number` is 0.15 for 15%."""
    remark: str = ""
    """Shown in brackets after the result."""

    def __post_init__(self) -> None:
        numbers.check_size(self.number)
        if any(abs(power) > _MAX_UNIT_POWER for power in self.units.values()):
            raise ToolError(f"A unit's power is too large: the limit is {_MAX_UNIT_POWER}.")


Value = Amount | date


def amount(value: Value) -> Amount:
    """Return the value if it is an amount, and refuse a date."""
    if isinstance(value, date):
        raise ToolError("A date can only be subtracted from a date, or have a time such as 30 days added or taken off.")
    return value


def scalable(value: Value) -> Amount:
    """Return the value if it may be added and multiplied, and refuse a point on a temperature scale."""
    if TEMPERATURES & amount(value).units.keys():
        raise ToolError("Temperatures can be converted or subtracted. For anything else, leave out the unit.")
    return amount(value)


def in_units(value: Value, units: Units) -> Amount:
    source = amount(value)
    return Amount(convert(source.number, source.units, units), units, source.exact)


def negate(value: Value) -> Amount:
    return replace(amount(value), number=-amount(value).number)


def add(left: Value, right: Value) -> Value:
    if isinstance(left, date):
        return _shift(left, amount(right))
    if isinstance(right, date):
        return _shift(right, left)
    left, right = scalable(left), scalable(right)
    # In 1 + 5% both readings agree.
    if right.percent and not left.percent and (left.number != 1 or left.units):
        raise ToolError("Adding or subtracting a percentage is ambiguous. Write 80 * (1 + 15%), or 80 + 0.15.")
    if bool(left.units) != bool(right.units):
        raise ToolError(f"Only one side has a unit ({name_units(left.units or right.units)}). Give both one, or none.")
    number = left.number + in_units(right, left.units).number
    return Amount(number, left.units, left.exact and right.exact, left.percent and right.percent)


def subtract(left: Value, right: Value) -> Value:
    if isinstance(left, date) and isinstance(right, date):
        return Amount(Fraction((left - right).days), {"day": 1}, remark=calendar_span(left, right))
    if isinstance(left, Amount) and (scales := TEMPERATURES & left.units.keys()):
        right = in_units(right, left.units)
        return Amount(left.number - right.number, {f"delta_{scales.pop()}": 1}, left.exact and right.exact)
    return add(left, negate(right))


def multiply(left: Value, right: Value) -> Amount:
    left, right = scalable(left), scalable(right)
    if left.units and right.units:
        left, right = in_units(left, as_ratio(left.units)), in_units(right, as_ratio(right.units))
    number, units = left.number * right.number, dict(left.units)
    for unit, exponent in right.units.items():
        # So that km/h * min comes out in km.
        alike = unit if unit in units else next((known for known in units if are_alike({known: 1}, {unit: 1})), unit)
        number = convert(number, {unit: exponent}, {alike: exponent})
        units[alike] = units.get(alike, 0) + exponent
    units = {unit: exponent for unit, exponent in units.items() if exponent}
    # As in (new - old) / old * 100%.
    as_percent = right.percent and right.number == 1 and not units
    return Amount(number, units, left.exact and right.exact, as_percent)


def divide(left: Value, right: Value) -> Amount:
    right = scalable(right)
    return multiply(left, Amount(1 / right.number, {unit: -n for unit, n in right.units.items()}, right.exact))


def floor_divide(left: Value, right: Value) -> Amount:
    quotient = in_units(divide(left, right), {})
    return replace(quotient, number=Fraction(quotient.number // 1))


def modulo(left: Value, right: Value) -> Amount:
    left = scalable(left)
    right = in_units(right, left.units)
    return Amount(left.number % right.number, left.units, left.exact and right.exact)


def power(base: Value, exponent: Value) -> Amount:
    base, exponent = scalable(base), in_units(exponent, {})
    powers = {unit: n * exponent.number for unit, n in base.units.items() if exponent.number}
    if any(n.denominator != 1 for n in powers.values()):
        raise ToolError(f"That power of {name_units(base.units)} is not a unit.")
    number, exact = numbers.power(base.number, exponent.number)
    return Amount(number, {unit: int(n) for unit, n in powers.items()}, exact and base.exact and exponent.exact)


# The operators, by how tightly they bind.
SUMS = {"+": add, "-": subtract}
PRODUCTS = {"*": multiply, "of": multiply, "/": divide, "//": floor_divide, "mod": modulo}


def _shift(start: date, span: Amount) -> date:
    """Return the date moved by a whole number of days or calendar months."""
    if not span.units:
        raise ToolError("Say what to add to the date, such as 30 days or 2 years.")
    in_months = span.units in _COUNTED_IN_MONTHS
    count = in_units(span, {"month" if in_months else "day": 1}).number
    if count.denominator != 1:
        raise ToolError("Only whole days or months can be added to a date, each by itself: + 2 years + 3 days.")
    try:
        return add_months(start, int(count)) if in_months else start + timedelta(days=int(count))
    except (OverflowError, ValueError):
        raise ToolError("The date would be outside the years 1 to 9999.") from None
