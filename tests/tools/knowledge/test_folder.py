"""A folder's index follows its files."""

import os
import shutil

import pytest

from tests.core.knowledge.samples import ANYONE
from tests.harness import stored_bytes
from tests.tools.samples import pdf, word
from threadcite.knowledge import Index
from threadcite.knowledge.sync import Sync
from threadcite_tools.knowledge import folder as folders
from threadcite_tools.knowledge.exclusion import is_excluded
from threadcite_tools.knowledge.folder import Folder


@pytest.fixture
def docs(tmp_path):
    (tmp_path / "docs").mkdir()
    return tmp_path / "docs"


@pytest.fixture
def index(store, docs):
    return Index(store, [str(docs)])


def write(path, content="budget"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


async def titles(index, query=""):
    return sorted(hit.title() for hit in await index.search(query, ANYONE))


async def test_files_are_followed_as_they_change_move_and_go(index, docs, database):
    write(docs / "hr/policy.pdf", pdf(["Welcome", "Taxis are paid back"]))
    write(docs / "plan.DOCX", word("We launch in May"))
    write(docs / "notes.txt", "Reunião quokka".encode("utf-16"))
    folder = Folder(docs)
    assert (await Sync(index, folder).run()).changed == 3
    (hit,) = await index.search("taxi", ANYONE)
    assert hit.entry.id.endswith("/hr/policy.pdf")
    assert hit.url == f"{(docs / 'hr/policy.pdf').as_uri()}#page=2"
    assert await titles(index, "reuniao") == ["notes.txt"]
    assert (await Sync(index, Folder(docs)).run()).read == 0

    (docs / "hr").rename(docs / "people")
    write(docs / "plan.DOCX", word("We launch in June"))
    (docs / "notes.txt").unlink()
    await Sync(index, folder).run()
    assert await titles(index) == ["people/policy.pdf, p. 1", "plan.DOCX"]
    assert (await titles(index, "May"), await titles(index, "June")) == ([], ["plan.DOCX"])
    assert b"uokka" not in stored_bytes(database)


async def test_a_file_is_read_again_when_its_reader_has_improved(index, docs, monkeypatch):
    write(docs / "a.md")
    await Sync(index, Folder(docs)).run()
    monkeypatch.setattr("threadcite_tools.knowledge.documents._is_current", lambda stamp: False)
    assert (await Sync(index, Folder(docs)).run()).read == 1


async def test_hidden_excluded_and_linked_files_and_the_bots_own_are_skipped(index, docs, tmp_path):
    skipped = [".env.txt", ".git/a.md", "~$plan.docx", "drafts/a.md", "hr/pay.md", "reports/a.md", "store.txt", "a.exe"]
    for name in ["reports.md", *skipped, "../outside/secret.md"]:
        write(docs / name)
    (docs / "link.md").symlink_to(tmp_path / "outside/secret.md")
    (docs / "linked").symlink_to(tmp_path / "outside")
    (docs / "loop").symlink_to(docs)
    os.mkfifo(docs / "pipe.txt")
    done = await Sync(index, Folder(docs, ["Drafts/", str(docs / "hr")], [docs / "reports", docs / "store.txt"])).run()
    assert (await titles(index), done.problems) == (["reports.md"], {})


@pytest.mark.parametrize(
    ("pattern", "excluded"),
    [
        *(
            (pattern, True)
            for pattern in ("hr", "/hr/", "HR\\*", "./hr/2026", "*.pdf", "**/pay*", "pay [old].pdf", "hr/**")
        ),
        *((pattern, False) for pattern in ("h", "hr/pay", "*.md", "#hr", "/")),
    ],
)
def test_patterns_are_read_as_people_write_them(pattern, excluded):
    assert is_excluded("hr/2026/pay [old].pdf", [pattern]) == excluded


async def test_an_unreadable_file_is_named_and_not_tried_again_until_it_changes(index, docs, store, monkeypatch):
    write(docs / "good.md")
    write(docs / "bad.pdf", pdf(["budget"]))
    write(docs / os.fsdecode(b"caf\xe9.md"))
    folder = Folder(docs)
    await Sync(index, folder).run()
    write(docs / "bad.pdf", b"%PDF-1.4 cut short")
    await Sync(index, folder).run()
    assert await titles(index) == ["caf\ufffd.md", "good.md"]

    with monkeypatch.context() as patch:
        patch.setattr(folders, "read_entry", None)
        assert not (await Sync(index, folder).run()).error
    assert (await store.sources.problems(str(docs)))["bad.pdf"].startswith("It could not be read")
    write(docs / "bad.pdf", pdf(["budget"]))
    await Sync(index, folder).run()
    assert await store.sources.problems(str(docs)) == {}


@pytest.mark.parametrize("mount_point_stays", [False, True])
async def test_an_unmounted_folder_keeps_its_index(index, docs, mount_point_stays):
    write(docs / "a.md")
    await Sync(index, Folder(docs)).run()
    shutil.rmtree(docs)
    if mount_point_stays:
        docs.mkdir()
    assert (await Sync(index, Folder(docs)).run()).error.startswith("The folder")
    assert await titles(index) == ["a.md"]


async def test_a_folder_within_that_cannot_be_opened_keeps_its_files(index, docs, monkeypatch):
    write(docs / "hr/a.md")
    write(docs / "hr2/a.md")
    await Sync(index, Folder(docs)).run()
    (docs / "hr2/a.md").unlink()
    scandir = os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: scandir(path / "a.md" if path.name == "hr" else path))
    assert list((await Sync(index, Folder(docs)).run()).problems) == ["hr/"]
    assert await titles(index) == ["hr/a.md"]
