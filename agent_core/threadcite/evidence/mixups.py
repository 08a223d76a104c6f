"""Catches a figure that the source does have, but about something else."""

from collections.abc import Mapping, Set

from threadcite.evidence.figures import Figure, Stated, figures
from threadcite.evidence.words import terms

_FEWEST_TERMS = 5
_SAME_STATEMENT = 0.9
_OTHER_STATEMENT = 0.6


def contradiction(figure: Figure, claim: str, source: Mapping[str, Set[str]], language: str | None) -> str:
    """The sentence that says what the claim says, with a different figure. `source` has each sentence's terms."""
    said = set(terms(claim.replace(figure.text, " ")))
    if len(said) < _FEWEST_TERMS:
        return ""
    twins = [sentence for sentence, found in source.items() if len(said & found) >= _SAME_STATEMENT * len(said)]
    if not twins or any(Stated(twin).confirms(figure) for twin in twins):
        return ""
    homes = [found for sentence, found in source.items() if Stated(sentence).confirms(figure)]
    # A table's row or a short "It is now 120." may well be about the same thing.
    if not homes or any(
        len(home - said) < _FEWEST_TERMS or len(home & said) > _OTHER_STATEMENT * len(said) for home in homes
    ):
        return ""
    claimed = Stated(claim)
    rivals = ((twin, rival) for twin in twins for rival in figures(twin, language) if not claimed.confirms(rival))
    return next((twin for twin, rival in rivals if rival.is_time == figure.is_time), "")
