"""A question's reply, and the tidying of its message once it has been answered or cancelled."""

from collections.abc import Iterable

from threadcite.inbox.messages import Address, Asked, Incoming, Request
from threadcite.log.events import Person, Question, Reply
from threadcite.log.result import Result, literal
from threadcite.runtime.delivery.sender import Sender, optional
from threadcite.text.clipping import clip

_SHOWN_CHARS = 200


def reply_text(message: Incoming, question: Question | None) -> str | None:
    """Return what was typed, or the option that was tapped; None if that option is no longer on offer."""
    if not message.tap:
        return message.text
    return question.options[message.tap.option] if question and message.tap.option < len(question.options) else None


async def colleague_of(request: Request, sender: Sender) -> Person | None:
    """Return the colleague whose reply the request holds, with their name; None if it is the asker's own."""
    return (await sender.adapter.with_names(request.colleague)).author if request.colleague else None


def close_answered(sender: Sender, messages: Iterable[Asked], here: Address, reply: Reply) -> None:
    """Close the messages of an answered question in the background."""
    for asked in messages:
        sender.launch(close_question(sender, asked, here, reply))


async def close_question(sender: Sender, asked: Asked, here: Address, reply: Reply | None = None) -> None:
    """Replace a question's buttons with the choice, since a tap leaves no message of its own. Delete an offer."""
    adapter, question, posted = sender.adapter, asked.question, asked.posted
    with optional("close a question"):
        if asked.is_offer:
            await sender.send_with_retry(posted.address, "other", adapter.delete, posted.address, posted.id)
            return
        if posted.address.thread != here.thread:
            await adapter.signal(posted.address, "idle")
        if (chosen := _chosen(question, reply)) or question.options:
            parts = adapter.render(Result(question.text + chosen))
            if len(parts) == 1:
                await sender.turn(posted.address, "edit", spare_only=True)
                await adapter.edit(posted.address, posted.id, parts[0], question.id)


def _chosen(question: Question, reply: Reply | None) -> str:
    """Return the line under a closed question: a colleague's reply with their name, or the option that was taken."""
    if reply and reply.by_colleague and reply.author:
        return "\n\n✓ " + literal(f"{clip(reply.text, _SHOWN_CHARS)} ({reply.author.name})")
    return f"\n\n✓ {literal(reply.text)}" if reply and reply.text in question.options else ""
