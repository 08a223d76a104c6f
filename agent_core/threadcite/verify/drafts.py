"""Shows an answer's finished paragraphs while it is being written, each once it has passed the checks."""

import asyncio
from collections.abc import Mapping
from typing import Self

from threadcite.log.events import Source
from threadcite.log.thread import Thread
from threadcite.verify.verifier import QUICK_TO_CHECK_CHARS, Verifier

MOST_DRAFT_CHARS = 12_000
"""No chat's message holds more. The rest of an answer is shown when it is finished."""

_GROWTH = 1.25


class Drafts:
    """The drafts of one reply.

    Each is checked whole, since a code fence or a link can span paragraphs. So each must be a quarter longer than the
    last, which keeps the cost of them all in proportion to the answer's length.
    """

    def __init__(self, verifier: Verifier, seen: Mapping[int, Source], thread: Thread) -> None:
        self._verifier = verifier
        self._seen = seen
        self._thread = thread
        self._scanned = 0
        self._checked = 0
        self._waiting = ""
        self._checking: asyncio.Task[None] | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, kind: type[BaseException] | None, *exception: object) -> None:
        """Waits for a check that is under way, since the answer's own check uses what it has worked out."""
        self._waiting = ""
        if self._checking and kind:
            self._checking.cancel()
        elif self._checking:
            await self._checking

    def take(self, text: str) -> None:
        """Takes the reply's text so far, and shows its finished paragraphs if they pass. Only new text is scanned."""
        if len(text) < self._scanned:  # The model has started again.
            self._scanned = self._checked = 0
        # A paragraph counts as finished once another begins, which holds back a remark made ahead of a call.
        start, new = self._scanned, text[self._scanned : MOST_DRAFT_CHARS].rstrip()
        self._scanned += len(new)
        if "\n\n" not in new or (end := start + new.rindex("\n\n")) <= self._checked * _GROWTH:
            return
        self._checked = end
        if end <= QUICK_TO_CHECK_CHARS:
            self._show(self._verifier.evidence(self._seen).draft(text[:end]))
            return
        self._waiting = text[:end]
        if not self._checking or self._checking.done():
            self._checking = asyncio.create_task(self._check_aside())

    async def _check_aside(self) -> None:
        while self._waiting:
            text, self._waiting = self._waiting, ""
            self._show(await asyncio.to_thread(self._verifier.evidence(self._seen).draft, text))

    def _show(self, draft: str | None) -> None:
        if draft is not None:
            self._thread.draft(draft)
