"""Decides what a message is and where it belongs, and commits it to the inbox. No network call is made here."""

import time
from dataclasses import dataclass, field

from cachetools import TTLCache

from threadcite.agent import MOST_MESSAGE_CHARS
from threadcite.common.redaction import redact
from threadcite.inbox.messages import Incoming, Rating, Request, Revision
from threadcite.runtime import commands
from threadcite.runtime.colleagues import UNADDRESSED_REPLY_SECONDS, Colleagues, Handled
from threadcite.runtime.commands.parsing import with_prefix
from threadcite.runtime.edits import arrival
from threadcite.runtime.feedback.intake import FeedbackIntake
from threadcite.runtime.policy import Policy
from threadcite.store import Change, InboxRow, Lane, PendingQuestion, Store, ThreadInfo
from threadcite.store.asks import AskRecord
from threadcite.text.language import detect, from_locale
from threadcite.text.phrases import phrase
from threadcite.text.wording import fingerprint

PIECE_SECONDS = 1.5
"""How long the next piece of an album or a split paste is waited for."""

MOST_WAITING = 200
"""One person's requests in the inbox. Commands and replies to questions have room for as many again."""

_SILENCE_SECONDS = {"stranger": 600, "backlog": 60}


@dataclass
class Accepted:
    """What came of one message. It is empty if the message was a duplicate, or not for the bot."""

    lanes: list[Lane] = field(default_factory=list)
    """The lanes that have new work."""
    stopped: list[InboxRow] = field(default_factory=list)
    """The requests that it stopped."""
    toast: str = ""
    """A short notice that only the person who tapped is shown."""
    rated: bool = False
    """It gave an answer a thumb, which its author may take back."""


