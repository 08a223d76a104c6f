"""How much of a sentence a text bears out, judged by their words alone."""

import re
from collections.abc import Set

from threadcite.evidence.words import terms, words

_NAME_WEIGHT = 2.0
_PLAINLY_UNSUPPORTED = 0.3
_FEWEST_MISSING = 3
_FULL_NAME = re.compile(r"(?<=[a-zà-ÿ,] )[A-ZÀ-Þ][a-zà-ÿ]+(?: [A-ZÀ-Þ][a-zà-ÿ]+)+")


def support(sentence: str, source_terms: Set[str]) -> float:
    """From 0 to 1. Names and numbers count for more, as they are what a paraphrase keeps."""
    weights = {
        term: _NAME_WEIGHT if word[0].isupper() or word[0].isdigit() else 1
        for word in words(sentence)
        for term in terms(word)
    }
    found = sum(weight for term, weight in weights.items() if term in source_terms)
    return found / sum(weights.values()) if weights else 1


def is_plainly_unsupported(sentence: str, source_terms: Set[str]) -> bool:
    missing = set(terms(sentence)) - source_terms
    return len(missing) >= _FEWEST_MISSING and support(sentence, source_terms) < _PLAINLY_UNSUPPORTED


def strange_names(sentence: str, known_terms: Set[str]) -> list[str]:
    """Full names of which no part is known."""
    return [name for name in _FULL_NAME.findall(sentence) if (parts := terms(name)) and known_terms.isdisjoint(parts)]
