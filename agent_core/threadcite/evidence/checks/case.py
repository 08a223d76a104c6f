"""What a rule is given to look at."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from threadcite.evidence.checks.source_text import SourceText
from threadcite.evidence.claims import Claim
from threadcite.evidence.figures.figures import Figure, figures


@dataclass
class Case:
    """One claim, with the texts that it is checked against."""

    claim: Claim
    basis: Sequence[int]
    """The numbers of the sources that the claim may rest on, its own citations first."""
    sources: Mapping[int, SourceText]
    given: SourceText
    """What needs no source."""

    @cached_property
    def figures(self) -> list[Figure]:
        return figures(self.claim.text, self.claim.language)

    def stating(self, figure: Figure) -> list[int]:
        """The sources of the basis that state the figure."""
        return [n for n in self.basis if self.sources[n].stated.confirms(figure)]

    def all_in(self, language: str | None, numbers: Sequence[int]) -> bool:
        """Whether the language is known, and all these sources are in it."""
        return bool(language) and all(self.sources[n].language == language for n in numbers)

    def elsewhere(self, cited: Sequence[int], has_it: Callable[[SourceText], bool]) -> str:
        """A reason that names an uncited source which passes the test, or "" if there is none."""
        others = (n for n, source in self.sources.items() if n not in cited and has_it(source))
        return next((f"it is in [{n}], which is not cited for it" for n in others), "")
