"""Copies a SQLite store into an empty PostgreSQL one, in one transaction."""

import sqlite3
from contextlib import closing
from pathlib import Path

from threadcite.store.database import StoreError
from threadcite.store.postgres import Connection, Postgres, execute, storable
from threadcite.store.store import Store

_NOT_DATA = "memory"  # `doctor` and /healthz write there.
# PostgreSQL builds its own full-text index as the passages arrive.
_TABLES = """SELECT name FROM sqlite_master WHERE type = 'table'
    AND name NOT LIKE 'sqlite%' AND name NOT LIKE 'knowledge_fts%'"""


async def copy(path: Path, into: Store) -> dict[str, int]:
    """Copy every table, queue the unfinished requests, and return the number of rows in each table."""
    target = into.database
    assert isinstance(target, Postgres)
    async with Store(path) as store, target.serialised("copy") as connection:
        await connection.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        try:
            with closing(sqlite3.connect(path, isolation_level=None)) as source:
                source.execute("BEGIN IMMEDIATE")  # An `ask` beside it must wait.
                tables = [name for (name,) in source.execute(_TABLES)]
                await connection.execute(f"LOCK TABLE {', '.join(tables)}")
                for table in tables:
                    if table != _NOT_DATA and await execute(connection, f"SELECT FROM {table} LIMIT 1"):
                        raise StoreError(f"{target.url} holds data already ({table}), so nothing was copied.")
                await connection.execute(f"DELETE FROM {_NOT_DATA}")
                counts = {table: await _copy_table(source, connection, table) for table in tables}
                for (item,) in source.execute("SELECT id FROM inbox ORDER BY id"):
                    await target.defer(connection, (await store.inbox.get(item)).as_lane)
        except sqlite3.Error as error:
            raise StoreError(f"The store at {path} cannot be read, so nothing was copied: {error}.") from error
        # As after a takeover, part of a reply may have been sent and not recorded.
        await connection.execute("UPDATE procrastinate_jobs SET attempts = 1")
    return counts


async def _copy_table(source: sqlite3.Connection, connection: Connection, table: str) -> int:
    rows = source.execute(f"SELECT * FROM {table}")
    columns = [column[0] for column in rows.description]
    cursor = connection.cursor()
    async with cursor.copy(f"COPY {table} ({', '.join(columns)}) FROM STDIN") as copying:
        for row in rows:
            await copying.write_row([storable(value) for value in row])
    serial = "SELECT pg_get_serial_sequence(?, 'id') AS name"
    if "id" in columns and (sequence := (await execute(connection, serial, table))[0]["name"]):
        await execute(connection, f"SELECT setval(?, max(id)) FROM {table}", sequence)
    return cursor.rowcount
