"""What holds for a message that is read back from a channel: whether it may be cited, and where it is."""

from threadcite_bots.slack.api import Identity, Json
from threadcite_bots.slack.inbound.content import said

_NOTICES = ("channel_", "group_", "tombstone", "bot_add", "bot_remove", "pinned_item", "unpinned_item")


def is_evidence(message: Json, me: Identity) -> bool:
    """Return whether a message may be cited. Our answers, questions to us and notices of people joining may not."""
    is_question = f"<@{me.user}>" in (message.get("text") or "")
    return not (_is_ours(message, me) or is_question or message.get("subtype", "").startswith(_NOTICES))


def evidence_text(message: Json, me: Identity) -> str:
    """Return a message as text, without any answer of ours that it forwards or links to."""
    attachments = [one for one in message.get("attachments") or () if isinstance(one, dict)]
    return said(
        message | {"attachments": [one for one in attachments if one.get("author_id") not in (me.user, me.bot)]}
    )


def is_reply(message: Json) -> bool:
    return bool(message.get("thread_ts", message["ts"]) != message["ts"])


def message_key(channel: str, ts: str) -> str:
    return f"slack:{channel}:{ts}"


def permalink(me: Identity, channel: str, message: Json) -> str:
    """Build the link that chat.getPermalink would give, to save a call for each message."""
    link = f"{me.url.rstrip('/')}/archives/{channel}/p{message['ts'].replace('.', '')}"
    return f"{link}?thread_ts={message['thread_ts']}&cid={channel}" if is_reply(message) else link


def _is_ours(message: Json, me: Identity) -> bool:
    return message.get("user") == me.user or message.get("bot_id") == me.bot
