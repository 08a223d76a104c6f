"""Questions and tokens, counted by person and day for the daily caps."""

import time

from threadcite.store.subject import Reads, Writes

EVERYONE = "*"
"""The `person` under which the day's totals are kept."""


class DailyUsage(Reads):
    """Reads today's counts."""

    async def today(self, person: str) -> tuple[int, int]:
        """Return a person's questions and tokens today, by UTC."""
        rows = await self._read("SELECT questions, tokens FROM usage WHERE day = ? AND person = ?", today(), person)
        return (rows[0]["questions"], rows[0]["tokens"]) if rows else (0, 0)


class UsageWrites(Writes):
    """Adds to the counts."""

    def add(self, person: str, questions: int = 0, tokens: int = 0) -> None:
        """Add to today's counts of a person, and to the totals."""
        self._do(
            """INSERT INTO usage (day, person, questions, tokens) VALUES (?, ?, ?, ?), (?, ?, ?, ?)
            ON CONFLICT (day, person) DO UPDATE
            SET questions = usage.questions + excluded.questions, tokens = usage.tokens + excluded.tokens""",
            *(today(), person, questions, tokens),
            *(today(), EVERYONE, questions, tokens),
        )

    def refund(self, person: str, asked: float) -> None:
        """Take a question back from the day on which it was asked."""
        for whose in (person, EVERYONE):
            self._do(
                "UPDATE usage SET questions = questions - 1 WHERE day = ? AND person = ? AND questions > 0",
                *(day_of(asked), whose),
            )


def today() -> str:
    return day_of(time.time())


def day_of(moment: float) -> str:
    return time.strftime("%Y-%m-%d", time.gmtime(moment))
