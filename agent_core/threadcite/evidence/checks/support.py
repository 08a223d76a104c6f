"""How much of a sentence a text bears out, judged by their words alone."""

import re
from collections.abc import Set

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


def support(sentence: str, source_terms: Set[str]) -> float:
    """From 0 to 1. Names and numbers count for more, as they are what a paraphrase keeps."""
    weights = {
        term: _NAME_WEIGHT if word[0].isdigit() or (position and word[0].isupper()) else 1
        for position, word in enumerate(words(sentence))
        for term in terms(word)
    }
    found = sum(weight for term, weight in weights.items() if term in source_terms)
    return found / sum(weights.values()) if weights else 1


def is_plainly_unsupported(sentence: str, source_terms: Set[str]) -> bool:
    missing = set(terms(sentence)) - source_terms
    return len(missing) >= _FEWEST_MISSING and support(sentence, source_terms) < _PLAINLY_UNSUPPORTED


def reports_absence(sentence: str) -> bool:
    """Such a sentence is right just when the source lacks its words."""
    return bool(_ABSENCE.search(sentence))


def strange_names(sentence: str, known_terms: Set[str]) -> list[str]:
    """Full names of which no part is known."""
    return [name for name in _FULL_NAME.findall(sentence) if (parts := terms(name)) and known_terms.isdisjoint(parts)]
