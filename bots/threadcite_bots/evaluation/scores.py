"""How one answer is scored: against the accepted ones, and against its own sources."""

import re
import string
import unicodedata
from collections import Counter

from threadcite.evidence.checks.support import support
from threadcite.evidence.citations import for_reader
from threadcite.evidence.claims import claims
from threadcite.evidence.figures.figures import figures
from threadcite.log.result import Result
from threadcite.text.words import terms

_PUNCTUATION = str.maketrans("", "", string.punctuation)
_ARTICLE = re.compile(r"\b(?:a|an|the)\b")
_VERDICTS = (["yes"], ["no"], ["noanswer"])
# The checks give a few words the benefit of the doubt, and so would pass nearly any short answer.
_LEAST_SUPPORT = 0.75


def exact_match(answer: str, accepted: str) -> float:
    return float(bool(answer) and _words(answer) == _words(accepted))


def f1(answer: str, accepted: str) -> float:
    """Return the F1 of the words that the two share. As in HotpotQA, a yes or a no earns no partial credit."""
    given, wanted = _words(answer), _words(accepted)
    if given == wanted or given in _VERDICTS or wanted in _VERDICTS:
        return exact_match(answer, accepted)
    return 2 * (Counter(given) & Counter(wanted)).total() / (len(given) + len(wanted))


def contains(answer: str, accepted: str) -> float:
    """Return 1 if the accepted words appear in a row in the answer, and else 0. A yes or a no must come first."""
    given, wanted = _words(answer), _words(accepted)
    if not wanted:
        return exact_match(answer, accepted)
    starts = range(1 if wanted in _VERDICTS else len(given))
    return float(any(given[start : start + len(wanted)] == wanted for start in starts))


def confirmed(result: Result) -> tuple[list[bool], list[bool]]:
    """Return whether the sources bear out each citation, and each figure.

    A citation on a bare yes or no is left out, since no source can hold that.
    """
    source_terms = {n: set(terms(f"{source.title}\n{source.text}")) for n, source in enumerate(result.sources, 1)}
    doubts = [doubt.removesuffix("…") for doubt in result.unverified]
    citations: list[bool] = []
    stated: list[bool] = []
    for claim in claims(result.text, source_terms):
        if _words(claim.text) not in _VERDICTS:
            undoubted = not any(doubt in claim.text for doubt in doubts)
            citations += [undoubted and support(claim.text, source_terms[n]) >= _LEAST_SUPPORT for n in claim.cites]
        for figure in figures(claim.text, claim.language):
            stated.append(not any(doubt in (figure.text, claim.text[: len(doubt)]) for doubt in doubts))
    return citations, stated


def _words(text: str) -> list[str]:
    """Return the words, without citation marks and normalised as SQuAD and HotpotQA do."""
    text = unicodedata.normalize("NFC", text)  # A Mac may write é as two characters.
    return _ARTICLE.sub(" ", for_reader(text, {})[0].lower().translate(_PUNCTUATION)).split()
