"""A strict stand-in for Slack: the Web API, over a workspace that tests talk in."""

import base64
import json
import re
import secrets
from collections import namedtuple
from contextlib import suppress
from functools import cache

from aiohttp import web

from tests.shared import DATA

from . import slack_content as content
from .platform import Illegal, Refusal, demand
from .slack_directory import Directory
from .slack_events import APP
from .slack_workspace import BOT, BOT_USER, TEAM, micros

Status = namedtuple("Status", "chat thread status title")

SCOPES = (
    *(
        "chat:write",
        "assistant:write",
        "app_mentions:read",
        "users:read",
        "reactions:read",
        "files:read",
        "files:write",
    ),
    *(f"{kind}:{access}" for kind in ("im", "mpim", "channels", "groups") for access in ("history", "read")),
)
# The scope that each method needs, and its calls a minute.
METHODS = {
    "auth.test": (None, 600),
    "apps.connections.open": (None, 50),
    "chat.postMessage": ("chat:write", 600),
    "chat.postEphemeral": ("chat:write", 100),
    "chat.update": ("chat:write", 50),
    "chat.delete": ("chat:write", 50),
    "chat.getPermalink": (None, 600),
    "chat.startStream": ("chat:write", 20),
    "chat.appendStream": ("chat:write", 100),
    "chat.stopStream": ("chat:write", 20),
    "agents.sessions.setStatus": ("chat:write", 50),
    "assistant.threads.setSuggestedPrompts": ("assistant:write", 100),
    "conversations.history": ("{kind}:history", 50),
    "conversations.replies": ("{kind}:history", 50),
    "conversations.info": ("{kind}:read", 50),
    "conversations.members": ("{kind}:read", 100),
    "conversations.list": (None, 20),  # These two need a scope for each type that is asked for.
    "users.conversations": (None, 50),
    "users.list": ("users:read", 20),
    "files.info": ("files:read", 100),
    "files.getUploadURLExternal": ("files:write", 100),
    "files.completeUploadExternal": ("files:write", 100),
    "users.info": ("users:read", 100),
    "views.publish": (None, 100),
}
ENCODED = re.compile(
    r"view|files|length|blocks|chunks|metadata|prompts|limit|inclusive|(include|unfurl)_\w+|link_names|reply_broadcast"
)
SESSION_STATUSES = ("processing", "active", "suspended", "closed")


@cache
def published_arguments(method):
    path = DATA / "slack-methods" / f"{method}.json"
    return json.loads(path.read_bytes())["args"]["properties"].keys() if path.exists() else None


