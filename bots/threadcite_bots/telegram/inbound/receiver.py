"""Takes Telegram's updates to the runtime, however they arrive."""

import logging
from collections.abc import Iterable
from typing import Any

from telegram import Bot, BotCommand, Update, User

from threadcite.inbox.messages import Incoming
from threadcite.runtime import commands
from threadcite.runtime.delivery.sender import optional
from threadcite.runtime.engine import Runtime
from threadcite.text.phrases import phrase
from threadcite_bots.telegram.api import send_errors
from threadcite_bots.telegram.inbound import fields
from threadcite_bots.telegram.inbound.content import is_notice
from threadcite_bots.telegram.inbound.updates import CONTEXT_COMMAND, translate
from threadcite_bots.telegram.outbound.adapter import TelegramAdapter
from threadcite_bots.telegram.window.consent import Consent
from threadcite_bots.telegram.window.memory import RecentTalk

logger = logging.getLogger(__name__)

UPDATE_KINDS = ["message", "edited_message", "callback_query", "message_reaction"]
_UNREADABLE = "Telegram's update %s cannot be read, and is skipped"
_MENUS = {"": "en", "pt": "pt", "zh": "zh-Hant"}  # Telegram takes two-letter codes only.


class TelegramReceiver:
    """Attaches Telegram's adapter to the runtime, and passes it each update as an `Incoming`."""

    def __init__(self, runtime: Runtime, bot: Bot, me: User) -> None:
        self._runtime = runtime
        self._bot = bot
        self._me = me
        talk = RecentTalk(runtime.store)
        self._consent = Consent(runtime, bot, talk)
        self._sender = runtime.attach(TelegramAdapter(bot, talk))

    async def receive_json(self, payloads: Iterable[dict[str, Any]]) -> None:
        """Parse updates and store them. Each is parsed alone, so one that the library cannot read costs only itself."""
        updates = []
        for payload in payloads:
            try:
                updates.append(self._parsed(payload))
            except Exception as error:
                logger.warning(_UNREADABLE + ": %r", payload.get("update_id"), error)
        await self.receive(updates)

    async def receive(self, updates: Iterable[Update]) -> None:
        """Store updates. Once this returns, they may be confirmed to Telegram."""
        messages = []
        for update in updates:
            if update.message and (new_id := update.message.migrate_to_chat_id):
                async with self._runtime.store.change() as change:
                    change.threads.move_chat(f"telegram:{update.message.chat_id}", f"telegram:{new_id}")
                continue
            try:
                message = translate(update, self._me)
            except Exception:
                logger.exception(_UNREADABLE, update.update_id)
                continue
            if message and not await self._is_about_the_window(update, message):
                messages.append((update, message))
        outcomes = await self._runtime.receive(*(message for _, message in messages))
        for (update, _), outcome in zip(messages, outcomes, strict=True):
            if update.callback_query:
                self._sender.launch(self._answer_tap(update.callback_query.id, outcome.toast))

    async def _is_about_the_window(self, update: Update, message: Incoming) -> bool:
        """Show a message to the group's window, and say whether that has dealt with it."""
        is_forward = bool(update.effective_message and update.effective_message.forward_origin)
        outcome = await self._consent.take(message, is_own_words=not is_forward)
        if outcome and update.callback_query:
            self._sender.launch(self._answer_tap(update.callback_query.id, outcome.toast))
        return bool(outcome)

    def _parsed(self, payload: dict[str, Any]) -> Update:
        """Parse an update. Of a message that the library cannot parse, keep the text."""
        try:
            return Update.de_json(payload, self._bot)
        except Exception:
            if not (message := payload.get("message")) or is_notice(message):
                raise
            return Update.de_json(payload | {"message": _text_only(message)}, self._bot)

    def publish_menu(self) -> None:
        """Set the bot's command menu, in the background."""
        self._sender.launch(self._publish_menu())

    async def _publish_menu(self) -> None:
        with optional("set the command menu"), send_errors():
            for code, language in _MENUS.items():
                menu = [BotCommand("ask", phrase("about.ask", language))]  # In privacy mode, a group's only way in.
                words = {name: phrase(f"command.{name}", language) for name in commands.NAMES}
                menu += [
                    BotCommand(word if word.isascii() else name, phrase(f"about.{name}", language))
                    for name, word in words.items()
                ]
                menu.append(BotCommand(CONTEXT_COMMAND, phrase("about.context", language)))
                await self._bot.set_my_commands(menu, language_code=code or None)

    async def _answer_tap(self, query: str, toast: str) -> None:
        with optional("answer a tap"), send_errors():
            await self._bot.answer_callback_query(query, toast or None)


def _text_only(message: dict[str, Any]) -> dict[str, Any]:
    """Return the message with only its sender and text, marked so that the sender is told that a part was lost."""
    kept = {name: value for name, value in message.items() if name in fields.ENVELOPE | fields.TEXT}
    if (parent := message.get("reply_to_message")) and not is_notice(parent):
        kept["reply_to_message"] = _text_only(parent)
    return kept | {fields.UNPARSED: True}
