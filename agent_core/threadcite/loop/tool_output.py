"""What a tool returned, sorted by kind and made fit for the log."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field, replace

from pydantic_core import to_json

from threadcite.common.redaction import redact
from threadcite.evidence.passages import select
from threadcite.log.events import File, Observation, Source, Usage
from threadcite.log.files import Attachment
from threadcite.log.result import Result
from threadcite.loop import prompts
from threadcite.models.base import Model, ModelError, Prompt, Said, ignore_draft
from threadcite.text.clipping import share_out
from threadcite.toolkit import ForReader

_WORTH_CONDENSING_CHARS = 1_500


@dataclass(frozen=True)
class ToolOutput:
    """A tool's result before it is logged: the fields of an `Observation`, with its files still as bytes."""

    text: str = ""
    sources: tuple[Source, ...] = ()
    attachments: tuple[Attachment, ...] = ()
    for_reader: tuple[str, ...] = ()
    gists: tuple[str, ...] = ()
    usage: Usage = field(default_factory=Usage)
    error: bool = False
    empty: bool = False

    @classmethod
    def failure(cls, reason: str) -> "ToolOutput":
        return cls(redact(reason), error=True)

    @classmethod
    def of(cls, result: object) -> "ToolOutput":
        """Sort what a tool returned by kind, and redact secrets. A value of any other kind becomes JSON."""
        known = str | Source | Attachment | ForReader | Usage
        parts = list(result) if isinstance(result, list | tuple) else [result]
        if not all(isinstance(part, known) for part in parts):
            parts = [to_json(result, fallback=str).decode()]
        attachments = (
            replace(part, name=_for_a_header(part.name), media_type=_for_a_header(part.media_type))
            for part in parts
            if isinstance(part, Attachment)
        )
        return cls(
            text=redact("\n".join(part for part in parts if isinstance(part, str))),
            sources=tuple(
                part.model_copy(update={name: redact(getattr(part, name)) for name in ("title", "url", "text")})
                for part in parts
                if isinstance(part, Source)
            ),
            attachments=tuple(attachments),
            for_reader=tuple(redact(part.markdown) for part in parts if isinstance(part, ForReader)),
            empty=isinstance(result, list) and all(isinstance(part, str | Usage) for part in result),
            usage=sum((part for part in parts if isinstance(part, Usage)), Usage()),
        )

    @property
    def markdown(self) -> str:
        """The result as it is shown to a person."""
        text = "\n\n".join(filter(None, [self.text, *(source.text for source in self.sources)]))
        return Result(text or "✓", sources=self.sources).markdown

    async def cut(self, question: str, chars: int) -> "ToolOutput":
        """Keep what bears on the question, where a tool returned more than the model is shown."""
        texts = [self.text, *(source.text for source in self.sources)]
        if sum(map(len, texts)) <= chars:
            return self
        shares = map(len, share_out(texts, chars))
        note, *kept = await asyncio.to_thread(list, map(select, texts, [question] * len(texts), shares))
        sources = (source.model_copy(update={"text": text}) for source, text in zip(self.sources, kept, strict=True))
        return replace(self, text=note, sources=tuple(sources))

    async def condensed(self, model: Model, question: str, seconds: float) -> "ToolOutput":
        """Have a model shorten each long source to what bears on the question.

        The sources keep their own text too, so that answers are checked against it and not against a retelling.
        """
        spent = [self.usage]

        async def gist(text: str) -> str:
            if len(text) > _WORTH_CONDENSING_CHARS:
                with suppress(ModelError, TimeoutError):
                    async with asyncio.timeout(seconds):
                        prompt = Prompt(prompts.CONDENSE.format(question=question), [Said("user", text)])
                        completion = await model.generate(prompt, ignore_draft)
                    spent.append(completion.usage)
                    return completion.text.strip() or text
            return text

        gists = await asyncio.gather(*(gist(source.text) for source in self.sources))
        return replace(self, gists=tuple(gists), usage=sum(spent, Usage())) if len(spent) > 1 else self

    def as_event(self, run: str, call: int, elapsed: float) -> tuple[Observation, dict[str, bytes]]:
        """Return the observation to log, and the bytes of its files by id."""
        files = {File(name=item.name, media_type=item.media_type): item.data for item in self.attachments}
        shared = {name: value for name, value in vars(self).items() if name != "attachments"}
        shown = (redact(prompts.SHOWN.format(name=file.name)) for file in files)
        shared["text"] = "\n".join(filter(None, [self.text, *shown]))
        observation = Observation(run=run, elapsed=elapsed, call=call, files=tuple(files), **shared)
        return observation, {file.id: data for file, data in files.items()}


def _for_a_header(text: str) -> str:
    """Replace unprintable characters with spaces. In a header they would fail every attempt to send the file."""
    return "".join(character if character.isprintable() else " " for character in text)
