"""Brings one source up to date: runs its connector, and stores the changes in batches."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from threadcite.common.redaction import redact
from threadcite.knowledge.connector import Change, Connector, Cursor, Erased, Known, Problem, Removed, SyncError
from threadcite.knowledge.index import Index
from threadcite.store import StoreError
from threadcite.store.knowledge.records import Entry, Kind, SourceState

logger = logging.getLogger(__name__)

_BATCH = 300
_BATCH_CHARS = 500_000
_BATCH_SECONDS = 1
_QUIET_SECONDS = 60
"""How often a sync that changed nothing is recorded. A folder is looked at far more often."""


@dataclass
class Sync:
    """One sync of one source. A failure is recorded and ends it, and what was stored until then stays."""

    index: Index
    connector: Connector
    kind: Kind = "connector"
    on_progress: Callable[["Sync"], object] = lambda sync: None
    read: int = 0
    """How many entries the connector has given."""
    changed: int = 0
    """How many of those were new or different."""
    removed: int = 0
    problems: dict[str, str] = field(default_factory=dict)
    error: str = ""
    _batch: list[Change] = field(default_factory=list)
    _chars: int = 0
    _flushed: float = field(default_factory=time.monotonic)
    _wrote: bool = False

    async def run(self) -> "Sync":
        store, name = self.index.store, self.connector.name
        state = (await store.sources.all()).get(name) or SourceState(name)
        try:
            async for change in self.connector.changes(Known(state.cursor, partial(store.passages.versions, name))):
                await self._take(change)
        except StoreError:
            raise
        except SyncError as error:
            self.error = redact(str(error))
        except Exception as error:
            logger.exception("The connector of %s failed", name)
            self.error = redact(f"Its connector failed ({type(error).__name__}: {error}).")
        await self._flush()
        await self._record(state)
        if self._wrote:
            await self.index.scrub()
        return self

    async def _take(self, change: Change) -> None:
        if isinstance(change, Problem):
            self.problems[redact(change.item)] = redact(change.reason)
            return
        self._batch.append(change)
        if isinstance(change, Entry):
            self.read += 1
            self._chars += len(change.text)
        self.removed += isinstance(change, Removed | Erased)
        full = len(self._batch) >= _BATCH or self._chars >= _BATCH_CHARS
        if full or isinstance(change, Cursor) or time.monotonic() > self._flushed + _BATCH_SECONDS:
            await self._flush()

    async def _flush(self) -> None:
        if self._batch:
            self.changed += await self.index.apply(self.connector.name, self._batch, self.kind)
            self._batch, self._chars, self._wrote = [], 0, True
        self._flushed = time.monotonic()
        self.on_progress(self)

    async def _record(self, before: SourceState) -> None:
        store, name = self.index.store, self.connector.name
        as_before = self.error == before.error and self.problems == await store.sources.problems(name)
        if as_before and not self._wrote and (self.error or 0 <= time.time() - before.synced < _QUIET_SECONDS):
            return
        async with store.change() as change:
            change.sources.register(name, self.kind)
            if self.error:
                logger.warning("%s could not be synced: %s", name, self.error)
                change.sources.fail(name, self.error)
                change.sources.add_problems(name, self.problems)
            else:
                change.sources.finish(name, time.time(), self.problems)
