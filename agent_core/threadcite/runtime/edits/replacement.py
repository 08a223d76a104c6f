"""Takes the run on an edited or deleted question out of its conversation.

This happens in the thread's lane, after that run has written its last event. Doing it twice is harmless.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from threadcite.inbox.messages import Incoming
from threadcite.log.events import MAIN, Event, File, Remark, Reply, Summary, UserMessage
from threadcite.runtime.delivery.receipts import Receipts
from threadcite.runtime.edits.arrival import files_fingerprint
from threadcite.store import Store


@dataclass(frozen=True)
class Inherited:
    """What came with a question's earlier wording, and goes on with the new one."""

    has_same_files: bool
    """The edited message's files have been read already."""
    files: tuple[File, ...] = ()
    unread: tuple[str, ...] = ()
    background: tuple[Remark, ...] = ()
    additions: tuple[str, ...] = ()
    """What the asker added while the run was under way."""


async def replace_run(message: Incoming, store: Store, receipts: Receipts) -> Inherited | None:
    """Set aside the run on an edited message, and take over its reply's messages. None if there was no run."""
    if not (earlier := await store.asks.of(message)) or not (events := await store.events.of_run(earlier.run)):
        return None
    inherited = Inherited(has_same_files=earlier.files == files_fingerprint(message))
    if not await _set_aside(earlier.thread, events, store):
        return inherited
    await receipts.take_over(earlier.replies.split())
    first, *added = (event for event in events if isinstance(event, UserMessage) and event.agent == MAIN)
    if inherited.has_same_files:
        inherited = replace(inherited, files=first.files, unread=first.unread)
    return replace(inherited, background=first.background, additions=tuple(said.text for said in added))


async def withdraw_run(message: Incoming, store: Store) -> None:
    """Set aside the run on a message that was deleted before it was answered."""
    if (earlier := await store.asks.of(message)) and (events := await store.events.of_run(earlier.run)):
        await _set_aside(earlier.thread, events, store)
    async with store.change() as change:
        change.asks.remove(message)


async def _set_aside(thread: str, events: Sequence[Event], store: Store) -> bool:
    """Leave a run out of later prompts, and cancel the reminders that it set.

    A run with an approved call is left as it is, since people and the model must know what was done.
    """
    if any(isinstance(event, Reply) and event.approved for event in events):
        return False
    run = events[0].run
    is_current = any(event.run == run for event in await store.events.of(thread))
    async with store.change() as change:
        change.events.exclude_run(run)
        change.events.exclude_files(run)
        change.reminders.cancel_set_by(run)
        # A summary that it wrote goes with it, so what that stood for must be read again.
        for summary in (event for event in events if isinstance(event, Summary) and is_current):
            change.events.undo_summary(summary)
    return True
