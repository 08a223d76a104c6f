"""Holds what the model wrote against what its thread has read."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import unquote

from threadcite.events import Answer, Limit, Observation, Source, Spoken, UserMessage
from threadcite.evidence.checks import Finding, check
from threadcite.evidence.citations import for_reader
from threadcite.evidence.links import find_links, only_known_links
from threadcite.redaction import redact
from threadcite.thread import Run, Thread

_SMALL_TALK = re.compile(r"\D{0,200}[?？!！]\W*")


@dataclass
class Verifier:
    thread: Thread
    run: Run
    standing: Sequence[str]
    """What the model may take for granted: today's date, the operator's instructions and the notes."""
    enabled: bool = True

    def answer(self, written: str, seen: Mapping[int, Source], limit: Limit | None) -> tuple[Answer, list[str]]:
        """The answer with its doubts marked, and those of its faults that the model could mend."""
        written = self.without_foreign_links(redact(written))
        findings = self._findings(written, seen)
        text, sources = for_reader(written, seen)
        answer = Answer(
            run=self.run.id,
            status="partial" if limit else "answered",
            text=text,
            sources=tuple(map(self._as_best_read, sources)),
            limit=limit,
            unverified=tuple(dict.fromkeys(for_reader(finding.text, {})[0] for finding in findings)),
            from_memory=self.enabled and not sources and not self._consulted and not _SMALL_TALK.fullmatch(text),
        )
        # What was seen in a photo or heard in a recording cannot be confirmed, however it is put.
        mendable = [] if self.run.media else [finding for finding in findings if finding.kind != "unchecked"]
        return answer, [f"{finding.text}: {finding.reason}" for finding in mendable]

    def draft(self, written: str, seen: Mapping[int, Source]) -> str | None:
        """The answer so far as the reader may see it; nothing while a part of it fails."""
        written = self.without_foreign_links(redact(written))
        return None if self._findings(written, seen) else for_reader(written, seen)[0]

    def without_foreign_links(self, text: str) -> str:
        if not self.enabled:
            return text
        return only_known_links(text, {*self._given_links(), *(source.url for source in self.thread.sources)})

    def openable_links(self) -> frozenset[str]:
        """Never an address of the model's own making, even if a tool echoed it: it could carry the thread off."""
        links = set(self._given_links())
        for turn in (turn for run in self.thread.runs.values() for turn in run.turns):
            for position, result in turn.results.items():
                written = unquote(str(turn.said.calls[position].arguments)).casefold()
                for source in result.sources if isinstance(result, Observation) else ():
                    found = (
                        [source.url, *find_links(source.text)]
                        if source.access != "unread" and not source.computed
                        else []
                    )
                    links.update(link for link in found if link and unquote(link).casefold() not in written)
        return frozenset(links)

    def _findings(self, written: str, seen: Mapping[int, Source]) -> list[Finding]:
        if not self.enabled:
            return []

        sources = {number: self.thread.readings(source) for number, source in seen.items()}
        results = [result.text for result in self._observations(self.thread.events) if not result.sources]
        return check(written, sources, [*self.standing, *self._said(), *results])

    def _as_best_read(self, source: Source) -> Source:
        """A page first met as a snippet may have been opened since."""
        return next((reading for reading in self.thread.readings(source) if reading.access == "read"), source)

    @property
    def _consulted(self) -> bool:
        """Whether anything but the model's memory went into the run."""
        sent = any(said.files or (isinstance(said, UserMessage) and said.background) for said in self.run.spoken)
        return sent or any(isinstance(event, Observation) and not event.error for event in self.run.events)

    @staticmethod
    def _observations(events: Sequence[object]) -> Iterator[Observation]:
        return (event for event in events if isinstance(event, Observation) and not event.error)

    def _said(self) -> Iterator[str]:
        yield from (f"{file.name} {file.description}" for file in self.thread.files.values())
        for event in self.thread.events:
            if isinstance(event, Spoken):
                yield event.text
            if isinstance(event, UserMessage):
                yield from (remark.text for remark in event.background)

    def _given_links(self) -> Iterator[str]:
        return (link for text in [*self.standing, *self._said()] for link in find_links(text))