class Slack(Directory):
    """`refuse_streams` is True or an error for chat.startStream, and `page_size` caps a page of any listing."""

    def __init__(self, *, scopes=SCOPES, refuse_streams=False, page_size=1000, **options):
        super().__init__(**options)
        self.scopes, self.refuse_streams, self.page_size = list(scopes), refuse_streams, page_size
        self.token = "-".join(["xoxb", str(10**12 + 1), str(10**12 + 2), secrets.token_hex(12)])
        self.app_token = "-".join(["xapp", "1", APP, str(10**12 + 3), secrets.token_hex(32)])
        self.signing_secret = secrets.token_hex(16)
        self.statuses, self.prompts = [], {}  # every status set, in order; suggested prompts by chat
        self.homes = {}  # each person's Home tab
        self._previews, self._takes_chunks = set(), {}

    @property
    def env(self):
        return {"SLACK_BOT_TOKEN": self.token, "SLACK_APP_TOKEN": self.app_token, "SLACK_API_URL": f"{self.url}/api/"}

    def status(self, message):
        """The session status now shown in the thread that `message` is in, or starts."""
        here = (message.chat, message.thread or message.id)
        return next((entry.status for entry in reversed(self.statuses) if entry[:2] == here), None)

    def permalink(self, message):
        url = f"https://example.slack.com/archives/{message.chat_id}/p{message.id.replace('.', '')}"
        return f"{url}?thread_ts={message.thread}&cid={message.chat_id}" if message.thread else url

    # The Web API

    def api_auth_test(self, **_):
        team = {"url": "https://example.slack.com/", "team": "Example", "team_id": TEAM, "is_enterprise_install": False}
        team |= {"enterprise_id": self.enterprise} if self.enterprise else {}
        return team | {"user": "threadcite", "user_id": BOT_USER, "bot_id": BOT}

    def api_apps_connections_open(self, **_):
        return {"url": self.events.ticket()}

    def api_chat_postMessage(
        self,
        channel,
        thread_ts=None,
        metadata=None,
        unfurl_links=True,
        unfurl_media=True,
        unfurl_app_links=None,
        **body,
    ):
        chat = self._reach(channel)
        text, blocks = self._body(**body)
        view, metadata = content.View.of(blocks, text), self._metadata(metadata)
        message = self._post(chat, thread_ts)
        if unfurl_links or unfurl_media:
            self._previews.add(message)
        self._write(message, view, text, blocks, metadata)
        self._announce(message)
        return self._receipt(message)

    def api_chat_update(self, channel, ts, metadata=None, **body):
        message = self._own(channel, ts, "cant_update_message")
        if message.streaming:
            raise Refusal("streaming_state_conflict")
        demand(len(body.get("text") or "") <= 4000, "msg_too_long", "(text over 4,000 characters)")
        text, blocks = self._body(**body)
        before = self._wire(message)
        self._write(message, content.View.of(blocks, text), text or before["text"], blocks, self._metadata(metadata))
        message.raw["edited"] = {"user": BOT, "ts": self._ts()}
        self._announce_change(message, before)
        return self._receipt(message) | {"text": message.raw["text"]}

    async def api_chat_delete(self, channel, ts, **_):
        await self.delete(self._own(channel, ts, "cant_delete_message"))
        return {"channel": channel, "ts": ts}

    def api_chat_postEphemeral(self, channel, user, **body):
        self._reach(channel)
        name = self._member(user, "user_not_in_channel")
        text, blocks = self._body(**body)
        view = content.View.of(blocks, text)
        self._flag(f"ephemeral message: {problem}" for problem in view.hazards(False, f"<@{BOT_USER}>"))
        self.toasts.append((name, view.text))
        self.ephemeral_buttons[name] = channel, dict(view.buttons)
        return {"message_ts": self._ts()}

    def api_chat_getPermalink(self, channel, message_ts, **_):
        return {"channel": channel, "permalink": self.permalink(self._existing(channel, message_ts))}

    def api_chat_startStream(
        self,
        channel,
        thread_ts,
        markdown_text=None,
        chunks=None,
        recipient_user_id=None,
        recipient_team_id=None,
        task_display_mode="timeline",
        **_,
    ):
        chat = self._reach(channel)
        if self.refuse_streams:
            raise Refusal("channel_type_not_supported" if self.refuse_streams is True else self.refuse_streams)
        if not chat.startswith("@"):
            demand(recipient_team_id, "missing_recipient_team_id")
            demand(recipient_user_id, "missing_recipient_user_id")
        if recipient_user_id:
            team = self.person(self._member(recipient_user_id, "user_not_found"))["team_id"]
            demand(recipient_team_id in (None, team), "team_not_found", "(not the recipient's team)")
        demand(task_display_mode in ("timeline", "plan"), "invalid_arguments", task_display_mode)
        streamed = self._streamed(*content.extend([], [], markdown_text, chunks))
        message = self._post(chat, thread_ts)
        message.streaming = True
        self._takes_chunks[message] = bool(chunks)  # A start with neither kind may fix it as text.
        self._write(message, *streamed)
        self._announce(message)
        return {"channel": message.chat_id, "ts": message.id}

    def api_chat_appendStream(self, channel, ts, markdown_text=None, chunks=None, **_):
        demand(markdown_text or chunks, "no_text")
        message = self._stream(channel, ts, "stopped_by_user")
        self._keep_mode(message, markdown_text, chunks)
        self._write(message, *self._streamed(*content.extend(message.blocks, message.tasks, markdown_text, chunks)))
        return {"channel": channel, "ts": ts}

    def api_chat_stopStream(
        self, channel, ts, markdown_text=None, chunks=None, blocks=(), metadata=None, session_status=None, **_
    ):
        demand(session_status in (None, *SESSION_STATUSES), "invalid_arguments", session_status)
        message = self._stream(channel, ts, "message_not_in_streaming_state")
        self._keep_mode(message, markdown_text, chunks)
        before = self._wire(message)
        body, tasks = content.extend(message.blocks, message.tasks, markdown_text, chunks)
        self._write(message, *self._streamed([*body, *blocks], tasks), self._metadata(metadata))
        self._end_stream(message)
        if session_status:
            self.statuses.append(Status(message.chat, message.thread, session_status, None))
        self._announce_change(message, before)
        return self._receipt(message)

    def api_agents_sessions_setStatus(self, channel_id, status, thread_ts=None, title=None, **_):
        chat = self._reach(channel_id)
        demand(status in SESSION_STATUSES, "invalid_status", status)
        demand(thread_ts, "thread_ts_required")
        demand(len(title or "") <= 200, "invalid_arguments", "(title over 200 characters)")
        self.statuses.append(Status(chat, self._thread(channel_id, thread_ts), status, title))
        return {}

    def api_assistant_threads_setSuggestedPrompts(self, channel_id, prompts, **_):
        complete = all(prompt.get("title") and prompt.get("message") for prompt in prompts)
        demand(complete and len(prompts) <= 4, "invalid_arguments", "(up to 4 prompts, with title and message)")
        self.prompts[self._reach(channel_id)] = prompts
        return {}

    def api_conversations_history(self, channel, limit=100, include_all_metadata=False, **window):
        self._reach(channel)
        self._must_be_in(channel)
        demand(limit < 1000, "invalid_arguments", "(limit over 999)")
        messages = [
            message
            for message in self.messages
            if message.chat_id == channel
            and (not message.thread or message.raw.get("subtype") == "thread_broadcast")
            and (not message.deleted or self._replies(channel, message.id))
        ]
        # Given only `oldest`, Slack pages forward from there, though each page is still newest first.
        forward = bool(float(window.get("oldest") or 0)) and not window.get("latest")
        page, more = self._page(messages, limit, forward, **window)
        return {"messages": [self._wire(m, include_all_metadata) for m in (page[::-1] if forward else page)]} | more

    def api_conversations_replies(self, channel, ts, limit=1000, include_all_metadata=False, **window):
        self._reach(channel)
        self._must_be_in(channel)
        parent, replies = self._find(channel, ts), self._replies(channel, ts)
        if not parent or (parent.deleted and not replies):
            raise Refusal("thread_not_found")
        demand(limit <= 1000, "invalid_arguments", "(limit over 1,000)")
        page, more = self._page(replies, limit, True, **window)
        return {"messages": [self._wire(message, include_all_metadata) for message in [parent, *page]]} | more

    def api_users_info(self, user, include_locale=False, **_):
        if user == BOT_USER:
            profile = {"real_name": "Threadcite", "display_name": "", "bot_id": BOT}
            return {"user": {"id": user, "team_id": TEAM, "name": "threadcite", "is_bot": True, "profile": profile}}
        if not (person := next((person for person in self._users.values() if person["id"] == user), None)):
            raise Refusal("user_not_found")
        return {"user": {key: value for key, value in person.items() if key != "locale" or include_locale}}

    def api_views_publish(self, user_id, view, **_):
        demand(view.get("type") == "home", "invalid_arguments", "(not a Home tab)")
        self.homes[self._member(user_id, "not_found")] = content.View.of(view["blocks"], most=100)
        return {"view": view}

    def api_files_info(self, file, **_):
        if file not in self.files:
            raise Refusal("file_not_found")
        return {"file": self.files[file]}

    def api_files_getUploadURLExternal(self, filename, length, **_):
        demand(length > 0, "missing_argument")
        id = f"F{next(self._serial):010}"
        return {"file_id": id, "upload_url": f"{self.url}/upload/{id}"}

    def api_files_completeUploadExternal(self, files, channel_id=None, channels=None, thread_ts=None, **_):
        demand(not (channel_id or "").startswith("U"), "invalid_arguments", "only `channels` takes a person's id")
        for file in files:
            demand(file["id"] in self.stored_files, "file_not_found")
            message = self._post(self._reach(channel_id or channels), thread_ts)
            message.file = self.stored_files[file["id"]][0]
            url = f"{self.url}/files-pri/{file['id']}"
            message.raw["files"] = [{"id": file["id"], "name": file.get("title"), "url_private_download": url}]
        return {"files": files}

    async def _upload(self, request):
        self.stored_files[request.match_info["id"]] = await request.read(), request.content_type
        return web.Response(text="OK")

    async def _download(self, request):
        if request.headers.get("Authorization") != f"Bearer {self.token}" or "files:read" not in self.scopes:
            return web.Response(text="<html>Sign in to Slack</html>", content_type="text/html")
        content, media_type = self.stored_files[request.match_info["id"]]
        return web.Response(body=content, content_type=media_type)

    # Look-ups and writes

    def _reach(self, channel):
        """The name of a chat, given its id or, for a DM, the person's."""
        names = {id: name for name, id in self._chats.items()} | {p["id"]: f"@{n}" for n, p in self._users.items()}
        demand(channel in names, "channel_not_found", channel)
        return names[channel]

    def _member(self, user_id, error):
        name = next((name for name, person in self._users.items() if person["id"] == user_id), None)
        demand(name, error, user_id)
        return name

    def _existing(self, channel, ts):
        self._reach(channel)
        if not (message := self._find(channel, ts)) or message.deleted:
            raise Refusal("message_not_found")
        return message

    def _own(self, channel, ts, error):
        message = self._existing(channel, ts)
        demand(message.from_bot, error)
        return message

    def _stream(self, channel, ts, if_stopped):
        message = self._own(channel, ts, "message_not_owned_by_app")
        if not message.streaming:
            raise Refusal(if_stopped if message in self._stopped else "message_not_in_streaming_state")
        return message

    def _keep_mode(self, message, markdown_text, chunks):
        demand(not (markdown_text and chunks), "cannot_provide_both_markdown_text_and_chunks")
        takes_chunks = self._takes_chunks.get(message, True)  # One restored from a fixture was not started here.
        demand(not (markdown_text if takes_chunks else chunks), "streaming_mode_mismatch")

    def _thread(self, channel, ts):
        root = self._find(channel, ts)
        demand(root and not root.thread, "invalid_thread_ts", f"({ts!r} is not a thread's root)")
        return ts

    def _post(self, chat, thread):
        channel = self.chat_id(chat)
        if thread and self._find(channel, self._thread(channel, thread)).deleted and not self._replies(channel, thread):
            raise Refusal("cannot_reply_to_message")
        return self._add(chat, None, thread, {"user": BOT_USER, "bot_id": BOT, "app_id": APP, "team": TEAM})

    def _body(self, text=None, blocks=None, markdown_text=None, attachments=None, **_):
        demand(not attachments, "invalid_attachments", "(attachments are not modelled)")
        if markdown_text:
            demand(not text and not blocks, "markdown_text_conflict")
            return markdown_text, content.markdown_blocks(markdown_text)
        demand(text or blocks, "no_text")
        if len(text := text or "") > 40_000:
            self._flag([f"text of {len(text)} characters is cut at 40,000"])
        return text[:40_000], blocks or []

    def _streamed(self, blocks, tasks):
        view = content.View.of(blocks, too_many="msg_blocks_too_many")
        view.tasks = tasks
        view.pings += content.task_pings(tasks)
        return view, view.text, blocks

    def _metadata(self, metadata):
        if metadata is None:
            return None
        demand(isinstance(metadata, dict), "invalid_metadata_format")
        kind = metadata.get("event_type")
        demand(kind and isinstance(metadata.get("event_payload"), dict), "invalid_metadata_schema")
        if "." in kind:
            self._flag([f"metadata is ignored, as its event_type {kind!r} has a period"])
            return None
        return metadata

    def _write(self, message, view, text, blocks, metadata=None):
        message.raw["text"], message.blocks, message.tasks = text, blocks, view.tasks
        message.metadata = metadata or message.metadata
        message.show(view.text, view.links, view.buttons)
        message.thumbs = list(view.thumbs)
        message.offered |= view.thumbs
        problems = view.hazards(message in self._previews, f"<@{BOT_USER}>")
        self._flag(f"message {message.id} in {message.chat}: {problem}" for problem in problems)

    def _receipt(self, message):
        return {"channel": message.chat_id, "ts": message.id, "message": self._wire(message)}

    def _page(self, messages, limit, forward, oldest=None, latest=None, inclusive=False, cursor=None, **_):
        for name, value in (("oldest", oldest), ("latest", latest)):
            demand(not value or re.fullmatch(r"\d+(\.\d{1,6})?", str(value)), f"invalid_ts_{name}", value)
        margin = 0 if inclusive else 1
        low, high = micros(oldest or 0) + margin, micros(latest or 10**11) - margin
        if cursor:
            demand(cursor.startswith("bmV4dF90"), "invalid_cursor")
            start = int(base64.b64decode(cursor).removeprefix(b"next_ts:"))
            low, high = (start, high) if forward else (low, start)
        found = [message for message in messages if low <= micros(message.id) <= high]
        found.sort(key=lambda message: micros(message.id), reverse=not forward)
        size = min(limit or 100, self.page_size)
        if len(found) <= size:
            return found, {"has_more": False}
        cursor = base64.b64encode(f"next_ts:{micros(found[size].id)}".encode()).decode()
        return found[:size], {"has_more": True, "response_metadata": {"next_cursor": cursor}}

    # The wire

    def _routes(self):
        return [
            web.route("*", "/api/{method}", self._serve),
            web.get("/link/", self.events.serve),
            web.post("/upload/{id}", self._upload),
            web.get("/files-pri/{id}", self._download),
        ]

    def _decode(self, params):
        for name, value in params.items():
            if isinstance(value, str) and ENCODED.fullmatch(name):
                with suppress(ValueError):
                    params[name] = json.loads(value)
        return params

    def _admit(self, request, method, params, signature):
        demand(method in METHODS, "unknown_method")
        token = request.headers.get("Authorization", "").removeprefix("Bearer ") or params.get("token")
        if token != (self.app_token if method == "apps.connections.open" else self.token):
            known = token in (self.token, self.app_token)
            raise Refusal("not_allowed_token_type" if known else "invalid_auth" if token else "not_authed")
        chat = next((name for name, id in self._chats.items() if id == params.get("channel")), "")
        kind = self._kind(chat).replace("channel", "channels").replace("group", "groups")
        if (scope := METHODS[method][0]) and (needed := scope.format(kind=kind)) not in self.scopes:
            raise Refusal("missing_scope", needed=needed, provided=",".join(self.scopes))
        if missing := self._missing(params, signature):
            raise Illegal("invalid_arguments", f"(missing {missing[0]})")
        # The SDK is newer than the published list, so what a handler names is known too. Bolt adds team_id to any call.
        if published := published_arguments(method):
            self._flag(f"{method}.{name} is unknown" for name in params.keys() - {*published, *signature, "team_id"})

    def _budgets(self, method, params):
        # Posting is one a second in a channel, with the short burst that Slack lets through.
        posts = [(params["channel"], 3, 3)] if method == "chat.postMessage" else []
        return [(method, METHODS[method][1], 60), *posts]

    def _reply(self, method, result):
        return web.json_response({"ok": True} | result, headers={"x-oauth-scopes": ",".join(self.scopes)})

    def _refuse(self, refusal):
        if refusal.error == 429:
            headers = {"Retry-After": str(refusal.details["retry_after"])}
            return web.json_response({"ok": False, "error": "ratelimited"}, status=429, headers=headers)
        if isinstance(refusal.error, int):
            return web.Response(status=refusal.error, text="<html>Server error</html>", content_type="text/html")
        return web.json_response({"ok": False, "error": refusal.error} | refusal.details)
