"""Who can read a reply, put as what they may all be shown of the team's knowledge."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Viewers:
    """What everyone who can read a reply may read. The default is nothing."""

    public: bool = False
    """The chats that the index knows to be public."""
    chats: frozenset[str] = frozenset()
    """These chats too, each by its key, such as `slack:C024BE91L`."""
    documents: bool = False
    """The entries that belong to no chat: those of folders and sites."""
    note: str = ""
    """Why they get less than they might, for `team_search` to pass on."""

    def __bool__(self) -> bool:
        return self.public or self.documents or bool(self.chats)


TERMINAL_VIEWERS = Viewers(public=True, documents=True)
