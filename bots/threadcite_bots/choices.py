"""A question's choices as buttons."""

from dataclasses import dataclass, replace

from threadcite.inbox.messages import Tap
from threadcite.log.result import Result, literal
from threadcite.text.clipping import clip
from threadcite_bots.markdown.parse import close_fence

_LABEL_CHARS = 36  # About what a phone shows, and within Slack's 75 units even if all are emoji.


@dataclass(frozen=True)
class Button:
    label: str
    value: str


def buttons(result: Result) -> tuple[Button, ...]:
    return tuple(
        Button(clip(option, _LABEL_CHARS), Tap(question=result.question_id, option=number).value)
        for number, option in enumerate(result.options)
    )


def listed(result: Result) -> str:
    return "\n".join(f"- {literal(option)}" for option in result.options)


def full_markdown(result: Result) -> str:
    """The message, with the choices spelt out if a button cuts one short."""
    too_long = any(len(option) > _LABEL_CHARS for option in result.options)
    text = replace(result, text=close_fence(result.text)).markdown  # An open fence would swallow the sources.
    return f"{text}\n\n{listed(result)}" if too_long else text
