"""A question's reply, and the tidying of its message once it has been answered or cancelled."""

from threadcite.inbox.messages import Address, Asked, Incoming
from threadcite.log.events import Question
from threadcite.log.result import Result, literal
from threadcite.runtime.delivery.sender import Sender, optional
from threadcite.store import PendingQuestion


def reply_text(message: Incoming, question: Question | None) -> str | None:
    """What was typed, or the choice that was tapped; nothing if that is no longer on offer."""
    if not message.tap:
        return message.text
    return question.options[message.tap.option] if question and message.tap.option < len(question.options) else None


def close_answered(sender: Sender, pending: PendingQuestion | None, here: Address, reply: str) -> None:
    if pending and pending.posted:
        sender.launch(close_question(sender, Asked(question=pending.question, posted=pending.posted), here, reply))


async def close_question(sender: Sender, asked: Asked, here: Address, reply: str = "") -> None:
    """Put the choice in the place of the buttons, as a tap leaves no message of its own."""
    adapter, question, posted = sender.adapter, asked.question, asked.posted
    with optional("close a question"):
        if posted.address.thread != here.thread:
            await adapter.signal(posted.address, "idle")
        if question.options:
            chosen = f"\n\n✓ {literal(reply)}" if reply in question.options else ""
            parts = adapter.render(Result(question.text + chosen))
            if len(parts) == 1:
                await sender.turn(posted.address, "edit", spare_only=True)
                await adapter.edit(posted.address, posted.id, parts[0], question.id)
