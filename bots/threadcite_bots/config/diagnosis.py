"""What `doctor` and `setup` tell the operator about a setting or a service."""

import asyncio
from collections.abc import Awaitable
from dataclasses import dataclass
from enum import Enum
from functools import partial


class Level(Enum):
    """How serious a diagnosis is. It decides `doctor`'s exit code."""

    OK = "ok"
    WARNING = "warning"
    BROKEN = "broken"
    WRONG = "wrong"
    """A setting that `serve` would not start with."""

    @property
    def exit_code(self) -> int:
        return {Level.BROKEN: 1, Level.WRONG: 2}.get(self, 0)


@dataclass(frozen=True)
class Diagnosis:
    """One line of `doctor`'s report, with what to do about it."""

    level: Level
    text: str
    remedy: str = ""


ok = partial(Diagnosis, Level.OK)
warning = partial(Diagnosis, Level.WARNING)
broken = partial(Diagnosis, Level.BROKEN)
wrong = partial(Diagnosis, Level.WRONG)


def out_of_reach(service: str, setting: str, reason: object) -> Diagnosis:
    return broken(f"{service} cannot be reached ({reason}).", f"Check the network, any proxy, and {setting}.")


async def within(seconds: float, check: Awaitable[list[Diagnosis]], service: str, setting: str) -> list[Diagnosis]:
    """Run a check with a time limit, and turn any failure into a diagnosis that the service cannot be reached.

    A wrong address can answer with anything or not at all, and that must not end the other checks.
    """
    try:
        return await asyncio.wait_for(check, seconds)
    except TimeoutError:
        return [out_of_reach(service, setting, f"no answer within {seconds:g} s")]
    except Exception as error:
        reason = " ".join(f"{type(error).__name__}: {error}".split())
        return [out_of_reach(service, setting, reason)]
