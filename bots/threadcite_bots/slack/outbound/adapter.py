"""Sends to Slack: a stream where Slack allows one, else a message that is edited."""

from collections.abc import Sequence
from contextlib import suppress

from threadcite.inbox.messages import Address, Incoming, Upload
from threadcite.log.files import Attachment
from threadcite.log.result import Result
from threadcite.log.viewers import Viewers
from threadcite.loop.situation import Situation
from threadcite.runtime.adapter import Adapter, BadFormat, Progress, Rate, SendError, Sending, Status, Undeliverable
from threadcite.runtime.delivery.sender import optional
from threadcite.runtime.policy import Policy
from threadcite.toolkit import Tool
from threadcite_bots import choices
from threadcite_bots.markdown.drafts import DraftRenderer
from threadcite_bots.slack.api import Identity, Json, SlackApi
from threadcite_bots.slack.download import download
from threadcite_bots.slack.inbound.events import as_upload, uploads
from threadcite_bots.slack.messages import permalink
from threadcite_bots.slack.outbound.bodies import MessageBody, bodies, feedback_buttons, plan_body, progress_body
from threadcite_bots.slack.outbound.render import MAX_MARKDOWN, Part, escape
from threadcite_bots.slack.outbound.streams import Streams
from threadcite_bots.slack.people import People
from threadcite_bots.slack.readers import Readers

_SESSION_STATUS = {"working": "processing", "waiting": "suspended", "idle": "active"}
_AS_WRITTEN = {"mrkdwn": False, "unfurl_links": False, "unfurl_media": False}
_MOST_REMARKS = 60
_MOST_NEARBY_FILES = 3


def _destination(address: Address) -> Json:
    return {"channel": address.chat, "thread_ts": address.thread or None}


def _metadata(key: str) -> Json:
    """Return the metadata by which `find` recognises a message after a crash. Slack has no idempotency key."""
    return {"event_type": "threadcite_reply", "event_payload": {"key": key}}


