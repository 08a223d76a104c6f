"""Reads one period of a channel for a question, within a few calls, and notes what that leaves unread."""

import asyncio
from dataclasses import dataclass, field

from threadcite.runtime.adapter import SendError
from threadcite.text.words import terms
from threadcite_bots.slack.api import LARGEST_PAGE, Identity, Json, SlackApi
from threadcite_bots.slack.inbound.content import said, utc_time
from threadcite_bots.slack.messages import is_evidence, is_reply

_MOST_POSTS = 1_000
_MOST_PAGES = 5
_MOST_EARLIER_PAGES = 3
_MOST_THREADS = 15


@dataclass
class ChannelReading:
    """What was said in a channel from `oldest` to `latest`. The threads that match `wanted` are opened first."""

    api: SlackApi
    me: Identity
    channel: str
    oldest: float
    latest: float
    wanted: set[str]
    gaps: list[str] = field(default_factory=list)
    """What was left unread, in words for the model."""

    async def conversations(self) -> list[list[Json]]:
        """Return each post with its replies, the newest post first. Only what may be cited is kept."""
        found, revived = await asyncio.gather(self._posts(), self._revived())
        posts = [message for message in found + revived if not is_reply(message)]
        threads = await self._threads(posts)
        # A reply that was also sent to the channel stands by itself, unless its thread was read.
        listed = (one for one in found + revived if not (is_reply(one) and one["thread_ts"] in threads))
        whole = ([m for m in threads.get(one["ts"], [one]) if is_evidence(m, self.me)] for one in listed)
        return [conversation for conversation in whole if conversation]

    async def _posts(self) -> list[Json]:
        """Return the period's latest messages outside threads. Ours, and questions to us, use up no allowance."""
        found: list[Json] = []
        citable, has_more = 0, False
        window = {"oldest": f"{self.oldest:.6f}", "latest": f"{self.latest:.6f}", "limit": LARGEST_PAGE}
        async for page in self.api.pages("conversations_history", _MOST_PAGES, channel=self.channel, **window):
            found += page["messages"]
            citable += sum(is_evidence(message, self.me) for message in page["messages"])
            has_more = bool(page.get("has_more"))
            if citable >= _MOST_POSTS:
                break
        if has_more:
            before = utc_time(float(found[-1]["ts"]) if found else self.latest)
            self.gaps.append(f"Messages before {before} were not read; set `until` to reach them.")
        return found

    async def _revived(self) -> list[Json]:
        """Return the posts from before the period that were replied to since it began. Slack lists no such replies."""
        if not self.oldest:
            return []
        window = {"latest": f"{self.oldest:.6f}", "limit": LARGEST_PAGE}
        revived: list[Json] = []
        reached, has_more = self.oldest, True
        try:
            async for page in self.api.pages(
                "conversations_history", _MOST_EARLIER_PAGES, channel=self.channel, **window
            ):
                earlier = [post for post in page["messages"] if float(post["ts"]) < self.oldest]
                revived += (post for post in earlier if float(post.get("latest_reply", 0)) > self.oldest)
                reached, has_more = float(earlier[-1]["ts"]) if earlier else reached, bool(page.get("has_more"))
        except SendError:
            has_more = True
        if has_more:
            self.gaps.append(f"New replies under posts from before {utc_time(reached)} were not looked for.")
        return revived

    async def _threads(self, posts: list[Json]) -> dict[str, list[Json]]:
        """Read the likeliest threads. Our own come last, and those where only we have replied not at all."""

        def likelihood(post: Json) -> tuple[bool, int, float]:
            is_peoples = is_evidence(post, self.me) or post.get("subtype") == "tombstone"
            return is_peoples, matches(post, self.wanted), float(post.get("latest_reply", 0))

        talked = (post for post in posts if post.get("reply_count") and post.get("reply_users") != [self.me.user])
        threads = sorted(talked, key=likelihood, reverse=True)
        opened = await asyncio.gather(*(self._replies(post) for post in threads[:_MOST_THREADS]))
        read = {thread[0]["ts"]: thread for thread in opened if thread}
        if unread := [post for post in threads if post["ts"] not in read]:
            replies = sum(post["reply_count"] for post in unread)
            self.gaps.append(f"{replies} replies in {len(unread)} threads were not read.")
        return read

    async def _replies(self, post: Json) -> list[Json]:
        try:
            return await self.api.replies(self.channel, post["ts"])
        except SendError:
            return []


def matches(message: Json, wanted: set[str]) -> int:
    """Count the wanted terms that a message has."""
    return len(wanted.intersection(terms(said(message)))) if wanted else 0
