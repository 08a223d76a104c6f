"""What one Telegram message holds: a part of an answer with its buttons, or a run's progress."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from typing import Any

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions, MessageEntity

from threadcite.log.result import literal
from threadcite.runtime.adapter import Progress
from threadcite.runtime.delivery.progress import as_markdown, shortenings
from threadcite_bots.choices import Button
from threadcite_bots.markdown.split import units
from threadcite_bots.telegram.outbound.render import MAX_UNITS, Part, render


@dataclass(frozen=True)
class MessageBody:
    part: Part
    buttons: tuple[Button, ...] = ()

    @property
    def arguments(self) -> dict[str, Any]:
        rows = [[InlineKeyboardButton(button.label, callback_data=button.value)] for button in self.buttons]
        return {
            "text": self.part.text,
            "entities": [MessageEntity(**asdict(entity)) for entity in self.part.entities] or None,
            "link_preview_options": LinkPreviewOptions(is_disabled=True),
            "reply_markup": InlineKeyboardMarkup(rows) if rows else None,
        }

    def with_choices_as_text(self) -> "MessageBody":
        """With the choices listed below the text, where there is room, instead of as buttons."""
        choices = render("\n".join(f"- {literal(button.label)}" for button in self.buttons))
        text = "\n\n".join([self.part.text, *(plain.text for part in choices for plain in part.plain())])
        return MessageBody(replace(self.part, text=text) if units(text) <= MAX_UNITS else self.part)


def bodies(parts: Sequence[Part], buttons: tuple[Button, ...] = ()) -> list[MessageBody]:
    *earlier, last = map(MessageBody, parts or [Part("…")])
    return [*earlier, replace(last, buttons=buttons)]


@lru_cache(maxsize=16)  # Every run begins with the same one.
def progress_body(progress: Progress) -> MessageBody:
    for form in shortenings(progress) if progress.plan else [progress]:
        if len(parts := render(as_markdown(form))) == 1:
            break
    return bodies(parts)[0]