class Intake:
    """Turns messages into requests: it drops duplicates, checks access and limits, and finds each one's thread."""

    def __init__(self, store: Store, policy: Policy) -> None:
        self._store = store
        self._policy = policy
        self._unfinished: TTLCache[tuple[str, str], Incoming] = TTLCache(10_000, PIECE_SECONDS)
        self._last_spoke: TTLCache[str, tuple[str, float]] = TTLCache(10_000, UNADDRESSED_REPLY_SECONDS)
        """Who spoke last in each room, and when."""

    async def accept(self, message: Incoming, prefix: str, received: float) -> Accepted:
        """Commit what follows from one message. `prefix` is what its platform puts before a command."""
        # A chat's messages are taken one at a time, since each can change where the next belongs.
        async with self._store.change(serialised_by=message.address.chat_key) as change:
            change.received = received
            if revision := message.revision:
                if earlier := await self._store.asks.of(message):
                    return await self._accept_revision(change, _redacted(message), revision, earlier, prefix)
                if revision.deleted and message.audience == "bot":  # It may have overtaken its message.
                    change.seen.renew(message.keys[0])
                if not arrival.may_become_a_question(message, revision):
                    return Accepted()
            # A message that was only overheard is no duplicate once an edit addresses it to the bot.
            if await self._store.seen.any_of(
                message.keys + (() if message.audience == "bot" else _overheard_keys(message))
            ):
                return Accepted()
            if message.rating:
                accepted = await self._accept_rating(change, message, message.rating)
            elif message.tap:
                accepted = await self._accept_tap(change, message, message.tap.question)
            else:
                accepted = await self._accept_text(change, _redacted(message), prefix)
            if accepted.lanes:
                change.seen.add(message.keys)
            return accepted

    async def _accept_rating(self, change: Change, message: Incoming, rating: Rating) -> Accepted:
        """Record a thumb. Only a button's is acknowledged, since a reaction shows by itself."""
        if not await self._policy.admits(message, self._store):
            return Accepted()
        known = await self._feedback(change, message).rate(rating)
        key = "feedback.unknown" if not known else "feedback.thanks" if rating.value else "feedback.taken_back"
        toast = phrase(key, _language(message)) if rating.is_button else ""
        return Accepted(change.lanes, toast=toast, rated=known and bool(rating.value))

    async def _accept_revision(
        self, change: Change, message: Incoming, revision: Revision, earlier: AskRecord, prefix: str
    ) -> Accepted:
        """Accept the edit or deletion of a question: stop the work on it, and ask the edited one anew."""
        key = f"{earlier.key}:revision:{revision.id}"
        if await self._store.seen.any_of([key]) or not await self._policy.admits(message, self._store):
            return Accepted()
        change.seen.add([key])
        if not revision.deleted and not arrival.asks_anew(message, revision, earlier):
            return Accepted()
        message = message.model_copy(update={"keys": (), "audience": "bot", "unfinished": False})
        change.asks.reword(message, fingerprint(message.text), revision.at)
        command = None if revision.deleted else commands.parse(message.text)
        if command and not (command.name == "research" and command.argument):
            return await self._accept_text(change, message, prefix)
        stopped, cancelled = await arrival.stop_work(message, earlier, self._store, change)
        if revision.deleted and not (stopped or cancelled):
            change.asks.remove(message)
            return Accepted()
        request = Request(
            message=message.model_copy(update={"text": command.argument}) if command else message,
            language=_language(message),
            revises=True,
            research=bool(command),
            cancelled=cancelled,
            stopped_runs=revision.deleted,
        )
        return _enqueue(change, earlier.thread, request, stopped)

    async def _accept_tap(self, change: Change, message: Incoming, question: str) -> Accepted:
        pending = await self._store.questions.get(question)
        if not pending:
            return Accepted(change.lanes, toast=await self._feedback(change, message).take_tap())
        language = _language(message)
        colleagues = Colleagues(self._store, self._policy, change, message, language)
        if pending.asker != message.author.id:
            if settled := await colleagues.settle_if_passed(pending):
                return _carry_out(change, message, settled)
            return Accepted(toast=phrase("not_your_question", language))
        if not await self._policy.admits(message, self._store):
            return await self._refuse(change, message)
        if await self._store.inbox.count_by_author(message.author.id) >= 2 * MOST_WAITING:
            return Accepted()
        if pending.offer:
            return _carry_out(change, message, colleagues.accept(pending))
        return _enqueue(change, pending.thread, Request(message=message, language=language, question=question))

    async def _accept_text(self, change: Change, message: Incoming, prefix: str) -> Accepted:
        speaker = (message.address.chat_key, message.author.id)
        command = commands.parse(message.text)
        previous = None if command else await self._previous_piece(speaker)
        # After an outage, messages sent hours apart arrive together.
        continues = previous is not None and message.sent - previous.sent <= PIECE_SECONDS
        if previous and continues:
            message = message.model_copy(update={"place": previous.place, "audience": "bot"})

        thread = await self._store.threads.at(message.place)
        if not thread and message.replies_to:  # Our record of having sent that message may be on its way to disk.
            await self._store.settle()
            thread = await self._store.threads.at(message.place)
        pending = await self._question_answered(message, thread)
        if thread and not thread.crowded and (message.author.id != thread.starter or message.audience == "others"):
            change.threads.mark_crowded(thread.id)
        message = self._with_interruption(message, pending)
        command = command or await self._everyday_stop(message, thread, pending)
        feedback = self._feedback(change, message)
        prompt = None if pending or command else await feedback.answered_prompt(thread)
        if not (command or prompt or continues or message.address.private):
            colleagues = Colleagues(self._store, self._policy, change, message, _language(message))
            if handled := await (
                colleagues.from_asker(pending, thread) if pending else colleagues.from_colleague(thread)
            ):
                return _carry_out(change, message, handled)
        if not await self._is_for_us(
            message, thread, bool(pending or prompt), bool(command and command.name == "stop")
        ):
            if thread:  # Were it read again after an outage, it might pass for the reply to a later question.
                change.seen.add(_overheard_keys(message))
            return Accepted()
        if not await self._policy.admits(message, self._store):
            return await self._refuse(change, message)

        language = _language(message)
        research = bool(command and command.name == "research" and command.argument)
        room = MOST_WAITING * (2 if pending or (command and not research) else 1)
        if await self._store.inbox.count_by_author(message.author.id) >= room:
            text = with_prefix(phrase("backlog", language, most=MOST_WAITING), prefix)
            return await self._say_once(change, message, "backlog", text)
        as_sent = message
        if command and research:
            message, pending = message.model_copy(update={"text": command.argument}), None
        elif command and not (pending and command.name != "stop" and _is_option(message.text, pending)):
            language = command.language or detect(command.argument) or from_locale(message.locale)
            call = commands.Invocation(command, message, thread, language, prefix, self._store, self._policy, change)
            request = await commands.run_command(call)
            return _enqueue(change, call.reply_in, request, call.stopped)
        if len(message.text) > MOST_MESSAGE_CHARS:
            return _say(change, message, phrase("too_long", language, most=MOST_MESSAGE_CHARS))
        if not (message.text or message.uploads or message.has_attachment or message.background):
            return _say(change, message, phrase("help", language))

        if prompt:
            await feedback.take_reply(prompt)
            return Accepted(change.lanes)
        if message.unfinished:
            self._unfinished[speaker] = message
        thread_id = pending.thread if pending else thread.id if thread else change.threads.start(message)
        if not thread:
            change.threads.link(message.place, thread_id)
        change.threads.link(message.address.key(message.address.message), thread_id)
        if not (pending or continues):
            change.asks.add(message, thread_id, fingerprint(as_sent.text), arrival.files_fingerprint(message))
        question = pending.question.id if pending else ""
        request = Request(message=message, language=language, question=question, continues=continues, research=research)
        accepted = _enqueue(change, thread_id, request)
        if thread and not pending:
            await feedback.follow_up(thread)
        return accepted

    def _feedback(self, change: Change, message: Incoming) -> FeedbackIntake:
        return FeedbackIntake(self._store, change, message, _language(message))

    def _with_interruption(self, message: Incoming, pending: PendingQuestion | None) -> Incoming:
        """Mark a reply in a room as crowded if it follows someone else's words, for which it may be meant."""
        author, at = self._last_spoke.get(message.room, ("", 0.0))
        if message.room and not message.address.private:
            self._last_spoke[message.room] = message.author.id, time.time()
        is_interrupted = pending and author != message.author.id and at > pending.question.at
        return message.model_copy(update={"crowded": True}) if is_interrupted else message

    async def _everyday_stop(
        self, message: Incoming, thread: ThreadInfo | None, pending: PendingQuestion | None
    ) -> commands.Command | None:
        """Return `stop` if the message says so in other words, and is not a choice that its author was given."""
        if not (stop := commands.parse_stop(message.text, True)) or (pending and _is_option(message.text, pending)):
            return None
        rows = [row for row in await self._store.inbox.by_author(message.author.id) if row.request.needs_model]
        chat = message.address.chat_key
        here = (row.thread == thread.id if thread else row.request.message.address.chat_key == chat for row in rows)
        return stop if pending or any(here) else commands.parse_stop(message.text, False)

    async def _previous_piece(self, speaker: tuple[str, str]) -> Incoming | None:
        """Return the speaker's last message in the chat, if more of it was expected."""
        if not self._store.shared:
            return self._unfinished.pop(speaker, None)
        last = await self._store.inbox.last_by_author(*speaker)  # Another process may have received it.
        return last.request.message if last and last.request.message.unfinished and not last.run else None

    async def _question_answered(self, message: Incoming, thread: ThreadInfo | None) -> PendingQuestion | None:
        """Find the question that a message answers: the one it replies to, else its author's latest in the thread or
        room.
        """
        if message.replies_to:
            pending = await self._store.questions.at(message.address.key(message.replies_to))
            if pending and pending.asker == message.author.id:
                return pending
        for pending in await self._store.questions.asked_of(message.author.id):
            if thread and pending.thread == thread.id:
                return pending
            # In a group, what the asker says to nobody in particular is a reply only while the question is fresh.
            meant = message.audience == "bot" or abs(time.time() - pending.question.at) < UNADDRESSED_REPLY_SECONDS
            if not thread and not message.replies_to and message.room and pending.room == message.room and meant:
                return pending
        return None

    async def _is_for_us(self, message: Incoming, thread: ThreadInfo | None, is_reply: bool, is_stop: bool) -> bool:
        """Whether the bot should act on a message. `is_reply` says that it answers one of the bot's questions."""
        if message.audience != "anyone":
            return message.audience == "bot"
        if is_reply or not thread:
            return is_reply
        # During their run, the asker need not name the bot to stop it, or to correct their own message.
        theirs = await self._store.inbox.by_author(message.author.id) if message.replies_to or is_stop else []
        if any(row.thread == thread.id for row in theirs):
            return True
        return message.follow_ups and not thread.crowded and thread.starter == message.author.id

    async def _refuse(self, change: Change, message: Incoming) -> Accepted:
        language = _language(message)
        text = phrase("stranger", language, id=message.author.id)
        if not message.address.private:
            text += " " + phrase("stranger_group", language, id=message.address.chat_key)
        return await self._say_once(change, message, "stranger", text)

    async def _say_once(self, change: Change, message: Incoming, why: str, text: str) -> Accepted:
        """Send a refusal, unless this person was just sent the same. One for each message would use up the rates."""
        key = f"refused:{why}:{message.address.chat_key}:{message.author.id}"
        if await self._store.seen.within(key, _SILENCE_SECONDS[why]):
            change.seen.add(message.keys)
            return Accepted()
        change.seen.renew(key)
        return _say(change, message, text, refusal=True)


