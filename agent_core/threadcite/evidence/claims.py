"""Reads an answer as sentences, each with the sources that it cites."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from threadcite.evidence.citations import CITATION, numbers_in
from threadcite.text.links import CODE, only_known_links
from threadcite.text.segments import sentences
from threadcite.text.words import language_of

_LINE_MARKS = re.compile(
    r"^[ \t>]*(?:#{1,6} +)?(?:[-*+•] +)?[*_]*(?:\d{1,3}[.)][*_]* +(?=\S)|\d{1,2}、|[(（]\d{1,2}[)）])?", re.MULTILINE
)
_ROW_NUMBER = re.compile(r"\| *(\d{1,3})\.? *(?=\|)")
_CITATION = re.compile(rf" ?(?:{CITATION}|\[0\])")
_EMPHASIS = re.compile(r"\*+|(?<!\w)_+|_+(?!\w)|\\(?=\W)")
QUOTATION = re.compile(r'(?<![A-Za-z0-9.])"(?![ ,)]|\. )([^"\n]+)"|“([^“”\n]+)”|「([^「」\n]+)」|«([^«»\n]+)»')


class Claim(NamedTuple):
    text: str
    """Plain: no markup, code, addresses or citations."""
    cites: tuple[int, ...]
    paragraph_cites: tuple[int, ...]
    language: str | None


def claims(answer: str, numbers: Collection[int]) -> Iterator[Claim]:
    """`numbers` are those that name a source."""
    prose = _EMPHASIS.sub("", _LINE_MARKS.sub("", only_known_links(re.sub(CODE, " ", answer), ())))
    for paragraph in re.split(r"\n\s*\n", prose):
        nearby, language = _cited(paragraph, numbers), language_of(paragraph)
        for line in _without_row_numbers(paragraph.splitlines()):
            for sentence in _sentences(line):
                if text := _CITATION.sub("", sentence).strip():
                    yield Claim(text, _cited(sentence, numbers), nearby, language_of(text) or language)


def _cited(text: str, numbers: Collection[int]) -> tuple[int, ...]:
    cited = (n for listed in _CITATION.findall(text) for n in numbers_in(listed))
    return tuple(dict.fromkeys(n for n in cited if n in numbers))


def _without_row_numbers(lines: list[str]) -> list[str]:
    """A first column that counts 1, 2, 3 numbers a list."""
    counted = [int(match[1]) for match in map(_ROW_NUMBER.match, lines) if match]
    if len(counted) < 2 or counted != list(range(1, len(counted) + 1)):
        return lines
    return [line[match.end() :] if (match := _ROW_NUMBER.match(line)) else line for line in lines]


def _sentences(line: str) -> Iterator[str]:
    """A row is one claim, and no sentence ends inside a quotation."""
    quotations = [match.span() for match in QUOTATION.finditer(line)]
    start = 0
    for _, end in [(0, len(line))] if line.startswith("|") else sentences(line, 0, len(line)):
        if not any(first < end < last for first, last in quotations):
            yield line[start:end]
            start = end
