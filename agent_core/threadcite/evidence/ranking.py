"""Scores sentences by how much they bear on a question."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

from threadcite.evidence.words import terms

_SATURATION = 1.2
_LENGTH_PENALTY = 0.75
_OWN_WORDS = 0.4


def relevance(sentences: Sequence[str], paragraph_of: Sequence[Hashable], question: str) -> list[float]:
    """A sentence is as relevant as its paragraph, and more so if it has the question's words itself."""
    asked = terms(question)
    own = [terms(sentence) for sentence in sentences]
    paragraphs: dict[Hashable, list[str]] = {}
    for paragraph, found in zip(paragraph_of, own, strict=True):
        paragraphs.setdefault(paragraph, []).extend(found)
    context = dict(zip(paragraphs, _scaled(bm25(list(paragraphs.values()), asked)), strict=True))
    return [
        context[paragraph] + _OWN_WORDS * score
        for paragraph, score in zip(paragraph_of, _scaled(bm25(own, asked)), strict=True)
    ]


def bm25(documents: Sequence[Sequence[str]], query: Iterable[str]) -> list[float]:
    wanted = set(query)
    counts = [Counter(filter(wanted.__contains__, document)) for document in documents]
    spread = Counter(term for count in counts for term in count)
    rarity = {term: math.log(1 + (len(documents) - n + 0.5) / (n + 0.5)) for term, n in spread.items()}
    usual_length = sum(map(len, documents)) / max(len(documents), 1) or 1
    scores = []
    for document, count in zip(documents, counts, strict=True):
        damping = _SATURATION * (1 - _LENGTH_PENALTY + _LENGTH_PENALTY * len(document) / usual_length)
        scores.append(sum(rarity[term] * n / (n + damping) for term, n in count.items()))
    return scores


def _scaled(scores: Sequence[float]) -> list[float]:
    best = max(scores, default=0) or 1
    return [score / best for score in scores]
