"""A connector that indexes a help desk's tickets from a CSV file with the columns id, subject, text and link.

To use it, put it in a package whose pyproject.toml has these lines, and install that beside threadcite:

    [project.entry-points."threadcite.connectors"]
    tickets = "csv_connector:Tickets"

Then set THREADCITE_KNOWLEDGE=tickets:/srv/exports/tickets.csv
"""

import asyncio
import csv
import io
from collections.abc import AsyncIterator
from pathlib import Path

from threadcite.knowledge import Change, Entry, Known, Problem, Removed, SyncError


class Tickets:
    """Each row is a document, which the readers of folders and sites may read."""

    interval = 300.0

    def __init__(self, path: str) -> None:
        self.name = f"tickets:{path}"
        self._path = Path(path)

    async def changes(self, known: Known) -> AsyncIterator[Change]:
        try:
            text = await asyncio.to_thread(self._path.read_text, encoding="utf-8-sig")
        except (OSError, UnicodeError) as error:
            raise SyncError(f"The file cannot be read: {error}") from None
        if not (rows := list(csv.DictReader(io.StringIO(text)))):
            raise SyncError("The file has no tickets.")  # More likely a failed export than an empty help desk.
        gone = set(await known.versions())
        for row in rows:
            gone.discard(id := f"{self.name}:{row['id']}")
            if row["text"]:
                yield Entry(id, row["text"], title=row["subject"] or row["id"], url=row["link"] or "")
            else:
                yield Problem(f"Ticket {row['id']}", "It has no text.")
        for id in gone:
            yield Removed(id)
