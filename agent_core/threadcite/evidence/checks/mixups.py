"""Catches a figure that the source does have, but about something else."""

import re
from collections.abc import Mapping, Set

from threadcite.evidence.figures.figures import Figure, every_figure, figures
from threadcite.evidence.figures.stated import Stated
from threadcite.text.words import terms, words

_FEWEST_TERMS = 5
_FEWEST_COPIED_TERMS = 4
_SAME_STATEMENT = 0.9
_OTHER_STATEMENT = 0.6


def contradiction(figure: Figure, claim: str, source: Mapping[str, Set[str]], language: str | None) -> str:
    """The source's sentence that says what the claim says with another figure, or "". `source` has their terms."""
    return _miscopied(figure, claim, source, language) or _displaced(figure, claim, source, language)


def _miscopied(figure: Figure, claim: str, source: Mapping[str, Set[str]], language: str | None) -> str:
    """The source's sentence that the claim copies word for word, but for this one figure."""
    said = {term for term in terms(claim) if not any(map(str.isdigit, term))}
    if len(said) < _FEWEST_COPIED_TERMS:
        return ""
    copied = [sentence for sentence, found in source.items() if said <= found and _frame(sentence) == _frame(claim)]
    changes = {sentence: _changed(claim, sentence, language) for sentence in copied}
    if [] in changes.values():  # A source may use one frame for several years or places.
        return ""
    return next((sentence for sentence, changed in changes.items() if changed == [figure.text]), "")


def _frame(sentence: str) -> list[str]:
    """The sentence's words, with every number made 0."""
    return words(re.sub(r"\d+(?:[.,]\d+)*", "0", sentence.casefold()))


def _changed(claim: str, sentence: str, language: str | None) -> list[str]:
    """The claim's figures that differ from those in the same places of the sentence."""
    ours, theirs = every_figure(claim, language), every_figure(sentence, language)
    pairs = zip(ours, theirs, strict=True) if len(ours) == len(theirs) else ()
    return [one.text for one, other in pairs if not one.agrees_with(other)]


def _displaced(figure: Figure, claim: str, source: Mapping[str, Set[str]], language: str | None) -> str:
    """The sentence with nearly all the claim's words and another figure, if this one is only stated far from them."""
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
