"""The index's passages: finding them, reading around them, and adding and erasing them."""

import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import fields
from typing import TYPE_CHECKING, Any

from threadcite.store.knowledge.conditions import marks, matching, permitted, row_by_row
from threadcite.store.knowledge.fulltext import Fts5, FullText, TsVector
from threadcite.store.knowledge.records import Entry, Passage, Scope
from threadcite.store.subject import Reads, Writes

if TYPE_CHECKING:
    from threadcite.store.store import Store

EVERY_MESSAGE = "*"
"""The key in `knowledge_erased` whose moment is the one that retention has reached."""

_ENTRY_COLUMNS = [field.name for field in fields(Entry)][1:]
_COLUMNS = ["source", "entry", *_ENTRY_COLUMNS, "position", "page", "terms", "labels"]
_SELECT = f"SELECT p.id, {', '.join(f'p.{column}' for column in _COLUMNS)} FROM knowledge_passages p"
_ROWS_IN_A_STATEMENT = 500
_MESSAGE = "title = '' AND chat != ''"
_NOT_ERASED = f"""NOT EXISTS (
    SELECT 1 FROM knowledge_erased e WHERE e.key IN (n.entry, n.parent)
    OR (e.key IN (n.thread, '{EVERY_MESSAGE}') AND n.chat != '' AND n.at < e.at))"""
_KEEP_LATEST = "ON CONFLICT (key) DO UPDATE SET at = excluded.at WHERE excluded.at > knowledge_erased.at"


def _passage(row: Any) -> Passage:
    entry = Entry(row["entry"], **{column: row[column] for column in _ENTRY_COLUMNS})
    return Passage(entry, row["position"], row["page"], row["terms"], row["labels"], row["id"], row["source"])


