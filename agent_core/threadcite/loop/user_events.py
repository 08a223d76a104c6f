"""A person's message as an event: the start of a run, or the reply to a question."""

from collections.abc import Sequence

from threadcite.common.redaction import redact
from threadcite.log.events import Brief, Event, Person, Question, Remark, Reply, Usage, UserMessage, new_id
from threadcite.loop.uploads import Uploads
from threadcite.text.everyday import meaning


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
    question: Question,
    author: Person,
    text: str,
    uploads: Uploads | None = None,
    background: Sequence[Remark] = (),
    *,
    colleague: Person | None = None,
    maybe_to_others: bool = False,
) -> Reply:
    """Return the event for a reply to a question. Of the background it keeps what the asker quoted or forwarded.

    `colleague` is who gave it in the asker's place. A yes that is `maybe_to_others` in the chat approves nothing.
    """
    means = meaning(text) if question.approval else None
    if means == "yes" and maybe_to_others:
        means = "unsure"
    # Words that are said again, or that come with a file, may be a request, which the model must see.
    unclear = (means == "unsure" or (means == "unknown" and not question.repeated)) and not (uploads and uploads.files)
    return Reply(
        run=question.run,
        agent=question.agent,
        author=colleague or author,
        text=text,
        files=tuple(uploads.files) if uploads else (),
        unread=tuple(uploads.unread) if uploads else (),
        usage=uploads.usage if uploads else Usage(),
        background=tuple(said.model_copy(update={"text": redact(said.text)}) for said in background if said.quoted),
        question=question.id,
        call=question.call,
        approved=means == "yes" if question.approval else None,
        unclear=unclear,
        by_colleague=bool(colleague),
    )
