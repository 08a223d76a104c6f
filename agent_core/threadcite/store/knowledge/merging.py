"""Takes deleted passages' terms out of SQLite's full-text index, which otherwise keeps them, marked as gone.

FTS5's own `secure-delete` needs SQLite 3.42, and makes the file unreadable to older ones. So the index is merged.
"""

import sqlite3

_PAGES = 200
_LONGEST_STRUCTURE = 3_000


def merge_step(connection: sqlite3.Connection, first: bool) -> bool:
    """Do one short step of merging the whole index, and return whether more are needed."""
    # In old versions of SQLite each full merge adds levels, of two bytes in this record. At 2,000 it is unreadable.
    (structure,) = connection.execute("SELECT length(block) FROM knowledge_fts_data WHERE id = 10").fetchone()
    if structure > _LONGEST_STRUCTURE:
        connection.execute("INSERT INTO knowledge_fts (knowledge_fts) VALUES ('rebuild')")
        return False
    before = connection.total_changes
    pages = -_PAGES if first else _PAGES  # A negative number starts a merge of everything, and a positive one goes on.
    connection.execute("INSERT INTO knowledge_fts (knowledge_fts, rank) VALUES ('merge', ?)", [pages])
    return connection.total_changes - before > 1
