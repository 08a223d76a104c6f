"""Puts a reminder in the inbox when it is due. From there it is sent like any reply that needs no model."""

import time

from threadcite.inbox.messages import Address, Incoming, Request
from threadcite.inbox.reminder import Reminder
from threadcite.log.result import literal, literal_with_links
from threadcite.runtime.schedules.moments import shown
from threadcite.store import Change, Lane, Pending, Store
from threadcite.text.phrases import phrase

LATE_SECONDS = 60
"""A reminder that comes later than this says when it was due."""


async def fire(due: Pending, store: Store) -> list[Lane]:
    """Move a reminder to the inbox in one transaction, and return the lanes that have new work."""
    async with store.change(serialised_by=due.reminder.address.chat_key) as change:
        if pending := await store.reminders.get(due.reminder.id):  # Another process may have found it due too.
            reminder = pending.reminder
            late = phrase("reminder.late", reminder.language, when=shown(pending.due, reminder.zone, reminder.language))
            change.reminders.remove(reminder.id)
            change.seen.renew(_sent_key(reminder))
            post(change, pending, literal(late) if time.time() - pending.due > LATE_SECONDS else "")
    return change.lanes


async def was_sent(reminder: Reminder, store: Store) -> bool:
    """Whether a reminder has already gone to the inbox."""
    return await store.seen.any_of([_sent_key(reminder)])


def post(change: Change, pending: Pending, details: str) -> None:
    """Queue a message with the reminder's or alert's text, and some Markdown below it."""
    reminder, language = pending.reminder, pending.reminder.language
    heading = phrase("alert.heading" if reminder.watch else "reminder.heading", language, text=reminder.text)
    signed = reminder.everyone and reminder.owner.name and phrase("reminder.from", language, name=reminder.owner.name)
    text = "\n\n".join(filter(None, [f"⏰ {literal_with_links(heading)}", details, literal(signed or "")]))
    request = Request(message=as_message(reminder), language=language, say=text, reminder=True)
    change.inbox.add(reminder.address.chat_key, pending.thread, request)  # The chat's lane waits for no run.


def send_privately(change: Change, request: Request, private: Address) -> None:
    """Queue for its owner alone a reminder that could not be delivered in its chat."""
    message = request.message.model_copy(update={"address": private})
    # It was admitted in its chat, and the allow list may name only that.
    change.inbox.add(private.chat_key, "", request.model_copy(update={"message": message, "refusal": True}))


def as_message(reminder: Reminder) -> Incoming:
    """Return a message from its owner in its chat, by which it is admitted and replied to."""
    return Incoming(keys=(), address=reminder.address, author=reminder.owner, place="", member=reminder.member)


def _sent_key(reminder: Reminder) -> str:
    return f"reminder:{reminder.id}"
