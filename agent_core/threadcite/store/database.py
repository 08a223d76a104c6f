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
    """A PostgreSQL connection URL. It prints without its user, password and options."""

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
    """The operations that `Sqlite` and `Postgres` both provide."""

    async def open(self) -> None: ...

    async def close(self) -> None: ...

    async def read(self, sql: str, *parameters: object) -> list[Any]:
        """Run a query, and return rows that are indexed by column name."""

    async def scan(self, sql: str, *parameters: object) -> list[Any]:
        """Like `read`, for a query that may take long. It never holds up the event loop."""

    async def write(self, statements: Sequence[Statement], lanes: Sequence[Lane] = ()) -> None:
        """Apply the statements, all or none, and return once they are on disk. `lanes` are those that get new work."""

    async def settle(self) -> None:
        """Wait for the writes already asked for. A write goes ahead even if the task that asked is cancelled."""

    async def scrub(self, seconds: float) -> bool:
        """Overwrite deleted data on disk, where the database can.

        Return False if a reader has prevented that for `seconds`. It is then done as soon as the reader allows.
        """

    async def damage(self) -> list[str]:
        """List what is wrong with the database's own structure, as far as it can tell."""

    async def check_lease(self) -> None:
        """Raise `Fenced` if the lane that this task works on has passed to another worker."""

    def serialised(self, name: str) -> AbstractAsyncContextManager[object]:
        """Hold a lock across machines, for a few reads and the write that follows from them."""

    def alone(self, name: str) -> AbstractAsyncContextManager[object]:
        """Hold a lock across processes, for long work. It raises `StoreError` if the lock is lost."""
