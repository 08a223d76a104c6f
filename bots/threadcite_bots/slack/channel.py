"""A tool that reads the channel where the question was asked. It takes no channel, so it can read no other."""

import asyncio
import time
from datetime import UTC, date, datetime, timedelta

from threadcite import Source, ToolError, caller
from threadcite.runtime.adapter import SendError, Throttled
from threadcite.text.clipping import clip
from threadcite.text.words import terms
from threadcite_bots.slack.api import Identity, Json, SlackApi
from threadcite_bots.slack.inbound.content import said, utc_time
from threadcite_bots.slack.people import People

_DEFAULT_DAYS = 30
_MOST_PAGES = 5
_MOST_THREADS = 15
_MOST_MESSAGES = 60
_MESSAGE_CHARS = 1_500


class Channel:
    """Holds the `channel_history` tool, with the client that it reads through."""

    def __init__(self, api: SlackApi, me: Identity, people: People) -> None:
        self._api = api
        self._me = me
        self._people = people

    async def channel_history(
        self, query: str = "", since: date | None = None, until: date | None = None
    ) -> list[Source | str]:
        """Read what people said in this Slack channel.

        Args:
            since: Default: 30 days ago.
        """
        channel = caller().chat
        latest = _midnight(until + timedelta(days=1)) if until else time.time()
        oldest = max(_midnight(since) if since else latest - _DEFAULT_DAYS * 86_400, 0)
        wanted = set(terms(query))
        try:
            conversations, gaps = await self._read(channel, oldest, latest, wanted)
        except Throttled as throttled:
            raise ToolError(f"Slack allows no more reading for {throttled.seconds:g} s.") from None
        except SendError as error:
            raise ToolError(f"Slack refused to show this channel's history ({error}).") from None

        period = f"from {utc_time(oldest)} to {utc_time(latest)}"
        ranked = _ranked(conversations, wanted)
        room = caller().max_chars
        chosen: list[Json] = []
        for message in ranked[:_MOST_MESSAGES]:
            if (room := room - min(len(said(message)), _MESSAGE_CHARS)) < 0 and chosen:
                break
            chosen.append(message)
        chosen.sort(key=lambda message: (float(message.get("thread_ts") or message["ts"]), float(message["ts"])))
        sources = [
            Source(
                title=f"{remark.speaker}, {utc_time(float(message['ts']))}",
                url=self._permalink(channel, message),
                text=("(in the thread above) " if _is_reply(message) else "") + clip(remark.text, _MESSAGE_CHARS),
            )
            for message, remark in zip(chosen, await self._people.remarks(chosen), strict=True)
        ]
        return [*sources, " ".join([f"{len(chosen)} of {len(ranked)} messages {period}.", *gaps])]

    async def _read(
        self, channel: str, oldest: float, latest: float, wanted: set[str]
    ) -> tuple[list[list[Json]], list[str]]:
        """Return each top-level message with its replies, newest first, and notes on what was left unread."""
        found, has_more = await self._api.history(channel, _MOST_PAGES, oldest=f"{oldest:.6f}", latest=f"{latest:.6f}")
        tops = [message for message in found if not _is_reply(message)]
        threads = sorted((top for top in tops if top.get("reply_count")), key=lambda top: -_matches(top, wanted))
        opened = await asyncio.gather(*(self._api.replies(channel, top["ts"]) for top in threads[:_MOST_THREADS]))
        whole = {thread[0]["ts"]: thread for thread in opened}

        gaps = []
        if has_more and tops:
            gaps.append(f"Messages before {utc_time(float(tops[-1]['ts']))} were not read; set `until` to reach them.")
        if len(threads) > _MOST_THREADS:
            gaps.append(f"The replies in {len(threads) - _MOST_THREADS} threads were not read; try a shorter period.")
        conversations = [[m for m in whole.get(top["ts"], [top]) if self._is_evidence(m)] for top in tops]
        return [conversation for conversation in conversations if conversation], gaps

    def _is_evidence(self, message: Json) -> bool:
        """Return whether a message may be cited. Our answers, questions to us and notices of people joining may not."""
        ours = message.get("user") == self._me.user or f"<@{self._me.user}>" in message.get("text", "")
        return not ours and not message.get("subtype", "").startswith(("channel_", "group_", "tombstone"))

    def _permalink(self, channel: str, message: Json) -> str:
        """Build the link that chat.getPermalink would give, to save a call for each message."""
        link = f"{self._me.url.rstrip('/')}/archives/{channel}/p{message['ts'].replace('.', '')}"
        return f"{link}?thread_ts={message['thread_ts']}&cid={channel}" if _is_reply(message) else link


def _ranked(conversations: list[list[Json]], wanted: set[str]) -> list[Json]:
    """Order messages by relevance: matching conversations first, then their neighbours.

    Neighbours count because a decision seldom repeats the name of its subject.
    """
    best = [max(_matches(message, wanted) for message in conversation) for conversation in conversations]
    scored = [
        ((best[n], max(best[max(n - 2, 0) : n + 2]), _matches(message, wanted), float(message["ts"])), message)
        for n, conversation in enumerate(conversations)
        for message in conversation
    ]
    return [message for _, message in sorted(scored, key=lambda pair: pair[0], reverse=True)]


def _matches(message: Json, wanted: set[str]) -> int:
    return len(wanted.intersection(terms(said(message)))) if wanted else 0


def _is_reply(message: Json) -> bool:
    return bool(message.get("thread_ts", message["ts"]) != message["ts"])


def _midnight(day: date) -> float:
    return datetime(day.year, day.month, day.day, tzinfo=UTC).timestamp()
