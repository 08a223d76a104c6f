"""A person's message as an event: the start of a run, or the reply to a question."""

from collections.abc import Sequence

from threadcite.common.redaction import redact
from threadcite.log.events import Brief, Event, Person, Question, Remark, Reply, Usage, UserMessage, new_id
from threadcite.loop.uploads import Uploads
from threadcite.text.phrases import catalogue


def start_events(
    author: Person, text: str, uploads: Uploads, research: bool = False, background: Sequence[Remark] = ()
) -> list[Event]:
    """Return the events that start a run: the message, and a brief if it asks for research."""
    message = UserMessage(
        run=new_id(),
        author=author,
        text=text,
        files=tuple(uploads.files),
        unread=tuple(uploads.unread),
        usage=uploads.usage,
        language=uploads.language,
        background=tuple(Remark(speaker=said.speaker, text=redact(said.text), entry=said.entry) for said in background),
    )
    return [message, Brief(run=message.run, task=text)] if research else [message]


def reply_event(
    question: Question, author: Person, text: str, uploads: Uploads | None = None, background: Sequence[Remark] = ()
) -> Reply:
    """Return the event for a reply to a question. Of the background it keeps what the asker quoted or forwarded."""
    return Reply(
        run=question.run,
        agent=question.agent,
        author=author,
        text=text,
        files=tuple(uploads.files) if uploads else (),
        unread=tuple(uploads.unread) if uploads else (),
        usage=uploads.usage if uploads else Usage(),
        background=tuple(said.model_copy(update={"text": redact(said.text)}) for said in background if said.quoted),
        question=question.id,
        call=question.call,
        approved=_is_yes(text) if question.approval else None,
    )


def _is_yes(text: str) -> bool:
    words = {word.casefold() for key in ("approve", "yes") for word in catalogue()[key].values()}
    return text.strip(" .!。！").casefold() in words
