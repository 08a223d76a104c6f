"""Cuts long texts to the passages that bear on a question, with no model call."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from threadcite.evidence.claims import claims
from threadcite.text.ranking import relevance
from threadcite.text.segments import Segment, Span, segments

GAP = "\n…\n"
_LONGEST_SEGMENT = 500


def select(text: str, question: str, chars: int, skip: int = 0) -> str:
    """The passages that best answer the question, in their own order and in at most `chars`.

    Each `skip` gives the next best instead, and "" when none is left.
    """
    return select_across([text], question, chars, skip)[0]


def select_across(texts: Sequence[str], question: str, chars: int, skip: int = 0) -> list[str]:
    """The best passages of each text, with one budget for them all. A text that has none comes back as ""."""
    if chars <= 0 or sum(map(len, texts)) <= chars:
        return [text if chars > 0 and skip <= 0 else "" for text in texts]
    longest = max(min(_LONGEST_SEGMENT, chars // 2), 1)
    found = [(which, segment) for which, text in enumerate(texts) for segment in segments(text, longest)]
    scores = relevance(
        [texts[which][segment.start : segment.end] for which, segment in found],
        [(which, segment.paragraph) for which, segment in found],
        question,
    )
    # The sort is stable, so with nothing to go by the opening comes first.
    ranked = [found[index] for index in sorted(range(len(found)), key=lambda index: -scores[index])]
    portion = next(islice(_portions(ranked, chars), max(skip, 0), None), {})
    return [_joined(text, portion.get(which, ()))[:chars] for which, text in enumerate(texts)]


def behind(answer_text: str, n: int, texts: Sequence[str], chars: int = 400) -> str:
    """The passage, among the texts of source `n`, that best backs the sentences citing it."""
    citing = " ".join(claim.text for claim in claims(answer_text, [n]) if claim.cites)
    return select("\n\n".join(dict.fromkeys(filter(None, texts))), citing or answer_text, chars)


def _portions(ranked: Iterable[tuple[int, Segment]], chars: int) -> Iterator[dict[int, set[Span]]]:
    """Groups the ranked segments into portions that each fit `chars`, as spans by text. A row brings its header."""
    portion: dict[int, set[Span]] = {}
    room = chars
    for which, (start, end, _, header) in ranked:
        spans = {(start, end)}
        if header and _cost({header, *spans}) <= chars:
            spans.add(header)
        if portion and _cost(spans - portion.get(which, set())) > room:
            yield portion
            portion, room = {}, chars
        kept = portion.setdefault(which, set())
        room -= _cost(spans - kept)
        kept |= spans
    yield portion


def _cost(spans: Iterable[Span]) -> int:
    return sum(end - start + len(GAP) for start, end in spans)


def _joined(text: str, spans: Iterable[Span]) -> str:
    """The text of the spans, in order, with `GAP` wherever words are left out."""
    parts: list[str] = []
    reached = 0
    for start, end in sorted(spans):
        if end <= reached:
            continue
        between = text[reached:start]
        if parts:
            parts.append(GAP if between.strip() else between if len(between) <= len(GAP) else "\n")
        parts.append(text[max(start, reached) : end])
        reached = end
    return "".join(parts)
