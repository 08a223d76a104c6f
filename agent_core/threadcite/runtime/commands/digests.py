"""`digests`: lists a chat's standing questions, runs one now, or cancels it."""

from threadcite.inbox.digest import Digest
from threadcite.inbox.messages import Request
from threadcite.log.result import literal
from threadcite.runtime.commands.invocation import Invocation
from threadcite.runtime.commands.parsing import list_action
from threadcite.runtime.schedules import timer
from threadcite.store import Scheduled
from threadcite.text.phrases import phrase


async def manage(call: Invocation) -> Request:
    here = await call.store.digests.in_chat(call.message.address.chat_key)
    if not (chosen := list_action(call.command.argument)):
        lines = "\n".join(f"{n}. {literal(_described(one, call.language))}" for n, one in enumerate(here, 1))
        return call.say("digests.list", digests=lines) if here else call.say("digests.none")
    if not 1 <= chosen.number <= len(here):
        return call.say("digests.unknown", number=chosen.number)
    digest = here[chosen.number - 1].digest
    if chosen.action == "run":
        return await _run_now(call, digest)
    call.change.digests.cancel(digest.id)
    call.interrupt(await call.store.inbox.runs_of(digest))
    return call.say("digests.cancelled", question=literal(digest.question)).model_copy(update={"erases": True})


async def _run_now(call: Invocation, digest: Digest) -> Request:
    running = call.say("digests.running", question=literal(digest.question))
    if await call.store.inbox.runs_of(digest):
        return running
    thread, run = await timer.new_run(digest, call.message.author, call.store, call.change, by_hand=True)
    call.change.inbox.add(thread, call.reply_in, running)  # In the run's own lane, so that it cannot be overtaken.
    call.reply_in = thread
    return run


def _described(scheduled: Scheduled, language: str) -> str:
    digest, schedule = scheduled.digest, scheduled.digest.schedule
    when, due = schedule.described(language), schedule.shown(scheduled.due)
    return phrase("digests.entry", language, question=digest.question, when=when, due=due)
