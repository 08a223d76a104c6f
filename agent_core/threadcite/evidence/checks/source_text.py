"""A source as the checks see it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import Self

from threadcite.evidence.figures.stated import Stated
from threadcite.log.events import Source
from threadcite.text.language import language_of
from threadcite.text.segments import segments
from threadcite.text.words import letters, terms

_LONGEST_SENTENCE = 1_000
_ABOUT = attrgetter("title", "publisher", "published", "page", "pages")


@dataclass
class SourceText:
    """A source's text in the forms that the rules compare. Each is worked out when a rule first asks for it."""

    body: str
    about: str = ""
    """Its title, publisher, date and page numbers."""
    unread: bool = False

    @classmethod
    def of(cls, versions: Sequence[Source]) -> Self:
        """Joins the texts seen under one citation number, such as a snippet and then two sections of the page."""
        body = _joined(source.text for source in versions if source.access != "unread")
        about = _joined(str(part or "") for source in versions for part in _ABOUT(source))
        return cls(body, about, unread=not body and any(source.access == "unread" for source in versions))

    @cached_property
    def text(self) -> str:
        return f"{self.body}\n{self.about}"

    @cached_property
    def stated(self) -> Stated:
        return Stated(self.text)

    @cached_property
    def sentences(self) -> dict[str, frozenset[str]]:
        """Each sentence or table row, with its terms."""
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
