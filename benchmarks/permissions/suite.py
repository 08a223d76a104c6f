"""Runs many trials, and prints what they found."""

import math
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.permissions.trial import Trial
from benchmarks.report import print_table

CASES_IN_A_WORKSPACE = 25

_ROWS = {
    "cases": "Cases: a change, then a question or command",
    "commands": "Of those, `sources` or `trace`",
    "withheld": "Of those, in a thread from which an earlier answer was withheld",
    "summaries": "Summaries written",
    "forbidden": "Texts that a case had to keep back",
    "leaks": "Of those and the deleted ones, shown to the model or the chat",
    "due": "Texts that a search had to find",
    "missed": "Of those, not found",
}


async def run_trials(seeds: Iterable[int]) -> tuple[Counter[str], list[str]]:
    """Return the counts and the faults of one workspace for each seed."""
    counts: Counter[str] = Counter()
    faults = []
    # Short threads are summarised too; and however busy the machine, an acknowledged message has been indexed.
    with (
        patch("threadcite.loop.summary._MOST_RUNS", 2),
        patch("threadcite_bots.slack.knowledge.live._BEFORE_ACKNOWLEDGING_SECONDS", 60),
    ):
        for seed in seeds:
            with TemporaryDirectory() as folder:
                await (trial := Trial(seed, Path(folder))).run(CASES_IN_A_WORKSPACE)
            counts.update(trial.counts)
            faults += trial.faults
    return counts, faults


async def run(cases: int, first_seed: int) -> bool:
    """Print the results, and return whether there was no fault."""
    counts, faults = await run_trials(range(first_seed, first_seed + math.ceil(cases / CASES_IN_A_WORKSPACE)))
    print_table(["What", "Count"], ([label, f"{counts[key]:,}"] for key, label in _ROWS.items()))
    print("\n".join(faults) or "No faults.")
    return not faults
