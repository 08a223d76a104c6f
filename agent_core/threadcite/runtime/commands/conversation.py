"""The commands that end a run or a conversation: `stop`, `new` and `forget`."""

from threadcite.inbox.messages import Request
from threadcite.log.events import Stop
from threadcite.runtime.commands.invocation import Invocation
from threadcite.store import PendingQuestion


async def stop(call: Invocation) -> Request:
    """Stop the author's runs here, and cancel the questions that wait for them."""
    rows = await call.store.inbox.by_author(call.message.author.id)
    call.interrupt([one for one in rows if await _concerns(call, one.thread, one.request.message.address.chat_key)])
    paused = await _cancel_questions(call)
    cancelled = await call.store.questions.messages_of(one.question.id for one in paused)
    if not call.stopped and not paused:
        return call.say("nothing_to_stop")
    return call.say("stopped").model_copy(update={"stopped_runs": True, "cancelled": cancelled})


async def new(call: Invocation) -> Request:
    """Start a new thread here.

    A run under way still gets its answer. Waiting questions are cancelled, or one would claim the next message.
    """
    if not _may_reset(call):
        return call.say("not_the_starter")
    paused = await _cancel_questions(call)
    cancelled = await call.store.questions.messages_of(one.question.id for one in paused)
    ended = {one.question.run for one in paused}  # Specialists may still be at work on one.
    call.interrupt([row for row in await call.store.inbox.by_author(call.message.author.id) if row.run in ended])
    call.reply_in = _start_afresh(call)
    if first_question := call.command.argument:
        message = call.message.model_copy(update={"text": first_question})
        return Request(message=message, language=call.language, cancelled=cancelled)
    return call.say("new").model_copy(update={"cancelled": cancelled})


async def forget(call: Invocation) -> Request:
    """Stop all work in this place's threads, and have them erased."""
    if call.command.argument:  # They mean to erase one thing, and the whole thread would go.
        return call.say("forget_alone")
    if not call.thread:
        return call.say("which_conversation" if await call.this_or_latest_thread() else "no_trace")
    if not _may_reset(call):
        return call.say("not_the_starter")
    # The erasing itself waits in the thread's lane, behind the work that is stopped here.
    threads = tuple(thread.id for thread in await call.store.threads.in_place(call.thread.place))
    call.interrupt([row for thread in threads for row in await call.store.inbox.in_lane(thread)])
    for thread in threads:
        call.change.passages.forget(thread)
        call.change.threads.detach(thread)
    _start_afresh(call)
    cancelled = sum([len(await call.store.reminders.in_thread(thread)) for thread in threads])
    return call.say("forgotten.reminders" if cancelled else "forgotten", count=cancelled).model_copy(
        update={"erase": threads}
    )


def _may_reset(call: Invocation) -> bool:
    return not call.thread or call.message.address.private or call.thread.starter == call.message.author.id


def _start_afresh(call: Invocation) -> str:
    """Start a thread in place of the current one. Earlier messages count as heard, so that they are not read back."""
    thread = call.change.threads.start(call.message, heard=call.message.address.message)
    if call.thread:  # In a reply chain each message names another place, and `forget` must find what is left behind.
        call.change.threads.set_place(thread, call.thread.place)
    if call.thread and call.thread.crowded:
        call.change.threads.mark_crowded(thread)
    return thread


async def _concerns(call: Invocation, thread: str, chat: str) -> bool:
    """Whether the command applies to that thread. Sent in a thread it covers that place; outside any, the chat."""
    if not call.thread:
        return chat == call.message.address.chat_key
    return any(here.id == thread for here in await call.store.threads.in_place(call.thread.place))


async def _cancel_questions(call: Invocation) -> list[PendingQuestion]:
    asked = await call.store.questions.asked_of(call.message.author.id)
    paused = [one for one in asked if await _concerns(call, one.thread, one.chat)]
    for one in paused:
        call.change.events.append(one.thread, [Stop(run=one.question.run, author=call.message.author)], call.message)
    return paused
