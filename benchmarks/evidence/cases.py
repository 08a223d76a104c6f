"""Answers with a figure altered, and answers that restate theirs faithfully. Nothing here uses the checker's code."""

import calendar
import random
import re
import tomllib
from collections.abc import Callable, Iterator
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path
from typing import NamedTuple

from benchmarks.data import Lines, half, hotpot_pages, records

_NUMBER = re.compile(r"(?<![\w.,])(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?![\w]|[.,]\d)")
_YEAR = re.compile(r"1\d{3}|20\d\d")
_QUANTITY = re.compile(r"\d,\d{3}|\d\.\d|\d%|\d [mb]illion")
_MONTHS = list(calendar.month_name)[1:]
_MESES = "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro"
_MONTH = "|".join(_MONTHS)
_DATE = re.compile(rf"\b(?:(\d\d?) ({_MONTH})|({_MONTH}) (\d\d?),) (\d{{4}})\b")
_SCALED = re.compile(r"(?<![\w.,])(\d+(?:\.\d+)?) ([mb])illion")
_GROUPED = re.compile(r"(?<![\w.,])\d{1,3}(?:,\d{3})+(?![\w]|[.,]\d)")
_DECIMAL = re.compile(r"(?<![\w.,])\d+\.\d+(?![\w]|[.,]\d)")
_SMALL = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "twelve": 12}


class Case(NamedTuple):
    """An answer to check, with the one source that it cites."""

    kind: str
    answer: str
    source: str
    title: str = "Source"
    given: str = ""


class Sentence(NamedTuple):
    """A sentence, with the page that bears it out."""

    text: str
    title: str
    page: str

    def case(self, kind: str, restated: str) -> Case:
        return Case(kind, f"{restated} [1]", self.page, self.title)


def supporting_sentences(lines: Lines) -> list[Sentence]:
    pages = hotpot_pages()
    return [
        next(Sentence(text, title, pages[title]) for title in question["supporting_titles"] if text in pages[title])
        for question in records("qa/hotpotqa.jsonl", lines)
        for text in map(str.strip, question["supporting_sentences"])
    ]


def paraphrases(lines: Lines) -> list[Sentence]:
    """WiCE's supported claims, which unlike the other sentences are not in their source word for word."""
    return [
        Sentence(record["claim"], record["title"], "\n".join(record["evidence"]))
        for record in records("support/wice-dev.jsonl", lines)
        if record["label"] == "supported"
    ]


def quantity_sentences(lines: Lines) -> list[Sentence]:
    """The supporting sentences hold mostly years and dates; these, from the whole wiki, hold amounts."""
    return [
        Sentence(text, title, page)
        for title, page in half(list(hotpot_pages().items()), lines)
        for text in re.split(r"(?<=[a-z)]{2}\.) (?=[A-Z])", page)
        if _QUANTITY.search(text)
    ]


def altered(sentences: list[Sentence]) -> Iterator[Case]:
    """Each number in each sentence, changed in each way. A new value that the page has elsewhere stays in."""
    for sentence in sentences:
        chance = random.Random(sentence.text)
        for match in _NUMBER.finditer(sentence.text):
            for kind, number in _alterations(match[0], chance):
                if not re.match(r"0[\d,]", number) and not _is_rounding(number, match[0]):
                    yield sentence.case(kind, sentence.text[: match.start()] + number + sentence.text[match.end() :])


def misplaced(sentences: list[Sentence]) -> Iterator[Case]:
    """Each number replaced by another of the same length from the same page."""
    for sentence in sentences:
        chance = random.Random(sentence.text)
        on_page = sorted(set(_NUMBER.findall(sentence.page)))
        for match in _NUMBER.finditer(sentence.text):
            if others := [n for n in on_page if len(n) == len(match[0]) and n != match[0]]:
                text = sentence.text[: match.start()] + chance.choice(others) + sentence.text[match.end() :]
                yield sentence.case("misplaced", text)


def faithful(sentences: list[Sentence]) -> Iterator[Case]:
    for sentence in sentences:
        if _NUMBER.search(sentence.text):
            yield sentence.case("verbatim", sentence.text)
        for kind, pattern, rewrite in _RESTATEMENTS:
            if (text := pattern.sub(rewrite, sentence.text)) != sentence.text:
                yield sentence.case(kind, text)


def multilingual(label: str, lines: Lines) -> list[Case]:
    """Model-labelled answers in English, Portuguese and Chinese: `faithful` or `altered`."""
    entries = tomllib.loads(Path(__file__).with_name("multilingual.toml").read_text("utf-8"))["case"]
    return [
        Case(label, answer, entry["source"], given=entry.get("given", ""))
        for entry in half(entries, lines)
        for answer in entry[label]
    ]


