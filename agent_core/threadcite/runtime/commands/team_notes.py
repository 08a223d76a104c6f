"""`notes`: lists a chat's team notes, adds one, or removes one."""

from threadcite.inbox.messages import NoteToKeep, Request
from threadcite.runtime.commands.invocation import Invocation
from threadcite.runtime.commands.parsing import list_action, text_to_add
from threadcite.runtime.feedback.prompts import MOST_NOTE_CHARS
from threadcite.runtime.feedback.team_notes import MOST_NOTES, listed


async def manage(call: Invocation) -> Request:
    """Do what the argument says. In private the list also holds the person's own notes from other chats."""
    if text := text_to_add(call.command.argument):
        return _add(call, text)
    if (chosen := list_action(call.command.argument)) and chosen.action != "run":
        return await _remove(call, chosen.number)
    message, notes = call.message, call.store.team_notes
    own = await notes.by_author(message.author.id) if message.address.private else []
    if not (shown := sorted({*await notes.in_chat(message.address.chat_key), *own}, key=lambda note: note.id)):
        return call.say("team_notes.none")
    return call.say("team_notes.list", notes="\n".join(map(listed, shown)), number=shown[0].id)


def _add(call: Invocation, text: str) -> Request:
    if len(text) > MOST_NOTE_CHARS:
        return call.say("notes.full", notes=MOST_NOTES, chars=MOST_NOTE_CHARS)
    call.reply_in = call.reply_in or call.change.threads.start(call.message)  # `forget` finds a note by its thread.
    note = NoteToKeep(text=text, message=call.message.address.message)
    return Request(message=call.message.without_content(), language=call.language, feedback=note)


async def _remove(call: Invocation, number: int) -> Request:
    person = call.message.author.id
    note = await call.store.team_notes.get(number)
    if note and (person == note.author or person in call.policy.admins):
        call.change.passages.remove([note.entry])
        call.change.feedback.remove_correction(note.run, note.author)
        return call.say("notes.deleted", number=number).model_copy(update={"erases": True})
    if note and note.chat == call.message.address.chat_key:
        return call.say("team_notes.not_yours")
    return call.say("team_notes.unknown", number=number)
