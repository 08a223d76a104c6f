"""The notes that people have asked the bot to remember."""

from threadcite.store.subject import Reads, Writes


class Notes(Reads):
    """Reads notes."""

    async def of(self, owner: str) -> dict[int, str]:
        """Return the notes of a person or chat by id, the oldest first."""
        rows = await self._read("SELECT id, text FROM notes WHERE owner = ? ORDER BY id", owner)
        return {row["id"]: row["text"] for row in rows}


class NoteWrites(Writes):
    """Adds and deletes notes."""

    def add(self, owner: str, text: str) -> None:
        self._do("INSERT INTO notes (owner, text) VALUES (?, ?)", owner, text)

    def delete(self, note: int) -> None:
        self._do("DELETE FROM notes WHERE id = ?", note)
