"""The rule for figures: each must be in a source that the claim rests on, and about the same thing."""

from collections.abc import Iterator
from dataclasses import replace

from threadcite.evidence.checks.case import Case
from threadcite.evidence.checks.finding import Finding
from threadcite.evidence.checks.mixups import contradiction
from threadcite.evidence.citations import marks
from threadcite.evidence.figures.figures import Figure


def wrong_figures(case: Case) -> Iterator[Finding]:
    for figure in case.figures:
        if not case.given.stated.confirms(figure) and (reason := _fault(figure, case)):
            other_unit = case.stating(replace(figure, unit=None)) and not case.stating(figure)
            yield Finding("figure", figure.with_unit if other_unit else figure.text, reason)


def _fault(figure: Figure, case: Case) -> str:
    """Why the figure is not confirmed, or "" if it is."""
    stating = case.stating(figure)
    if len(stating) == 1:
        source = case.sources[stating[0]]
        instead = contradiction(figure, case.claim.text, source.sentences, source.language)
        return instead and f"{marks(stating)} has it about something else, and says: {instead}"
    if stating:
        return ""
    near = (f"; [{n}] has {text}" for n in case.basis if (text := case.sources[n].stated.nearest(figure)))
    uncited = case.elsewhere(case.basis, lambda source: source.stated.confirms(figure))
    return uncited or f"it is in no cited source and no calculation{next(near, '')}"
