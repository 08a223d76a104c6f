"""Calling tools as the agent does, and taking their results apart."""

from contextlib import contextmanager

from threadcite.log.events import Source
from threadcite.toolkit import Caller, current_caller


@contextmanager
def asked(**who):
    token = current_caller.set(Caller(**who))
    try:
        yield
    finally:
        current_caller.reset(token)


def sources(result):
    return [item for item in result if isinstance(item, Source)]


def notes(result):
    return "\n".join(item for item in result if isinstance(item, str))


def shown(result):
    """As long as what the model is shown."""
    return "\n\n".join(item if isinstance(item, str) else f"[10] {item.title}\n{item.text}" for item in result)
