"""Builds the SQL conditions of the index's queries. Who may read what is decided here, and nowhere else."""

from collections.abc import Collection

from threadcite.store.database import Statement
from threadcite.store.knowledge.records import Scope


def marks(values: Collection[object]) -> str:
    """Return the placeholders of an `IN` list. An empty one matches nothing."""
    return ", ".join("?" * len(values)) or "NULL"


def row_by_row(condition: str) -> str:
    """Return a condition for which no index is used, so that a query with a limit can follow its order and stop."""
    return f"({condition}) IS TRUE"


def permitted(scope: Scope) -> Statement:
    """Return the condition that a row `p` is in a source and a chat that the scope reaches."""
    always = "SELECT name FROM knowledge_sources WHERE kind != 'connector'"
    sql = f"(p.source IN ({marks(scope.sources)}) OR p.source IN ({always}))"
    values: list[object] = [*scope.sources]
    if (viewers := scope.viewers) is not None:
        chats = [*viewers.chats - {""}, *([""] if viewers.documents else [])]
        public = " OR p.chat IN (SELECT key FROM knowledge_chats WHERE public = 1)" if viewers.public else ""
        sql += f" AND (p.chat IN ({marks(chats)}){public})"
        values += chats
    if scope.without:
        sql += f" AND p.chat NOT IN ({marks(scope.without)})"
        values += scope.without
    if scope.within is not None:
        sql += f" AND p.chat IN ({marks(scope.within)})"
        values += scope.within
    return sql, values


def matching(scope: Scope) -> Statement:
    """Return the condition that a row `p` is permitted, and is by the authors and of the dates that were asked for."""
    sql, given = permitted(scope)
    values = list(given)
    if scope.authors is not None:
        sql += f" AND p.author IN ({marks(scope.authors)})"
        values += scope.authors
    for comparison, moment in ((">=", scope.after), ("<", scope.before)):
        if moment is not None:
            sql += f" AND p.at {comparison} ?"
            values.append(moment)
    return sql, values
