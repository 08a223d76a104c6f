"""Lists the workspace's channels, as Slack has them now."""

from functools import partial

from threadcite.common.single_flight import SingleFlight
from threadcite.knowledge import Chat, Index, Viewers
from threadcite.runtime.adapter import Undeliverable
from threadcite_bots.slack.api import Json, SlackApi

SOURCE = "slack"
"""The name in the index of what is read from the workspace itself, and not from an export."""

MISSING_SCOPE = "missing_scope"
PUBLIC, PRIVATE, GROUP_DM = "public_channel", "private_channel", "mpim"


def chat_key(channel: str) -> str:
    return f"slack:{channel}"


def as_chat(channel: Json) -> Chat:
    """Translate a channel. It is public only if Slack says so: its id's first letter does not tell."""
    is_public = channel.get("is_private") is False and not (channel.get("is_mpim") or channel.get("is_im"))
    return Chat(chat_key(channel["id"]), channel.get("name") or "", is_public)


class Directory:
    """Lists channels afresh each time. Callers at the same moment share one listing."""

    def __init__(self, api: SlackApi) -> None:
        self._api = api
        self._listing = SingleFlight[list[Json]]()

    async def channels_of(self, user: str | None, *types: str) -> dict[str, Chat]:
        """Return the channels that a person is in, or with None those that the bot is in, by key.

        Each type needs a scope of its own. Without one, the last of the types are given up, but never the first.
        """
        try:
            return await self._list("users_conversations", user, ",".join(types))
        except Undeliverable as refusal:
            if str(refusal) != MISSING_SCOPE or len(types) == 1:
                raise
            return await self.channels_of(user, *types[:-1])

    async def public(self, index: Index, recheck_private: bool = False) -> frozenset[str]:
        """Return the keys of the public channels that the bot is in or the index knows, and bring the index up to date.

        Listing the whole workspace is slow, so it is done only for channels that the bot is not in, as from an export.
        """
        stored = {key: chat for key, chat in (await index.store.sources.chats()).items() if key.startswith("slack:")}
        public = await self.channels_of(None, PUBLIC)
        absent = frozenset(
            key for key, chat in stored.items() if key not in public and (chat.public or recheck_private)
        )
        if absent:
            every = await self._list("conversations_list", None, PUBLIC)
            public |= {key: chat for key, chat in every.items() if key in stored}
        present = [public.get(key) or Chat(key, chat.name, public=False) for key, chat in stored.items()]
        await index.describe(*(chat for chat in present if chat != stored[chat.key]))
        left = set() if recheck_private else await self._left_unannounced(absent, index)
        return frozenset(key for key, chat in public.items() if chat.public) - left

    async def without_left(self, chats: frozenset[str], index: Index) -> frozenset[str]:
        """Return these channels without those that the bot has left, and that are yet to leave the index."""
        absent = chats - (await self.channels_of(None, PUBLIC, PRIVATE, GROUP_DM)).keys() if chats else chats
        return chats - await self._left_unannounced(frozenset(absent), index)

    async def _left_unannounced(self, absent: frozenset[str], index: Index) -> set[str]:
        """Return those of these channels that the bot was in when it last synced. The next sync erases them."""
        places = await index.store.passages.places(await index.scope(Viewers(chats=absent))) if absent else []
        if left := {chat for source, chat in places if source == SOURCE}:
            index.sync_soon(SOURCE)
        return left

    async def _list(self, method: str, user: str | None, types: str) -> dict[str, Chat]:
        ask = partial(self._api.listing, method, "channels", types=types, **({"user": user} if user else {}))
        return {chat.key: chat for chat in map(as_chat, await self._listing.do((method, user, types), ask))}
