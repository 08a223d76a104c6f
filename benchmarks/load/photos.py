"""The process's peak memory while one person sends 50 photos of 10 MB, in each way that they can."""

# mypy: allow-untyped-calls

import asyncio
from typing import Any

from benchmarks.load import samples
from benchmarks.report import print_table
from benchmarks.speed.bots import running
from benchmarks.speed.contestants import CONTESTANTS, database, from_this_environment
from benchmarks.speed.stage import Failure, Stage
from tests.harness import query

PHOTOS = 50
MOST_MIB = 400

_WAYS = ("albums", "one thread", "50 threads")
_ALBUM = 10
_BETWEEN_ALBUMS_SECONDS = 3  # Or they would be one message, of which ten photos are read.
_MODEL_SECONDS = 0.5
_ANSWER = "They show a blizzard."
_CASES = [("threadcite", "JPEG"), ("threadcite", "PNG"), ("threadcite", "undecodable"), ("gemini", "undecodable")]


async def run() -> None:
    rows = []
    for name, kind in _CASES:
        photo = samples.photo(kind)
        peaks = [await _peak(name, photo, way) for way in _WAYS]
        verdict = "met" if max(mib for mib, _ in peaks) < MOST_MIB else "**missed**"
        client = "Gemini" if name == "gemini" else "OpenAI-compatible"
        rows.append([kind, client, *(f"{mib:.0f} ({read} read)" for mib, read in peaks), verdict])
    print_table(["Photos", "Client", *(f"{way.capitalize()}, MiB" for way in _WAYS), f"Under {MOST_MIB}"], rows)


async def _peak(name: str, photo: bytes, way: str) -> tuple[float, int]:
    """Also gives how many photos were taken in, rather than refused."""
    async with running(from_this_environment(CONTESTANTS[name])) as bot:
        stage, store = bot.stage, str(database(bot.stage))
        stage.openai.script = stage.gemini.script = _look
        async with bot.family.metered() as cost:
            await _send(stage, photo, way)
            await stage.platform.until(
                lambda: not (stage.platform.unacknowledged or query(store, "SELECT 1 FROM inbox")), timeout=600
            )
        if other := [m.text for m in stage.platform.bot_messages()[1:] if not m.text.startswith(_ANSWER)]:
            raise Failure(f"Not every message was answered: {other[0]}")
        return cost.peak_mib, query(store, "SELECT count(*) FROM files")[0][0]


async def _look(request: dict[str, Any]) -> str:
    await asyncio.sleep(_MODEL_SECONDS)
    return _ANSWER


async def _send(stage: Stage, photo: bytes, way: str) -> None:
    for number in range(PHOTOS):
        where: dict[str, Any] = {"chat": "team", "mention": True} if way == "50 threads" else {}
        if way == "albums":
            where["media_group_id"] = str(number // _ALBUM)
            await asyncio.sleep(0 if number % _ALBUM else _BETWEEN_ALBUMS_SECONDS)
        await stage.platform.say("What is this?", **where, **stage.platform.attach("photo.jpg", photo, "image/jpeg"))
