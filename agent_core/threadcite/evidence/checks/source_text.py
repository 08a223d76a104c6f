"""A source as the checks see it. Each view is worked out only if a check asks for it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from threadcite.evidence.checks.quotes import letters
from threadcite.evidence.figures.stated import Stated
from threadcite.log.events import Source
from threadcite.text.segments import segments
from threadcite.text.words import language_of, terms

_LONGEST_SENTENCE = 1_000


@dataclass
class SourceText:
    body: str
    about: str = ""
    unread: bool = False

    @classmethod
    def of(cls, versions: Sequence[Source]) -> Self:
        """One number can stand for several texts, such as a snippet and then two sections of the page."""
        body = _joined(source.text for source in versions if source.access != "unread")
        about = _joined(
            part
            for source in versions
            for part in (
                source.title,
                source.publisher,
                source.published,
                str(source.page or ""),
                str(source.pages or ""),
            )
        )
        return cls(body, about, unread=not body and any(source.access == "unread" for source in versions))

    @cached_property
    def text(self) -> str:
        return f"{self.body}\n{self.about}"

    @cached_property
    def stated(self) -> Stated:
        return Stated(self.text)

    @cached_property
    def sentences(self) -> dict[str, frozenset[str]]:
        """Each with its terms."""
        cut = (self.text[start:end] for start, end, _, _ in segments(self.text, _LONGEST_SENTENCE))
        return {sentence: frozenset(terms(sentence)) for sentence in cut}

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset[str]().union(*self.sentences.values())

    @cached_property
    def letters(self) -> str:
        return letters(self.text)

    @cached_property
    def language(self) -> str | None:
        return language_of(self.body)


def _joined(texts: Iterable[str]) -> str:
    return "\n".join(dict.fromkeys(filter(None, texts)))
