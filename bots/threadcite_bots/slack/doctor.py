"""Slack's part of `threadcite doctor`. It opens no socket, since Slack would send that a share of the bot's events."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from functools import partial

from slack_sdk.errors import SlackApiError

from threadcite_bots.config.diagnosis import Diagnosis, Level, broken, ok, out_of_reach, warning, within, wrong
from threadcite_bots.config.settings import Settings
from threadcite_bots.server.webhooks import SLACK_PATH
from threadcite_bots.slack.api import SlackApi, new_client

SCOPES = {
    "chat:write": (Level.BROKEN, "answer"),
    "app_mentions:read": (Level.BROKEN, "see mentions"),
    "im:history": (Level.BROKEN, "see direct messages"),
    "channels:history": (Level.BROKEN, "follow threads in public channels"),
    "groups:history": (Level.WARNING, "follow threads in private channels"),
    "mpim:history": (Level.WARNING, "see group direct messages"),
    "assistant:write": (Level.WARNING, "suggest prompts"),
    "files:read": (Level.WARNING, "read the files that people send"),
    "files:write": (Level.WARNING, "attach charts and reports"),
    "reactions:read": (Level.WARNING, "count reactions to its answers"),
    "users:read": (Level.WARNING, "tell people's names and languages"),
}
"""How bad it is to lack each scope, and what the bot then cannot do."""

KNOWLEDGE_SCOPES = ("channels:read", "groups:read", "mpim:read")
"""They list channels and their members, which only a search of the team's knowledge needs."""
KNOWLEDGE_EVENTS = (
    *("channel_deleted", "channel_id_changed", "channel_left", "channel_rename", "file_deleted", "file_unshared"),
    *("group_deleted", "group_left", "group_rename", "member_joined_channel", "member_left_channel", "user_change"),
)

BOT_TOKEN_PLACE = "Copy the Bot User OAuth Token (xoxb-...) from the app's OAuth & Permissions page."
APP_TOKEN_PLACE = (
    "Under Basic Information > App-Level Tokens, generate a token (xapp-...) with the scope connections:write."
)
SIGNING_SECRET_PLACE = "Copy the Signing Secret from Basic Information > App Credentials."

_ALSO = {
    "reactions:read": " Before that, add the bot events reaction_added and reaction_removed, and turn on the Home Tab."
}
"""What else came into the manifest with a scope. Slack tells of neither events nor tabs."""
_SECONDS = 10
_OUTAGES = ("ratelimited", "internal_error", "fatal_error", "service_unavailable", "request_timeout")


async def diagnose(settings: Settings) -> list[Diagnosis]:
    """Check the bot token with its scopes, and the way that events arrive."""
    bot_token, app_token = settings.slack_bot_token or "", settings.slack_app_token or ""
    if bot_token.startswith("xapp-") and app_token.startswith("xoxb-"):
        return [broken("SLACK_BOT_TOKEN and SLACK_APP_TOKEN are swapped.", "Exchange their values.")]
    bot, events = await asyncio.gather(check_bot_token(settings), check_event_source(settings))
    return list(dict.fromkeys(bot + events))  # Both would report the same outage.


async def check_bot_token(settings: Settings) -> list[Diagnosis]:
    if not settings.slack_bot_token:
        return [wrong("SLACK_BOT_TOKEN is not set.", BOT_TOKEN_PLACE)]
    if settings.slack_bot_token.startswith(("xapp-", "xoxp-")):
        kind = "an app-level" if settings.slack_bot_token.startswith("xapp-") else "a user's"
        return [broken(f"SLACK_BOT_TOKEN holds {kind} token.", BOT_TOKEN_PLACE)]
    check = partial(_identity_and_scopes, has_knowledge=bool(settings.knowledge))
    return await _diagnose_with(settings, check, "SLACK_BOT_TOKEN", BOT_TOKEN_PLACE)


