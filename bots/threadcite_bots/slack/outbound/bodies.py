"""What one Slack message holds: a part of an answer with its buttons, a run's progress, or a plan's checklist."""

from dataclasses import dataclass, replace

from threadcite.runtime.adapter import Activity, Progress
from threadcite.runtime.delivery.progress import as_markdown, at_a_glance, shortenings
from threadcite_bots.choices import Button
from threadcite_bots.slack.api import Json
from threadcite_bots.slack.outbound.render import Part, escape, render

ACTION_PREFIX = "threadcite_choice_"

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

    @property
    def arguments(self) -> Json:
        blocks: list[Json] = [{"type": "markdown", "text": self.part.markdown}] if self.part.markdown else []
        blocks += [self.plan] if self.plan else []
        if self.buttons:
            blocks.append({"type": "actions", "elements": [_button(*each) for each in enumerate(self.buttons)]})
        return {"text": self.part.text, "blocks": blocks}


def bodies(markdown: str, buttons: tuple[Button, ...] = ()) -> list[MessageBody]:
    """Render Markdown as one or more messages, with the buttons on the last."""
    *earlier, last = map(MessageBody, render(markdown) or render("…"))
    return [*earlier, replace(last, buttons=buttons)]


def progress_body(progress: Progress) -> MessageBody:
    return bodies(as_markdown(at_a_glance(progress) if progress.plan else progress))[0]


def plan_body(progress: Progress) -> MessageBody:
    return MessageBody(Part("", progress.plan), plan=_plan_block(progress))


def task(step: Activity) -> Json:
    """Return the fields of a step's card that a plan and a stream have in common."""
    return {"title": escape(step.label)[:_TITLE_CHARS], "status": _STATUS[step.state]}


def _button(number: int, button: Button) -> Json:
    label = {"type": "plain_text", "text": button.label}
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
