"""The values of numbers, as digits, as words and as Chinese numerals."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import reduce
from operator import add


def _counted(words: str, first: int = 0, step: int = 1) -> dict[str, int]:
    """A value for each word, counting from `first`. Words joined by "/" share one."""
    return {word: first + n * step for n, forms in enumerate(words.split()) for word in forms.split("/")}


ENGLISH_CARDINALS = (
    _counted("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen")
    | _counted("sixteen seventeen eighteen nineteen", 16)
    | _counted("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
)
CARDINALS = (
    ENGLISH_CARDINALS
    | _counted("um/uma dois/duas três quatro cinco seis sete oito nove dez onze doze treze catorze/quatorze", 1)
    | _counted("quinze dezesseis/dezasseis dezessete/dezassete dezoito dezenove/dezanove", 15)
    | _counted("vinte trinta quarenta cinquenta sessenta setenta oitenta noventa", 20, 10)
    | _counted("cem/cento duzentos trezentos quatrocentos quinhentos seiscentos setecentos oitocentos", 100, 100)
    | {"novecentos": 900}
)
ORDINALS = (
    _counted("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth", 1)
    | _counted("fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth", 14)
    | _counted("primeiro/primeira segundo/segunda terceiro/terceira quarto/quarta quinto/quinta sexto/sexta", 1)
    | _counted("sétimo/sétima oitavo/oitava nono/nona décimo/décima", 7)
)
COUNTS = {"once": 1, "twice": 2, "both": 2, "double": 2, "triple": 3, "decade": 10, "dozen": 12, "dúzia": 12}
FRACTIONS = {
    word: Decimal(numerator) / denominator
    for (numerator, denominator), words in {
        (1, 2): "half,metade,meia,mitad,一半,半數,半数",
        (1, 3): "a third,one third,one-third,um terço,un tercio,三分之一",
        (2, 3): "two thirds,two-thirds,dois terços,dos tercios,三分之二",
        (1, 4): "a quarter of,one quarter,one-quarter,um quarto de,un cuarto de,四分之一",
        (3, 4): "three quarters,three-quarters,três quartos,tres cuartos,四分之三",
    }.items()
    for word in words.split(",")
}
SCALES = {
    word: 10**power
    for power, words in {
        2: "hundred 百",
        3: "thousand thousands mil milhares 千 仟",
        4: "萬 万",
        5: "lakh",
        6: "million millions mn milhão milhões millón millones millionen milioni 百萬 百万",
        7: "crore",
        8: "億 亿",
        9: "billion billions bn bilhão bilhões milliard milliards milliarden miliardi",
        12: "trillion trillions tn trilhão trilhões 兆",
    }.items()
    for word in words.split()
}

_WORDS = CARDINALS | ORDINALS | COUNTS
_HAN_DIGITS = _counted("〇/零 一 二/兩/两 三 四 五 六 七 八 九")
HAN_DIGITS = "".join(_HAN_DIGITS)
_HAN_UNITS = {"十": 10} | {unit: SCALES[unit] for unit in "百千萬万億亿兆"}
HAN_UNITS = "".join(_HAN_UNITS)
_HAN_TO_DIGITS = str.maketrans({char: str(digit) for char, digit in _HAN_DIGITS.items()} | {"點": ".", "点": "."})
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50}
_POINT_STYLE = r"(?:[1-9]\d{0,2}(?:(?:,\d\d)*(?:,\d{3})+|(?:[ '’]\d{3})+)|\d+)(?:\.\d+)?"
_COMMA_STYLE = r"(?:[1-9]\d{0,2}(?:(?:\.\d{3})+|(?: \d{3})+)|\d+)(?:,\d+)?"


def from_digits(text: str, decimal_comma: bool) -> list[Decimal]:
    """The values that the digits may have, the likelier first: 1.234 is 1234 where the decimal mark is a comma."""
    styles = [(_POINT_STYLE, "."), (_COMMA_STYLE, ",")][:: -1 if decimal_comma else 1]
    values = [
        Decimal(re.sub(rf"[^\d{mark}]", "", text).replace(",", "."))
        for style, mark in styles
        if re.fullmatch(style, text)
    ]
    if len(values) == 2 and text.endswith("000"):
        return [max(values)]
    return list(dict.fromkeys(values))


def from_words(text: str) -> Decimal:
    words = re.findall(r"\w+", text.lower())
    return _total(SCALES.get(word) or Decimal(_WORDS[word]) for word in words if word in SCALES or word in _WORDS)


def from_han(text: str) -> Decimal:
    """The value of a Chinese numeral, such as 五百零八, 二〇〇四, 1.2億 or 1億2000萬."""
    if len(text) > 2 and text[-1] in _HAN_DIGITS and text[-2] in "百千萬万":  # 一萬五 is 15,000.
        text += "十百千千"["百千萬万".index(text[-2])]
    tokens = re.findall(rf"\d+(?:\.\d+)?|[{HAN_UNITS}]", text.translate(_HAN_TO_DIGITS).replace(",", ""))
    return _total(_HAN_UNITS.get(token) or Decimal(token) for token in tokens)


def from_roman(text: str) -> Decimal:
    values = [_ROMAN[char] for char in text]
    return Decimal(sum(-value if value < max(values[n:]) else value for n, value in enumerate(values)))


def scaled(value: Decimal, scale: int) -> Decimal:
    """The value times a power of ten. Its exponent still tells that 3.2 million is exact only to 100,000."""
    return value.scaleb(len(str(scale)) - 1)


def _total(tokens: Iterable[Decimal | int]) -> Decimal:
    """The value of a run of numbers (Decimals) and scales (ints). A scale multiplies all since the last larger one."""
    parts: list[tuple[Decimal, int]] = []
    for token in tokens:
        if isinstance(token, Decimal):
            parts.append((token, 1))
        else:
            lower = [value for value, scale in parts if scale <= token] or [Decimal(1)]
            parts = [*(part for part in parts if part[1] > token), (scaled(reduce(add, lower), token), token)]
    return reduce(add, [value for value, _ in parts] or [Decimal(0)])
