"""What the store needs of a database. Its SQL is the same for each, with `?` for parameters."""

import re
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any, Protocol

from threadcite.common.redaction import keep_secret
from threadcite.store.lane import Lane

Statement = tuple[str, Sequence[object]]

_URL = re.compile(r"postgres(?:ql)?://(?:[^@/\s]*@)?(?P<place>[^@?\s]*)(?:\?[^@\s]*)?")


class StoreError(Exception):
    """The store could not be opened, read or written."""


class Damaged(StoreError):
    """The file is a store, but parts of it are lost or garbled."""


class Fenced(StoreError):
    """The lane has passed to another worker, so this one must neither write nor send for it."""


@dataclass(frozen=True, repr=False)
class PostgresUrl:
    """Shown without its user, password and options."""

    secret: str

    def __post_init__(self) -> None:
        keep_secret(self.secret)
        if not _URL.fullmatch(self.secret):  # Part of the password would pass for the host, and be shown as such.
            raise ValueError(
                "it must be like postgresql://USER:PASSWORD@HOST/NAME, with a password's @, / and spaces "
                "written as %40, %2F and %20"
            )

    def __repr__(self) -> str:
        return _URL.sub(r"postgresql://\g<place>", self.secret)


class Database(Protocol):
    async def open(self) -> None: ...

    async def close(self) -> None: ...

    async def read(self, sql: str, *parameters: object) -> list[Any]:
        """Rows, whose values go by their columns' names."""

    async def write(self, statements: Sequence[Statement], lanes: Sequence[Lane] = ()) -> None:
        """Apply the statements, all or none, and return once they are on disk. They give `lanes` work."""

    async def settle(self) -> None:
        """Wait for the writes already asked for: one goes ahead even if the task that asked is cancelled."""

    async def scrub(self, seconds: float) -> bool:
        """Overwrite what was deleted, where the database can. False if a reader has kept it from that for so long.

        It is then done as soon as the reader lets it.
        """

    async def damage(self) -> list[str]:
        """What is wrong with the database's own structure, as far as it can tell."""

    async def check_lease(self) -> None:
        """Raises `Fenced` if the lane that this task works on has passed to another worker."""

    def serialised(self, name: str) -> AbstractAsyncContextManager[object]:
        """For a few reads and the write that follows from them: no other machine does the same meanwhile."""

    def alone(self, name: str) -> AbstractAsyncContextManager[object]:
        """For long work: waits until no other process holds the name. Raises `StoreError` if the hold is lost."""
