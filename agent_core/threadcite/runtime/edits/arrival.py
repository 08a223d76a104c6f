"""Decides, as an edit or a deletion arrives, whether it matters, and stops the work on the earlier wording."""

import time

from threadcite.inbox.messages import Asked, Incoming, Revision
from threadcite.log.events import Stop
from threadcite.runtime.cleanup import DUPLICATE_SECONDS
from threadcite.store import Change, InboxRow, Store
from threadcite.store.asks import AskRecord
from threadcite.text.wording import fingerprint

EDIT_SECONDS = 3_600
"""How long after a question was sent an edit of it is answered."""


def files_fingerprint(message: Incoming) -> str:
    return fingerprint(" ".join(f"{file.name} {file.size}" for file in message.uploads if not file.nearby))


def may_become_a_question(message: Incoming, revision: Revision) -> bool:
    """Whether the edit of a message that asked nothing may be taken as a new message, as when it adds a mention.

    Its keys tell whether it was answered before, so it must be no older than they are kept.
    """
    is_on_record = time.time() - message.sent <= DUPLICATE_SECONDS
    return is_on_record and message.audience == "bot" and not (revision.deleted or message.address.private)


def asks_anew(message: Incoming, revision: Revision, earlier: AskRecord) -> bool:
    """Whether an edit gives a recent question other words. Edits can arrive out of order, and only the last counts."""
    is_timely = earlier.edited <= revision.at <= message.sent + EDIT_SECONDS
    return (
        is_timely and bool(message.text) and message.audience != "others" and fingerprint(message.text) != earlier.words
    )


async def stop_work(
    message: Incoming, earlier: AskRecord, store: Store, change: Change
) -> tuple[list[InboxRow], tuple[Asked, ...]]:
    """Stop all that came of a message. Return the requests to interrupt, and the cancelled questions to close."""
    paused = [one for one in await store.questions.asked_of(earlier.author) if one.question.run == earlier.run]
    questions = {one.question.id for one in paused}
    rows = [
        row
        for row in await store.inbox.in_lane(earlier.thread)
        if row.request.needs_model
        and (
            row.request.message.address.message == message.address.message
            or row.request.question in questions
            or (row.run and row.run == earlier.run)
        )
    ]
    for row in rows:
        change.inbox.stop(row)
    if paused:
        change.events.append(earlier.thread, [Stop(run=earlier.run, author=message.author)], message)
    return rows, await store.questions.messages_of(questions)
