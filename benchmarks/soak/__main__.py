"""python -m benchmarks.soak"""

# mypy: allow-untyped-calls

import asyncio
import random
import tempfile
from pathlib import Path
from typing import Annotated, Any

import typer

from benchmarks.soak import reminders, tools
from benchmarks.soak.accidents import KINDS, MARK, Accidents
from benchmarks.soak.faults import Faults, Member, until
from benchmarks.soak.traffic import CHATS, Traffic, script
from benchmarks.soak.verdict import report
from tests.harness import base_env
from tests.postgres import Cluster, programs
from tests.standins.openai import OpenAIServer
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram

_LATENCY_SECONDS = 0.1  # Of each call to a platform: long enough for kills to land in sends.
_CONCURRENCY = "16"

app = typer.Typer(add_completion=False)


async def soak(seed: int, kills: int, cluster: Cluster, folder: Path) -> bool:
    rng = random.Random(seed)
    plan = ["kill"] * kills + ["freeze", "restart", *KINDS]
    rng.shuffle(plan)
    database = cluster.new_database()
    model_calls = 0

    async def reply(request: dict[str, Any]) -> object:
        nonlocal model_calls
        model.requests.clear()  # Some hold photos.
        if MARK in str(request["messages"]):
            return await accidents.script(request)
        if reminders.MARK in str(request["messages"]):
            return reminders.script(request)
        model_calls += 1
        return await script(request)

    async with (
        OpenAIServer(reply) as model,
        Slack(latency=_LATENCY_SECONDS) as slack,
        Telegram(latency=_LATENCY_SECONDS) as telegram,
    ):
        env = base_env(folder, model) | slack.env | telegram.env
        env |= {"THREADCITE_DATABASE": database, "THREADCITE_CONCURRENCY": _CONCURRENCY}
        env |= {"THREADCITE_TOOL_FILES": tools.__file__, "THREADCITE_ALLOW": _all_but_the_stranger(telegram)}
        members = [Member(role, env, folder / f"{n}.log") for n, role in enumerate(("serve", "serve", "worker"))]
        faults = Faults(members, cluster, database, rng)
        accidents = Accidents(telegram, faults)
        traffics = [Traffic(platform, random.Random(rng.random())) for platform in (slack, telegram)]
        remindings = [reminders.Reminding(platform, random.Random(rng.random())) for platform in (slack, telegram)]
        people: list[Traffic | reminders.Reminding] = [*traffics, *remindings]
        try:
            await asyncio.gather(*(member.start() for member in members))
            async with asyncio.TaskGroup() as group:
                watching = [group.create_task(one.watch()) for one in people]
                talking = [group.create_task(one.talk()) for one in people]
                for kind in plan:
                    await asyncio.sleep(rng.uniform(3, 6))
                    print(await (accidents if kind in KINDS else faults).cause(kind), flush=True)
                for task in talking:
                    task.cancel()
                await faults.settled(slack, telegram)
                await until(lambda: not faults.query("SELECT 1 FROM reminders"))
                await faults.settled(slack, telegram)
                for task in watching:
                    task.cancel()
        finally:
            for member in members:
                await member.kill()
        return report(traffics, remindings, faults, model_calls, accidents.failed)


def _all_but_the_stranger(telegram: Telegram) -> str:
    people = (telegram.user_id(kind) for kind in KINDS if kind != "stranger")
    return ",".join(
        ["slack:*", *(f"telegram:{id}" for id in (*people, *map(telegram.chat_id, [*CHATS, *reminders.CHATS])))]
    )


@app.command()
def main(
    seed: int = 1,
    kills: int = 8,
    logs: Annotated[Path | None, typer.Option(help="A folder in which to keep the workers' logs.")] = None,
) -> None:
    """Exits with 1 unless answers and reminders come once and in turn, takeovers are within 30 s, and limits hold."""
    if not programs():
        raise typer.BadParameter("It needs a PostgreSQL server's programs, such as Debian's postgresql package.")
    with Cluster(fsync=True) as cluster, tempfile.TemporaryDirectory() as scratch:
        (folder := logs or Path(scratch)).mkdir(parents=True, exist_ok=True)
        raise typer.Exit(not asyncio.run(soak(seed, kills, cluster, folder.absolute())))


if __name__ == "__main__":
    app()