class Passages(Reads):
    """Reads passages. Whatever returns text to be shown takes a `Scope`."""

    def __init__(self, store: "Store") -> None:
        super().__init__(store)
        self._scan = store.database.scan
        self._fulltext: FullText = TsVector() if store.shared else Fts5()

    async def term_counts(self, terms: Sequence[str]) -> dict[str, int]:
        """Return how many passages hold each term, leaving out those that none holds."""
        sql, values = self._fulltext.counts(terms)
        return {row["term"]: row["n"] for row in await self._scan(sql, *values) if row["n"]}

    async def count(self) -> int:
        return int((await self._scan("SELECT count(*) AS n FROM knowledge_passages"))[0]["n"])

    async def last_id(self) -> int:
        return int((await self._column("SELECT coalesce(max(id), 0) FROM knowledge_passages"))[0])

    async def candidates(
        self, wanted: Sequence[str], weights: Mapping[str, float], scope: Scope, most: int
    ) -> list[int]:
        """Return the ids of passages that hold a wanted term, the likeliest first."""
        sql, values = self._fulltext.candidates(wanted, weights, matching(scope), most)
        return [row["id"] for row in await self._scan(sql, *values)]

    async def latest(self, scope: Scope, most: int) -> list[Passage]:
        """Return the first passage of the newest entries."""
        where, values = matching(scope)
        sql = f"{_SELECT} WHERE position = 0 AND {row_by_row(where)} ORDER BY at DESC LIMIT ?"
        return list(map(_passage, await self._scan(sql, *values, most)))

    async def ids(self, scope: Scope) -> list[int]:
        """Return the id of every passage in the scope."""
        where, values = matching(scope)
        return [row["id"] for row in await self._scan(f"SELECT id FROM knowledge_passages p WHERE {where}", *values)]

    async def get(self, ids: Collection[int], scope: Scope) -> dict[int, Passage]:
        """Return those of these passages that the viewers may read, whoever wrote them and when."""
        where, values = permitted(scope)
        rows = await self._scan(f"{_SELECT} WHERE p.id IN ({marks(ids)}) AND {where}", *ids, *values)
        return {row["id"]: _passage(row) for row in rows}

    async def terms(self, ids: Collection[int], scope: Scope) -> dict[int, Any]:
        """Return what ranking needs of these passages, and whether each is `matching` the scope. None may be shown."""
        where, values = matching(scope)
        sql = f"SELECT id, entry, terms, labels, at, {where} AS matching FROM knowledge_passages p"
        return {row["id"]: row for row in await self._scan(f"{sql} WHERE id IN ({marks(ids)})", *values, *ids)}

    async def neighbours(self, ids: Collection[int], reach: int) -> dict[int, list[int | None]]:
        """Return for each message the ids of the `reach` before it, its own, and those of the `reach` after it.

        They are those of its own thread, or of its channel if it is in none. None stands where there are no more.
        """
        nearest = f"""(SELECT id FROM knowledge_passages o WHERE o.chat = p.chat AND o.thread = p.thread
            AND {_MESSAGE} AND (o.at, o.id) {{0}} (p.at, p.id) ORDER BY o.at {{1}}, o.id {{1}} LIMIT 1 OFFSET {{2}})"""
        before = [f"{nearest.format('<', 'DESC', n)} AS before{n}" for n in reversed(range(reach))]
        after = [f"{nearest.format('>', 'ASC', n)} AS after{n}" for n in range(reach)]
        sql = f"SELECT {', '.join([*before, 'p.id', *after])} FROM knowledge_passages p"
        rows = await self._scan(f"{sql} WHERE p.id IN ({marks(ids)}) AND {_MESSAGE}", *ids)
        return {row["id"]: list(dict(row).values()) for row in rows}

    async def threads(self, threads: Collection[tuple[str, str]], most: int) -> dict[str, list[int]]:
        """Return the ids of the first message and the latest `most` replies of each thread, given with its chat."""
        select = f"SELECT id, CAST(? AS TEXT) AS key FROM knowledge_passages WHERE position = 0 AND {_MESSAGE}"
        replies = f"{select} AND chat = ? AND thread = ? ORDER BY at DESC, id DESC LIMIT {most}"
        sql = " UNION ALL ".join(
            [f"{select} AND entry = ? UNION ALL SELECT * FROM ({replies}) AS replies"] * len(threads)
        )
        values = [value for chat, thread in threads for value in (thread, thread, thread, chat, thread)]
        found: dict[str, list[int]] = {thread: [] for _, thread in threads}
        for row in await self._scan(sql, *values) if threads else ():
            found[row["key"]].append(row["id"])
        return found

    async def authors(self, scope: Scope) -> list[tuple[str, str]]:
        """Return the name and id of each author in the scope."""
        where, values = permitted(scope)
        sql = f"SELECT DISTINCT author, author_id FROM knowledge_passages p WHERE author != '' AND {where}"
        return [(row["author"], row["author_id"]) for row in await self._scan(sql, *values)]

    async def places(self, scope: Scope) -> list[tuple[str, str]]:
        """Return each source and chat in the scope that has a passage. A folder's or a site's chat is empty."""
        where, values = permitted(scope)
        named = ["", *(scope.viewers.chats if scope.viewers else ())]
        chats = (
            f"SELECT key FROM knowledge_chats UNION SELECT * FROM (VALUES {', '.join(['(?)'] * len(named))}) AS named"
        )
        pairs = f"SELECT name AS source, key AS chat FROM knowledge_sources, ({chats}) AS chats"
        held = "EXISTS (SELECT 1 FROM knowledge_passages o WHERE o.source = p.source AND o.chat = p.chat)"
        rows = await self._scan(f"SELECT * FROM ({pairs}) AS p WHERE {where} AND {held}", *named, *values)
        return [(row["source"], row["chat"]) for row in rows]

    async def chats(self) -> list[tuple[str, str]]:
        """Return each source with each chat of which it has a passage."""
        rows = await self._scan("SELECT DISTINCT source, chat FROM knowledge_passages WHERE chat != ''")
        return [(row["source"], row["chat"]) for row in rows]

    async def of_entries(self, entries: Collection[str]) -> dict[str, list[Passage]]:
        """Return the passages of each of these entries, for a sync to compare with."""
        found: dict[str, list[Passage]] = {}
        for row in await self._scan(f"{_SELECT} WHERE entry IN ({marks(entries)}) ORDER BY position", *entries):
            found.setdefault(row["entry"], []).append(_passage(row))
        return found

    async def versions(self, source: str | None, chat: str | None = None, after: float | None = None) -> dict[str, str]:
        """Return the version of each entry by its id: of one source, of one chat, from a moment on."""
        given = {"source = ?": source, "chat = ?": chat, "at >= ?": after}
        given = {condition: value for condition, value in given.items() if value is not None}
        sql = f"SELECT entry, version FROM knowledge_passages WHERE {' AND '.join(['position = 0', *given])}"
        return {row["entry"]: row["version"] for row in await self._scan(sql, *given.values())}

    async def outline(
        self, source: str, chat: str, period: tuple[float, float], threads: tuple[str, str], newest: int
    ) -> list[Any]:
        """Return the `entry`, `thread` and `version` of a period's posts and of the replies in a range of threads.

        Neither range includes its end. Passages that were added after the id `newest` are left out.
        """
        select = """SELECT entry, thread, version FROM knowledge_passages
            WHERE chat = ? AND source || '' = ? AND position = 0 AND id <= ?"""  # Of two indexes, the thread's.
        sql = f"{select} AND thread = '' AND at >= ? AND at < ? UNION ALL {select} AND thread >= ? AND thread < ?"
        return await self._scan(sql, chat, source, newest, *period, chat, source, newest, *threads)

    async def children(self, entry: str) -> set[str]:
        """Return the ids of the entries that belong to this one."""
        return set(await self._column("SELECT entry FROM knowledge_passages WHERE parent != '' AND parent = ?", entry))

    async def children_ending(self, suffix: str) -> set[str]:
        """Return the ids that end so, of the entries that belong to another."""
        sql = "SELECT entry FROM knowledge_passages WHERE parent != '' AND position = 0 AND entry LIKE ?"
        return {row["entry"] for row in await self._scan(sql, f"%{suffix}")}


