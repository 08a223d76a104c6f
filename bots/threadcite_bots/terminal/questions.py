"""Replies to a follow-up question. A terminal has no buttons, so a choice is picked by its number."""

from threadcite.log.events import Question
from threadcite_bots.terminal.adapter import Terminal
from threadcite_bots.terminal.display import numbered


async def waiting_question(terminal: Terminal) -> Question | None:
    store = terminal.runtime.store
    if not (thread := await store.threads.at(terminal.place)):
        return None
    return next(
        (each.question for each in await store.questions.asked_of(thread.starter) if each.thread == thread.id), None
    )


async def expand_choice(typed: str, terminal: Terminal) -> str:
    """The choice that a number stands for, or the approval that `y` does; else the text as it is."""
    if not (question := await waiting_question(terminal)):
        return typed
    short_forms = numbered(question.options) | ({"y": question.options[0]} if question.approval else {})
    return short_forms.get(typed.strip().removesuffix(".").lower(), typed)
