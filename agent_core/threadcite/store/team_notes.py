"""Team notes: who said each, where and about what. Their words are searched in the index, and go when they leave it."""

from dataclasses import astuple, dataclass

from threadcite.store.subject import Reads, Writes


@dataclass(frozen=True)
class TeamNote:
    """A person's word, which later answers can cite to those who may read its chat."""

    entry: str
    """Its id in the index."""
    chat: str
    thread: str
    run: str
    """The run whose answer it corrects, if any."""
    author: str
    name: str
    at: float
    text: str
    id: int = 0
    """The number by which people name it. It is set once the note is stored, and is never given to another."""


class TeamNotes(Reads):
    """Finds team notes. Each list has the oldest first."""

    async def get(self, note: int) -> TeamNote | None:
        return next(iter(await self._where("id = ?", note)), None)

    async def of_entry(self, entry: str) -> TeamNote | None:
        return next(iter(await self._where("entry = ?", entry)), None)

    async def in_chat(self, chat: str) -> list[TeamNote]:
        return await self._where("chat = ?", chat)

    async def by_author(self, author: str) -> list[TeamNote]:
        return await self._where("author = ?", author)

    async def since(self, moment: float) -> list[TeamNote]:
        return await self._where("at >= ?", moment)

    async def _where(self, condition: str, *parameters: object) -> list[TeamNote]:
        rows = await self._read(f"SELECT * FROM team_notes WHERE {condition} ORDER BY id", *parameters)
        return [TeamNote(**row) for row in rows]


class TeamNoteWrites(Writes):
    """Adds and moves team notes. They are deleted through `change.passages`."""

    def add(self, note: TeamNote) -> None:
        columns = "entry, chat, thread, run, author, name, at, text"
        self._do(f"INSERT INTO team_notes ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *astuple(note)[:-1])

    def move_chat(self, old: str, new: str) -> None:
        notes = "SELECT entry FROM team_notes WHERE chat = ?"
        self._do(f"UPDATE knowledge_passages SET chat = ? WHERE entry IN ({notes})", new, old)
        self._do("UPDATE team_notes SET chat = ? WHERE chat = ?", new, old)
