"""Reads an e-mail: who wrote to whom, what they wrote, and the files that they attached."""

import mimetypes
import posixpath
from collections.abc import Iterator
from email import message_from_bytes, policy
from email.message import EmailMessage, MIMEPart
from itertools import count

from threadcite.log.files import Attachment, Unreadable
from threadcite_tools.documents.extracted import ExtractedText
from threadcite_tools.documents.formats import RawFile
from threadcite_tools.documents.left_out import LeftOut
from threadcite_tools.documents.limits import MOST_HTML_BYTES, check_bytes
from threadcite_tools.plain_text import clip_line

_HEADERS = ("From", "To", "Cc", "Bcc", "Date", "Subject")
_ENCRYPTED = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")


def read_mail(file: RawFile) -> ExtractedText:
    message: EmailMessage = message_from_bytes(file.data.removeprefix(b"\xef\xbb\xbf").lstrip(), policy=policy.default)
    if message.get_content_type() in _ENCRYPTED:
        raise Unreadable("encrypted")
    left_out, texts = LeftOut(), []
    attachments: dict[str, Attachment] = {}
    for part in _shown_parts(message):
        is_body = part.get_content_type() in ("text/plain", "text/html") and not part.get_filename()
        if is_body and not part.is_attachment():
            texts.append(_body(part, left_out))
        else:
            attached = _attachment(part, attachments)
            attachments[attached.name] = attached
    head = [f"{name}: {value}" for name in _HEADERS for value in message.get_all(name, ())]
    head += [f"Attachments: {', '.join(attachments)}"] if attachments else []
    text = "\n\n".join(filter(None, ["\n".join(head), *texts]))
    sent = getattr(message["Date"], "datetime", None)
    return ExtractedText(
        str(message["Subject"] or ""),
        [text],
        published=sent.date().isoformat() if sent else "",
        left_out=left_out.omissions,
        attachments=tuple(attachments.values()),
    )


def _shown_parts(part: MIMEPart) -> Iterator[MIMEPart]:
    """Yield the parts that a mail program shows or offers: one of any alternatives, and no signature."""
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        yield part
        return
    inner = list(part.iter_parts())
    match part.get_content_subtype():
        case "alternative":  # The richest comes last. An invitation's calendar is not a version of its text.
            versions = [one for one in inner if one.get_body(("html", "plain")) is not None]
            inner = [*versions[-1:], *(one for one in inner if one.get_content_type() == "text/calendar")] or inner
        case "related":  # The rest are the pictures of the first, which are marked where they stand in it.
            inner = [*inner[:1], *(one for one in inner[1:] if one.is_attachment())]
        case "signed":
            inner = inner[:1]
    for one in inner:
        yield from _shown_parts(one)


def _body(part: MIMEPart, left_out: LeftOut) -> str:
    text = RawFile(_content(part), str(part["Content-Type"] or "")).text
    if part.get_content_subtype() != "html":
        return text.strip()
    from threadcite_tools.documents.readers.html import all_text  # Slow to import.

    check_bytes(len(text), MOST_HTML_BYTES, "HTML: {} MB")
    return all_text(text, left_out)


def _attachment(part: MIMEPart, earlier: dict[str, Attachment]) -> Attachment:
    """Return the part as a file, under a name that no earlier one has."""
    media_type = part.get_content_type()
    name = posixpath.basename((part.get_filename() or "").replace("\\", "/"))
    stem, suffix = posixpath.splitext(
        clip_line(name, 120) or f"attachment{mimetypes.guess_extension(media_type) or ''}"
    )
    names = (f"{stem}{f'-{copy}' if copy > 1 else ''}{suffix}" for copy in count(1))
    if charset := part.get_content_charset():
        media_type += f"; charset={charset}"
    return Attachment(next(name for name in names if name not in earlier), media_type, _content(part))


def _content(part: MIMEPart) -> bytes:
    if part.is_multipart():  # A forwarded message.
        return b"\n".join(inner.as_bytes() for inner in part.get_payload() if isinstance(inner, MIMEPart))
    if encoding := part["Content-Transfer-Encoding"]:  # With a space after its name, it would not be undone.
        part.replace_header("Content-Transfer-Encoding", encoding.strip())
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""
