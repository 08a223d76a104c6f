"""The figures of an evaluation, as JSON and as a table."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any

from rich import box
from rich.table import Table

from threadcite_bots.evaluation.attempts import SIDES, Attempt
from threadcite_bots.evaluation.intervals import Estimate, difference, proportion
from threadcite_bots.evaluation.scores import contains, exact_match, f1

Score = Callable[[str, str], float]

_SCORES: dict[str, tuple[str, Score]] = {
    "exact_match": ("Exact match", exact_match),
    "f1": ("F1", f1),
    "contains": ("Contains the answer", contains),
}
_PROPORTIONS = {"citations": "Citations confirmed", "figures": "Figures confirmed"}
_COSTS: dict[str, tuple[str, Callable[[Attempt], float]]] = {
    "model_calls": ("Model calls", lambda attempt: attempt.usage.model_calls),
    "input_tokens": ("Input tokens", lambda attempt: attempt.usage.input_tokens),
    "output_tokens": ("Output tokens", lambda attempt: attempt.usage.output_tokens),
    "seconds": ("Seconds", lambda attempt: attempt.seconds),
}
_COUNTS: dict[str, tuple[str, Callable[[Attempt], bool]]] = {
    "no_answer": ("Gave no answer", lambda attempt: not attempt.answer),
    "partial": ("Reached a limit", lambda attempt: attempt.status == "partial"),
    "tool_errors": ("Met a tool's error", lambda attempt: any(step.error for step in attempt.steps)),
}


def summarise(agent: Sequence[Attempt], baseline: Sequence[Attempt]) -> dict[str, Any]:
    """The two sides' attempts are at the same questions, in the same order."""
    gains = {key: difference(_scored(agent, score), _scored(baseline, score)) for key, (_, score) in _SCORES.items()}
    return {"agent": _side(agent), "baseline": _side(baseline), "difference": gains}


def table(summary: dict[str, Any]) -> Table:
    shown = Table("", "Agent", "Model alone", "Difference", box=box.SIMPLE_HEAD, show_edge=False, padding=0)
    shown.caption = "Percentages with 95% intervals; means for a question; counts of questions."
    sides = [summary[side] for side in SIDES]
    for key, (label, _) in _SCORES.items():
        shown.add_row(label, *(_percent(side[key]) for side in sides), _percent(summary["difference"][key], "+"))
    for key, label in _PROPORTIONS.items():
        shown.add_row(label, *(_percent(s[key]) + (f" of {s[key]['cases']}" if s[key] else "") for s in sides))
    shown.add_section()
    for key, (label, _) in _COSTS.items():
        shown.add_row(label, *(f"{side[key]:,.1f}" for side in sides))
    shown.add_section()
    for key, (label, _) in _COUNTS.items():
        shown.add_row(label, *(str(side[key]) for side in sides))
    return shown


def _side(attempts: Sequence[Attempt]) -> dict[str, object]:
    return {
        **{key: proportion(_scored(attempts, score)) for key, (_, score) in _SCORES.items()},
        **{key: proportion([held for attempt in attempts for held in getattr(attempt, key)]) for key in _PROPORTIONS},
        **{key: round(fmean(map(cost, attempts)), 2) if attempts else None for key, (_, cost) in _COSTS.items()},
        **{key: sum(map(counts, attempts)) for key, (_, counts) in _COUNTS.items()},
    }


def _scored(attempts: Sequence[Attempt], score: Score) -> list[float]:
    return [max(score(attempt.answer, accepted) for accepted in attempt.accepted) for attempt in attempts]


def _percent(estimate: Estimate | None, sign: str = "") -> str:
    if not estimate:
        return "n/a"
    value, low, high = (100 * estimate[key] for key in ("value", "low", "high"))
    return f"{value:{sign}.1f} ({low:{sign}.0f} to {high:{sign}.0f})"
