"""Which groups have a window of recent talk, and who has agreed to be in it. The talk itself is never stored."""

from threadcite.store.subject import Reads, Writes

_IS_ON = "*"


class Windows(Reads):
    """Reads a group's setting."""

    async def agreed(self, chat: str) -> set[str] | None:
        """Return the people who have agreed; None if the window is off."""
        people = set(await self._column("SELECT person FROM windows WHERE chat = ?", chat))
        return people - {_IS_ON} if _IS_ON in people else None


class WindowWrites(Writes):
    """Turns a window on and off, and records consent."""

    def turn_on(self, chat: str) -> None:
        self.agree(chat, _IS_ON)

    def turn_off(self, chat: str) -> None:
        """Turn the window off, and forget who had agreed."""
        self._do("DELETE FROM windows WHERE chat = ?", chat)

    def agree(self, chat: str, person: str) -> None:
        self._do("INSERT INTO windows VALUES (?, ?) ON CONFLICT DO NOTHING", chat, person)

    def withdraw(self, chat: str, person: str) -> None:
        self._do("DELETE FROM windows WHERE chat = ? AND person = ?", chat, person)
