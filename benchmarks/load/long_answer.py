"""A streamed answer's cost by its length: the checks and the rendering alone, then a whole `serve` with other chats."""

# mypy: allow-untyped-calls

import asyncio
import gc
import time
from collections.abc import AsyncIterator
from statistics import median
from typing import Any

from benchmarks.load import samples
from benchmarks.report import print_table
from benchmarks.speed.bots import Bot, running
from benchmarks.speed.contestants import CONTESTANTS, from_this_environment
from benchmarks.speed.scale import chatter
from benchmarks.speed.stage import Failure
from tests.harness import last_question, observations
from threadcite import Agent, Thread
from threadcite.log.events import Completion
from threadcite.models.base import OnDraft, Prompt, ignore_draft
from threadcite.testing import ScriptedModel, call
from threadcite_bots.slack.outbound import render as slack
from threadcite_bots.telegram.outbound import render as telegram

LENGTHS = (5_000, 20_000, 50_000)
MOST_RATIO = 15
MOST_DELAY_MS = 250

_ROUNDS = 3
_CALM_SECONDS = 20
_PIECE_CHARS = 16
_CHARS_A_SECOND = 8_000  # About the fastest providers' rate.
_PIECES_AT_ONCE = 10
_ENDING = "That is the whole survey."


async def run() -> None:
    # The stand-ins' collections would be charged to the other chats.
    gc.freeze()
    gc.set_threshold(100_000)
    await _checked_and_rendered(LENGTHS[0])  # For the imports and the patterns.
    costs = [median([await _checked_and_rendered(chars) for _ in range(_ROUNDS)]) for chars in LENGTHS]
    rows = [_cost_row("Checking and rendering alone, CPU s", costs)]
    for name in ("threadcite", "slack"):
        async with running(from_this_environment(CONTESTANTS[name]), THREADCITE_TOOL_FILES=samples.__file__) as bot:
            await _served(bot, LENGTHS[0])
            rounds = [[await _served(bot, chars) for _ in range(_ROUNDS)] for chars in LENGTHS]
            longest = [max([await _longest_delay(bot, chars) for _ in range(_ROUNDS)]) for chars in LENGTHS]
            calm = await chatter(bot.stage, asyncio.create_task(asyncio.sleep(_CALM_SECONDS)))
            usual = max(map(bot.stage.added_to, calm))
            platform = bot.stage.platform.name.title()
        rows.append(_cost_row(f"All of `serve` on {platform}, CPU s", list(map(median, rounds))))
        verdict = f"under {MOST_DELAY_MS}, {_met(max(longest) < MOST_DELAY_MS)} ({usual:.0f} with no long answer)"
        rows.append([f"Other chats' longest delay on {platform}, ms", *(f"{ms:.0f}" for ms in longest), verdict])
    print_table(["Characters", *(f"{chars:,}" for chars in LENGTHS), "Target"], rows)


def _cost_row(label: str, costs: list[float]) -> list[str]:
    ratio = costs[-1] / costs[0]
    return [label, *(f"{cost:.2f}" for cost in costs), f"{ratio:.1f} times, {_met(ratio <= MOST_RATIO)}"]


def _met(is_met: bool) -> str:
    return "met" if is_met else "**missed**"


async def pieces(text: str) -> AsyncIterator[str]:
    for number, start in enumerate(range(0, len(text), _PIECE_CHARS)):
        yield text[start : start + _PIECE_CHARS]
        if number % _PIECES_AT_ONCE == 0:
            await asyncio.sleep(_PIECES_AT_ONCE * _PIECE_CHARS / _CHARS_A_SECOND)


class _Streaming(ScriptedModel):
    """Gives each answer piece by piece."""

    async def generate(self, prompt: Prompt, on_draft: OnDraft = ignore_draft) -> Completion:
        completion, so_far = await super().generate(prompt), ""
        async for piece in pieces(completion.text):
            on_draft(so_far := so_far + piece)
        return completion


class _Rendering(Thread):
    """Renders every draft for both platforms, where a chat drops those that it has no time for."""

    drafts = 0

    def draft(self, text: str) -> None:
        self.drafts += 1
        slack.render(text)
        telegram.render(text)


async def _checked_and_rendered(chars: int) -> float:
    agent, thread = Agent(_Streaming([call("survey"), samples.long_answer(chars)]), [samples.survey]), _Rendering()
    began = time.process_time()
    result = await agent.ask("How deep is it?", thread)
    if result.status != "answered" or result.notices or not thread.drafts:
        raise Failure(f"The answer or its drafts did not pass the checks: {result.notices or result.text[:200]}")
    thread.draft(result.markdown)
    return time.process_time() - began


async def _served(bot: Bot, chars: int) -> float:
    async with bot.family.metered() as cost:
        await _ask(bot, chars)
    return cost.cpu


async def _longest_delay(bot: Bot, chars: int) -> float:
    asking = asyncio.create_task(_ask(bot, chars))
    others = await chatter(bot.stage, asking)
    await asking
    return max(map(bot.stage.added_to, others))


async def _ask(bot: Bot, chars: int) -> None:
    stage, user = bot.stage, f"reader{len(bot.stage.platform.messages)}"
    usual: Any = stage.openai.script
    answer = f"{samples.long_answer(chars)}\n\n{_ENDING}"

    def script(request: dict[str, Any]) -> object:
        if "How deep" not in last_question(request):
            return usual(request)
        return pieces(answer) if observations(request) else [("survey", {})]

    stage.openai.script = script
    before = len(stage.platform.messages)
    await stage.platform.say("How deep is it?", user=user)
    async with asyncio.timeout(300):
        while not any(_ENDING in message.text for message in stage.platform.messages[before:]):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    stage.openai.script = usual
