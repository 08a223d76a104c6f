"""Finds the team's own text in a log, and takes it out: from readers who may not have it, or because it was deleted."""

from collections.abc import Iterator, Sequence, Set

from threadcite.log.events import (
    MAIN,
    Answer,
    Draft,
    Event,
    ModelTurn,
    Observation,
    Reuse,
    Review,
    Source,
    Spoken,
    Stop,
    Summary,
    UserMessage,
    Verdict,
)
from threadcite.text.phrases import phrase

GONE = "(Since deleted or changed.)"
"""What stands in the place of struck words."""

_POSTING_AGENTS = (MAIN, "writer")  # What they answer is posted, as a message or as a report.
_READ_BACK = ("planner", "writer")  # A job reads its plan and its report off their turns.


def sources_in(event: Event) -> Sequence[Source]:
    match event:
        case Observation() | Answer() | Summary() | Reuse():
            return event.sources
        case Draft(answer=answer) | Review(draft=answer):
            return answer.sources
    return ()


def scopes_of(event: Event) -> set[str]:
    """Return the scopes whose text an event may hold, be it as read or in a model's words."""
    retold = event.scopes if isinstance(event, ModelTurn | Summary) else ()
    return {*retold, *(source.scope for source in sources_in(event) if source.scope)}


def entries_of(event: Event) -> set[str]:
    """Return the ids of the team's messages and files whose words an event holds."""
    said = (event.entry, *(remark.entry for remark in event.background)) if isinstance(event, Spoken) else ()
    return {*filter(None, said), *(entry for source in sources_in(event) for entry in source.entries)}


def unreadable_runs(events: Sequence[Event], readable: Set[str]) -> set[str]:
    """Return the ids of the runs that hold text from outside the `readable` scopes."""
    return {event.run for event in events if not scopes_of(event) <= readable}


def withheld(events: Sequence[Event], readable: Set[str]) -> Iterator[Event]:
    """Yield the log as those may have it who can read only these scopes.

    A model's words cannot be traced to one source, so of a run that held other text only what people said is kept.
    """
    unreadable = unreadable_runs(events, readable)
    languages: dict[str, str] = {}
    for event in events:
        if event.run not in unreadable or (isinstance(event, Summary) and scopes_of(event) <= readable):
            yield event
        elif event.agent == MAIN and isinstance(event, UserMessage):
            languages.setdefault(event.run, event.language)
            yield event
        elif event.agent == MAIN and isinstance(event, Answer | Stop):
            yield Answer(run=event.run, at=event.at, text=phrase("withheld", languages[event.run]))


def struck(events: Sequence[Event], changed: Set[str], deleted: Set[str]) -> list[Event]:
    """Return the log without the words of these entries, event for event. What has been posted stays.

    A tool's result loses both kinds. What was said in the thread itself goes only if deleted, as a follow-up needs it.
    """
    gone = changed | deleted
    drew_on_it = {one.run for one in events if entries_of(one) & (deleted if isinstance(one, Spoken) else gone)}
    return [_without(event, gone, deleted) if event.run in drew_on_it else event for event in events]


def _without(event: Event, gone: Set[str], deleted: Set[str]) -> Event:
    """Return an event without the struck sources' text, or the unposted words in which a model may quote it."""
    sources = tuple(_emptied(source, gone) for source in sources_in(event))
    update: dict[str, object] = {}
    match event:
        case Spoken():
            remarks = (r.model_copy(update={"text": GONE}) if r.entry in deleted else r for r in event.background)
            update = {"background": tuple(remarks), **({"text": GONE, "files": ()} if event.entry in deleted else {})}
        case Observation() if sources != event.sources:
            update = {"sources": sources, "gists": ()}
        case Summary() | Reuse():
            update = {"sources": sources}
        case ModelTurn():
            # A provider's opaque data holds the same words, and is sent back only to the model that the turn names.
            keeps_text = event.agent in _READ_BACK or not event.text
            update = {"thought": "", "opaque": {}, "model": "", "text": event.text if keeps_text else GONE}
            # Search words often repeat the message. Any other call keeps its arguments, as it may yet be made.
            blank = {"arguments": {"query": GONE}}
            update["calls"] = tuple(c.model_copy(update=blank) if c.name == "team_search" else c for c in event.calls)
        case Verdict():
            update = {"rulings": ()}
        case Answer():
            return _answer_without(event, sources, is_posted=event.agent in _POSTING_AGENTS)
        case Draft():
            update = {"answer": _answer_without(event.answer, sources, is_posted=False)}
        case Review():
            update = {"draft": _answer_without(event.draft, sources, is_posted=False), "findings": (GONE,)}
    return event.model_copy(update=update)


def _emptied(source: Source, gone: Set[str]) -> Source:
    return source if gone.isdisjoint(source.entries) else source.model_copy(update={"text": GONE, "entries": ()})


def _answer_without(answer: Answer, sources: tuple[Source, ...], is_posted: bool) -> Answer:
    emptied = {number for number, source in enumerate(sources, 1) if source.text == GONE}
    if not is_posted and (emptied or not sources):
        return Answer(text=GONE, **answer.model_dump(include={"run", "agent", "at", "elapsed", "status"}))
    return answer.model_copy(
        update={
            "sources": sources,
            "support": tuple(one for one in answer.support if one.source and one.source not in emptied),
            "doubts": tuple(one.model_copy(update={"reason": "", "instead": ""}) for one in answer.doubts),
        }
    )
