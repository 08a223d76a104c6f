"""Reads a whole store, to find damage before a conversation does."""

from collections.abc import AsyncIterator, Callable

from pydantic import ValidationError

from threadcite.inbox.digest import Digest
from threadcite.inbox.messages import Receipt, Request
from threadcite.inbox.reminder import Reminder
from threadcite.log.events import File, Question
from threadcite.store.events import event_reader
from threadcite.store.store import Store

_PAGE = 1_000


async def damage(store: Store) -> list[str]:
    """List the store's faults in short phrases.

    A garbled record leaves the database's own structure whole, so each record is parsed too.
    """
    if faults := await store.database.damage():
        return [" ".join(fault.replace("*** in database main ***", "").split()) for fault in faults]
    records: list[tuple[str, str, Callable[[str], object]]] = [
        ("events", "body", event_reader().validate_json),
        ("files", "body", File.model_validate_json),
        ("questions", "body", Question.model_validate_json),
        ("inbox", "request", Request.model_validate_json),
        ("inbox", "receipt", Receipt.model_validate_json),
        ("digests", "body", Digest.model_validate_json),
        ("reminders", "body", Reminder.model_validate_json),
    ]
    for table, column, read in records:
        if ids := [row async for row in _unreadable(store, table, column, read)]:
            faults.append(f"rows of the table {table} that cannot be read: {len(ids)}, the first with the id {ids[0]}")
    return faults


async def _unreadable(store: Store, table: str, column: str, read: Callable[[str], object]) -> AsyncIterator[object]:
    """Yield the ids of the rows whose column cannot be parsed."""
    select, order = f"SELECT id, {column} FROM {table}", f"ORDER BY id LIMIT {_PAGE}"
    rows = await store.database.read(f"{select} {order}")
    while rows:
        for row in rows:
            try:
                read(row[column])
            except ValidationError:
                yield row["id"]
        rows = await store.database.read(f"{select} WHERE id > ? {order}", rows[-1]["id"])
