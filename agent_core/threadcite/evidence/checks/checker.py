"""Applies the rules to each claim of an answer, with no model call."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from threadcite.evidence.checks.case import Case
from threadcite.evidence.checks.finding import Finding, excerpt
from threadcite.evidence.checks.quotes import misquotations
from threadcite.evidence.checks.reversals import reversals
from threadcite.evidence.checks.source_text import SourceText
from threadcite.evidence.checks.support import unsupported_words
from threadcite.evidence.checks.wrong_figures import wrong_figures
from threadcite.evidence.citations import marks
from threadcite.evidence.claims import Claim, claims
from threadcite.evidence.figures.figures import Figure
from threadcite.log.events import Source
from threadcite.text.cues import cue

__all__ = ["RULES", "Checker", "Finding"]

RULES: list[Callable[[Case], Iterable[Finding]]] = [wrong_figures, misquotations, reversals, unsupported_words]
"""To add a check, write a function like these in a file of its own, and list it here."""

_NEARBY_FIGURES = 8


class Checker:
    """Checks answers against one set of sources.

    It reads each source once and remembers its verdicts, so checking a growing answer again costs little.
    """

    def __init__(
        self,
        sources: Mapping[int, Sequence[Source]],
        given: Sequence[str],
        asked: Sequence[str] = (),
        inputs: Sequence[str] = (),
    ) -> None:
        """Takes every text seen under each citation number. `Case` describes the other texts."""
        self.sources = {n: SourceText.of(versions) for n, versions in sources.items()}
        self.given = SourceText("\n".join(given))
        self.asked = SourceText("\n".join(asked))
        self._asserted = SourceText("\n".join(filter(_asserts, self.asked.sentences)))
        self._inputs = SourceText("\n".join(inputs))
        self._judged: dict[object, tuple[list[Finding], list[Figure]]] = {}

    def check(self, text: str) -> list[Finding]:
        """What the sources do not confirm, in order. A finding that recurs is given once, at its first claim."""
        made = list(self._with_bases(list(claims(text, self.sources))))
        passed: list[Figure] = []
        judged = []
        for claim, basis in made:
            found, confirmed = self._judge(claim, basis, passed[-_NEARBY_FIGURES:])
            judged.append((found, len(passed), len(passed) + len(confirmed)))
            passed += confirmed
        findings: dict[tuple[str, str], Finding] = {}
        for (claim, basis), (found, start, end) in zip(made, judged, strict=True):
            # An answer often gives a result first, and then the figures that it follows from.
            if (later := passed[end : end + _NEARBY_FIGURES]) and any(finding.kind == "figure" for finding in found):
                again, _ = self._judge(claim, basis, passed[max(start - _NEARBY_FIGURES // 4, 0) : start] + later)
                found = min(found, again, key=len)
            for finding in found:
                findings.setdefault((finding.kind, finding.text), replace(finding, span=claim.span, cites=claim.cites))
        return list(findings.values())

    @staticmethod
    def _with_bases(made: Sequence[Claim]) -> Iterator[tuple[Claim, tuple[int, ...]]]:
        """Each claim with the sources that it may rest on, its own citations first.

        In a paragraph with a citation, those are the ones cited so far. In any other, all that the answer cites.
        """
        cited_anywhere = dict.fromkeys(n for claim in made for n in claim.cites)
        cited_so_far: dict[int, None] = {}
        for claim in made:
            cited_so_far |= dict.fromkeys(claim.cites)
            nearest_first = [*(claim.cites or claim.paragraph_cites), *cited_so_far]
            yield claim, tuple(dict.fromkeys(nearest_first if claim.paragraph_cites else cited_anywhere))

    def _judge(
        self, claim: Claim, basis: Sequence[int], nearby: Sequence[Figure]
    ) -> tuple[list[Finding], list[Figure]]:
        """A claim's findings, and those of its figures that passed."""
        key = claim._replace(span=(0, 0)), basis, tuple(nearby)
        if key not in self._judged:
            case = Case(claim, basis, self.sources, self.given, self.asked, self._asserted, self._inputs, nearby)
            found = self._findings(case)
            doubted = {finding.text for finding in found}
            figures = (mention.figure for mention in case.mentions)
            self._judged[key] = found, [one for one in figures if doubted.isdisjoint((one.text, one.with_unit))]
        return self._judged[key]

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


def _asserts(sentence: str) -> bool:
    """Whether a sentence of the asker's offers something to be confirmed: it is hearsay, or asks for a yes or a no."""
    is_question = sentence.rstrip().endswith(("?", "？", "嗎", "吗", "吧"))
    return bool(cue("hearsay").search(sentence) or (is_question and not cue("open_question").search(sentence)))
