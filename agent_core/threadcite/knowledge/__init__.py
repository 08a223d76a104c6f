"""The team's knowledge: an index of its messages and documents, which connectors fill and `team_search` reads.

`__all__` is what a connector needs, and is promised to stay. The other names are internal.
"""

from threadcite.knowledge.connector import Change, Connector, Cursor, Erased, Known, Problem, Removed, SyncError
from threadcite.knowledge.index import Index as Index
from threadcite.knowledge.results import Hit as Hit
from threadcite.log.viewers import Viewers as Viewers
from threadcite.store.knowledge.records import Chat, Entry

__all__ = ["Change", "Chat", "Connector", "Cursor", "Entry", "Erased", "Known", "Problem", "Removed", "SyncError"]
