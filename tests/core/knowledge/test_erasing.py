"""What is edited, deleted, forgotten or too old leaves the index and the disk, and does not come back."""

import random
import sqlite3
import time
from contextlib import closing
from dataclasses import replace

import pytest

from tests.core.knowledge.samples import ANYONE, DAY, GENERAL, MARCH, document, found, said
from tests.harness import query, stored_bytes
from threadcite.inbox.messages import Address, Incoming
from threadcite.knowledge import Chat, Erased, Removed
from threadcite.log.events import Person
from threadcite.runtime.cleanup import Cleanup
from threadcite.runtime.policy import Policy
from threadcite.store.knowledge.merging import merge_step

both_stores = pytest.mark.stores("sqlite", "postgres")


@both_stores
async def test_deleted_and_edited_words_leave_the_results_and_the_disk(index, database):
    file = replace(document("plan.txt", "狐獴"), chat=GENERAL.key, parent="slack:C1:2")
    await index.apply("slack", [GENERAL, said(1, "launch"), said(2, "土撥鼠 zebra"), said(3, "quokka"), file])
    assert "zebra" in (await index.search("launch", ANYONE))[0].text()

    await index.apply("slack", [Removed("slack:C1:2"), said(3, "mended")])
    await index.scrub()

    assert [entry.text for entry in (await index.search("launch", ANYONE))[0].entries] == ["launch", "mended"]
    assert [word for word in ("ebra", "uokka", "撥鼠", "狐獴") if word.encode() in stored_bytes(database)] == []


async def test_no_deleted_term_stays_in_the_full_text_index_through_many_changes(index, database):
    """FTS5 shares the beginnings of neighbouring terms, so each secret is looked for by its end."""
    rng, secrets, deleted = random.Random(0), {}, []
    for turn in range(40):
        new = {turn * 100 + n: f"{rng.randrange(10**23, 10**24)}" for n in range(rng.choice([1, 100]))}
        await index.apply("slack", [GENERAL, *(said(n, f"code {secret}") for n, secret in new.items())])
        secrets |= new
        deleted.append(secrets.pop(chosen := rng.choice(list(secrets))))
        await index.apply("slack", [Removed(f"slack:C1:{chosen}")])
        await index.scrub()
        assert deleted[-1][8:].encode() not in stored_bytes(database)
    query(database, "INSERT INTO knowledge_fts (knowledge_fts, rank) VALUES ('integrity-check', 1)")
    for number, secret in rng.sample(sorted(secrets.items()), 10):
        assert (await found(index, secret))[0] == f"slack:C1:{number}"


async def test_a_clock_that_was_far_ahead_does_not_keep_new_messages_out(index, store):
    async with store.change() as change:
        change.passages.expire(time.time() + 300 * DAY)
    await index.expire(30)
    await index.apply("slack", [GENERAL, said(1, "new", at=time.time()), said(2, "old", at=time.time() - 31 * DAY)])
    assert await found(index, "") == ["slack:C1:1"]


async def test_the_index_survives_thousands_of_merges(index, database):
    await index.apply("slack", [GENERAL, *(said(n, f"hello w{n}") for n in range(500))])
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        for _ in range(2_500):
            connection.execute("INSERT INTO knowledge_fts (rowid, terms, labels) VALUES (9999, 'a', '')")
            connection.execute("INSERT INTO knowledge_fts (knowledge_fts, rowid, terms) VALUES ('delete', 9999, 'a')")
            assert not merge_step(connection, first=True) or not merge_step(connection, first=False)
    assert (await found(index, "w499"))[0] == "slack:C1:499"


@both_stores
async def test_an_unchanged_entry_is_not_written_again(index, database):
    assert await index.apply("slack", [GENERAL, said(1, "launch")]) == 1
    assert await index.apply("slack", [said(1, "launch", version="2")]) == 0
    assert query(database, "SELECT id, version FROM knowledge_passages") == [(1, "2")]


@both_stores
async def test_an_export_undoes_nothing_that_slack_has_said_since(index):
    old = [GENERAL, said(1, "first draft"), said(2, "second draft"), said(3, "third draft")]
    await index.apply("export.zip", old, "import")
    await index.apply("slack", [said(1, "final"), Erased("slack:C1:2")])
    await index.apply("export.zip", old, "import")
    assert [hit.entry.text for hit in await index.search("", ANYONE)] == ["third draft", "final"]

    await index.describe(Chat(GENERAL.key, "general", public=False))
    await index.apply("export.zip", old, "import")
    assert await found(index, "draft") == []


@both_stores
async def test_a_forgotten_thread_is_not_indexed_again_and_its_later_messages_are(index, store):
    thread = [said(1, "zebra"), said(2, "zebra too", under=1)]
    await index.apply("slack", [GENERAL, *thread, said(3, "another zebra")])
    address = Address(platform="slack", chat="C1", thread="1")
    async with store.change() as change:
        id = change.threads.start(Incoming(keys=(), address=address, author=Person(id="slack:U1"), place="slack:C1:1"))
    async with store.change() as change:
        change.passages.forget(id)
        change.threads.erase(id)
    assert await found(index, "zebra") == ["slack:C1:3"]

    await index.apply("slack", [*thread, said(4, "zebra again", under=1, at=time.time() + 1)])
    assert sorted(await found(index, "zebra")) == ["slack:C1:3", "slack:C1:4"]


@both_stores
async def test_retention_erases_messages_by_their_date_for_good_and_leaves_documents(index, store, database):
    old, recent = said(1, "budget quokka", at=time.time() - 40 * DAY), said(2, "budget", at=time.time())
    await index.apply("slack", [GENERAL, old, recent])
    await index.apply("/docs", [document("a.md", "budget", at=MARCH - 900 * DAY)])

    await Cleanup(store, Policy(retention_days=30)).tidy()
    await Cleanup(store, Policy(retention_days=365)).tidy()
    await index.apply("export.zip", [old], "import")

    assert sorted(await found(index, "budget")) == ["file:/docs/a.md", "slack:C1:2"]
    assert b"uokka" not in stored_bytes(database)
