"""What every search provider is asked, and what it returns."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal

from threadcite.toolkit import ToolError

Recency = Literal["day", "week", "month", "year"]

HITS_ASKED = 10  # Some will be duplicates, or off the site.


@dataclass(frozen=True)
class Query:
    words: str
    recent: Recency | None = None
    site: str = ""

    @property
    def with_site(self) -> str:
        return f"{self.words} site:{self.site}" if self.site else self.words


@dataclass(frozen=True)
class Hit:
    title: str
    url: str
    snippet: str
    published: str = ""


Search = Callable[[Query], Awaitable[list[Hit]]]


class SearchUnavailable(ToolError):
    def __init__(self, problem: str) -> None:
        super().__init__(f"The search service {problem}.")
