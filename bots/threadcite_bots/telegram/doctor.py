"""Checks a Telegram bot. Updates are read with no offset, which leaves every one of them for `serve`."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from filelock import Timeout
from telegram import Bot, User, WebhookInfo
from telegram.error import Conflict, InvalidToken, TelegramError

from threadcite.store.sqlite import duty_lock
from threadcite_bots.config.diagnosis import Diagnosis, Level, within
from threadcite_bots.config.errors import SetupError
from threadcite_bots.config.settings import Settings
from threadcite_bots.telegram.api import POLLER, WEBHOOK_SECRET, WEBHOOK_SECRET_RULE, call, new_bot

_SECONDS = 12
_LISTEN_SECONDS = 4  # Pollers commonly wait up to 3 s after a conflict.
_CONFIRM_SECONDS = 2
_MESSAGE_SECONDS = 10


async def diagnose(settings: Settings) -> list[Diagnosis]:
    """Check the token, the way that updates arrive, and who is admitted."""
    return await check_token(settings, delivery_too=True) + _webhook_settings(settings) + check_access(settings)


async def check_token(settings: Settings, delivery_too: bool = False) -> list[Diagnosis]:
    """Check that Telegram takes the token and, with `delivery_too`, that no other program gets the bot's updates."""

    async def attempt() -> list[Diagnosis]:
        async with _connected(settings) as bot:
            try:
                diagnoses = _identity(await bot.get_me())
                return [*diagnoses, await _delivery(bot, settings)] if delivery_too else diagnoses
            except InvalidToken:
                remedy = "Send /token to @BotFather, and copy the whole token, digits and colon included."
                return [Diagnosis(Level.BROKEN, "Telegram refused TELEGRAM_BOT_TOKEN.", remedy)]

    return await within(_SECONDS, attempt(), "Telegram", "TELEGRAM_API_URL")


def check_access(settings: Settings) -> list[Diagnosis]:
    """Slack needs no such check: with no entry it admits the workspace's members."""
    entries = {entry for entry in settings.allow if entry == "*" or entry.startswith("telegram:")}
    own_id = (settings.telegram_bot_token or "").partition(":")[0]
    if not entries - {f"telegram:{own_id}"}:
        reason = ": the one id in it is the bot's own" if entries else ""
        remedy = "Add telegram:YOUR_ID to it. threadcite setup finds your id, and the running bot tells it to you."
        return [Diagnosis(Level.BROKEN, f"THREADCITE_ALLOW admits nobody on Telegram{reason}.", remedy)]
    if entries & {"*", "telegram:*"} and settings.daily_questions is None and settings.daily_tokens is None:
        remedy = "List people in THREADCITE_ALLOW, or set THREADCITE_DAILY_QUESTIONS."
        return [Diagnosis(Level.WARNING, "Anyone on Telegram can use the bot, without limit.", remedy)]
    return []


def is_serving(settings: Settings) -> bool:
    if not isinstance(settings.database, Path):
        with suppress(ImportError):  # `check_store` reports it.
            from threadcite.store.postgres import is_held

            return is_held(settings.database, POLLER)
        return False
    try:
        with duty_lock(settings.database):
            return False
    except Timeout:
        return True
    except OSError:  # Then `serve` could not have taken the lock either.
        return False


async def recent_senders(settings: Settings) -> dict[int, str]:
    """The names, by id, of those whose private messages are waiting. With none waiting, it waits a little."""
    async with _connected(settings) as bot:
        try:
            updates = await _peek(bot, _MESSAGE_SECONDS)
        except TelegramError as error:
            raise SetupError(f"The bot's messages cannot be read from here ({error.message}).") from None
    chats = (update["message"]["chat"] for update in updates if "message" in update)
    return {chat["id"]: _name(chat) for chat in chats if chat["type"] == "private"}


def _name(chat: dict[str, Any]) -> str:
    parts = (chat.get("first_name"), chat.get("last_name"), chat.get("username") and f"@{chat['username']}")
    return " ".join(filter(None, parts))


