"""Takes in ratings, and the replies and taps that follow them. Like all intake, it makes no network call."""

import time
from dataclasses import dataclass, replace

from threadcite.inbox.messages import Asked, FeedbackPrompt, Incoming, NoteToKeep, Posted, Rating, Request
from threadcite.log.events import Question, new_id
from threadcite.runtime.feedback.prompts import KEEP, MOST_NOTE_CHARS, NEW_QUESTION, language_of, offer_of
from threadcite.store import Change, Correction, SentAnswer, Store, ThreadInfo
from threadcite.text.corrections import is_correction, is_request
from threadcite.text.everyday import meaning
from threadcite.text.phrases import phrase

_REPLY_SECONDS = 3_600
"""For how long a message that does not reply to the bot's question may still be the answer to it."""


@dataclass
class FeedbackIntake:
    """What one message means as feedback. Its effects, and any requests that follow, are added to `change`."""

    store: Store
    change: Change
    message: Incoming
    language: str

    async def rate(self, rating: Rating) -> bool:
        """Record a thumb or its removal, and after a first one down ask what was wrong."""
        message, person = self.message, self.message.author.id
        key = message.address.key(message.address.message)
        if not (answer := await self._answer_at(key)):
            return False
        mark = f"{key}:{rating.means}"
        if message.sent < await self.store.feedback.marked_at(mark, person):  # It was overtaken, or is sent again.
            return True
        self.change.feedback.mark(mark, person, answer, rating.value, message.sent)
        known = await self.store.feedback.correction(answer.run, person)
        if rating.value < 0 and not known:
            # A reaction does not say which thread its message is in.
            address = message.address.model_copy(update={"thread": answer.topic or message.address.thread})
            self.message = message.model_copy(update={"address": address})
            self._prompt(Correction(answer.run, person, answer.thread, time.time()))
        elif known and known.prompt and not known.text:  # The question stands only while the thumb is down.
            self.change.feedback.put(replace(known, waiting=rating.value < 0))
        return True

    async def answered_prompt(self, thread: ThreadInfo | None) -> Correction | None:
        """Return the correction whose open question this message answers, if it does.

        That is the question which it replies to, or else the last thing that its author was asked in the thread.
        """
        message = self.message
        if not (thread and message.text) or message.uploads or len(message.text) > MOST_NOTE_CHARS:
            return None
        replied_to = message.address.key(message.replies_to)
        found = await self.store.feedback.prompted_at(replied_to) if message.replies_to else None
        direct = found is not None and found.person == message.author.id
        if not (found := found if direct else await self.store.feedback.waiting(thread.id, message.author.id)):
            return None
        if not direct and (message.audience == "others" or abs(time.time() - found.at) > _REPLY_SECONDS):
            return None
        fits = meaning(message.text) in ("yes", "no") if found.text else direct or not is_request(message.text)
        return found if fits else None

    async def take_reply(self, correction: Correction) -> None:
        """Take the message as what was wrong, or as a yes or a no to keeping that."""
        if correction.text:
            await self._settle(correction, KEEP if meaning(self.message.text) == "yes" else None)
        elif meaning(self.message.text) in ("yes", "no"):  # "Never mind" is no reason.
            await self._settle(correction, None)
        else:
            self._prompt(replace(correction, text=self.message.text, message=self.message.address.message))

    async def take_tap(self) -> str:
        """Act on a button of an offer to keep a correction, and return the notice for someone who may not."""
        tap = self.message.tap
        if not (tap and (correction := await self.store.feedback.prompted(tap.question)) and correction.text):
            return ""
        if correction.person != self.message.author.id:
            return phrase("feedback.not_yours", self.language)
        await self._settle(correction, tap.option)
        return ""

    async def follow_up(self, thread: ThreadInfo) -> None:
        """Note that the message went to the agent. If it corrects an answer, offer after the reply to keep it."""
        message, person = self.message, self.message.author.id
        if waiting := await self.store.feedback.waiting(thread.id, person):
            self.change.feedback.stop_waiting(waiting)
        if message.uploads or len(message.text) > MOST_NOTE_CHARS or not is_correction(message.text):
            return
        if any(row.request.needs_model for row in await self.store.inbox.in_lane(thread.id) if not row.receipt.sent):
            return  # It corrects their own question, or the answer has yet to come.
        replied_to = await self.store.feedback.answer_at(message.address.key(message.replies_to))
        if answer := replied_to or await self.store.feedback.latest_answer(thread.id):
            said = Correction(answer.run, person, thread.id, 0, message.text, message.address.message, answered=True)
            self._prompt(said, lane=thread.id)

    async def _answer_at(self, key: str) -> SentAnswer | None:
        """Return the answer that a message holds. It can be on the screen before its sending is recorded."""
        await self.store.settle()
        if not (thread := await self.store.threads.at(key)):
            return None
        rows = await self.store.inbox.in_lane(thread.id)  # Read first: a row goes only after its answer is recorded.
        if answer := await self.store.feedback.answer_at(key):
            return answer
        under_way = (row for row in rows if row.run and row.receipt.placeholder == self.message.address.message)
        return next((SentAnswer(row.thread, row.run, row.request.message.address.thread) for row in under_way), None)

    def _prompt(self, correction: Correction, lane: str = "") -> None:
        """Store a correction with a new open question, and queue that question."""
        prompt = FeedbackPrompt(id=new_id())
        self.change.feedback.put(replace(correction, at=time.time(), prompt=prompt.id, waiting=True))
        self._enqueue(correction, self._request().model_copy(update={"feedback": prompt}), lane)

    async def _settle(self, correction: Correction, option: int | None) -> None:
        """Close a correction's question, and do what was chosen."""
        self.language = await language_of(correction.run, self.store) or self.language
        closed, lane = replace(correction, prompt="", waiting=False), ""
        if option == KEEP:
            note = NoteToKeep(text=correction.text, run=correction.run, message=correction.message)
            request = self._request().model_copy(update={"feedback": note})
        elif option == NEW_QUESTION and not correction.answered:
            question = self.message.model_copy(update={"text": correction.text, "tap": None})
            request = Request(message=question, language=self.language)
            closed, lane = replace(closed, text=""), correction.thread
        else:
            request = self._request().model_copy(update={"say": phrase("feedback.thanks", self.language)})
        self.change.feedback.put(closed)
        self._enqueue(correction, request.model_copy(update={"cancelled": await self._buttons(correction)}), lane)

    async def _buttons(self, correction: Correction) -> tuple[Asked, ...]:
        """Return the message whose buttons are now to be removed, if there is one."""
        address = self.message.address
        posted = address.message if self.message.tap else await self.store.feedback.prompt_message(correction)
        if not (posted and correction.text):
            return ()
        text, options = offer_of(correction, address.private, self.language)
        question = Question(run=correction.run, id=correction.prompt, call=0, text=text, options=options)
        return (Asked(question=question, posted=Posted(address=address, id=posted)),)

    def _request(self) -> Request:
        return Request(message=self.message.without_content(), language=self.language)

    def _enqueue(self, correction: Correction, request: Request, lane: str) -> None:
        self.change.inbox.add(lane or self.message.address.chat_key, correction.thread, request)
