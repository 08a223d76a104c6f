"""Reads numbers as they are written in a cell: 1,234.5, 1.234,5, R$ 12, (300), 45%."""

import math
import re
import unicodedata
from typing import Literal, NamedTuple

import regex

DecimalMark = Literal[".", ","]

_CURRENCY = r"[A-Z]{0,3}\p{Sc}|USD|EUR|GBP|BRL|TWD|NTD|CNY|RMB|JPY|CHF|CAD|AUD|INR|HKD|kr\.?|zł|元|円"
_WRITTEN = regex.compile(
    rf"(?P<sign>[-+(])? ?(?:(?P<unit>{_CURRENCY}) ?)?(?P<sign>[-+(])? ?"
    rf"(?P<digits>[.,]?[0-9](?:[0-9.,' ]*[0-9])?)(?P<exponent>[eE][-+]?[0-9]{{1,3}})?"
    rf" ?(?P<close>\))? ?(?P<unit>%|{_CURRENCY})?(?P<close>\))?(?P<sign>-)?"
)
_ACCOUNTING_ZERO = regex.compile(rf"(?P<unit>{_CURRENCY}) *-|- *(?P<unit>{_CURRENCY})")
# Digits are grouped in threes, or in twos in India. A leading zero makes a code, not a number.
_DIGITS: dict[DecimalMark, regex.Pattern[str]] = {
    ".": regex.compile(
        r"(?P<whole>0?|[1-9](?:\d*|\d{0,2}(?:[,' ]\d{3})+|\d?(?:,\d\d)+,\d{3}))(?:\.(?P<fraction>\d+))?"
    ),
    ",": regex.compile(r"(?P<whole>0?|[1-9](?:\d*|\d{0,2}(?:[.' ]\d{3})+))(?:,(?P<fraction>\d+))?"),
}
# The commonest spellings get a short cut. Three decimals could be a group of thousands.
_PLAIN_DECIMAL = re.compile(r"-?(?:0|[1-9][0-9]{0,14})[.,](?:[0-9]{1,2}|[0-9]{4,})")
_WRITTEN_WITH_A_POINT = {"£", "$", "US$", "NT$", "HK$", "A$", "¥", "₹", "₩", "元", "円", "GBP", "TWD", "CNY", "JPY"}
_WRITTEN_WITH_A_COMMA = {"R$", "BRL"}
_PLAIN_SIGNS = str.maketrans("−–’", "--'")
_MOST_WHOLE_DIGITS = 15  # Longer runs are account or card numbers.


class WrittenNumber(NamedTuple):
    """A number's two readings: with a decimal point, and with a decimal comma. At least one is set."""

    with_point: int | float | None
    with_comma: int | float | None
    unit: str = ""

    def value(self, mark: DecimalMark) -> int | float | None:
        return self.with_point if mark == "." else self.with_comma

    @property
    def mark(self) -> DecimalMark | None:
        """The decimal mark that this spelling proves."""
        return "," if self.with_point is None else "." if self.with_comma is None else None

    @property
    def ambiguous(self) -> bool:
        return self.mark is None and self.with_point != self.with_comma


def read_number(text: str) -> WrittenNumber | None:
    if text.isascii() and text.isdigit():
        return None if is_code(text) else WrittenNumber(int(text), int(text))
    if _PLAIN_DECIMAL.fullmatch(text):
        return WrittenNumber(float(text), None) if "." in text else WrittenNumber(None, float(text.replace(",", ".")))
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN_SIGNS)
    if zero := _ACCOUNTING_ZERO.fullmatch(text):
        return WrittenNumber(0, 0, zero["unit"])
    found = _WRITTEN.fullmatch(text)
    if not found:
        return None
    signs, units = found.captures("sign"), found.captures("unit")
    if len(signs) > 1 or len(units) > 1 or signs.count("(") != len(found.captures("close")):
        return None
    negative = signs in (["-"], ["("])
    with_point, with_comma = (_value(found["digits"], mark, found["exponent"], negative) for mark in _DIGITS)
    # Where these currencies are used, £1,234 and R$ 1.234 have a mark for thousands.
    if None not in (with_point, with_comma) and (unit := "".join(units)):
        with_comma = None if unit in _WRITTEN_WITH_A_POINT and "," in found["digits"] else with_comma
        with_point = None if unit in _WRITTEN_WITH_A_COMMA and "." in found["digits"] else with_point
    return None if with_point is None and with_comma is None else WrittenNumber(with_point, with_comma, "".join(units))


def is_code(text: str) -> bool:
    """Return whether these are digits that a number would spoil, as in a postcode, account or telephone number."""
    digits = text.removeprefix("+")
    if not digits.isdigit():
        return False
    return len(digits) > (_MOST_WHOLE_DIGITS if digits == text else 9) or (len(digits) > 1 and digits[0] == "0")


def _value(digits: str, mark: DecimalMark, exponent: str | None, negative: bool) -> int | float | None:
    """Return the digits' value with this decimal mark, or None if they cannot be read so."""
    found = _DIGITS[mark].fullmatch(digits)
    if not found:
        return None
    whole = ("-" if negative else "") + "".join(filter(str.isdigit, found["whole"] or "0"))
    if found["fraction"] or exponent:
        value = float(f"{whole}.{found['fraction'] or 0}{exponent or ''}")
        return value if math.isfinite(value) else None
    return int(whole) if len(whole.lstrip("-")) <= _MOST_WHOLE_DIGITS else None
