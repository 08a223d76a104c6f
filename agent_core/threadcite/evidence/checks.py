"""Checks an answer's figures, quotations and cited sentences against what was read, with no model call."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from threadcite.events import Source
from threadcite.evidence.citations import marks
from threadcite.evidence.claims import Claim, claims
from threadcite.evidence.figures import Figure, figures
from threadcite.evidence.quotes import is_quoted_from, is_speech, quotations
from threadcite.evidence.reading import Reading
from threadcite.evidence.support import is_plainly_unsupported, strange_names

_LONGEST_EXCERPT = 100


@dataclass(frozen=True)
class Finding:
    kind: Literal["figure", "quote", "support", "unchecked"]
    text: str
    """The words in question, for the reader."""
    reason: str
    """For the model, so that it can put them right."""


def check(text: str, sources: Mapping[int, Sequence[Source]], given: Sequence[str]) -> list[Finding]:
    """`sources` has every text seen under each citation number; `given` is what needs no source.

    A paragraph with a citation may rest on whatever has been cited by its end, so what follows cannot change its
    findings. One with none may rest on anything that the answer cites, so what follows can only clear it.
    """
    checker = _Checker({n: Reading.of(versions) for n, versions in sources.items()}, Reading("\n".join(given)))
    made = list(claims(text, sources))
    cited_anywhere = [n for claim in made for n in claim.cites]
    cited_so_far: list[int] = []
    findings: dict[tuple[str, str], Finding] = {}
    for claim in made:
        cited_so_far += claim.cites
        basis = [*claim.cites, *cited_so_far] if claim.cites else [*claim.paragraph_cites, *cited_so_far]
        for finding in checker.findings(claim, list(dict.fromkeys(basis if claim.paragraph_cites else cited_anywhere))):
            findings.setdefault((finding.kind, finding.text), finding)
    return list(findings.values())


@dataclass
class _Checker:
    sources: Mapping[int, Reading]
    given: Reading

    def findings(self, claim: Claim, basis: Sequence[int]) -> Iterator[Finding]:
        unread = [n for n in claim.cites or claim.paragraph_cites or basis if self.sources[n].unread]
        if claim.cites and len(unread) == len(claim.cites):
            yield _unchecked(claim.text, unread)
            return
        unsourced = [
            figure
            for figure in figures(claim.text, claim.language)
            if not any(self.sources[n].stated.confirms(figure) for n in basis)
        ]
        invented = [figure for figure in unsourced if not self.given.stated.confirms(figure)]
        found = [*(self._wrong_figure(figure, basis) for figure in invented), *self._misquoted(claim, basis)]
        # A sentence that reports a calculation cites its inputs, and has few of their words.
        if claim.cites and not found and not unsourced:
            found += self._unsupported(claim, basis)
        for finding in found:
            yield _unchecked(finding.text, unread) if unread else finding

    def _wrong_figure(self, figure: Figure, basis: Sequence[int]) -> Finding:
        reason = self._elsewhere(basis, lambda source: source.stated.confirms(figure))
        if not reason:
            near = (f"; [{n}] has {text}" for n in basis if (text := self.sources[n].stated.nearest(figure)))
            reason = f"it is in no cited source and no calculation{next(near, '')}"
        return Finding("figure", figure.text, reason)

    def _misquoted(self, claim: Claim, basis: Sequence[int]) -> Iterator[Finding]:
        if not basis or not (claim.paragraph_cites or is_speech(claim.text)):
            return
        for quotation in quotations(claim.text):

            def has_it(source: Reading, quotation: str = quotation) -> bool:
                return is_quoted_from(quotation, source.letters)

            may_be_translated = not self._same_language(claim, claim.cites or basis, quotation)
            if not may_be_translated and not any(map(has_it, [*(self.sources[n] for n in basis), self.given])):
                reason = (
                    self._elsewhere(basis, has_it) or f"these are not the exact words of {marks(claim.cites or basis)}"
                )
                yield Finding("quote", _excerpt(quotation), reason)

    def _unsupported(self, claim: Claim, basis: Sequence[int]) -> Iterator[Finding]:
        if not self._same_language(claim, claim.cites, claim.text):
            return
        cited = frozenset[str]().union(*(self.sources[n].terms for n in claim.cites))
        known = self.given.terms.union(*(self.sources[n].terms for n in basis))
        if is_plainly_unsupported(claim.text, cited):
            reason = self._elsewhere(claim.cites, lambda source: not is_plainly_unsupported(claim.text, source.terms))
            yield Finding("support", _excerpt(claim.text), reason or f"{marks(claim.cites)} does not say this")
            return
        for name in strange_names(claim.text, known):
            yield Finding("support", name, f"{marks(claim.cites)} does not mention this name")

    def _same_language(self, claim: Claim, numbers: Sequence[int], words: str) -> bool:
        return bool(claim.language) and all(self.sources[n].language == claim.language for n in numbers)

    def _elsewhere(self, basis: Sequence[int], has_it: Callable[[Reading], bool]) -> str:
        others = (n for n, source in self.sources.items() if n not in basis and has_it(source))
        return next((f"it is in [{n}], which is not cited for it" for n in others), "")


def _unchecked(text: str, unread: Sequence[int]) -> Finding:
    return Finding("unchecked", _excerpt(text), f"there is no text of {marks(unread)} to check it against")


def _excerpt(text: str) -> str:
    return text if len(text) <= _LONGEST_EXCERPT else text[: _LONGEST_EXCERPT - 1].rstrip() + "…"