def _alterations(number: str, chance: random.Random) -> Iterator[tuple[str, str]]:
    places = [place for place, char in enumerate(number) if char.isdigit()]
    is_year = _YEAR.fullmatch(number)
    # A year stays plausible.
    place = chance.choice(places[2:] if is_year else places)
    digit = chance.choice([digit for digit in "0123456789" if digit != number[place]])
    yield "one digit", number[:place] + digit + number[place + 1 :]
    last = int(number[-1])
    yield "off by one", number[:-1] + str(chance.choice([n for n in (last - 1, last + 1) if 0 <= n <= 9]))
    if number[-2:].isdigit() and len(number) > 1:
        yield "transposed", number[:-2] + number[-1] + number[-2]
    if not is_year:
        yield "ten times", f"{(_value(number) * 10).normalize():,f}"


def _value(number: str) -> Decimal:
    return Decimal(number.replace(",", ""))


def _is_rounding(new: str, old: str) -> bool:
    """393 written as 390 is no error, though 1993 written as 1990 is."""
    steps = [] if _YEAR.fullmatch(old) else range(-3, len(old) - 1)
    return _value(new) in [_value(old), *(_rounded(_value(old), step) for step in steps)]


def _rounded(value: Decimal, exponent: int) -> Decimal:
    return value.quantize(Decimal(1).scaleb(exponent), ROUND_HALF_UP)


def _two_digits(match: re.Match[str]) -> Decimal:
    return _rounded(_value(match[0]), _value(match[0]).adjusted() - 1)


def _date(form: str) -> Callable[[re.Match[str]], str]:
    def write(match: re.Match[str]) -> str:
        name = match[2] or match[3]
        month = _MONTHS.index(name)
        return form.format(y=match[5], m=month + 1, d=int(match[1] or match[4]), en=name, pt=_MESES.split()[month])

    return write


def _whole(match: re.Match[str]) -> Decimal:
    return (Decimal(match[1]) * (10**6 if match[2] == "m" else 10**9)).normalize()


def _in_chinese(value: Decimal) -> str:
    power, unit = (8, "億") if value >= 10**8 else (4, "萬") if value >= 10**4 else (0, "")
    return f"{value.scaleb(-power).normalize():f}{unit}"


def _in_millions(match: re.Match[str]) -> str:
    return f"{_rounded(_value(match[0]) / 10**6, -1)} million" if _value(match[0]) >= 10**6 else match[0]


_RESTATEMENTS: list[tuple[str, re.Pattern[str], Callable[[re.Match[str]], str]]] = [
    ("date", _DATE, _date("{y}-{m:02}-{d:02}")),
    ("date", _DATE, _date("{en:.3} {d}, {y}")),
    ("date", _DATE, _date("{d:02}/{m:02}/{y}")),
    ("date", _DATE, _date("{d} de {pt} de {y}")),
    ("date", _DATE, _date("{y}年{m}月{d}日")),
    ("date", _DATE, _date("{en} {y}")),
    ("date", re.compile(r"\b(19)(\d\d)–(\d\d)\b(?! [A-Z])"), lambda m: f"19{m[2]} to {19 + (m[3] < m[2])}{m[3]}"),
    ("separators", _NUMBER, lambda m: m[0].translate(str.maketrans(",.", ".,"))),
    ("separators", _GROUPED, lambda m: m[0].replace(",", "")),
    ("scale", _SCALED, lambda m: f"{_whole(m):,f}"),
    ("scale", _SCALED, lambda m: f"{m[1].replace('.', ',')} {m[2]}ilhões"),
    ("scale", _SCALED, lambda m: _in_chinese(_whole(m))),
    ("scale", re.compile(_GROUPED.pattern + "(?! [mb]illion)"), lambda m: _in_chinese(_value(m[0]))),
    ("rounded", _GROUPED, lambda m: f"about {_two_digits(m):,f}"),
    ("rounded", _GROUPED, _in_millions),
    ("rounded", _DECIMAL, lambda m: f"about {_rounded(_value(m[0]), 0)}" if _value(m[0]) >= 10 else m[0]),
    ("words", re.compile(r"(?<=\d)%"), lambda _: " percent"),
    ("words", re.compile(rf"(?<![\w-])(?:{'|'.join(_SMALL)})(?![\w-])"), lambda m: str(_SMALL[m[0]])),
]
