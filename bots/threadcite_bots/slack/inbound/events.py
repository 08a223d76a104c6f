"""Translates Slack's events into the runtime's `Incoming` messages."""

import re
from typing import Any

from threadcite.inbox.messages import Address, Incoming, Revision, Tap, Upload
from threadcite.log.events import Person, Remark
from threadcite_bots.slack.api import Identity, Json
from threadcite_bots.slack.inbound.content import Reader, embeds_of, is_page_preview

STOP_EVENT = "agent_session_stopped"
MENTION = re.compile(r"<@([UW][A-Z0-9]+)(?:\|[^>]*)?>")

_SUBTYPES_FROM_PEOPLE = (None, "file_share", "thread_broadcast", "me_message")
_DELETED = "deleted_at"
_MAYBE_SPLIT_CHARS = 3_000  # Slack's apps send a paste of over 4,000 characters as several messages.


def unwrap_edit(event: Json) -> Json:
    """Return the message that an edit has left, or that was deleted, and else the event itself.

    A deleted message that has replies is reported as changed into a tombstone.
    """
    message, before = event.get("message", {}), event.get("previous_message", {})
    if event.get("subtype") == "message_deleted" or message.get("subtype") == "tombstone":
        return {"type": "message", **before, "channel": event["channel"], _DELETED: event["ts"]}
    if event.get("subtype") == "message_changed" and "edited" in message:
        return {"type": "message", **message, "channel": event["channel"]}
    return event


def mentions(message: Json, me: Identity) -> bool:
    return me.user in MENTION.findall(_written_text(message))


def from_message(event: Json, me: Identity, shared_channel: bool = False) -> Incoming | None:
    """Translate a `message` or an `app_mention`, which give the same result. Return None for unfurls and bots.

    An edited message keeps its keys, by which the runtime knows whether it has been answered.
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
    reader, written = Reader(), _written_text(event)
    text = re.sub(rf"<@{me.user}(?:\|[^>]*)?>[,:，：]? ?", "", reader.own_words(event))
    names_bot = mentions(event, me) or event.get("type") == "app_mention"
    for_us = address.private or names_bot
    # A page's preview seldom comes in time, and the model can read the page.
    embeds = [each for each in embeds_of(event) if not is_page_preview(each)]
    background = tuple(_remark(each, reader) for each in embeds)
    # One message has been seen under two timestamps.
    ids = [event["ts"], event["client_msg_id"]] if event.get("client_msg_id") else [event["ts"]]
    message = _incoming(
        address,
        ids,
        text=text,
        sent=float(event["ts"]),
        audience="bot" if for_us else "others" if MENTION.search(written) or "<!" in written else "anyone",
        member=team in (me.team, me.enterprise) if team else not shared_channel,
        has_attachment=reader.missed,
        uploads=uploads(event),
        background=background,
        unfinished=len(written) >= _MAYBE_SPLIT_CHARS,
        names_bot=names_bot,
        mentioned=tuple(f"slack:{other}" for other in dict.fromkeys(MENTION.findall(written)) if other != me.user),
        revision=_revision(event),
    )
    return message.without_content() if _DELETED in event else message


def _revision(event: Json) -> Revision | None:
    ts = event.get(_DELETED) or (event.get("edited") or {}).get("ts")
    return Revision(id=ts, at=float(ts), deleted=_DELETED in event) if ts else None


def _written_text(message: Json) -> str:
    """Return the text in which a mention counts, which leaves out what the message attaches or forwards."""
    return message.get("text") or Reader().read(message.get("blocks"))


def _remark(attachment: Json, reader: Reader) -> Remark:
    speaker = attachment.get("author_name") or attachment.get("service_name") or "?"
    text = reader.attachment(attachment | {"author_name": None, "author_subname": None})
    return Remark(speaker=speaker, text=text, quoted=True)


def uploads(message: Json, nearby: bool = False) -> tuple[Upload, ...]:
    """Return a message's files, and those of the messages that it forwards."""
    return tuple(as_upload(file, nearby) for each in (message, *embeds_of(message)) for file in each.get("files", []))


def as_upload(file: Json, nearby: bool) -> Upload:
    """Translate a file. One from another organisation may come as its id alone, which is then the reference."""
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
    """Translate a press of Slack's Stop button into the command `stop`."""
    address = _address(event["channel"], event["thread_ts"], event["event_ts"], event["user"], me.team)
    # The event names no team, but people can stop only their own runs.
    return _incoming(address, [f"stop:{event['event_ts']}"], text="stop", member=True)


def from_action(body: Json, me: Identity) -> Incoming | None:
    """Translate a tap on a choice's button. Return None if the button is not ours."""
    action, user, message = body["actions"][0], body["user"], body["message"]
    if not (tap := Tap.parse(action.get("value", ""))):
        return None
    team = user.get("team_id") or me.team
    root = message.get("thread_ts") or message["ts"]
    address = _address(body["channel"]["id"], root, message["ts"], user["id"], team)
    return _incoming(address, [f"tap:{action['action_ts']}"], tap=tap, member=team in (me.team, me.enterprise))


def _address(channel: str, root: str, message: str, user: str, team: str) -> Address:
    private = channel.startswith("D")
    return Address(platform="slack", chat=channel, private=private, thread=root, message=message, user=user, team=team)


def _incoming(address: Address, ids: list[str], **fields: Any) -> Incoming:
    """Build an `Incoming`. Its keys are made from `ids`, and let the runtime recognise a second copy."""
    return Incoming(
        keys=tuple(map(address.key, ids)),
        address=address,
        author=Person(id=f"slack:{address.user}"),
        place=address.key(address.thread),
        room=address.chat_key if address.private else "",
        follow_ups=True,
        **fields,
    )
