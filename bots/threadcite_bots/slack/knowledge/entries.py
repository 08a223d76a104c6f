"""Turns a channel's messages, and the files shared in them, into the index's entries."""

import asyncio
from dataclasses import replace

from threadcite.knowledge import Entry
from threadcite.log.files import MOST_FILE_BYTES, Unreadable
from threadcite.runtime.adapter import Undeliverable
from threadcite.store import Store
from threadcite_bots.slack.api import Identity, Json, SlackApi
from threadcite_bots.slack.directory import chat_key
from threadcite_bots.slack.download import download
from threadcite_bots.slack.inbound.events import as_upload
from threadcite_bots.slack.messages import evidence_text, is_evidence, is_reply, message_key, permalink
from threadcite_bots.slack.people import People
from threadcite_tools.documents import RawFile
from threadcite_tools.knowledge.documents import read_entry

_GONE_MODES = ("tombstone", "hidden_by_limit")


def file_key(message: str, file: Json) -> str:
    """Return the id of a file as one message shares it. Each channel has its own copy, with its own readers."""
    return f"{message}:{file['id']}"


def edited_at(message: Json) -> str:
    """Return a message's version, by which an event that comes late cannot undo a later edit."""
    return str((message.get("edited") or {}).get("ts") or "")


class Entries:
    """Makes entries, with the look-ups and downloads that they need."""

    def __init__(self, api: SlackApi, me: Identity, people: People, store: Store) -> None:
        self._api = api
        self._me = me
        self._people = people
        self._store = store
        self._downloading = asyncio.Lock()  # One file at a time bounds the memory.

    async def of_message(self, channel: str, message: Json) -> Entry | None:
        """Return a message's entry, or None if it may not be cited."""
        if not is_evidence(message, self._me):
            return None
        if is_reply(message) and await self._store.threads.at(message_key(channel, message["ts"])):
            return None  # A follow-up is a question to us too, though it need not name us.
        return await self.entry(channel, message)

    async def entry(self, channel: str, message: Json) -> Entry:
        return Entry(
            message_key(channel, message["ts"]),
            await self._people.with_names(evidence_text(message, self._me)),
            url=permalink(self._me, channel, message),
            author=await self._people.speaker(message),
            author_id=f"slack:{message['user']}" if message.get("user") else "",
            at=float(message["ts"]),
            chat=chat_key(channel),
            thread=message_key(channel, message["thread_ts"]) if is_reply(message) else "",
            version=edited_at(message),
        )

    def documents(self, message: Json) -> list[Json]:
        """Return a message's files that may have text: no pictures or clips, none kept elsewhere, and none of ours."""
        return [
            file
            for file in message.get("files") or ()
            if file.get("mode") not in _GONE_MODES
            and not (file.get("is_external") or file.get("user") == self._me.user)
            and not (file.get("mimetype") or "").startswith(("image/", "audio/", "video/"))
        ]

    async def of_file(self, shared_in: Entry, file: Json) -> Entry | None:
        """Download and read a file, or raise `Unreadable`. Return None if it turns out to be no document."""
        if file.get("file_access") == "check_file_info":
            try:
                file = (await self._api.call("files_info", file=file["id"]))["file"]
            except Undeliverable as refusal:
                raise Unreadable("unavailable", str(refusal)) from None
        if not self.documents({"files": [file]}):
            return None
        upload = as_upload(file, nearby=False)
        async with self._downloading:
            if upload.size > MOST_FILE_BYTES or len(data := await download(self._api.client, upload)) > MOST_FILE_BYTES:
                raise Unreadable("too_large", f"> {MOST_FILE_BYTES // 10**6} MB")
            link = file.get("permalink") or f"{shared_in.url}#{file['id']}"
            about = replace(shared_in, id=file_key(shared_in.id, file), parent=shared_in.id, version=file["id"])
            about = replace(about, text="", title=upload.name, url=link)
            return await read_entry(RawFile(data, upload.media_type, upload.name), about)
