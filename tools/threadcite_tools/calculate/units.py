"""Looks up units' names, and the factors between them, in pint. pint is given single names, never expressions."""

import re
import threading
from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from cachetools import cached

from threadcite import ToolError

if TYPE_CHECKING:
    from pint import UnitRegistry

Units = Mapping[str, int]
"""Each unit's name in pint, with its power."""

TEMPERATURES = {"degree_Celsius", "degree_Fahrenheit", "degree_Reaumur"}
IN_TWO_WORDS = r"(?:fl\ oz|(?:fluid|troy)\ ounce|nautical\ mile|light[-\ ]year|(?:metric|short|long)\ ton)s?\b"

_OTHER_SPELLINGS = {
    "degree": "°",
    "degC": "Celsius C",
    "degF": "Fahrenheit F",
    "ac": "acre acres",
    "kph": "kmh kmph",
    "floz": "fl_oz",
    "kcal": "Cal",
    "kW": "kw",
    "kWh": "kwh",
    "MWh": "mwh",
    "GW": "gw",
    "GWh": "gwh",
    "Mbps": "mbps",
    "Gbps": "gbps",
    "nmi": "NM",
    "oil_barrel": "barrel barrels bbl",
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
    **dict.fromkeys(("k", "M", "mil", "B", "b", "G", "T"), "thousand, million, billion, the unit's name or the digits"),
    **dict.fromkeys(("bp", "bps"), "0.01% for a basis point, or bit/s"),
    **dict.fromkeys(("pt", "pts", "pp", "point", "points"), "pint, or points as a plain number"),
    **dict.fromkeys(("calorie", "calories", "Calorie", "Calories"), "kcal, as for food, or cal"),
    "c": "°C, cup or speed_of_light",
    **dict.fromkeys(("ton", "tons"), "tonne, short_ton or long_ton"),
    **dict.fromkeys(("a", "y"), "year, or a number: there are no variables"),
    "ML": "mL, or megalitres",
    "fps": "ft/s, or frames as a plain number",
    **dict.fromkeys(("quarter", "quarters"), "months, or 1/4"),
    "dB": "the level as a plain number",
    **dict.fromkeys(("am", "pm"), "hours and minutes as units: there are no times of day"),
}
_SYMBOLS = {unit: f"{unit}s" for unit in ("day", "week", "month", "year")} | {
    "gallon": "US gal",
    "pint": "US pt",
    "liter": "L",
    "oil_barrel": "barrels of oil",
    **{f"{prefix}baud": f"{letter}bps" for prefix, letter in (("kilo", "k"), ("mega", "M"), ("giga", "G"))},
    "international_acre": "acres",
}
_RATIOS = {
    "mile_per_hour": ("mile", "hour"),
    "kilometer_per_hour": ("kilometer", "hour"),
    "knot": ("nautical_mile", "hour"),
    "mile_per_gallon": ("mile", "gallon"),
    **{f"{prefix}baud": (f"{prefix}bit", "second") for prefix in ("kilo", "mega", "giga")},
}
_LOGARITHMIC = ("decibel", "decade", "neper", "octave")  # pint cannot keep these exact.
# pint puts a prefix on anything, and so finds a unit in many a word, such as milli-inches in "mins".
_TAKE_PREFIXES = {
    *("meter", "gram", "metric_ton", "second", "liter", "mole", "kelvin", "hertz", "newton", "pascal", "bar", "parsec"),
    *("joule", "calorie", "electron_volt", "watt", "watt_hour", "volt", "volt_ampere", "ampere", "ampere_hour"),
    *("ohm", "farad", "henry", "coulomb", "tesla", "sievert", "gray", "becquerel", "radian", "bit", "byte", "baud"),
}


def find_unit(word: str) -> str:
    """Return pint's name for the unit, and refuse a word that is unknown or ambiguous."""
    if word in _AMBIGUOUS:
        raise ToolError(f"{word!r} is ambiguous. Write {_AMBIGUOUS[word]}.")
    registry = _registry()
    joined = re.sub("[- ]", "_", word)
    for spelling in (joined, joined.lower()):
        for prefix, name, _ in registry.parse_unit_name(_ALIASES.get(spelling, spelling)):
            if not name.startswith(_LOGARITHMIC) and (not prefix or name in _TAKE_PREFIXES):
                return str(registry.get_name(prefix + name))
    raise ToolError(f"Unknown word {word!r}. Use numbers, + - * / ^, units such as km, and dates as YYYY-MM-DD.")


def are_alike(one: Units, other: Units) -> bool:
    """Return whether they measure the same thing. Stricter than pint, to which angles and bytes are mere numbers."""
    registry = _registry()
    return len({registry.get_root_units(registry.UnitsContainer(units))[1] for units in (one, other)}) == 1


def as_ratio(units: Units) -> Units:
    """Return a unit such as mph as mi/h, so that its parts can cancel."""
    (unit, power), *others = units.items()
    return dict(zip(_RATIOS[unit], (power, -power), strict=True)) if unit in _RATIOS and not others else units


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
    """Write the units as symbols, such as km/h."""

    def name(unit: str, power: int) -> str:
        return (_SYMBOLS.get(unit) or _registry().get_symbol(unit)) + (f"^{power}" if power > 1 else "")

    above = "*".join(name(unit, power) for unit, power in units.items() if power > 0)
    return above + "".join(f"/{name(unit, -power)}" for unit, power in units.items() if power < 0)


@cached({}, condition=threading.Condition())
def _registry() -> "UnitRegistry[Any]":
    """Return pint's registry. It is loaded once, even when several threads ask at the same time."""
    from pint import UnitRegistry  # Slow to import, and most sums have no unit.

    registry: UnitRegistry[Any] = UnitRegistry(non_int_type=Fraction)
    registry.define("international_acre = 43560 * foot ** 2 = ac")  # pint's acre is the retired US survey one.
    registry.define("mile_per_gallon = mile / gallon = mpg")
    return registry