async def check_event_source(settings: Settings) -> list[Diagnosis]:
    """Check the app token if there is one, as `serve` then uses Socket Mode, and else the signing secret."""
    if not settings.slack_app_token:
        return [_signing_secret(settings)]
    if settings.slack_app_token.startswith("xox"):
        return [broken("SLACK_APP_TOKEN holds a bot's or a user's token.", APP_TOKEN_PLACE)]

    async def request_socket(api: SlackApi) -> list[Diagnosis]:
        await api.client.apps_connections_open(app_token=settings.slack_app_token or "")
        return [ok("SLACK_APP_TOKEN is good for Socket Mode.")]

    return await _diagnose_with(settings, request_socket, "SLACK_APP_TOKEN", APP_TOKEN_PLACE)


async def _identity_and_scopes(api: SlackApi, has_knowledge: bool) -> list[Diagnosis]:
    me = await api.client.auth_test()
    diagnoses = [ok(f"Signed in to {me['team']} as @{me['user']}.")]
    header = next((value for name, value in me.headers.items() if name.lower() == "x-oauth-scopes"), None)
    if header is None:
        return [*diagnoses, warning("Slack's reply lists no scopes.", f"Grant {', '.join(SCOPES)}.")]
    granted = header.replace(",", " ").split()
    diagnoses += _knowledge_scopes(granted, has_knowledge)
    return diagnoses + [
        Diagnosis(
            level,
            f"The scope {scope} is missing, so the bot cannot {purpose}.",
            "Add it under OAuth & Permissions > Bot Token Scopes, then reinstall the app." + _ALSO.get(scope, ""),
        )
        for scope, (level, purpose) in SCOPES.items()
        if scope not in granted
    ]


def _knowledge_scopes(granted: list[str], is_wanted: bool) -> list[Diagnosis]:
    """Say what an app from an older manifest must add. Slack does not tell which events an app subscribes to."""
    if not (missing := ", ".join(scope for scope in KNOWLEDGE_SCOPES if scope not in granted)):
        return []
    if not is_wanted:
        return [ok(f"To search the team's knowledge from channels, the app would also need {missing}.")]
    return [
        warning(
            f"The app lacks {missing}, so the bot cannot index those channels or learn who reads them.",
            "Add them under OAuth & Permissions > Bot Token Scopes. Under Event Subscriptions add "
            f"{', '.join(KNOWLEDGE_EVENTS)}. Then reinstall the app.",
        )
    ]


def _signing_secret(settings: Settings) -> Diagnosis:
    if not settings.slack_signing_secret:
        return wrong(
            "Slack needs SLACK_APP_TOKEN for Socket Mode, or SLACK_SIGNING_SECRET for HTTP.",
            APP_TOKEN_PLACE,
        )
    if not re.fullmatch(r"[0-9a-f]{32}", settings.slack_signing_secret):
        return broken("SLACK_SIGNING_SECRET is not 32 hexadecimal digits, as Slack's are.", SIGNING_SECRET_PLACE)
    return ok(
        "SLACK_SIGNING_SECRET has the right form; only a request from Slack can prove it. Turn Socket Mode off, and "
        f"lead both Request URLs to http://{settings.webhook_host}:{settings.webhook_port}{SLACK_PATH}.",
    )


async def _diagnose_with(
    settings: Settings, check: Callable[[SlackApi], Awaitable[list[Diagnosis]]], setting: str, remedy: str
) -> list[Diagnosis]:
    """Run a check with a new client. If Slack refuses it, blame `setting`; if Slack is down, say so."""

    async def attempt() -> list[Diagnosis]:
        async with aclosing(SlackApi(new_client(settings.slack_bot_token or "", settings.slack_api_url))) as api:
            try:
                return await check(api)
            except SlackApiError as error:
                reply = getattr(error.response, "data", None)
                code = reply.get("error") if isinstance(reply, dict) else None
        if not code or code in _OUTAGES:
            return [out_of_reach("Slack", "SLACK_API_URL", code or "the reply is not the Web API's")]
        return [broken(f"Slack refused {setting} ({code}).", remedy)]

    return await within(_SECONDS, attempt(), "Slack", "SLACK_API_URL")
