"""Scores sentences by how much they bear on a question."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise

from threadcite.text.words import terms

_SATURATION = 1.2
_LENGTH_PENALTY = 0.75
_OWN_WORDS = 0.6
_SECOND_HOP = 0.6
_TOPIC_SENTENCE = 0.2
_SUBJECT_TERMS = 3
_FOLLOWED_PARAGRAPHS = 2


def relevance(sentences: Sequence[str], paragraph_of: Sequence[Hashable], question: str) -> list[float]:
    """A score for each sentence: its paragraph's, and more if it opens it or has the question's words itself."""
    asked = terms(question)
    own = [terms(sentence) for sentence in sentences]
    paragraphs: dict[Hashable, list[str]] = {}
    for paragraph, found in zip(paragraph_of, own, strict=True):
        paragraphs.setdefault(paragraph, []).extend(found)
    context = dict(zip(paragraphs, _paragraph_scores(list(paragraphs.values()), asked), strict=True))
    return [
        context[paragraph] * (1 + _TOPIC_SENTENCE * (paragraph != previous)) + _OWN_WORDS * score
        for (previous, paragraph), score in zip(pairwise([None, *paragraph_of]), _bm25(own, asked), strict=True)
    ]


def _paragraph_scores(paragraphs: Sequence[Sequence[str]], asked: Sequence[str]) -> list[float]:
    direct = _bm25(paragraphs, asked)
    # "Who directed the film that X starred in?" also needs the paragraph about what the best ones mention.
    best = sorted(range(len(direct)), key=lambda n: -direct[n])[:_FOLLOWED_PARAGRAPHS]
    subjects = [paragraph[:_SUBJECT_TERMS] for paragraph in paragraphs]
    mentioned = _bm25(subjects, {term for n in best if direct[n] for term in paragraphs[n]})
    return [score + _SECOND_HOP * hop for score, hop in zip(direct, mentioned, strict=True)]


def _bm25(documents: Sequence[Sequence[str]], query: Iterable[str]) -> list[float]:
    """Each document's BM25 score for the query, scaled so that the best has 1."""
    wanted = set(query)
    counts = [Counter(filter(wanted.__contains__, document)) for document in documents]
    spread = Counter(term for count in counts for term in count)
    rarity = {term: math.log(1 + (len(documents) - n + 0.5) / (n + 0.5)) for term, n in spread.items()}
    usual_length = sum(map(len, documents)) / max(len(documents), 1) or 1
    scores = []
    for document, count in zip(documents, counts, strict=True):
        damping = _SATURATION * (1 - _LENGTH_PENALTY + _LENGTH_PENALTY * len(document) / usual_length)
        scores.append(sum(rarity[term] * n / (n + damping) for term, n in count.items()))
    best = max(scores, default=0) or 1
    return [score / best for score in scores]
