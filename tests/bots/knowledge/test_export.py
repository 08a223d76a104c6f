"""What is taken from a Slack export, however it was packed, and what happens to a damaged one."""

from zipfile import ZipFile

import pytest

from tests.bots.knowledge.exports import export, message
from tests.core.knowledge.samples import ANYONE, found
from tests.harness import stored_bytes
from threadcite.knowledge.sync import Sync
from threadcite_bots.slack.export import Export


def as_it_is(path):
    return export(path)


def zipped_again_on_a_mac(path):
    return export(path, {"general/._2026-03-02.json": b"\0\5", "general/.DS_Store": b"\0"}, top="Acme export/")


def with_names_not_marked_as_utf8(path):
    data = export(path).read_bytes()
    for header in (b"PK\3\4\x14\0", b"PK\1\2\x14\3\x14\0"):
        assert header + b"\0\x08" in data
        data = data.replace(header + b"\0\x08", header + b"\0\0")
    path.write_bytes(data)
    return path


def unpacked(path):
    with ZipFile(export(path)) as archive:
        archive.extractall(path.with_suffix(""))
    return path.with_suffix("")


@pytest.mark.parametrize("pack", [as_it_is, zipped_again_on_a_mac, with_names_not_marked_as_utf8, unpacked])
async def test_peoples_messages_in_public_channels_are_indexed_with_their_threads(index, tmp_path, database, pack):
    done = await Sync(index, Export(pack(tmp_path / "export.zip")), "import").run()
    assert (done.read, done.problems, done.error) == (3, {}, "")

    (hit,) = await index.search("launch", ANYONE)
    assert (hit.entry.id, hit.url) == ("slack:C1:1772452800.000100", "https://slack.com/archives/C1/p1772452800000100")
    assert hit.text().splitlines() == [
        "Ana Lúcia (2026-03-02 12:00): We launch on 5 May, says @bo & the plan (https://a.example)",
        "bo (2026-03-03 12:00, in the thread): Make it June.",
    ]
    assert (await index.search("June", ANYONE))[0].url.endswith("?thread_ts=1772452800.000100&cid=C1")
    assert await found(index, "發布", channel="產品") == ["slack:C2:1772452805.000100"]
    assert [word for word in (b"doomed", b"board") if word in stored_bytes(database)] == []


async def test_a_damaged_part_is_named_and_the_rest_is_indexed(index, tmp_path):
    damage = {
        "users.json": b"[{",
        "general/2026-03-04.json": {"ok": False},
        "general/2026-03-05.json": [{"text": "no time"}, message(9, "lunch \ud83d"), {"ts": "nan"}],
    }
    done = await Sync(index, Export(export(tmp_path / "export.zip", damage)), "import").run()
    assert (done.read, sorted(done.problems), done.error) == (4, sorted(damage), "")


async def test_an_export_that_cannot_be_opened_takes_nothing_away(index, tmp_path):
    path = export(tmp_path / "export.zip")
    await Sync(index, Export(path), "import").run()
    path.write_bytes(path.read_bytes()[:300])
    assert "not a ZIP" in (await Sync(index, Export(path), "import").run()).error
    assert await found(index, "launch")


async def test_a_channel_that_a_later_export_has_as_private_is_closed(index, tmp_path):
    await Sync(index, Export(export(tmp_path / "old.zip")), "import").run()
    later = {"channels.json": [], "groups.json": [{"id": "C1", "name": "general"}]}
    await Sync(index, Export(export(tmp_path / "new.zip", later)), "import").run()
    assert await found(index, "launch") == []
