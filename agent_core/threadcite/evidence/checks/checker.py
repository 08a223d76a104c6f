"""Checks an answer's figures, quotations and cited sentences against what was read, with no model call."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from threadcite.evidence.checks.mixups import contradiction
from threadcite.evidence.checks.quotes import is_quoted_from, is_speech, quotations
from threadcite.evidence.checks.source_text import SourceText
from threadcite.evidence.checks.support import is_plainly_unsupported, reports_absence, strange_names
from threadcite.evidence.citations import marks
from threadcite.evidence.claims import Claim, claims
from threadcite.evidence.figures.figures import Figure, figures
from threadcite.log.events import Source
from threadcite.text.words import language_of

_LONGEST_EXCERPT = 100


@dataclass(frozen=True)
class Finding:
    kind: Literal["figure", "quote", "support", "unchecked"]
    text: str
    """The words in question, for the reader."""
    reason: str
    """For the model, so that it can put them right."""


def check(text: str, sources: Mapping[int, Sequence[Source]], given: Sequence[str]) -> list[Finding]:
    return Checker(sources, given).check(text)


class Checker:
    """Reads each source once and judges each claim once, however often a growing answer is checked."""

    def __init__(self, sources: Mapping[int, Sequence[Source]], given: Sequence[str]) -> None:
        """`sources` has every text seen under each citation number; `given` is what needs no source."""
        self.sources = {n: SourceText.of(versions) for n, versions in sources.items()}
        self.given = SourceText("\n".join(given))
        self._judged: dict[tuple[Claim, tuple[int, ...]], list[Finding]] = {}

    def check(self, text: str) -> list[Finding]:
        """A paragraph with a citation may rest on whatever has been cited by its end, so what follows cannot change
        its findings. One with none may rest on anything that the answer cites, so what follows can only clear it.
        """
        made = list(claims(text, self.sources))
        cited_anywhere = dict.fromkeys(n for claim in made for n in claim.cites)
        cited_so_far: dict[int, None] = {}
        findings: dict[tuple[str, str], Finding] = {}
        for claim in made:
            cited_so_far |= dict.fromkeys(claim.cites)
            nearest_first = [*(claim.cites or claim.paragraph_cites), *cited_so_far]
            basis = tuple(dict.fromkeys(nearest_first if claim.paragraph_cites else cited_anywhere))
            if (claim, basis) not in self._judged:
                self._judged[claim, basis] = list(self._findings(claim, basis))
            for finding in self._judged[claim, basis]:
                findings.setdefault((finding.kind, finding.text), finding)
        return list(findings.values())

    def _findings(self, claim: Claim, basis: Sequence[int]) -> Iterator[Finding]:
        unread = [n for n in claim.cites or claim.paragraph_cites or basis if self.sources[n].unread]
        if claim.cites and len(unread) == len(claim.cites):
            yield _unchecked(claim.text, unread)
            return
        stated = figures(claim.text, claim.language)
        found = [*self._wrong_figures(stated, claim, basis), *self._misquoted(claim, basis)]
        if claim.cites and not found:
            found += self._unsupported(claim, stated, basis)
        for finding in found:
            yield _unchecked(finding.text, unread) if unread else finding

    def _wrong_figures(self, stated: Sequence[Figure], claim: Claim, basis: Sequence[int]) -> Iterator[Finding]:
        for figure in stated:
            if not self.given.stated.confirms(figure) and (reason := self._against(figure, claim, basis)):
                other_unit = self._holders(replace(figure, unit=None), basis) and not self._holders(figure, basis)
                yield Finding("figure", figure.with_unit if other_unit else figure.text, reason)

    def _holders(self, figure: Figure, basis: Sequence[int]) -> list[int]:
        return [n for n in basis if self.sources[n].stated.confirms(figure)]

    def _against(self, figure: Figure, claim: Claim, basis: Sequence[int]) -> str:
        holders = self._holders(figure, basis)
        if len(holders) == 1:
            source = self.sources[holders[0]]
            instead = contradiction(figure, claim.text, source.sentences, source.language)
            return instead and f"{marks(holders)} has it about something else, and says: {instead}"
        if holders:
            return ""
        near = (f"; [{n}] has {text}" for n in basis if (text := self.sources[n].stated.nearest(figure)))
        uncited = self._elsewhere(basis, lambda source: source.stated.confirms(figure))
        return uncited or f"it is in no cited source and no calculation{next(near, '')}"

    def _misquoted(self, claim: Claim, basis: Sequence[int]) -> Iterator[Finding]:
        if basis and (claim.paragraph_cites or is_speech(claim.text)):
            for quotation in dict.fromkeys(quotations(claim.text)):
                if reason := self._against_quotation(quotation, claim, basis):
                    yield Finding("quote", _excerpt(quotation), reason)

    def _against_quotation(self, quotation: str, claim: Claim, basis: Sequence[int]) -> str:
        def has_it(source: SourceText) -> bool:
            return is_quoted_from(quotation, source.letters)

        cited = claim.cites or basis
        may_be_translated = not self._all_in(language_of(quotation) or claim.language, cited)
        if may_be_translated or has_it(self.given) or any(has_it(self.sources[n]) for n in basis):
            return ""
        return self._elsewhere(basis, has_it) or f"these are not the exact words of {marks(cited)}"

    def _unsupported(self, claim: Claim, stated: Sequence[Figure], basis: Sequence[int]) -> Iterator[Finding]:
        if not self._all_in(claim.language, claim.cites) or reports_absence(claim.text):
            return
        cited = frozenset[str]().union(*(self.sources[n].terms for n in claim.cites))
        # A sentence built on an amount, read off a table or calculated, needs few of its source's words.
        has_amount = any(not figure.is_time or not self._holders(figure, basis) for figure in stated)
        if not has_amount and is_plainly_unsupported(claim.text, cited):
            reason = self._elsewhere(claim.cites, lambda source: not is_plainly_unsupported(claim.text, source.terms))
            yield Finding("support", _excerpt(claim.text), reason or f"{marks(claim.cites)} does not say this")
            return
        for name in strange_names(claim.text, self.given.terms.union(*(self.sources[n].terms for n in basis))):
            yield Finding("support", name, f"{marks(claim.cites)} does not mention this name")

    def _all_in(self, language: str | None, numbers: Sequence[int]) -> bool:
        return bool(language) and all(self.sources[n].language == language for n in numbers)

    def _elsewhere(self, basis: Sequence[int], has_it: Callable[[SourceText], bool]) -> str:
        others = (n for n, source in self.sources.items() if n not in basis and has_it(source))
        return next((f"it is in [{n}], which is not cited for it" for n in others), "")


def _unchecked(text: str, unread: Sequence[int]) -> Finding:
    return Finding("unchecked", _excerpt(text), f"there is no text of {marks(unread)} to check it against")


def _excerpt(text: str) -> str:
    return text if len(text) <= _LONGEST_EXCERPT else text[: _LONGEST_EXCERPT - 1].rstrip() + "…"
