"""Whether specialists really work side by side: six sub-tasks against one, with a model and a tool of fixed delay."""

import asyncio
import itertools
import json
import re
import time
from dataclasses import dataclass
from statistics import median

from benchmarks.report import print_table
from tests.judges import agreeing
from threadcite import Agent, Source
from threadcite.models.base import Prompt, Said, Step
from threadcite.research import prompts
from threadcite.research.job_budget import ResearchLimits
from threadcite.testing import ScriptedModel, call
from threadcite.testing.model import Scripted
from threadcite.verify import judge

DELAY = 0.2
TARGET = 1.2
_REPEATS = 5
_RIVERS = ("Amazon", "Danube", "Ganges", "Mekong", "Niger", "Volga")


@dataclass(frozen=True)
class Timing:
    job: float
    specialists: float
    """From the plan to the review. The other roles take as long for six as for one, and flatter the whole job."""


def _fact(river: str) -> str:
    return f"The {river} floods its banks in the wet season"


async def look_up(river: str) -> Source:
    """Read about a river."""
    await asyncio.sleep(DELAY)
    return Source(title=river, url=f"https://rivers.example/{river}", text=f"{_fact(river)}.")


async def time_job(count: int, limits: ResearchLimits | None = None) -> Timing:
    rivers = _RIVERS[:count]
    called: dict[str, float] = {}

    async def reply(prompt: Prompt) -> Scripted:
        role = next(role for role in _ROLES if prompt.system.startswith(role[:20]))
        called[role] = time.perf_counter()
        await asyncio.sleep(DELAY)
        return _reply(role, prompt, rivers)

    agent = Agent(ScriptedModel(itertools.repeat(reply)), [look_up], research_limits=limits)
    began = time.perf_counter()
    result = await agent.research("Report on when great rivers flood.")
    seconds = time.perf_counter() - began
    report = b"".join(file.data for file in result.attachments).decode()
    if result.status != "answered" or result.unverified or not all(_fact(river) in report for river in rivers):
        raise RuntimeError(f"The job did not give a whole report: {result}")
    return Timing(seconds, called[prompts.REVIEWER] - called[prompts.PLANNER] - DELAY)


_ROLES = (prompts.PLANNER, prompts.SPECIALIST, prompts.REVIEWER, prompts.WRITER, judge.SYSTEM)


def _reply(role: str, prompt: Prompt, rivers: tuple[str, ...]) -> Scripted:
    said = "\n".join(message.text for message in prompt.messages if isinstance(message, Said))
    match role:
        case prompts.PLANNER:
            tasks = [{"id": river, "taskDescription": f"When does the {river} flood?"} for river in rivers]
            return json.dumps({"subTasks": tasks})
        case prompts.SPECIALIST:
            river = next(river for river in rivers if river in said)
            return f"{_fact(river)} [1]." if isinstance(prompt.messages[-1], Step) else call("look_up", river=river)
        case prompts.REVIEWER:
            return json.dumps({"subTasks": [], "verdict": "Nothing is missing."})
        case prompts.WRITER:
            findings = dict.fromkeys(re.findall(rf"{_fact('[A-Za-z]+')} \[\d+\]\.", said))
            return f"# Floods\n\n{next(iter(findings))}\n\n## Rivers\n\n{' '.join(findings)}"
    return str(agreeing(said))


async def run() -> None:
    await time_job(1)  # The first job pays for imports.
    pairs = [(await time_job(1), await time_job(len(_RIVERS))) for _ in range(_REPEATS)]
    in_turn = await time_job(len(_RIVERS), ResearchLimits(concurrency=1))
    rows = []
    for label, part in (("The whole job", "job"), ("The specialists alone", "specialists")):
        one, six = (median(getattr(timing, part) for timing in timings) for timings in zip(*pairs, strict=True))
        verdict = f"{six / one:.2f}, {'met' if six / one <= TARGET else '**missed**'}"
        rows.append([label, f"{one:.2f}", f"{six:.2f}", verdict, f"{getattr(in_turn, part):.2f}"])
    print_table(["", "One sub-task, s", "Six, s", f"Ratio (at most {TARGET})", "Six, one at a time, s"], rows)
