"""A Slack workspace from its members' side: who is there, what they say, and the events that follow."""

import itertools
import re
import time
import uuid

from . import slack_content as content
from .platform import Message, Platform
from .slack_events import APP, Events

TEAM, BOT, BOT_USER = "T0WORKSPACE", "B0THREADCITE", "U0THREADCITE"


def micros(ts):
    seconds, _, fraction = str(ts).partition(".")
    return int(seconds) * 10**6 + int(fraction.ljust(6, "0")[:6])


class Workspace(Platform):
    name = "slack"
    team_id, bot_id, bot_user_id = TEAM, BOT, BOT_USER

    def __init__(self, *, redeliver=True, enterprise=None, subscriptions=None, **options):
        super().__init__(**options)
        self.redeliver = redeliver  # When off, an event that is missed once is gone, as after a long outage.
        self.enterprise = enterprise  # The id of the Grid organisation that the workspace is in.
        self.subscriptions = subscriptions  # The bot events of the app's manifest; None for all.
        self.files = {}  # What files.info says, by id.
        self.events = Events(self)
        self.ephemeral_buttons = {}  # the channel and the buttons of each person's latest ephemeral message
        self.group_dms = set()  # Their ids look like a channel's, and a mention in one is only a `message`.
        self._users, self._chats, self._stopped = {}, {}, set()
        self._serial, self._clock = itertools.count(1), 0

    @property
    def unacknowledged(self):
        return list(self.events.pending)

    def user_id(self, user):
        return self.person(user)["id"]

    def chat_id(self, chat):
        if chat not in self._chats:
            self._chats[chat] = f"{'D' if chat.startswith('@') else 'C'}{next(self._serial):010}"
        return self._chats[chat]

    def person(self, name, **changes):
        """What users.info says of someone, after `changes` such as `tz` or `locale`."""
        if name not in self._users:
            self._users[name] = {
                "id": f"U{next(self._serial):010}",
                "team_id": TEAM,
                "name": name,
                "real_name": name.title(),
                "profile": {"real_name": name.title(), "display_name": name.title()},
                "is_bot": False,
                "deleted": False,
                "tz": "Etc/UTC",
                "locale": "en-US",
            }
        self._users[name] |= changes
        return self._users[name]

    async def connected(self, timeout=20):
        await self.until(lambda: self.events.sockets or self.events.request_url, timeout, "a socket")

    async def use_http(self, url, interactive_url=None):
        """Verify a request URL, and deliver there from now on."""
        await self.events.use_http(url, interactive_url)

    async def disconnect(self, reason="refresh_requested"):
        await self.events.disconnect(reason)

    async def say(
        self,
        text,
        user="alice",
        chat=None,
        reply_to=None,
        mention=False,
        *,
        bot=False,
        user_team=None,
        at=None,
        deliver=True,
        **fields,
    ):
        """`fields`, such as `subtype` and `files`, go in as they are. One dated `at` is history, and sends no event."""
        author = self.person(user, is_bot=bot, **({"team_id": user_team} if user_team else {}))
        chat = chat or (reply_to.chat if reply_to else f"@{user}")
        text = f"@threadcite {text}" if mention else text
        raw = {"user": author["id"], "team": author["team_id"], "text": self._encode(text)}
        raw |= {"bot_id": "B" + author["id"][1:]} if bot else {"client_msg_id": str(uuid.uuid4())}
        if author["team_id"] != TEAM:
            raw |= {"user_team": author["team_id"], "source_team": author["team_id"]}
        if "files" in fields:
            raw["subtype"] = "file_share"
        message = self._add(chat, user, reply_to and (reply_to.thread or reply_to.id), raw | fields, at)
        message.reply_to = reply_to and reply_to.id
        message.show(text, content.BARE_LINK.findall(text))
        if deliver and at is None:
            self._announce(message)
            self._announce_mention(message)
        return message

    def attach(self, name, content, media_type, size=None):
        id = f"F{next(self._serial):010}"
        self.stored_files[id] = content, media_type
        file = {"id": id, "name": name, "mimetype": media_type, "size": size or len(content)}
        file["permalink"] = f"https://example.slack.com/files/U0/{id}/{name}"
        self.files[id] = file | {"url_private_download": f"{self.url}/files-pri/{id}"}
        return {"files": [self.files[id]]}

    async def edit(self, message, text, deliver=True):
        before = self._wire(message)
        message.raw |= {"text": self._encode(text), "edited": {"user": message.raw["user"], "ts": self._ts()}}
        message.show(text, content.BARE_LINK.findall(text))
        if deliver:
            self._announce_change(message, before)
            self._announce_mention(message)

    async def unfurl(self, message):
        """Attach a link preview, which looks to an app much like an edit."""
        before = self._wire(message)
        message.raw["attachments"] = [{"id": 1, "from_url": message.links[0], "title": "A preview"}]
        self._announce_change(message, before)

    async def delete(self, message, deliver=True):
        """A post with replies is not said to be deleted: it changes into a tombstone."""
        before, message.deleted = self._wire(message), True
        if deliver and not message.thread and self._replies(message.chat_id, message.id):
            self._announce_change(message, before)
        elif deliver:
            self._announce_hidden(message, "message_deleted", deleted_ts=message.id, previous_message=before)

    async def tap(self, message, label, user="alice"):
        author = self.person(user)
        container = {"type": "message", "message_ts": message.id, "channel_id": message.chat_id, "is_ephemeral": False}
        self.events.add(
            {
                "type": "block_actions",
                "token": "legacy",
                "api_app_id": APP,
                "team": {"id": TEAM, "domain": "example"},
                "user": {"id": author["id"], "username": user, "name": user, "team_id": author["team_id"]},
                "channel": {"id": message.chat_id, "name": "directmessage" if message.chat[0] == "@" else message.chat},
                "container": container | ({"thread_ts": message.thread} if message.thread else {}),
                "message": self._wire(message),
                "trigger_id": f"{next(self._serial)}.{uuid.uuid4().hex}",
                "response_url": f"{self.url}/api/response_url",  # not modelled, so using it is a violation
                "is_enterprise_install": False,
                "actions": [message.offered[label] | {"action_ts": self._ts()}],
            }
        )

    async def tap_ephemeral(self, label, user="alice"):
        """Press a button of the person's latest ephemeral message. Slack sends no copy of such a message."""
        author, (channel, buttons) = self.person(user), self.ephemeral_buttons[user]
        container = {"type": "message", "message_ts": self._ts(), "channel_id": channel, "is_ephemeral": True}
        who = {"id": author["id"], "username": user, "name": user, "team_id": author["team_id"]}
        where = {"team": {"id": TEAM}, "user": who, "channel": {"id": channel}, "container": container}
        self.events.add({"type": "block_actions", **where, "actions": [buttons[label] | {"action_ts": self._ts()}]})

    async def react(self, message, emoji, user="alice", remove=False):
        """`emoji` may be Slack's name for it too. Without the scope, no event comes."""
        if "reactions:read" in self.scopes:
            self._emit(
                type="reaction_removed" if remove else "reaction_added",
                user=self.user_id(user),
                reaction={"👍": "+1", "👎": "-1", "🎉": "tada"}.get(emoji, emoji),
                item_user=message.raw["user"],
                item={"type": "message", "channel": message.chat_id, "ts": message.id},
            )

    async def push(self, payload):
        """Deliver an event, or a whole `event_callback` such as one from `events.sent`."""
        self.events.add(payload if payload.get("type") == "event_callback" else self._wrap(payload))

    async def open_home(self, user="alice", tab="messages"):
        self._emit(type="app_home_opened", user=self.user_id(user), channel=self.chat_id(f"@{user}"), tab=tab)

    async def press_stop(self, message, user="alice"):
        """Press Stop in the thread that `message` is in, or starts."""
        thread = message.thread or message.id
        streams = [m for m in self._replies(message.chat_id, thread) if m.streaming]
        for stream in streams:
            self._end_stream(stream)
            self._stopped.add(stream)
        where = {"channel": message.chat_id, "thread_ts": thread, "streaming_message_ts": [m.id for m in streams]}
        self._emit(type="agent_session_stopped", user=self.user_id(user), **where)

    def expire_streams(self):
        """As Slack does, unannounced, after about five minutes."""
        for message in self.messages:
            if message.streaming:
                self._end_stream(message)

    def _end_stream(self, message):
        message.streaming = False
        message.tasks = [t | {"status": "error"} if t["status"] == "in_progress" else t for t in message.tasks]

    def _encode(self, text):
        ids = {name: user["id"] for name, user in self._users.items()} | {"threadcite": BOT_USER}
        text = content.BARE_LINK.sub(r"<\g<0>>", content.escape(text))
        return re.sub(r"(?<![\w/])@(\w+)", lambda match: f"<@{ids[match[1]]}>" if match[1] in ids else match[0], text)

    def _ts(self, at=None):
        if at is None:
            value = self._clock = max(self._clock + 1, time.time_ns() // 1000)
        else:
            taken = {micros(message.id) for message in self.messages}
            value = next(value for value in itertools.count(int(at * 10**6)) if value not in taken)
        return f"{value // 10**6}.{value % 10**6:06}"

    def _add(self, chat, user, thread, raw, at=None):
        message = Message(self._ts(at), chat, self.chat_id(chat), user, thread, thread)
        message.raw = {"type": "message", "ts": message.id} | raw
        if thread:
            message.raw |= {"thread_ts": thread, "parent_user_id": self._find(message.chat_id, thread).raw["user"]}
        self.messages.append(message)
        return message

    def _replies(self, channel, thread):
        replies = (m for m in self.messages if m.thread == thread and m.chat_id == channel and not m.deleted)
        return sorted(replies, key=lambda message: micros(message.id))

    def _wire(self, message, metadata=True):
        wire = dict(message.raw)
        if message.blocks:
            wire["blocks"] = message.blocks
        if message.metadata and metadata:
            wire["metadata"] = message.metadata
        if message.deleted:
            wire = {"type": "message", "subtype": "tombstone", "user": "USLACKBOT", "ts": message.id, "hidden": True}
            wire["text"] = "This message was deleted."
        if not message.thread and (replies := self._replies(message.chat_id, message.id)):
            wire |= {"thread_ts": message.id, "reply_count": len(replies), "latest_reply": replies[-1].id}
            wire["reply_users"] = list(dict.fromkeys(reply.raw["user"] for reply in replies))[:5]
        return wire

    def _announce(self, message):
        self._emit(**self._wire(message) | self._place(message) | {"event_ts": message.id})

    def _announce_mention(self, message):
        if f"<@{BOT_USER}>" in message.raw["text"] and self._kind(message.chat) in ("channel", "group"):
            self._emit(**message.raw | {"type": "app_mention", "channel": message.chat_id, "event_ts": message.id})

    def _announce_change(self, message, before):
        self._announce_hidden(message, "message_changed", message=self._wire(message), previous_message=before)

    def _announce_hidden(self, about, subtype, **fields):
        self._emit(type="message", subtype=subtype, hidden=True, ts=self._ts(), **self._place(about), **fields)

    def _place(self, message):
        return {"channel": message.chat_id, "channel_type": self._kind(message.chat)}

    def _kind(self, chat):
        return "im" if chat.startswith("@") else "mpim" if chat in self.group_dms else "channel"

    def _emit(self, **event):
        kinds = {"channel": "channels", "group": "groups"}
        place = event.get("channel_type")
        name = f"message.{kinds.get(place, place)}" if event["type"] == "message" else event["type"]
        if self.subscriptions is not None and name not in self.subscriptions:
            return
        if "files" in event and event.get("user_team") and not self._is_colleague(event["user"]):  # Slack Connect
            event["files"] = [{"id": file["id"], "file_access": "check_file_info"} for file in event["files"]]
        self.events.add(self._wrap({"event_ts": self._ts()} | event))

    def _is_colleague(self, user_id):
        person = next(person for person in self._users.values() if person["id"] == user_id)
        return self.enterprise and person.get("enterprise_user", {}).get("enterprise_id") == self.enterprise

    def _wrap(self, event):
        return {
            "type": "event_callback",
            "token": "legacy",
            "team_id": TEAM,
            "api_app_id": APP,
            "event_id": f"Ev{next(self._serial):010}",
            "event_time": int(time.time()),
            "authorizations": [{"team_id": TEAM, "user_id": BOT_USER, "is_bot": True, "is_enterprise_install": False}],
            "is_ext_shared_channel": "user_team" in event,
            "event": event,
        }
