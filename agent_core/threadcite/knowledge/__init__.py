"""The team's knowledge: an index of its messages and documents, which connectors fill and `team_search` reads."""

from threadcite.knowledge.connector import Change, Connector, Cursor, Erased, Known, Problem, Removed, SyncError
from threadcite.knowledge.index import Index
from threadcite.knowledge.results import Hit
from threadcite.log.viewers import Viewers
from threadcite.store.knowledge.records import Chat, Entry

__all__ = [
    "Change",
    "Chat",
    "Connector",
    "Cursor",
    "Entry",
    "Erased",
    "Hit",
    "Index",
    "Known",
    "Problem",
    "Removed",
    "SyncError",
    "Viewers",
]
