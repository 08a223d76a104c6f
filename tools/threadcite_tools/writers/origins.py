"""Finds the source of each figure that the model wrote into a query, by the rules that check an answer's figures."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property

from threadcite import Source, ToolError
from threadcite.evidence.checks.attribution import counterpart, misattribution
from threadcite.evidence.checks.source_text import SourceText
from threadcite.evidence.figures.figures import Figure, every_figure, figures
from threadcite.evidence.figures.mentions import Mention, Terms, labels_of
from threadcite.evidence.figures.units import unit_in
from threadcite.text.numbers import SCALES
from threadcite.text.phrases import phrase
from threadcite.text.words import any_of, terms
from threadcite_tools.files.stored import SqlValue
from threadcite_tools.plain_text import clip_line

_SCALE = re.compile(rf"(?<![a-z])(?:{any_of(word for word in SCALES if word != '百')})(?![a-z]|[米克瓦])", re.I)
_BRACKETED = re.compile(r"[(（]([^()（）]+)[)）]")
_MOST_FAULTS = 8
_MOST_COMPARED_ROWS = 500


@dataclass(frozen=True)
class Evidence:
    """What a thread has read or been told."""

    sources: Sequence[tuple[Source, SourceText]] = ()
    asked: SourceText = field(default_factory=lambda: SourceText(""))
    """People's own words."""
    given: SourceText = field(default_factory=lambda: SourceText(""))
    """What tools returned beside their sources, such as calculations."""

    def states(self, figure: Figure) -> bool:
        return any(text.states(figure) for text in (self.asked, self.given, *(text for _, text in self.sources)))


class Origins:
    """Checks the cells of one table, whose first column names its rows."""

    def __init__(
        self, evidence: Evidence, headings: Sequence[str], rows: Sequence[Sequence[SqlValue]], language: str
    ) -> None:
        self._evidence, self._headings, self._rows, self._language = evidence, headings, rows, language

    def of(self, cells: Iterable[tuple[int, int]]) -> list[tuple[Source, str]]:
        """Return each source with the rows that it bears out, or raise `ToolError` for the cells that none does."""
        found: dict[Source, dict[str, None]] = {}
        faults = []
        for row, column in cells:
            label = self._label(row)
            for readings in self._claims(row, column):
                if source := self._origin(readings, label):
                    found.setdefault(source, {})[label or self._headings[column]] = None
                else:
                    faults.append(self._fault(readings[0], label))
        if faults:
            raise ToolError(
                "No file was made. These figures are in no table, and no source has them for that row and unit:\n"
                + "\n".join(faults[:_MOST_FAULTS])
                + "\nLook each up, correct it or make it NULL. Name a row as its source does, and put the unit, with "
                "any 'million', in the column's name."
            )
        return [(source, ", ".join(labels)) for source, labels in found.items()]

    @cached_property
    def _labels(self) -> list[str]:
        return list(filter(None, map(self._label, range(min(len(self._rows), _MOST_COMPARED_ROWS)))))

    @cached_property
    def _row_words(self) -> Terms:
        return frozenset(word for label in self._labels for word in labels_of(label))

    def _label(self, row: int) -> str:
        """Return a row's name: its first cell, unless that is an amount."""
        first = self._rows[row][0]
        is_name = isinstance(first, str) or (isinstance(first, int) and 1_000 <= first <= 2_200)
        return str(first) if is_name and len(self._headings) > 1 else ""

    def _claims(self, row: int, column: int) -> Iterator[list[Mention]]:
        """Yield each figure of a cell, as the ways in which a source may state it."""
        value, heading, label = self._rows[row][column], self._headings[column], self._label(row)
        if value is None or (column == 0 and label):
            return
        named = " ".join([label, *(cell for cell in self._rows[row] if isinstance(cell, str) and cell != value)])
        subject = frozenset(labels_of(named))
        context = subject.union(labels_of(heading))
        stated = (
            [[one] for one in figures(value, self._language)] if isinstance(value, str) else [_ways(value, heading)]
        )
        sign = -1 if not isinstance(value, str) and value < 0 else 0
        for ways in stated:
            yield [Mention(figure, str(value), subject, context, sign, column=heading) for figure in ways]

    def _origin(self, readings: Sequence[Mention], label: str) -> Source | None:
        for source, text in self._evidence.sources:
            if self._may_be_about(text, label) and _bears_out(text, readings, label, self._row_words):
                return source
        for key, text in (("given", self._evidence.asked), ("calculated", self._evidence.given)):
            if _bears_out(text, readings, label, self._row_words):
                return Source(title=phrase(f"figures.{key}", self._language))
        return None

    def _may_be_about(self, source: SourceText, label: str) -> bool:
        """Whether the source names the row. One in another language need not, so long as it names no other row."""
        if _names(source, label):
            return True
        is_foreign = (source.language or "")[:2] != self._language[:2]
        return is_foreign and not any(_names(source, other) for other in self._labels)

    def _fault(self, claim: Mention, label: str) -> str:
        """Name a figure that failed, with the sentence that it was most likely taken from."""
        about = (text for _, text in self._evidence.sources if _names(text, label))
        nearest = next(filter(None, (counterpart(claim, text.mentions) for text in about)), None)
        hint = f"; a source says: {clip_line(nearest.sentence, 200)}" if nearest else ""
        return f"- {clip_line(label, 60)}, {clip_line(claim.column, 60)}: {clip_line(claim.clause, 60)}{hint}"