class PassageWrites(Writes):
    """Adds and deletes passages. `Store.scrub` then takes the deleted words off the disk."""

    def add(self, source: str, passages: Sequence[Passage]) -> None:
        """Add passages, except those that were erased. One statement takes many, since FTS5 flushes after each."""
        columns = ", ".join(_COLUMNS)
        for start in range(0, len(passages), _ROWS_IN_A_STATEMENT):
            rows = [_row(source, passage) for passage in passages[start : start + _ROWS_IN_A_STATEMENT]]
            self._do(
                f"""WITH n ({columns}) AS (VALUES {", ".join([f"({marks(_COLUMNS)})"] * len(rows))})
                INSERT INTO knowledge_passages ({columns}) SELECT * FROM n WHERE {_NOT_ERASED}""",
                *(value for row in rows for value in row),
            )

    def set_version(self, entry: Entry) -> None:
        """Note that an entry was read again, and that its text is the same."""
        sql = "UPDATE knowledge_passages SET version = ?, at = ?, url = ?, caveat = ? WHERE entry = ?"
        self._do(sql, entry.version, entry.at, entry.url, entry.caveat, entry.id)

    def supersede(self, entries: Collection[str]) -> None:
        """Delete these entries, whose new text follows. The entries that belong to them stay."""
        self._delete(f"entry IN ({marks(entries)})", *entries)

    def remove(self, entries: Collection[str]) -> None:
        """Delete these entries, and those that belong to them."""
        self._delete(f"entry IN ({marks(entries)})", *entries)
        self._delete(f"parent != '' AND parent IN ({marks(entries)})", *entries)

    def erase(self, entries: Collection[str]) -> None:
        """Remove these entries, and never take them again, even from an old export."""
        for entry in entries:
            self._do("INSERT INTO knowledge_erased VALUES (?, 0) ON CONFLICT DO NOTHING", entry)
        self.remove(entries)

    def remove_chat(self, chat: str, source: str | None = None) -> None:
        self._delete("chat = ? AND source = coalesce(?, source)", chat, source)

    def remove_source(self, source: str) -> None:
        self._delete("source = ?", source)

    def remove_notes(self, thread: str) -> None:
        """Delete the team notes that were said in one of the bot's threads."""
        notes = "SELECT entry FROM team_notes WHERE thread = ?"
        self._delete(f"entry IN ({notes})", thread)

    def forget(self, thread: str) -> None:
        """Erase what was said so far in one of the bot's threads. It must come before the thread's links are gone."""
        keys = "SELECT key FROM links WHERE thread = ? UNION SELECT place FROM threads WHERE id = ?"
        record = f"INSERT INTO knowledge_erased SELECT key, ? FROM ({keys}) AS keys WHERE TRUE {_KEEP_LATEST}"
        self._do(record, time.time(), thread, thread)
        self._delete(f"entry IN ({keys})", thread, thread)
        self._delete(f"parent != '' AND parent IN ({keys})", thread, thread)
        self._delete(f"chat IN (SELECT chat FROM threads WHERE id = ?) AND thread IN ({keys})", thread, thread, thread)

    def expire(self, before: float) -> None:
        """Erase what was said or shared in chats before a moment, and never take anything as old again."""
        # A moment in the future was set by a wrong clock, and would keep every new message out.
        self._do("DELETE FROM knowledge_erased WHERE key = ? AND at > ?", EVERY_MESSAGE, time.time())
        self._do(f"INSERT INTO knowledge_erased VALUES (?, ?) {_KEEP_LATEST}", EVERY_MESSAGE, before)
        self._delete("chat != '' AND at < ?", before)

    def _delete(self, condition: str, *parameters: object) -> None:
        """Delete passages. Every deletion from the index comes through here."""
        chosen = f"FROM knowledge_passages WHERE {condition}"
        self._change.quoted.mark_changed(f"SELECT entry {chosen}", *parameters)
        self._do(f"DELETE FROM knowledge_vectors WHERE passage IN (SELECT id {chosen})", *parameters)
        self._do(f"DELETE {chosen}", *parameters)
        indexed = "SELECT 1 FROM knowledge_passages WHERE entry = team_notes.entry"
        self._do(f"DELETE FROM team_notes WHERE NOT EXISTS ({indexed})")


def _row(source: str, passage: Passage) -> list[object]:
    entry = passage.entry
    own = (float(entry.at) if column == "at" else getattr(entry, column) for column in _ENTRY_COLUMNS)
    return [source, entry.id, *own, passage.position, passage.page, passage.terms, passage.labels]
