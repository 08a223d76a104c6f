"""What a run has to say once it has ended or paused."""

from dataclasses import dataclass, field
from typing import Literal

from threadcite.events import Answer, ModelTurn, Reply, Source, Summary, Usage
from threadcite.phrases import phrase
from threadcite.thread import Run


@dataclass(frozen=True)
class Result:
    text: str
    """Markdown, in which `[1]` cites the first of `sources`; the question when the status is `asked`."""
    status: Literal["answered", "asked", "partial", "failed"] = "answered"
    options: tuple[str, ...] = ()
    sources: tuple[Source, ...] = ()
    notices: tuple[str, ...] = ()
    """Short remarks for the reader: why the answer is partial, or that a fallback model wrote it."""
    usage: Usage = field(default_factory=Usage)
    question_id: str = ""

    @classmethod
    def of(cls, run: Run) -> "Result":
        language = run.opening.language
        notices: list[str] = []
        for event in run.events:
            if isinstance(event, Reply):  # What came before was said with the question.
                notices.clear()
            elif isinstance(event, ModelTurn | Summary) and event.replaces:
                notices.append(phrase("fallback", language, model=event.replaces))

        if question := run.question:
            return cls(question.text, "asked", question.options, (), tuple(notices), run.usage, question.id)
        if not isinstance(answer := run.ending, Answer):
            return cls(phrase("stopped", language), usage=run.usage)
        if answer.limit:
            notices.insert(0, phrase(f"partial.{answer.limit}", language))
        return cls(answer.text, answer.status, (), answer.sources, tuple(notices), run.usage)

    @property
    def markdown(self) -> str:
        """The whole message: the text, any notices, and links to the sources cited."""
        notices = "\n".join(f"⚠️ {literal(notice)}" for notice in self.notices)
        links = "\n".join(f"\\[{n}\\] {_link(source)}" for n, source in enumerate(self.sources, 1))
        text = literal(self.text) if self.status == "failed" else self.text
        return "\n\n".join(filter(None, [text, notices, links]))


def literal(text: str) -> str:
    """Markdown that shows the text as it is, on one line."""
    return "".join(f"\\{c}" if c in "\\`*_[]<>&~|#" else c for c in " ".join(text.split()))


def _link(source: Source) -> str:
    label = literal(source.title or source.url)
    if not source.url.lower().startswith(("http://", "https://")):
        return label
    target = "".join(f"%{ord(c):02X}" if c in "<>\\ \t\r\n" else c for c in source.url)
    return f"[{label}](<{target}>)"
