"""The rule for wording: a cited sentence must share words with its source, and bring in no stranger's name."""

import re
from collections.abc import Iterator, Set

from threadcite.evidence.checks.case import Case
from threadcite.evidence.checks.finding import Finding, excerpt
from threadcite.evidence.citations import marks
from threadcite.text.words import terms, words

_NAME_WEIGHT = 2
_PLAINLY_UNSUPPORTED = 0.3
_FEWEST_MISSING = 3
# After "the" or "in" comes a place or a body, which has many names: the United States, America, the US.
_BEFORE_A_PERSON = r"\b(?!(?:the|in|from|to|em|n[ao]s?|d[ao]s?|[ao]s) )[a-zà-ÿ]+ "
_FULL_NAME = re.compile(rf"{_BEFORE_A_PERSON}([A-ZÀ-Þ][a-zà-ÿ]++(?: [A-ZÀ-Þ][a-zà-ÿ]++)++)(?![\w:])")
_ABSENCE = re.compile(
    r"(?:not|n['’]t) (?:\w+ )?(?:mention|say|stat|specif|giv|list|provid|find|found|includ|contain)"
    r"|\bno (?:mention|information|data)|não (?:menciona|informa|diz|encontr|há)|(?:未|[沒没]有)(?:提|找|[說说])"
)


def unsupported_words(case: Case) -> Iterator[Finding]:
    text, cites = case.claim.text, case.claim.cites
    # "The page does not mention prices" is right just when the source lacks its words.
    if not cites or not case.all_in(case.claim.language, cites) or _ABSENCE.search(text):
        return
    cited = frozenset[str]().union(*(case.sources[n].terms for n in cites))
    # A sentence built on an amount, read off a table or calculated, needs few of its source's words.
    has_amount = any(not figure.is_time or not case.stating(figure) for figure in case.figures)
    if not has_amount and _is_plainly_unsupported(text, cited):
        reason = case.elsewhere(cites, lambda source: not _is_plainly_unsupported(text, source.terms))
        yield Finding("support", excerpt(text), reason or f"{marks(cites)} does not say this")
        return
    known = case.given.terms.union(*(case.sources[n].terms for n in case.basis))
    for name in _FULL_NAME.findall(text):
        if (parts := terms(name)) and known.isdisjoint(parts):
            yield Finding("support", name, f"{marks(cites)} does not mention this name")


def support(sentence: str, source_terms: Set[str]) -> float:
    """The share of a sentence's terms that a source has. Names and numbers count double: paraphrases keep them."""
    weights = {
        term: _NAME_WEIGHT if word[0].isdigit() or (position and word[0].isupper()) else 1
        for position, word in enumerate(words(sentence))
        for term in terms(word)
    }
    found = sum(weight for term, weight in weights.items() if term in source_terms)
    return found / sum(weights.values()) if weights else 1


def _is_plainly_unsupported(sentence: str, source_terms: Set[str]) -> bool:
    missing = set(terms(sentence)) - source_terms
    return len(missing) >= _FEWEST_MISSING and support(sentence, source_terms) < _PLAINLY_UNSUPPORTED