def _identity(me: User) -> list[Diagnosis]:
    diagnoses = [Diagnosis(Level.OK, f"Signed in as @{me.username}: https://t.me/{me.username}")]
    if not me.can_read_all_group_messages:
        privacy = Diagnosis(
            Level.WARNING,
            "Privacy mode is on, so in groups the bot misses @mentions. /ask and replies to it work, "
            f"but a command is sure to arrive only with the bot's name: /ask@{me.username}.",
            "For mentions, send /setprivacy to @BotFather, choose Disable, and add the bot to each group again; "
            "or make it an admin there.",
        )
        diagnoses.append(privacy)
    return diagnoses


def _webhook_settings(settings: Settings) -> list[Diagnosis]:
    if not settings.telegram_webhook_url:
        return []
    diagnoses = []
    if not re.fullmatch(r"https://[^/:]+(:(443|80|88|8443))?(/.*)?", settings.telegram_webhook_url):
        text = "Telegram's own servers call only https addresses on the ports 443, 80, 88 and 8443."
        diagnoses.append(Diagnosis(Level.WARNING, text, "Change TELEGRAM_WEBHOOK_URL, unless you run the API server."))
    if not WEBHOOK_SECRET.fullmatch(settings.telegram_webhook_secret or ""):
        text = WEBHOOK_SECRET_RULE
        diagnoses.append(Diagnosis(Level.WRONG, text, "Change it, or unset it to have one derived from the token."))
    return diagnoses


def _registered_webhook(webhook: WebhookInfo, wanted: str | None) -> Diagnosis:
    host = urlsplit(webhook.url).hostname  # The path is often a secret.
    if webhook.url != wanted:
        return Diagnosis(
            Level.BROKEN,
            f"Messages go to a webhook at {host}, but TELEGRAM_WEBHOOK_URL {'differs' if wanted else 'is not set'}.",
            "If another program uses this bot, make a new bot with @BotFather. "
            f"Otherwise start threadcite serve afresh, which {'replaces' if wanted else 'removes'} the webhook.",
        )
    # Telegram goes on reporting its last error after deliveries have resumed.
    if webhook.last_error_message and webhook.pending_update_count:
        return Diagnosis(
            Level.BROKEN,
            f"The webhook at {host} is failing ({webhook.last_error_message}); "
            f"updates waiting: {webhook.pending_update_count}.",
            "See that threadcite serve is running, and that TELEGRAM_WEBHOOK_URL leads to THREADCITE_WEBHOOK_PORT.",
        )
    return Diagnosis(Level.OK, f"Messages go to the webhook at {host}.")


async def _delivery(bot: Bot, settings: Settings) -> Diagnosis:
    if (webhook := await bot.get_webhook_info()).url:
        return _registered_webhook(webhook, settings.telegram_webhook_url)
    rival = not is_serving(settings) and await _someone_polls(bot)
    if not is_serving(settings):  # Asked again, as it may have started meanwhile.
        if rival:
            return Diagnosis(
                Level.BROKEN,
                "Another program is polling for this bot's messages, and would take some of them.",
                "Stop it, or send /revoke to @BotFather and use the new token here alone.",
            )
        return Diagnosis(Level.OK, "No other program was seen polling for its messages.")
    if settings.telegram_webhook_url:
        return Diagnosis(
            Level.BROKEN,
            "threadcite serve is running, but TELEGRAM_WEBHOOK_URL is not registered with Telegram.",
            "Restart it, and stop any program that polls this bot: those remove the webhook.",
        )
    return Diagnosis(Level.OK, "threadcite serve is running; if another program polls too, its log says so.")


async def _someone_polls(bot: Bot) -> bool:
    """A new poll ends the one before it. So a rival shows by ending ours, or by confirming what we were shown."""
    try:
        if not (waiting := await _peek(bot, _LISTEN_SECONDS)):
            return False
        await asyncio.sleep(_CONFIRM_SECONDS)
        return waiting[0]["update_id"] not in [update["update_id"] for update in await _peek(bot, 0)]
    except Conflict:
        return True


async def _peek(bot: Bot, seconds: int) -> list[dict[str, Any]]:
    return list(await call(bot, "getUpdates", timeout=seconds))


@asynccontextmanager
async def _connected(settings: Settings) -> AsyncIterator[Bot]:
    bot = new_bot(settings.telegram_bot_token or "", settings.telegram_api_url)
    try:
        yield bot
    finally:
        await bot.request.shutdown()
