"""Parses an expression's tokens, and works out its value as it reads."""

from collections import deque
from dataclasses import replace
from datetime import date
from fractions import Fraction

from threadcite import ToolError
from threadcite_tools.calculate import values
from threadcite_tools.calculate.functions import CONSTANTS, FUNCTIONS, TAKE_SEVERAL, call
from threadcite_tools.calculate.tokens import Token
from threadcite_tools.calculate.units import find_unit
from threadcite_tools.calculate.values import PRODUCTS, SUMS, Amount, Value
from threadcite_tools.calculate.words import SCALES

MAX_DEPTH = 40

_END = Token("")
_UNIT_POWERS = {"square": 2, "cubic": 3}
_POWER_WORDS = {"squared": 2, "cubed": 3}
_KEYWORDS = {"to", "of", "mod", *_POWER_WORDS, *CONSTANTS}


def evaluate(tokens: list[Token]) -> Value:
    parser = _Parser(tokens)
    try:
        value = parser.expression()
    except ZeroDivisionError:
        raise ToolError("Division by zero.") from None
    parser.expect("")
    return value


class _Parser:
    """A recursive-descent parser. Its methods go from the loosest binding to the tightest."""

    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = deque(tokens)
        self._depth = 0

    def expression(self) -> Value:
        value = self._sum()
        if not self._accept("to", "in"):
            return value
        if self._accept("%"):
            return replace(values.in_units(value, {}), percent=True)
        target = self._unit()
        while sign := self._accept("*", "/"):
            target = PRODUCTS[sign](target, self._unit())
        return values.in_units(value, target.units)

    def expect(self, text: str) -> None:
        if self._peek().text != text:
            raise self._unexpected()
        self._next()

    def _sum(self) -> Value:
        value = self._product()
        while sign := self._accept(*SUMS):
            value = SUMS[sign](value, self._product())
        return value

    def _product(self) -> Value:
        value, sign = self._signed(), "*"
        while True:
            if self._peek().text in ("(", "√", "pi"):
                if sign not in ("*", "of"):
                    raise ToolError("A division followed by an unwritten * is ambiguous. Add * and brackets.")
            elif not (sign := self._accept(*PRODUCTS)):
                return value
            value = PRODUCTS[sign](value, self._signed())

    def _signed(self, *, exponent: bool = False) -> Value:
        # Every kind of nesting passes through here.
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise ToolError(f"The expression is nested more than {MAX_DEPTH} deep. Calculate it in parts.")
        match self._accept("-", "+", "√"):
            case "-":
                value: Value = values.negate(self._signed(exponent=exponent))
            case "+":
                value = self._signed(exponent=exponent)
            case "√":
                value = call("sqrt", self._signed())
            case _:
                value = self._power() if exponent else self._quantity()  # In 10^3 km, the km is not raised.
        self._depth -= 1
        return value

    def _quantity(self) -> Value:
        """Read a number with its scale and unit, which bind tightly so that 10 km / 2 h is a speed."""
        if self._at_unit():
            return self._unit()
        value = self._power()
        while scale := self._accept(*SCALES):
            value = values.multiply(value, Amount(Fraction(SCALES[scale])))
        if not self._at_unit():
            return value
        unit = self._unit()
        while self._peek().text == "/" and self._at_unit(1):  # 100 km / 50 km/h
            self._next()
            unit = values.divide(unit, self._unit())
        if values.amount(value).units or unit.number != 1:
            return values.multiply(value, unit)
        value = Amount(values.amount(value).number, unit.units, values.amount(value).exact)
        is_compound = isinstance(self._peek().value, Fraction) and self._peek(1).is_word  # 5 ft 10 in
        return values.add(value, self._signed()) if is_compound else value

    def _unit(self) -> Amount:
        exponent = _UNIT_POWERS.get(self._accept(*_UNIT_POWERS))
        if not self._peek().is_word:
            raise self._unexpected()
        word = self._next().text
        if word in ("degree", "degrees", "°") and (scale := self._accept("c", "f", "celsius", "fahrenheit")):
            word = f"°{scale[0].upper()}"
        unit = Amount(Fraction(1), {find_unit(word): 1})
        return values.power(unit, Amount(Fraction(exponent))) if exponent else self._raised(unit)

    def _power(self) -> Value:
        value = self._atom()
        if self._accept("!"):
            value = call("factorial", value)
        if self._accept("%"):
            share = values.in_units(value, {})
            value = replace(share, number=share.number / 100, percent=True)
        return self._raised(value) if isinstance(value, Amount) else value

    def _raised(self, base: Amount) -> Amount:
        """Read any exponent that follows, and return `base` raised to it."""
        if word := self._accept(*_POWER_WORDS):
            return values.power(base, Amount(Fraction(_POWER_WORDS[word])))
        return values.power(base, self._signed(exponent=True)) if self._accept("^") else base

    def _atom(self) -> Value:
        if (literal := self._peek().value) is not None:
            self._next()
            return literal if isinstance(literal, date) else Amount(literal)
        if name := self._accept(*CONSTANTS):
            return CONSTANTS[name]
        if self._peek().is_word and self._peek(1).text == "(":
            return self._call(self._next().text.lower())
        self.expect("(")
        value = self.expression()
        self.expect(")")
        return value

    def _call(self, name: str) -> Value:
        if name not in FUNCTIONS:
            raise ToolError(f"Unknown function {name!r}. There are: {', '.join(FUNCTIONS)}.")
        self.expect("(")
        before = list(self._tokens)
        arguments = [self.expression()]
        while self._accept(",", ", "):
            arguments.append(self.expression())
        read = before[: len(before) - len(self._tokens)]
        grouped = next((token for token in read if isinstance(token.value, Fraction) and "," in token.text), None)
        if name in TAKE_SEVERAL and grouped and Token(", ") not in read:
            raise ToolError(f"{grouped.text} may be one number or several. Put a space after each separating comma.")
        self.expect(")")
        return call(name, *arguments)

    def _at_unit(self, ahead: int = 0) -> bool:
        token, following = self._peek(ahead), self._peek(ahead + 1)
        if token.text.lower() == "in":  # Inches, unless a unit to convert to comes next.
            return following.text in ("to", "in") or not (following.is_word or following.text == "%")
        return token.is_word and token.text.lower() not in _KEYWORDS and following.text != "("

    def _accept(self, *texts: str) -> str:
        """Take and return the next token's text if it is one of `texts`, or else return nothing."""
        return self._next().text.lower() if self._peek().text.lower() in texts else ""

    def _peek(self, ahead: int = 0) -> Token:
        return self._tokens[ahead] if ahead < len(self._tokens) else _END

    def _next(self) -> Token:
        return self._tokens.popleft() if self._tokens else _END

    def _unexpected(self) -> ToolError:
        token = self._peek()
        if token is _END:
            return ToolError("The expression is incomplete: a number, a unit or a closing bracket is missing.")
        if token.text.startswith(","):
            return ToolError("The comma is ambiguous. Give one expression, with numbers written like 1234.5.")
        if token.value is not None:
            return ToolError(f"A sign is missing before {token.text}. Write numbers without spaces, like 1234.5.")
        return ToolError(f"Did not expect {token.text!r} there. Write something like (2 + 3) * 4.")
