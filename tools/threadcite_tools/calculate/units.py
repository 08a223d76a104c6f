"""What pint knows: the names of units, and the factors between them. It is given single names, never expressions."""

import threading
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING, Any

from threadcite.toolkit import ToolError

if TYPE_CHECKING:
    from pint import UnitRegistry

Units = Mapping[str, int]
"""Each unit's name in pint, with its power."""

TEMPERATURES = {"degree_Celsius", "degree_Fahrenheit", "degree_Reaumur"}

_OTHER_SPELLINGS = {
    "degree": "°",
    "degC": "Celsius",
    "degF": "Fahrenheit",
    "ac": "acre acres",
    "kph": "kmh",
    "month": "mo",
    # To pint, a b is a barn.
    "kB": "KB kb",
    "MB": "mb",
    "GB": "gb",
    "TB": "tb",
    "Mbit": "Mb",
    "Gbit": "Gb",
    "m": "公尺 米",
    "km": "公里 千米",
    "cm": "公分 厘米",
    "ft": "英尺",
    "mi": "英里",
    "kg": "公斤 千克",
    "ha": "公頃 公顷",
    "h": "小時 小时",
    "day": "天",
    "year": "年",
}
_ALIASES = {spelling: unit for unit, spellings in _OTHER_SPELLINGS.items() for spelling in spellings.split()}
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
_LOGARITHMIC = ("decibel", "decade", "neper", "octave")
_loading = threading.Lock()


def find_unit(word: str) -> str:
    if word in _AMBIGUOUS:
        raise ToolError(f"{word!r} is ambiguous. Write {_AMBIGUOUS[word]}.")
    registry = _registry()
    for spelling in (_ALIASES.get(word, word), _ALIASES.get(word.lower(), word.lower())):
        for prefix, name, _ in registry.parse_unit_name(spelling):
            # pint cannot keep a logarithmic unit exact, nor put a prefix on a temperature.
            if not name.startswith(_LOGARITHMIC) and not (prefix and name in TEMPERATURES):
                return str(registry.get_name(prefix + name))
    raise ToolError(f"Unknown word {word!r}. Use numbers, + - * / ^, units such as km, and dates as YYYY-MM-DD.")


def are_alike(one: Units, other: Units) -> bool:
    """Whether they measure the same thing. Stricter than pint, to which angles and bytes are mere numbers."""
    registry = _registry()
    return len({registry.get_root_units(registry.UnitsContainer(units))[1] for units in (one, other)}) == 1


def convert(number: Fraction, source: Units, target: Units) -> Fraction:
    if source == target:
        return number
    names = set(source) | set(target)
    mixes_scale_and_difference = names & TEMPERATURES and any(name.startswith("delta_") for name in names)
    if mixes_scale_and_difference or not are_alike(source, target):
        what, into = (name_units(units) or "a plain number" for units in (source, target))
        raise ToolError(f"Cannot convert {what} to {into}.")
    registry = _registry()
    return Fraction(registry.convert(number, registry.UnitsContainer(source), registry.UnitsContainer(target)))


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
