"""The tool by which a person sets up a digest."""

import hashlib
import time
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from typing import Any

from threadcite.common.redaction import redact
from threadcite.inbox.digest import Digest
from threadcite.inbox.messages import Incoming
from threadcite.log.result import literal
from threadcite.runtime.adapter import Adapter
from threadcite.runtime.schedules.schedule_parser import read_schedule
from threadcite.store import Store
from threadcite.text.links import find_links, only_known_links
from threadcite.text.phrases import phrase
from threadcite.toolkit import AskUser, Tool, ToolError, caller, tool

TOOL = "schedule_digest"
MOST_IN_A_CHAT = 10
MOST_QUESTION_CHARS = 1_000

_current: ContextVar["_Scheduling"] = ContextVar("scheduling")


def scheduling_tool(store: Store, adapter: Adapter[Any], message: Incoming) -> Tool:
    """For the run of this message, in the current task. Every run shares one `Tool`, whose schema is slow to derive."""
    _current.set(_Scheduling(store, adapter, message))
    return _shared_tool()


@cache
def _shared_tool() -> Tool:
    @tool(confirm=lambda **arguments: _current.get().confirm(**arguments))
    async def schedule_digest(
        question: str, time: str = "09:00", days: str = "daily", timezone: str = "", always: bool = False
    ) -> str:
        """Post what is new on a question here, on a schedule. The user's `digests` command lists and cancels.

        Args:
            days: daily, mon-fri, mon,thu or dates: 1,15.
            timezone: IANA name, only if the user gave a place.
            always: Even if nothing is new.
        """
        scheduling = _current.get()
        return await scheduling.save(await scheduling.digest(question, time, days, timezone, always))

    return Tool(schedule_digest)


@dataclass
class _Scheduling:
    store: Store
    adapter: Adapter[Any]
    message: Incoming

    async def confirm(self, **arguments: Any) -> str | AskUser:
        language = caller().language
        if not (arguments["timezone"].strip() or await self._known_zone()):
            return AskUser(phrase("digest.which_zone", language))
        digest = await self.digest(**arguments)
        return phrase(
            "digest.confirm",
            language,
            question=literal(digest.question),
            when=literal(digest.schedule.described(language)),
            first=digest.schedule.shown(digest.schedule.next_after(time.time())),
            quiet=phrase("digest.always" if digest.always else "digest.quiet", language),
        )

    async def digest(self, question: str, time: str, days: str, timezone: str, always: bool) -> Digest:
        question = " ".join(redact(question).split())
        if not 0 < len(question) <= MOST_QUESTION_CHARS:
            raise ToolError(f"question must say what to watch, in at most {MOST_QUESTION_CHARS} characters.")
        # Each run takes the question for a person's words, and may open whatever it links to.
        if any(only_known_links(link, caller().links) != link for link in find_links(question)):
            raise ToolError("question may hold only links that the user gave or a tool returned, unchanged.")
        schedule = read_schedule(time, days, timezone.strip() or await self._known_zone())
        address = self.adapter.notice_address(self.message.address)
        # Asked for twice, or again after a crash, it is still one digest.
        identity = repr((address.chat_key, address.thread, question.casefold(), schedule))
        digest = Digest(
            id=hashlib.sha256(identity.encode()).hexdigest()[:16],
            question=question,
            schedule=schedule,
            always=always,
            owner=caller().person,
            member=self.message.member,
            language=caller().language,
            address=address,
            room=self.message.room if self.adapter.is_one_conversation(address) else "",
        )
        others = [one for one in await self.store.digests.in_chat(address.chat_key) if one.digest.id != digest.id]
        if len(others) >= MOST_IN_A_CHAT:
            raise ToolError(f"This chat has {MOST_IN_A_CHAT} digests, which is the limit. One must be cancelled first.")
        return digest

    async def save(self, digest: Digest) -> str:
        due = digest.schedule.next_after(time.time())
        async with self.store.change() as change:
            change.digests.add(digest, due)
            change.facts.set(f"zone:{digest.owner.id}", digest.schedule.zone)
        return f"Set up: {digest.schedule.described('en')}. It first runs on {digest.schedule.shown(due)}."

    async def _known_zone(self) -> str:
        told = await self.adapter.time_zone(self.message.address)
        return told or await self.store.facts.get(f"zone:{self.message.author.id}") or ""
