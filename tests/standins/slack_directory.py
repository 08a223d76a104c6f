"""A Slack workspace's channels and people: who is in which, how that changes, and the methods that list them."""

import base64
from dataclasses import dataclass, field

from .platform import Refusal, demand
from .slack_workspace import BOT_USER, TEAM, Workspace

_READ_SCOPES = {
    "public_channel": "channels:read",
    "private_channel": "groups:read",
    "mpim": "mpim:read",
    "im": "im:read",
}
BOT_NAME = "threadcite"


@dataclass
class Channel:
    private: bool = False
    members: set = field(default_factory=lambda: {BOT_NAME})
    flags: dict = field(default_factory=dict)  # such as is_ext_shared
    name: str = ""  # once it has been renamed
    deleted: bool = False


class Directory(Workspace):
    """A channel that a test has not described is public, and holds the bot and whoever has spoken in it.

    Each change takes `deliver=False`, for an event that never comes.
    """

    page_size = 1000

    def __init__(self, **options):
        super().__init__(**options)
        self.channels = {}

    def channel(self, chat, *members, private=None, bot=True, **flags):
        """Describe a channel, with no event."""
        self.chat_id(chat)
        channel = self.channels.setdefault(chat, Channel(members={BOT_NAME} if bot else set()))
        channel.members.update(self.person(user)["name"] for user in members)
        channel.private = channel.private if private is None else private
        channel.flags |= flags
        return channel

    def join(self, user, chat, deliver=True):
        self.channel(chat).members.add(user)
        self._announce_member("member_joined_channel", user, chat, deliver)

    def leave(self, user, chat, deliver=True):
        """The bot's own removal sends no member_left_channel."""
        self.channel(chat).members.discard(user)
        if user != BOT_NAME:
            self._announce_member("member_left_channel", user, chat, deliver)
        elif deliver:
            self._emit(type=f"{self._kind(chat)}_left", channel=self.chat_id(chat))

    async def make_private(self, chat, deliver=True):
        self.channel(chat, private=True)
        await self.say("made this channel private", chat=chat, subtype="channel_convert_to_private", deliver=deliver)

    def share(self, chat, deliver=True):
        self.channel(chat, is_ext_shared=True, is_shared=True)
        if deliver:
            self._emit(type="channel_shared", connected_team_id="T0ELSEWHERE", channel=self.chat_id(chat))

    def rename(self, chat, name, deliver=True):
        """Tests go on calling it `chat`."""
        self.channel(chat).name = name
        if deliver:
            self._emit(type=f"{self._kind(chat)}_rename", channel={"id": self.chat_id(chat), "name": name})

    def delete_channel(self, chat, deliver=True):
        self.channel(chat).deleted = True
        if deliver:
            self._emit(type=f"{self._kind(chat)}_deleted", channel=self.chat_id(chat))

    def change_person(self, user, deliver=True, **changes):
        person = self.person(user, **changes)
        if deliver:
            self._emit(type="user_change", user=person)

    def delete_file(self, message, deliver=True):
        """Delete a message's files. The message stays, and nothing says that it has changed."""
        for file in message.raw["files"]:
            del self.files[file["id"]], self.stored_files[file["id"]]
            if deliver:
                self._emit(type="file_deleted", file_id=file["id"], channel_ids=[message.chat_id])
        message.raw["files"] = [{"id": file["id"], "mode": "tombstone"} for file in message.raw["files"]]

    # The Web API

    def api_conversations_info(self, channel, **_):
        return {"channel": self._described(self._visible(channel))}

    def api_conversations_members(self, channel, limit=100, cursor=None, **_):
        chat = self._visible(channel)
        names = {chat[1:], BOT_NAME} if chat.startswith("@") else self.channel(chat).members
        return self._listing("members", sorted(map(self._id_of, names)), limit, cursor)

    def api_conversations_list(self, types="public_channel", limit=100, cursor=None, **_):
        chats = [chat for chat in self._of_types(types) if self._kind(chat) == "channel" or self._bot_is_in(chat)]
        return self._listing("channels", list(map(self._described, chats)), limit, cursor)

    def api_users_conversations(self, user=BOT_USER, types="public_channel", limit=100, cursor=None, **_):
        """Of another person's private channels, it lists only those that the bot is in too."""
        name = next((name for name in (BOT_NAME, *self._users) if self._id_of(name) == user), None)
        if not name:
            raise Refusal("user_not_found")
        seen = (chat for chat in self._of_types(types) if self._kind(chat) == "channel" or self._bot_is_in(chat))
        theirs = [self._described(chat) for chat in seen if name in self.channel(chat).members]
        listed = [{key: value for key, value in one.items() if key != "is_member"} for one in theirs]
        return self._listing("channels", listed, limit, cursor)

    def api_users_list(self, limit=1000, cursor=None, **_):
        """People of other organisations are not listed."""
        people = [person for person in self._users.values() if person["team_id"] == TEAM]
        return self._listing("members", [self.api_users_info(BOT_USER)["user"], *people], limit, cursor)

    # Look-ups

    def _visible(self, channel):
        """The name of a chat. To the bot, a private one that it is not in does not exist."""
        chat = next((name for name, id in self._chats.items() if id == channel), None)
        if not chat or self._is_deleted(chat) or not (self._kind(chat) == "channel" or self._bot_is_in(chat)):
            raise Refusal("channel_not_found")
        return chat

    def _must_be_in(self, channel):
        if not self._bot_is_in(self._visible(channel)):
            raise Refusal("not_in_channel")

    def _of_types(self, types):
        wanted = types.split(",")
        demand(set(wanted) <= _READ_SCOPES.keys(), "invalid_types", types)
        for needed in map(_READ_SCOPES.get, wanted):
            if needed not in self.scopes:
                raise Refusal("missing_scope", needed=needed, provided=",".join(self.scopes))
        kinds = {"channel": "public_channel", "group": "private_channel"}
        chats = [chat for chat in self._chats if not self._is_deleted(chat)]
        return [chat for chat in chats if kinds.get(self._kind(chat), self._kind(chat)) in wanted]

    def _described(self, chat):
        id, kind = self.chat_id(chat), self._kind(chat)
        if kind == "im":
            return {"id": id, "is_im": True, "user": self.user_id(chat[1:])}
        channel = self.channel(chat)
        shared = any(self._is_outsider(name) for name in channel.members - {BOT_NAME})
        return {
            "id": id,
            "name": channel.name or chat,
            "is_channel": kind != "mpim",
            "is_im": False,
            "is_mpim": kind == "mpim",
            "is_private": kind != "channel",
            "is_member": self._bot_is_in(chat),
            "is_shared": shared,
            "is_ext_shared": shared,
            "is_org_shared": False,
            "is_pending_ext_shared": False,
        } | channel.flags

    def _listing(self, key, items, limit, cursor):
        demand(0 < limit < 1000, "invalid_limit", limit)
        demand(not cursor or cursor.startswith("b2Zmc2V0"), "invalid_cursor")
        start = int(base64.b64decode(cursor).removeprefix(b"offset:")) if cursor else 0
        end = start + min(limit, self.page_size)
        following = base64.b64encode(f"offset:{end}".encode()).decode() if end < len(items) else ""
        return {key: items[start:end], "response_metadata": {"next_cursor": following}}

    def _id_of(self, name):
        return BOT_USER if name == BOT_NAME else self.user_id(name)

    def _is_outsider(self, name):
        return self.person(name)["team_id"] != TEAM and not self._is_colleague(self.user_id(name))

    def _is_deleted(self, chat):
        return chat in self.channels and self.channels[chat].deleted

    def _bot_is_in(self, chat):
        return chat not in self.channels or BOT_NAME in self.channels[chat].members

    def _kind(self, chat):
        kind = super()._kind(chat)
        return "group" if kind == "channel" and chat in self.channels and self.channels[chat].private else kind

    def _add(self, chat, user, thread, raw, at=None):
        if user and not chat.startswith("@") and at is None:
            self.channel(chat, user)
        return super()._add(chat, user, thread, raw, at)

    def _announce_member(self, kind, user, chat, deliver):
        if deliver and self._bot_is_in(chat):
            letter = "C" if self._kind(chat) == "channel" else "G"
            self._emit(type=kind, user=self._id_of(user), channel=self.chat_id(chat), channel_type=letter, team=TEAM)

    def _emit(self, **event):
        """An app hears messages only where the bot is."""
        chat = next((name for name, id in self._chats.items() if id == event.get("channel")), "")
        if event["type"] not in ("message", "app_mention") or self._bot_is_in(chat):
            super()._emit(**event)
