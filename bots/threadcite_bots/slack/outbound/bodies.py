"""What one Slack message holds: a part of an answer with its buttons, a run's progress, or a plan's checklist."""

from dataclasses import dataclass, replace

from threadcite.inbox.messages import Address
from threadcite.runtime.adapter import Activity, Progress
from threadcite.runtime.delivery.progress import as_markdown, at_a_glance, shortenings
from threadcite.text.phrases import phrase
from threadcite_bots.choices import Button
from threadcite_bots.slack.api import Json
from threadcite_bots.slack.outbound.render import Part, escape, render

ACTION_PREFIX = "threadcite_choice_"
FEEDBACK_ACTION = f"{ACTION_PREFIX}feedback"

_STATUS = {
    "pending": "pending",
    "asking": "in_progress",
    "running": "in_progress",
    "done": "complete",
    "failed": "error",
}
_TITLE_CHARS = 256
_PLAN_BYTES = 9_000  # Slack publishes no limit, and is reported to refuse from about 10,600.


@dataclass(frozen=True)
class MessageBody:
    """The content of one message. If the part has no Markdown, its plain text is the whole message."""

    part: Part
    buttons: tuple[Button, ...] = ()
    plan: Json | None = None
    closing: tuple[Json, ...] = ()
    """The blocks below an answer's text."""

    @property
    def arguments(self) -> Json:
        blocks: list[Json] = [{"type": "markdown", "text": self.part.markdown}] if self.part.markdown else []
        blocks += [self.plan] if self.plan else []
        blocks += self.closing
        if self.buttons:
            blocks.append({"type": "actions", "elements": [_button(*each) for each in enumerate(self.buttons)]})
        return {"text": self.part.text, "blocks": blocks}


def bodies(markdown: str, buttons: tuple[Button, ...] = (), closing: tuple[Json, ...] = ()) -> list[MessageBody]:
    """Render Markdown as one or more messages, with the buttons and the closing blocks on the last."""
    *earlier, last = map(MessageBody, render(markdown) or render("…"))
    return [*earlier, replace(last, buttons=buttons, closing=closing)]


def feedback_buttons(language: str) -> Json:
    """Return the block with a thumb up and a thumb down. Their labels are for screen readers."""
    up, down = (_plain(phrase(key, language)) for key in ("feedback.helpful", "feedback.wrong"))
    thumbs = {"positive_button": {"text": up, "value": "up"}, "negative_button": {"text": down, "value": "down"}}
    return {
        "type": "context_actions",
        "elements": [{"type": "feedback_buttons", "action_id": FEEDBACK_ACTION, **thumbs}],
    }


def with_take_back(text: str, answer: Address, language: str) -> list[Json]:
    """Return the blocks of a notice with a button that takes back a rating. Slack's thumbs cannot be unpressed."""
    label, value = _plain(phrase("feedback.take_back", language)), f"{answer.message} {answer.thread}"
    button = {"type": "button", "text": label, "value": value, "action_id": FEEDBACK_ACTION}
    return [{"type": "section", "text": _plain(text), "accessory": button}]


def progress_body(progress: Progress) -> MessageBody:
    return bodies(as_markdown(at_a_glance(progress) if progress.plan else progress))[0]


def plan_body(progress: Progress) -> MessageBody:
    return MessageBody(Part("", progress.plan), plan=_plan_block(progress))


def task(step: Activity) -> Json:
    """Return the fields of a step's card that a plan and a stream have in common."""
    return {"title": escape(step.label)[:_TITLE_CHARS], "status": _STATUS[step.state]}


def _plain(text: str) -> Json:
    return {"type": "plain_text", "text": text}


def _button(number: int, button: Button) -> Json:
    label = _plain(button.label)
    return {"type": "button", "text": label, "value": button.value, "action_id": f"{ACTION_PREFIX}{number}"}


def _plan_block(progress: Progress) -> Json:
    """Return a research plan as a `plan` block, which can be edited for as long as the job takes.

    A stream could draw the same, but it ends after five minutes and then shows its open tasks as errors. Nor can it
    change its mode, put a task between two others, or replace a task's details.
    """
    for plan in shortenings(progress):
        # Details count twice.
        texts = (text for step in plan.activities for text in (step.label, *step.details, *step.details))
        if sum(len(escape(text).encode()) for text in texts) <= _PLAN_BYTES:
            break
    return {"type": "plan", "title": plan.plan, "tasks": [_card(step) for step in plan.activities]}


def _card(step: Activity) -> Json:
    card: Json = {"task_id": step.key, **task(step)}
    if step.details:
        calls = [{"type": "text", "text": escape(call)} for call in step.details]
        card["details"] = {"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": calls}]}
    return card
