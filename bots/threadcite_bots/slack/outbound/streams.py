"""Slack's native progress: a stream of task cards and then the answer's paragraphs."""

import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from cachetools import TTLCache

from threadcite.inbox.messages import Address
from threadcite.runtime.adapter import Activity, BadFormat, Progress, Throttled, Undeliverable
from threadcite.runtime.delivery.progress import THINKING
from threadcite_bots.markdown.drafts import DraftRenderer
from threadcite_bots.slack.api import Json, SlackApi
from threadcite_bots.slack.outbound.bodies import task
from threadcite_bots.slack.outbound.render import MAX_MARKDOWN, render

logger = logging.getLogger(__name__)

_LIFETIME_SECONDS = 600  # Slack ends a stream after about half of this.


@dataclass(frozen=True)
class _StreamState:
    """What a stream shows, or is to show: its task cards and its text."""

    activities: tuple[Activity, ...] = ()
    markdown: str = ""

    def settled(self) -> "_StreamState":
        """Return this state with its running tasks done. When a stream ends, Slack draws running tasks as errors."""
        steps = (replace(step, state="done") if step.state == "running" else step for step in self.activities)
        return replace(self, activities=tuple(steps))

    def chunks_to_reach(self, goal: "_StreamState") -> list[Json] | None:
        """Return the chunks that turn this state into `goal`, or None if text would have to be removed.

        A stream can only add text.
        """
        if not goal.markdown.startswith(self.markdown):
            return None
        chunks = [
            {"type": "task_update", "id": f"step{n}", **task(step)}
            for n, step in enumerate(goal.activities)
            if self.activities[n : n + 1] != (step,)
        ]
        more = goal.markdown[len(self.markdown) :]
        return [*chunks, {"type": "markdown_text", "text": more}] if more else chunks


def _goal(progress: Progress) -> _StreamState:
    """Return the state that shows this progress.

    It always has a card, since a stream that starts with no chunk may refuse chunks. The run's first step replaces the
    "Thinking…" card.
    """
    return _StreamState(progress.activities, "".join(part.markdown for part in render(progress.draft)[:1]))


class Streams:
    """Starts, extends and ends streams. Where a method returns None or False, the caller posts or edits instead.

    What a stream shows is known only in this process and between calls. After a restart or a call whose outcome is
    unknown it is not appended to again, so no text can be doubled.
    """

    def __init__(self, api: SlackApi) -> None:
        self._api = api
        self._shown: TTLCache[str, _StreamState] = TTLCache(10_000, _LIFETIME_SECONDS)
        self._goals = DraftRenderer(_goal, MAX_MARKDOWN)
        self._throttled_until = 0.0

    async def start(self, address: Address, progress: Progress) -> str | None:
        if time.monotonic() < self._throttled_until:
            return None
        goal = await self._goals.render(progress)
        try:
            ts = await self._api.send(
                "chat_startStream",
                channel=address.chat,
                thread_ts=address.thread,
                recipient_user_id=address.user,
                recipient_team_id=address.team,
                chunks=_StreamState().chunks_to_reach(goal),
            )
        except Throttled as throttled:  # A workspace may start only about 20 a minute.
            self._throttled_until = time.monotonic() + throttled.seconds
            return None
        except (Undeliverable, BadFormat) as refusal:
            logger.debug("Slack refused chat_startStream: %s", refusal)
            return None
        self._shown[address.key(ts)] = goal
        return ts

    async def extend(self, address: Address, ts: str, progress: Progress) -> bool:
        if address.key(ts) not in self._shown:
            return False
        goal = await self._goals.render(progress)
        if extended := await self._send("chat_appendStream", address, ts, goal):
            self._shown[address.key(ts)] = goal
        return extended

    async def finish(self, address: Address, ts: str, markdown: str, metadata: Json, closing: Sequence[Json]) -> bool:
        goal = replace(self._shown.get(address.key(ts), _StreamState()).settled(), markdown=markdown)
        finished = await self._send(
            "chat_stopStream", address, ts, goal, metadata=metadata, blocks=list(closing) or None
        )
        # Only an edit can remove the card that no step took over.
        return finished and all(step.key != THINKING for step in goal.activities)

    async def abandon(self, address: Address, ts: str) -> None:
        """End a stream as it stands, so that its message can be edited or deleted."""
        shown = self._shown.pop(address.key(ts), _StreamState())
        chunks = shown.chunks_to_reach(shown.settled())
        with suppress(Undeliverable):  # It has ended already, or never was a stream.
            await self._api.call("chat_stopStream", channel=address.chat, ts=ts, chunks=chunks or None)

    async def _send(self, method: str, address: Address, ts: str, goal: _StreamState, **arguments: object) -> bool:
        shown = self._shown.pop(address.key(ts), None)
        if not shown or (chunks := shown.chunks_to_reach(goal)) is None:
            return False
        try:
            if chunks or arguments:
                await self._api.call(method, channel=address.chat, ts=ts, chunks=chunks or None, **arguments)
        except Throttled:
            self._shown[address.key(ts)] = shown
            raise
        except (Undeliverable, BadFormat) as refusal:  # Expired, stopped, or too much for one stream.
            logger.debug("Slack refused %s: %s", method, refusal)
            return False
        return True
