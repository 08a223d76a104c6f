"""Translates Slack's events and messages."""

import re
import time

from threadcite.inbox.messages import Address, Incoming, Tap, Upload
from threadcite.log.events import Person, Remark
from threadcite.runtime.cleanup import DUPLICATE_SECONDS
from threadcite_bots.slack.api import Identity, Json
from threadcite_bots.slack.inbound.content import Reader, embeds_of, is_page_preview

MENTION = re.compile(r"<@([UW][A-Z0-9]+)(?:\|[^>]*)?>")

_SUBTYPES_FROM_PEOPLE = (None, "file_share", "thread_broadcast", "me_message")
_MAYBE_SPLIT_CHARS = 3_000  # Slack's apps send a paste of over 4,000 characters as several messages.


def unwrap_edit(event: Json, me: Identity) -> Json:
    """The event; or, if it tells of an edit that adds a mention of us, the message. Group DMs get no `app_mention`."""
    message, before = event.get("message", {}), event.get("previous_message", {})
    if event.get("subtype") == "message_changed" and "edited" in message and mentions(message, me):
        return event if mentions(before, me) else {"type": "message", **message, "channel": event["channel"]}
    return event


def mentions(message: Json, me: Identity) -> bool:
    return me.user in MENTION.findall(_written_text(message))


def from_message(event: Json, me: Identity, shared_channel: bool = False) -> Incoming | None:
    """A `message` or an `app_mention`, which give the same result. Nothing for unfurls and bots.

    An edited message keeps its keys, so it is answered only if it has not been. That is known while keys are kept.
    """
    user = event.get("user")
    if (
        not user
        or user in (me.user, "USLACKBOT")
        or event.get("bot_id")
        or event.get("subtype") not in _SUBTYPES_FROM_PEOPLE
    ):
        return None
    team = event.get("user_team") or event.get("team")
    address = _address(event["channel"], event.get("thread_ts") or event["ts"], event["ts"], user, team or me.team)
    if "edited" in event and (address.private or time.time() - float(event["ts"]) > DUPLICATE_SECONDS):
        return None
    reader, written = Reader(), _written_text(event)
    text = re.sub(rf"<@{me.user}(?:\|[^>]*)?>[,:，：]? ?", "", reader.own_words(event))
    for_us = address.private or mentions(event, me) or event.get("type") == "app_mention"
    # A page's preview seldom comes in time, and the model can read the page.
    embeds = [each for each in embeds_of(event) if not is_page_preview(each)]
    background = tuple(_remark(each, reader) for each in embeds)
    # One message has been seen under two timestamps.
    aliases = [address.key(event["client_msg_id"])] if event.get("client_msg_id") else []
    return _incoming(address, (address.key(event["ts"]), *aliases)).model_copy(
        update={
            "text": text,
            "sent": float(event["ts"]),
            "audience": "bot" if for_us else "others" if MENTION.search(written) or "<!" in written else "anyone",
            "member": team in (me.team, me.enterprise) if team else not shared_channel,
            "has_attachment": reader.missed,
            "uploads": uploads(event),
            "background": background,
            "unfinished": len(written) >= _MAYBE_SPLIT_CHARS,
        }
    )


def _written_text(message: Json) -> str:
    """Where mentions count: not in what it attaches or forwards."""
    return message.get("text") or Reader().read(message.get("blocks"))


def _remark(attachment: Json, reader: Reader) -> Remark:
    speaker = attachment.get("author_name") or attachment.get("service_name") or "?"
    text = reader.attachment(attachment | {"author_name": None, "author_subname": None})
    return Remark(speaker=speaker, text=text, quoted=True)


def uploads(message: Json, nearby: bool = False) -> tuple[Upload, ...]:
    """Its files, and those of what it forwards."""
    return tuple(
        as_upload(file, nearby) for carrier in (message, *embeds_of(message)) for file in carrier.get("files", [])
    )


def as_upload(file: Json, nearby: bool) -> Upload:
    """From another organisation, a file may come as its id alone, which is then the reference."""
    media_type = file.get("mimetype") or ""
    bare = file.get("file_access") == "check_file_info"
    return Upload(
        reference=file.get("url_private_download") or (file["id"] if bare else ""),
        name=file.get("name") or file.get("title") or "file",
        # A voice clip is labelled as video, although it holds only sound.
        media_type=media_type.replace("video/", "audio/") if file.get("subtype") == "slack_audio" else media_type,
        size=file.get("size") or 0,
        nearby=nearby,
    )


def from_stop_button(event: Json, me: Identity) -> Incoming:
    address = _address(event["channel"], event["thread_ts"], event["event_ts"], event["user"], me.team)
    # The event names no team, but people can stop only their own runs.
    update = {"text": "stop", "member": True}
    return _incoming(address, (address.key(f"stop:{event['event_ts']}"),)).model_copy(update=update)


def from_action(body: Json, me: Identity) -> Incoming | None:
    action, user, message = body["actions"][0], body["user"], body["message"]
    if not (tap := Tap.parse(action.get("value", ""))):
        return None
    team = user.get("team_id") or me.team
    address = _address(
        body["channel"]["id"], message.get("thread_ts") or message["ts"], message["ts"], user["id"], team
    )
    update = {"tap": tap, "member": team in (me.team, me.enterprise)}
    return _incoming(address, (address.key(f"tap:{action['action_ts']}"),)).model_copy(update=update)


def _address(channel: str, root: str, message: str, user: str, team: str) -> Address:
    return Address(
        platform="slack",
        chat=channel,
        private=channel.startswith("D"),
        thread=root,
        message=message,
        user=user,
        team=team,
    )


def _incoming(address: Address, keys: tuple[str, ...]) -> Incoming:
    return Incoming(
        keys=keys,
        address=address,
        author=Person(id=f"slack:{address.user}"),
        place=address.key(address.thread),
        room=address.chat_key if address.private else "",
        follow_ups=True,
    )
