"""What pint knows: the names of units, and the factors between them. It is given single names, never expressions."""

import threading
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING, Any

from threadcite.tool import ToolError

if TYPE_CHECKING:
    from pint import UnitRegistry

Units = Mapping[str, int]
"""Each unit's name in pint, with its power."""

TEMPERATURES = {"degree_Celsius", "degree_Fahrenheit", "degree_Reaumur"}

_ALIASES = {
    "°": "degree",
    "Celsius": "degC",
    "Fahrenheit": "degF",
    "KB": "kB",
    "kmh": "kph",
    "mo": "month",
    **dict.fromkeys(("acre", "acres"), "ac"),
    "公尺": "m",
    "米": "m",
    "公里": "km",
    "千米": "km",
    "公分": "cm",
    "厘米": "cm",
    "英尺": "ft",
    "英里": "mi",
    "公斤": "kg",
    "千克": "kg",
    "公頃": "ha",
    "公顷": "ha",
    "天": "day",
    "年": "year",
    "小時": "h",
    "小时": "h",
}
# pint has a reading for each of these, but seldom the one meant.
_AMBIGUOUS = {
    **dict.fromkeys(("k", "M", "B", "b"), "thousand, million, billion, byte or the digits"),
    **dict.fromkeys(("C", "F", "c"), "°C, °F, coulomb or farad"),
    **dict.fromkeys(("ton", "tons"), "tonne, short_ton or long_ton"),
    **dict.fromkeys(("a", "y"), "year, or a number: there are no variables"),
    "dB": "the level as a plain number",
    **dict.fromkeys(("am", "pm"), "hours and minutes as units: there are no times of day"),
}
_SYMBOLS = {unit: f"{unit}s" for unit in ("day", "week", "month", "year")} | {
    "gallon": "US gal",
    "pint": "US pt",
    "liter": "L",
    "international_acre": "acres",
}
_loading = threading.Lock()


def find_unit(word: str) -> str:
    if word in _AMBIGUOUS:
        raise ToolError(f"{word!r} is ambiguous. Write {_AMBIGUOUS[word]}.")
    registry = _registry()
    for spelling in (_ALIASES.get(word, word), _ALIASES.get(word.lower(), word.lower())):
        # pint cannot put a prefix on a temperature, nor keep a logarithmic unit such as the neper exact.
        for prefix, name, _ in registry.parse_unit_name(spelling):
            if registry._units[name].is_multiplicative or (name in TEMPERATURES and not prefix):
                return str(registry.get_name(prefix + name))
    raise ToolError(f"Unknown word {word!r}. Use numbers, + - * / ^, units such as km, and dates as YYYY-MM-DD.")


def are_alike(one: str, other: str) -> bool:
    """Whether they measure the same thing. Angles and bytes, which pint counts as mere numbers, do not."""
    return bool(_registry().get_root_units(one)[1] == _registry().get_root_units(other)[1])


def convert(number: Fraction, source: Units, target: Units) -> Fraction:
    if source == target:
        return number
    from pint import DimensionalityError

    registry = _registry()
    try:
        return Fraction(registry.convert(number, registry.UnitsContainer(source), registry.UnitsContainer(target)))
    except DimensionalityError:
        names = (name_units(units) or "a plain number" for units in (source, target))
        raise ToolError("Cannot convert {} to {}.".format(*names)) from None


def name_units(units: Units) -> str:
    def name(unit: str, power: int) -> str:
        return (_SYMBOLS.get(unit) or _registry().get_symbol(unit)) + (f"^{power}" if power > 1 else "")

    above = "*".join(name(unit, power) for unit, power in units.items() if power > 0)
    return above + "".join(f"/{name(unit, -power)}" for unit, power in units.items() if power < 0)


def _registry() -> "UnitRegistry[Any]":
    with _loading:
        return _load_registry()


@cache
def _load_registry() -> "UnitRegistry[Any]":
    from pint import UnitRegistry  # Slow to import, and most sums have no unit.

    registry: UnitRegistry[Any] = UnitRegistry(non_int_type=Fraction)
    registry.define("international_acre = 43560 * foot ** 2 = ac")  # pint's acre is the retired US survey one.
    return registry
