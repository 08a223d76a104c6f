"""Whether a channel is public, for the operator's view. It works without the scope `channels:read`, and offline."""

from contextlib import aclosing, suppress

from threadcite.runtime.adapter import SendError
from threadcite.store import Store
from threadcite_bots.config.settings import Settings
from threadcite_bots.slack.api import Json, SlackApi, new_client
from threadcite_bots.slack.standings import Standings

_PUBLIC = "channel"


async def note_kind(event: Json, store: Store) -> None:
    """Keep what a `message` event tells of its channel's kind, if that is news. No other event tells it."""
    kind = "group" if event.get("subtype") == "channel_convert_to_private" else event.get("channel_type")
    if event.get("type") == "message" and kind and kind != "im":
        key = _key(f"slack:{event.get('channel')}")
        if (await store.facts.get(key) == _PUBLIC) != (kind == _PUBLIC):
            await store.facts.set(key, kind)


async def public_among(chats: set[str], store: Store, settings: Settings, reader: str = "") -> set[str]:
    """Return those of these chats that are public channels. There are none for a `reader` who is not a full member."""
    if not settings.slack_bot_token:
        return {chat for chat in chats if await _is_public(chat, store, None)}
    async with aclosing(SlackApi(new_client(settings.slack_bot_token, settings.slack_api_url))) as api:
        if reader and not await _is_full_member(reader, store, api):
            return set()
        return {chat for chat in chats if await _is_public(chat, store, api)}


async def _is_full_member(user: str, store: Store, api: SlackApi) -> bool:
    """Whether someone may read every public channel, as neither a guest nor an outsider may. In doubt they may not."""
    with suppress(SendError):
        return (await Standings(api, await api.identify(), store).of([user]))[user] == "member"
    return False


async def _is_public(chat: str, store: Store, api: SlackApi | None) -> bool:
    """Whether the chat with this key is a public channel: as Slack says now, or else as its last message told."""
    if api:
        try:
            found = (await api.call("conversations_info", channel=chat.removeprefix("slack:"))).get("channel", {})
        except SendError as error:
            if str(error) == "channel_not_found":  # It is deleted, or private and closed to the bot.
                return False
        else:
            return found.get("is_private") is False and not (found.get("is_im") or found.get("is_mpim"))
    return await store.facts.get(_key(chat)) == _PUBLIC


def _key(chat: str) -> str:
    return f"kind:{chat}"