def _ways(value: float, heading: str) -> list[Figure]:
    """Return a number as its heading scales it, and as it is, since the source may have such a heading too."""
    number = abs(Decimal(str(value)))
    scale = SCALES[found[0].lower()] if (found := _SCALE.search(heading)) else 1
    bare = _SCALE.sub(" ", heading)
    in_brackets = every_figure(f"12 {found[1].strip()}", "en") if (found := _BRACKETED.search(bare)) else []
    unit = unit_in(bare) or next((one.unit for one in in_brackets), None)
    # The text has two readings for "1.234", of which the first is meant.
    figure = every_figure(f"{number:,f}", "en", with_words=True)[0]
    return [
        replace(
            figure,
            values=(number * factor,),
            ranges=tuple((low * factor, high * factor) for low, high in figure.ranges[:1]),
            unit=unit,
        )
        for factor in dict.fromkeys((scale, 1))
    ]


def _bears_out(source: SourceText, readings: Sequence[Mention], label: str, row_words: Terms) -> bool:
    """Whether the source has the figure, with its sign, and for this row. `row_words` name all the rows."""
    stated = [claim for claim in readings if source.states(claim.figure)]
    if not stated or any(misattribution(claim, [claim], source.mentions) for claim in stated):
        return False
    homes = [(claim, one) for claim in stated for one in source.mentions if claim.figure.agrees_with(one.figure)]
    # A figure that was converted from another unit has no home.
    placed = (at for at in homes if not _is_in_another_row(at[1], label, source))
    return not homes or any(not (_is_misread(*at, source) or _is_anothers(*at, source, row_words)) for at in placed)


def _is_in_another_row(home: Mention, label: str, source: SourceText) -> bool:
    """Whether the source's table has a row of just this name, and the figure is in neither that row nor its column."""

    def has_name(row: str) -> bool:
        return label.casefold() in (cell.strip().casefold() for cell in row.split("|"))

    if not label or "|" not in home.sentence or has_name(home.sentence) or has_name(home.column):
        return False
    return any(has_name(one.sentence) for one in source.mentions if "|" in one.sentence)


def _is_misread(claim: Mention, home: Mention, source: SourceText) -> bool:
    """Whether the claim drops a minus sign, or reads "6.992" otherwise than the source's language does."""
    if claim.sign >= 0 and home.sign < 0 and re.search("[-−]", home.clause):  # "Fell by 5" bears out a fall of 5.
        return True
    meant, claimed = home.figure.values[:1], claim.figure.values[:1]
    return bool(source.language and meant and claimed and meant[0] in (claimed[0] * 1_000, claimed[0] / 1_000))


def _is_anothers(claim: Mention, home: Mention, source: SourceText, row_words: Terms) -> bool:
    """Whether the source has a like figure that names the claim's row better than this one does.

    A table tells more than a sentence of an answer: its rows are of one kind, and each has one such figure.
    """
    named = len(claim.subject & home.subject)
    own_words = home.subject - claim.subject
    is_other_row = not own_words.isdisjoint(row_words) or (_has_year(own_words) and _has_year(claim.subject))
    return any(
        len(claim.subject & rival.subject) > named
        and (rival.figure.unit, rival.figure.is_time, rival.column) == (home.figure.unit, False, home.column)
        and (is_other_row or home.column or (rival.sentence == home.sentence and own_words & rival.subject))
        for rival in source.mentions
        if not claim.figure.agrees_with(rival.figure)
    )


def _has_year(words: Terms) -> bool:
    return any(re.fullmatch(r"[12]\d{3}", word) for word in words)


def _names(source: SourceText, label: str) -> bool:
    """Whether the source has more than half of the label's words."""
    wanted = set(terms(label))
    return not wanted or 2 * len(wanted & source.terms) > len(wanted)
