"""How many of HotpotQA's supporting sentences survive when a long text is cut."""

import math
import random
import re
import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from benchmarks.data import Lines, hotpot_pages, records
from benchmarks.report import print_table, share
from threadcite.evidence.passages import select
from threadcite.text.words import terms

_OTHER_PAGES = 46
_KEPT_CHARS = 4_000
_LONG_DOCUMENT_CHARS = 900_000

Splitter = Callable[[str], list[str]]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


class PlainBM25:
    """The baseline: lower-cased words, k1 = 1.5, b = 0.75."""

    def __init__(self, paragraphs: Sequence[str], split: Splitter = _words) -> None:
        self.split = split
        self.counts = {paragraph: Counter(split(paragraph)) for paragraph in paragraphs}
        self.spread = Counter(word for count in self.counts.values() for word in count)
        self.lengths = {paragraph: count.total() for paragraph, count in self.counts.items()}

    def ranked(self, question: str) -> list[str]:
        total, usual = len(self.counts), sum(self.lengths.values()) / len(self.counts)
        rarity = {
            word: math.log(1 + (total - self.spread[word] + 0.5) / (self.spread[word] + 0.5))
            for word in self.split(question)
        }

        def score(paragraph: str) -> float:
            count, damping = self.counts[paragraph], 1.5 * (0.25 + 0.75 * self.lengths[paragraph] / usual)
            return sum(idf * count[word] / (count[word] + damping) for word, idf in rarity.items() if word in count)

        return sorted(self.counts, key=score, reverse=True)


def _bm25(text: str, question: str, chars: int, split: Splitter = _words) -> str:
    kept = ""
    for paragraph in PlainBM25(text.split("\n\n"), split).ranked(question):
        if len(kept) + len(paragraph) <= chars:
            kept += paragraph + "\n\n"
    return kept


_METHODS: dict[str, Callable[[str, str, int], str]] = {
    "threadcite": select,
    "BM25 over paragraphs": _bm25,
    "The same, with stems and no function words": partial(_bm25, split=terms),
    "Cutting off the end": lambda text, _, chars: text[:chars],
}


def haystacks(lines: Lines) -> list[tuple[str, str, list[str]]]:
    """Each question's text, the question, and its supporting sentences."""
    pages = hotpot_pages()
    wiki = PlainBM25(list(pages.values()))
    made = []
    for record in records("qa/hotpotqa.jsonl", lines):
        needed = [pages[title] for title in record["supporting_titles"]]
        paragraphs = needed + [page for page in wiki.ranked(record["question"]) if page not in needed][:_OTHER_PAGES]
        random.Random(record["id"]).shuffle(paragraphs)
        made.append(("\n\n".join(paragraphs), record["question"], [s.strip() for s in record["supporting_sentences"]]))
    return made


def run(lines: Lines) -> None:
    cases = haystacks(lines)
    rows = []
    for name, cut in _METHODS.items():
        kept = [(cut(text, question, _KEPT_CHARS), needed) for text, question, needed in cases]
        found = [[sentence in text for sentence in needed] for text, needed in kept]
        rows.append([name, share([hit for hits in found for hit in hits]), share([all(hits) for hits in found])])
    usual = sum(len(text) for text, _, _ in cases) // len(cases)
    print_table([f"{_KEPT_CHARS:,} of {usual:,} characters", "Supporting sentences kept", "Questions with all"], rows)

    document = "\n\n".join(hotpot_pages().values())[:_LONG_DOCUMENT_CHARS]
    started = time.process_time()
    select(document, cases[0][1], _KEPT_CHARS)
    print(f"Selecting from {len(document):,} characters: {time.process_time() - started:.2f} s of CPU\n")
