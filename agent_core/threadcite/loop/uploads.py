"""Takes a message's files into its thread, or says why not."""

import mimetypes
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from threadcite.common.redaction import redact
from threadcite.log.events import File, Usage
from threadcite.log.files import MOST_ATTACHMENTS, MOST_FILE_BYTES, MOST_MEDIA_BYTES, Attachment, Reader, Unreadable
from threadcite.log.omissions import Omission, describe_omissions
from threadcite.loop.photos import scaled_down
from threadcite.models.base import Model
from threadcite.text.clipping import clip
from threadcite.text.phrases import phrase

MOST_FILES = 10


@dataclass
class Uploads:
    """Collects the files of one message: those that were read, and the reason for each that was not."""

    model: Model
    reader: Reader | None
    language: str
    files: list[File] = field(default_factory=list)
    contents: dict[str, bytes] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)
    refused: bool = False
    """A document that the question is about could not be read."""
    usage: Usage = field(default_factory=Usage)
    _offered: int = 0
    _attached: int = 0

    async def add(
        self, name: str, media_type: str, size: int, fetch: Callable[[], Awaitable[bytes]], nearby: bool = False
    ) -> None:
        """Fetch and read one file, or note why it was not read.

        A `nearby` file came with another message. It does not count towards the limit, and never causes a refusal.
        """
        self._offered += not nearby
        name = _tidy(name)
        if self._offered > MOST_FILES:
            if self._offered == MOST_FILES + 1:
                self.unread.append(phrase("file.rest", self.language, name=name, most=MOST_FILES))
            return
        await self._take(name, media_type, size, fetch, nearby)

    async def _take(
        self, name: str, media_type: str, size: int, fetch: Callable[[], Awaitable[bytes]], nearby: bool
    ) -> None:
        media_type = media_type or mimetypes.guess_type(name)[0] or "application/octet-stream"
        is_media = media_type.startswith(("image/", "audio/", "video/"))
        if is_media and not self.model.accepts(media_type):
            self.unread.append(phrase("file.model", self.language, name=name, model=self.model.name))
            return
        try:
            most = MOST_MEDIA_BYTES if is_media else MOST_FILE_BYTES
            if size > most or len(content := await fetch()) > most:
                raise Unreadable("too_large", f"> {most // 10**6} MB")
            file, content = await (self._media if is_media else self._document)(Attachment(name, media_type, content))
        except Unreadable as error:
            detail = f" ({error.detail})" if error.detail else ""
            self.unread.append(phrase(f"file.{error.reason}", self.language, name=name, detail=detail))
            self.refused |= not nearby
        else:
            self.files.append(file)
            self.contents[file.id] = content

    async def _media(self, sent: Attachment) -> tuple[File, bytes]:
        kept = await scaled_down(sent) if self.model.accepts("image/jpeg") else sent
        if sum(file.size for file in self.files) + len(kept.data) > MOST_MEDIA_BYTES:
            raise Unreadable("too_many", f"{MOST_MEDIA_BYTES // 10**6} MB")
        return File(name=kept.name, media_type=kept.media_type, size=len(kept.data)), kept.data

    async def _document(self, sent: Attachment) -> tuple[File, bytes]:
        if not self.reader:
            raise Unreadable("unsupported")
        document = await self.reader(sent)
        self.usage += document.usage
        left_out = list(document.left_out)
        room = MOST_ATTACHMENTS - self._attached
        taken, rest = document.attachments[:room], document.attachments[room:]
        self._attached += len(taken)
        if rest:
            left_out.append(Omission("attachment", len(rest), ", ".join(inner.name for inner in rest)))
        if items := describe_omissions(left_out, self.language):
            self.unread.append(phrase("left_out", self.language, name=sent.name, items=_tidy(items, 1_000)))
        for inner in taken:
            await self._take(_tidy(f"{sent.name}/{inner.name}"), inner.media_type, len(inner.data), inner.read, True)
        description = redact(document.description)
        file = File(name=sent.name, media_type=sent.media_type, kind=document.kind, description=description)
        return file, document.content

    def refusal(self, text: str) -> str:
        """Return the reply to send instead of running, if unread files leave nothing to go on; else an empty string."""
        return " ".join(self.unread) if not self.files and (self.refused or not text) else ""


def _tidy(text: str, chars: int = 200) -> str:
    return clip(" ".join(redact(text).split()), chars)
