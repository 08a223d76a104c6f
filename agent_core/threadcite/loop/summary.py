"""Folds a long thread's older runs into a summary."""

import asyncio
import re
from collections.abc import Iterable
from contextlib import suppress

from threadcite.evidence.citations import for_reader
from threadcite.log.events import Answer, Source, Summary
from threadcite.log.thread import Run, Thread
from threadcite.loop import prompts
from threadcite.loop.context import Context, history_chars
from threadcite.models.base import Model, ModelError, Prompt, Said, ignore_draft
from threadcite.models.fallback import for_side_work
from threadcite.text.clipping import clip, share_out

_MOST_RUNS = 40  # Unsummarised runs are loaded for every message, however short they are.
_MOST_SOURCES = 12
_MOST_GIVEN_LINES = 100
_GIVEN_LINE_CHARS = 500


async def shorten_history(model: Model, context: Context, run: Run, seconds: float) -> None:
    """Summarise the older runs if the history has outgrown its share of the prompt.

    If that fails, the oldest runs are left out of this run's prompts, and the next run tries again.
    """
    with suppress(ModelError, TimeoutError):
        async with asyncio.timeout(seconds):
            summary = await _summarise(model, context, run)
        if summary:
            await context.thread.append(summary)


async def _summarise(model: Model, context: Context, run: Run) -> Summary | None:
    """Return a new summary; None if none is needed, or the model wrote none."""
    room = history_chars(context.limits)
    before = context.thread.summary.text if context.thread.summary else ""
    exchanges = {old.id: "User: {}\nAssistant: {}".format(*context.exchange(old)) for old in context.thread.finished}
    size = sum(map(len, exchanges.values()))
    if len(before) + size <= room and len(exchanges) <= _MOST_RUNS:
        return None

    # Folding well below the limit keeps summaries rare. The latest exchange always stays as it was said.
    folded: dict[str, str] = {}
    for run_id, text in list(exchanges.items())[:-1]:
        if size <= room // 3 and len(exchanges) - len(folded) <= _MOST_RUNS // 4:
            break
        folded[run_id] = for_reader(text, {})[0]
        size -= len(text)
    if not folded:
        return None

    model = await for_side_work(model)
    transcript = "\n\n".join(share_out([before, *folded.values()], context.limits.prompt_chars)).strip()
    prompt = Prompt(prompts.SUMMARISE.format(chars=room // 4), [Said("user", transcript)])
    completion = await model.generate(prompt, ignore_draft)
    if not completion.usable or completion.calls:
        return None
    return Summary(
        run=run.id,
        text=clip(completion.text, room // 2),
        covers=tuple(folded),
        given=_lines_with_evidence(context.thread, folded),
        sources=_latest_sources(context.thread, folded),
        model=completion.model,
        usage=completion.usage,
        replaces=completion.replaces,
        scopes=tuple(sorted(context.thread.scopes)),
    )


def _latest_sources(thread: Thread, runs: Iterable[str]) -> tuple[Source, ...]:
    """Return the sources last cited in these runs and in those summarised before."""
    endings = (thread.runs[run].ending for run in runs)
    cited = [source for ending in endings if isinstance(ending, Answer) for source in ending.sources]
    latest_first = [*(thread.summary.sources if thread.summary else ()), *cited][::-1]
    once = {source.id: next(one for one in latest_first if one.id == source.id) for source in latest_first}
    return tuple(once.values())[:_MOST_SOURCES][::-1]


def _lines_with_evidence(thread: Thread, runs: Iterable[str]) -> tuple[str, ...]:
    """Return the lines with a figure or a link that people wrote in these runs and those summarised before.

    The checks need them word for word, because a summary is the model's own writing and proves nothing.
    """
    said = (line for run in runs for spoken in thread.runs[run].spoken for line in spoken.text.splitlines())
    lines = [line[:_GIVEN_LINE_CHARS] for line in said if re.search(r"\d|\w\.\w", line)]
    return (*(thread.summary.given if thread.summary else ()), *lines)[-_MOST_GIVEN_LINES:]
