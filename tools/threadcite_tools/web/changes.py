"""Tells a lasting change to a page from lines that come and go, as unlabelled advertisements and counters do."""

import re
from collections.abc import Sequence
from typing import Self

from pydantic import BaseModel, ConfigDict

from threadcite_tools.web.clocks import without_clocks

READINGS = 3
"""A line must be new, or gone, in so many readings in a row."""
READINGS_IF_RESTLESS = 20
"""The same for a line that has come and gone before. It may yet be news, which a stale cache hid for a while."""

_MOST_RESTLESS = 1_000


class PageHistory(BaseModel):
    """A page as it was when the alert was set, and how the readings since have differed from that."""

    model_config = ConfigDict(defer_build=True)

    lines: dict[str, str]
    """Each line that the first readings all had, and the same without its clocks; empty if it has none."""
    restless: list[str]
    """The lines that have differed, and then gone back. These and the next are without their clocks."""
    streaks: dict[str, int] = {}
    """For each line that differs now, in how many readings in a row it has."""

    @classmethod
    def of(cls, readings: Sequence[Sequence[str]], moment: float) -> Self:
        """Begin with some readings that were taken together."""
        forms = {line: without_clocks(line, moment) for line in dict.fromkeys(line for one in readings for line in one)}
        steady = set.intersection(*({forms[line] for line in one} for one in readings))
        lines = {line: "" if form == line else form for line, form in forms.items() if form in steady}
        return cls(lines=lines, restless=[form for form in forms.values() if form not in steady][:_MOST_RESTLESS])

    def add(self, reading: Sequence[str], moment: float) -> tuple[list[str], list[str]]:
        """Take in a reading. Return the lines that are new and those that are gone, if a change has lasted."""
        before = {form or line: line for line, form in self.lines.items()}
        # A line that stands unchanged keeps its form, though its date may since have become today's.
        now = {
            (self.lines[line] or line) if line in self.lines else without_clocks(line, moment): line for line in reading
        }
        new, gone = [form for form in now if form not in before], [form for form in before if form not in now]
        streaks = {form: self.streaks.get(form, 0) + 1 for form in (*new, *gone)}
        returned = (form for form in self.streaks if form not in streaks)
        self.restless, self.streaks = list(dict.fromkeys([*self.restless, *returned]))[-_MOST_RESTLESS:], streaks

        restless = set(self.restless)
        lasted = {form for form, n in streaks.items() if n >= (READINGS_IF_RESTLESS if form in restless else READINGS)}
        # A line is not gone while it stands there with other digits, and those keep changing.
        ticking = {_shape(form) for form in new if form not in lasted}
        added = [now[form] for form in new if form in lasted]
        return added, [before[form] for form in gone if form in lasted and _shape(form) not in ticking]

    @property
    def undecided(self) -> bool:
        """Whether another reading soon could show that a change has lasted."""
        restless = set(self.restless)
        return any(streak < READINGS and form not in restless for form, streak in self.streaks.items())


def _shape(line: str) -> str:
    return re.sub(r"\d[\d.,]*(?: ?[AaPp][Mm]\b)?", "0", line)