class SlackAdapter(Adapter[MessageBody]):
    """What the runtime uses to send to Slack, and to read a thread's earlier messages."""

    platform = "slack"
    has_channels = True

    def __init__(
        self,
        api: SlackApi,
        me: Identity,
        people: People,
        channel_tools: Sequence[Tool],
        shares_bot: bool,
        readers: Readers | None = None,
    ) -> None:
        """Set `shares_bot` if a host app posts as the same bot: a message without our metadata may not be ours."""
        self._api = api
        self._me = me
        self._people = people
        self._readers = readers
        self._channel_tools = channel_tools
        self._shares_bot = shares_bot
        self._streams = Streams(api)
        self._drafts = DraftRenderer(progress_body, MAX_MARKDOWN)

    def render(self, result: Result) -> list[MessageBody]:
        closing = (feedback_buttons(result.language),) if result.rateable else ()
        return bodies(choices.full_markdown(result), choices.buttons(result), closing)

    def plain(self, part: MessageBody) -> list[MessageBody]:
        options = [escape(" / ".join(button.label for button in part.buttons))] if part.buttons else []
        return [MessageBody(Part("", text)) for text in part.part.plain() + options]

    async def post(self, address: Address, part: MessageBody, key: str) -> str:
        arguments = _destination(address) | _AS_WRITTEN | part.arguments
        return await self._api.send("chat_postMessage", metadata=_metadata(key), **arguments)

    async def post_file(self, address: Address, file: Attachment) -> str:
        # Unlike a message's `channel`, a file's cannot be a person's id. That goes in `channels`.
        where = {"channels": [address.chat]} if address.chat.startswith(("U", "W")) else _destination(address)
        await self._api.call("files_upload_v2", **where, content=file.data, filename=file.name)
        return ""  # Slack shares it a moment later, and names no message.

    async def download(self, upload: Upload) -> bytes:
        return await download(self._api.client, upload)

    def private_address(self, address: Address) -> Address:
        """Return the author's DM with the bot, which their user id names.

        An ephemeral message would be lost on someone who is away.
        """
        return address if address.private else Address(platform=self.platform, chat=address.user, private=True)

    def notice_address(self, address: Address) -> Address:
        return address.model_copy(update={"message": "", "thread": ""})

    async def time_zone(self, address: Address) -> str:
        return str((await self._people.profile(address.user)).get("tz") or "")

    async def is_active(self, address: Address) -> bool:
        return not address.user or await self._people.is_active(address.user)

    async def viewers(self, message: Incoming, policy: Policy) -> Viewers:
        return await self._readers.viewers(message, policy.readers) if self._readers else Viewers()

    def link_to(self, address: Address) -> str:
        return permalink(self._me, address.chat, {"ts": address.message, "thread_ts": address.thread})

    async def open(self, address: Address, progress: Progress, key: str) -> str:
        if progress.plan:
            with suppress(BadFormat):  # The same list as Markdown may pass.
                return await self.post(address, plan_body(progress), key)
        elif stream := await self._streams.start(address, progress):
            return stream
        return await self.post(address, await self._drafts.render(progress), key)

    async def show(self, address: Address, placeholder: str, progress: Progress) -> None:
        if progress.plan:
            with suppress(BadFormat):
                return await self._update(address, placeholder, plan_body(progress))
        elif await self._streams.extend(address, placeholder, progress):
            return None
        return await self._update(address, placeholder, await self._drafts.render(progress))

    async def edit(self, address: Address, message: str, part: MessageBody, key: str) -> None:
        markdown = part.part.markdown
        if not (markdown and await self._streams.finish(address, message, markdown, _metadata(key), part.closing)):
            await self._update(address, message, part, metadata=_metadata(key))

    async def delete(self, address: Address, message: str) -> None:
        with suppress(SendError):
            await self._streams.abandon(address, message)
        await self._api.call("chat_delete", channel=address.chat, ts=message)

    async def find(self, address: Address, key: str, placeholder: bool = False) -> str | None:
        try:
            thread = await self._said_since(address)
        except Undeliverable:  # We may not read the thread; a repeated message is better than none.
            return None
        ours = [m for m in thread if m.get("bot_id") == self._me.bot and float(m["ts"]) > float(address.message or 0)]
        keyed = [m for m in ours if m.get("metadata", {}).get("event_payload", {}).get("key") == key]
        # A stream gets its metadata only when it ends. A file never gets any.
        unkeyed = [m for m in ours if "metadata" not in m and not m.get("files")]
        unfinished = unkeyed if placeholder and not self._shares_bot else []
        return next((str(message["ts"]) for message in keyed + unfinished[::-1]), None)

    async def _said_since(self, address: Address) -> list[Json]:
        """Return the thread's messages from the one being answered on; with no thread, the channel's latest."""
        if not address.thread:
            return (await self._api.history(address.chat, 1, include_all_metadata=True))[0]
        return await self._api.replies(address.chat, address.thread, oldest=address.message, include_all_metadata=True)

    async def signal(self, address: Address, status: Status) -> None:
        with suppress(Undeliverable):  # The workspace or the app has no agent features.
            session = {"channel_id": address.chat, "thread_ts": address.thread}
            await self._api.call("agents_sessions_setStatus", **session, status=_SESSION_STATUS[status])

    async def look_around(self, message: Incoming, heard: str) -> Incoming:
        address = message.address
        earlier = await self._said_before(address, heard)
        nearby = [file for said in earlier for file in uploads(said, nearby=True)]
        files = [await self._with_details(file) for file in (*nearby[-_MOST_NEARBY_FILES:], *message.uploads)]
        forwarded = [
            said.model_copy(update={"text": await self._people.with_names(said.text)}) for said in message.background
        ]
        return (await self.with_names(message)).model_copy(
            update={
                "background": (*await self._people.remarks(address.chat, earlier), *forwarded),
                "uploads": tuple(files),
                "crowded": any(said.get("user") != address.user and "bot_id" not in said for said in earlier),
            }
        )

    async def with_names(self, message: Incoming) -> Incoming:
        author = message.author.model_copy(update={"name": await self._people.name(message.address.user)})
        return message.model_copy(update={"author": author, "text": await self._people.with_names(message.text)})

    async def situation(self, message: Incoming, question: str) -> Situation:
        return Situation("a Slack DM" if message.address.private else "a Slack channel")

    async def _said_before(self, address: Address, heard: str) -> list[Json]:
        """Return the thread's messages after the one `heard` and before this one: the first, and the latest."""
        if address.message in (address.thread, heard) or (address.private and heard):
            return []
        thread: list[Json] = []
        with optional("read a thread"):
            thread = await self._api.replies(address.chat, address.thread, oldest=heard or None, latest=address.message)
        earlier = [
            said
            for said in thread
            if float(heard or 0) < float(said["ts"]) < float(address.message)
            and not (said.get("bot_id") == self._me.bot and (address.private or said["ts"] != address.thread))
        ]
        return earlier[:1] + earlier[1:][-_MOST_REMARKS:]

    async def _with_details(self, file: Upload) -> Upload:
        """Look up the name, type and address of a file that came as its id alone."""
        if file.reference.isalnum():
            with optional("look up a file"):
                return as_upload((await self._api.call("files_info", file=file.reference))["file"], file.nearby)
        return file

    def rates(self, address: Address, sending: Sending) -> list[Rate]:
        # Posts are limited by channel, edits by workspace. A 429 covers what these miss.
        return [Rate(address.chat, 0.65, burst=2)] if sending == "post" else [Rate("edits", 50 / 60, burst=20)]

    def tools(self, address: Address) -> Sequence[Tool]:
        return () if address.private else self._channel_tools

    async def _update(self, address: Address, message: str, body: MessageBody, **more: object) -> None:
        """Edit a message. If it is a stream that is still open, end the stream first."""
        arguments = {"channel": address.chat, "ts": message, **body.arguments, **more}
        try:
            await self._api.call("chat_update", **arguments)
        except Undeliverable as refusal:
            if str(refusal) != "streaming_state_conflict":
                raise
            await self._streams.abandon(address, message)
            await self._api.call("chat_update", **arguments)
