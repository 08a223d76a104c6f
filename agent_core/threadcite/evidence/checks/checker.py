"""Applies the rules to each claim of an answer, with no model call."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from threadcite.evidence.checks.case import Case
from threadcite.evidence.checks.finding import Finding, excerpt
from threadcite.evidence.checks.quotes import misquotations
from threadcite.evidence.checks.source_text import SourceText
from threadcite.evidence.checks.support import unsupported_words
from threadcite.evidence.checks.wrong_figures import wrong_figures
from threadcite.evidence.citations import marks
from threadcite.evidence.claims import Claim, claims
from threadcite.log.events import Source

__all__ = ["RULES", "Checker", "Finding"]

RULES: list[Callable[[Case], Iterable[Finding]]] = [wrong_figures, misquotations, unsupported_words]
"""To add a check, write a function like these in a file of its own, and list it here."""


class Checker:
    """Checks answers against one set of sources.

    It reads each source once and judges each claim once, however often a growing answer is checked.
    """

    def __init__(
        self, sources: Mapping[int, Sequence[Source]], given: Sequence[str], asked: Sequence[str] = ()
    ) -> None:
        """Takes every text seen under each citation number, the texts that need no source, and the asker's own."""
        self.sources = {n: SourceText.of(versions) for n, versions in sources.items()}
        self.given = SourceText("\n".join([*given, *asked]))
        self._judged: dict[tuple[Claim, tuple[int, ...]], list[Finding]] = {}

    def check(self, text: str) -> list[Finding]:
        """What the sources do not confirm, in order. A finding that recurs is given once, at its first claim.

        A paragraph with a citation may rest on whatever has been cited by its end, so what follows cannot change its
        findings. One with none may rest on anything that the answer cites, so what follows can only clear it.
        """
        made = list(claims(text, self.sources))
        cited_anywhere = dict.fromkeys(n for claim in made for n in claim.cites)
        cited_so_far: dict[int, None] = {}
        findings: dict[tuple[str, str], Finding] = {}
        for claim in made:
            cited_so_far |= dict.fromkeys(claim.cites)
            nearest_first = [*(claim.cites or claim.paragraph_cites), *cited_so_far]
            basis = tuple(dict.fromkeys(nearest_first if claim.paragraph_cites else cited_anywhere))
            key = claim._replace(span=(0, 0)), basis
            if key not in self._judged:
                self._judged[key] = self._findings(Case(*key, self.sources, self.given))
            for finding in self._judged[key]:
                findings.setdefault((finding.kind, finding.text), replace(finding, span=claim.span, cites=claim.cites))
        return list(findings.values())

    def _findings(self, case: Case) -> list[Finding]:
        claim = case.claim
        unread = [n for n in claim.cites or claim.paragraph_cites or case.basis if self.sources[n].unread]
        no_text = f"there is no text of {marks(unread)} to check it against"
        if claim.cites and len(unread) == len(claim.cites):
            return [Finding("unchecked", excerpt(claim.text), no_text)]
        found = [finding for rule in RULES for finding in rule(case)]
        # A doubt of wording adds nothing to a definite fault.
        found = [finding for finding in found if finding.kind != "support"] or found
        return [Finding("unchecked", excerpt(finding.text), no_text) for finding in found] if unread else found