def _overheard_keys(message: Incoming) -> tuple[str, ...]:
    """Return the keys that record a message as seen, but not addressed to the bot."""
    return tuple(f"{key}:overheard" for key in message.keys)


def _redacted(message: Incoming) -> Incoming:
    background = tuple(said.model_copy(update={"text": redact(said.text)}) for said in message.background)
    return message.model_copy(update={"text": redact(message.text).strip(), "background": background})


def _language(message: Incoming) -> str:
    return detect(message.text) or from_locale(message.locale)


def _is_option(text: str, pending: PendingQuestion) -> bool:
    """Whether the text is one of the question's options. To "New or used?", "new" is an answer and not a command."""
    return text.casefold() in (option.casefold() for option in pending.question.options)


def _say(change: Change, message: Incoming, text: str, refusal: bool = False) -> Accepted:
    request = Request(message=message.without_content(), language=_language(message), say=text, refusal=refusal)
    return _enqueue(change, "", request)


def _carry_out(change: Change, message: Incoming, handled: Handled) -> Accepted:
    if handled.request:
        return _enqueue(change, handled.thread, handled.request)
    change.seen.add(message.keys)
    return Accepted()


def _enqueue(change: Change, thread: str, request: Request, stopped: list[InboxRow] | None = None) -> Accepted:
    # Replies that need no model have a lane of their own, so that they never wait for a run.
    needs_no_model = request.say or request.put or request.feedback or request.stats_days
    lane = request.message.address.chat_key if needs_no_model and not request.erase else thread
    change.inbox.add(lane, thread, request)
    return Accepted(change.lanes, stopped or [])
