"""Counts a period's runs and ratings. Nothing here holds a person's words."""

import asyncio
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Any

from threadcite.log.events import Usage
from threadcite.log.thread import Thread
from threadcite.runtime.run_records import record_of
from threadcite.store import RunRecord, Store, TeamNote
from threadcite.store.feedback import Rated
from threadcite_bots.stats.prices import Prices

Json = dict[str, Any]

_ANSWERED = ("answered", "partial")


@dataclass(frozen=True)
class Period:
    """All that was recorded on some days, by UTC."""

    days: list[date]
    runs: list[RunRecord]
    ratings: list[Rated]
    notes: list[TeamNote]


async def read_period(store: Store, days: int) -> Period:
    """Read the last `days` days, today included."""
    first = datetime.now(UTC).replace(hour=0, minute=0, second=0, microsecond=0) - timedelta(days=days - 1)
    since = first.timestamp()
    runs: dict[str, RunRecord] = {}
    for run, thread, chat in await store.statistics.unrecorded(since):
        if found := Thread(await store.events.of_run(run)).runs.get(run):
            runs[run] = record_of(found, thread, chat)
        await asyncio.sleep(0)  # SQLite is read on the event loop, where answers are waiting.
    async for page in store.statistics.since(since):
        runs |= {record.run: record for record in page}
        await asyncio.sleep(0)
    return Period(
        [first.date() + timedelta(days=n) for n in range(days)],
        sorted((record for record in runs.values() if record.at >= since), key=lambda record: record.at),
        await store.feedback.ratings(since),
        await store.team_notes.since(since),
    )


def figures(period: Period, prices: Prices) -> Json:
    """Return the period's totals, and the same for each of its days."""
    runs: defaultdict[date, list[RunRecord]] = defaultdict(list)
    ratings: defaultdict[date, list[Rated]] = defaultdict(list)
    for record in period.runs:
        runs[day_of(record.at)].append(record)
    for rating in period.ratings:
        ratings[day_of(rating.at)].append(rating)
    models = {day: _by_model(records, prices, day) for day, records in runs.items()}
    return {
        "from": period.days[0].isoformat(),
        "to": period.days[-1].isoformat(),
        **_counts(period.runs, period.ratings, [row for rows in models.values() for row in rows]),
        "team_notes": len(period.notes),
        "days": [
            {"day": day.isoformat(), **_counts(runs[day], ratings[day], models.get(day, []))} for day in period.days
        ],
    }


def day_of(moment: float) -> date:
    return datetime.fromtimestamp(moment, UTC).date()


def _counts(runs: Sequence[RunRecord], ratings: Sequence[Rated], priced: Sequence[Json]) -> Json:
    asked = [record for record in runs if not record.scheduled]
    answers = [record for record in asked if record.outcome in _ANSWERED]
    delays = sorted(record.seconds for record in answers if record.seconds is not None)
    return {
        "questions": len(asked),
        "people": len({record.person for record in asked}),
        "scheduled_runs": len(runs) - len(asked),
        "outcomes": _tally(record.outcome for record in asked),
        "failures": _tally(record.cause for record in runs if record.cause),
        **_total(priced),
        "models": [
            {"model": model, **_total([row for row in priced if row["model"] == model])}
            for model in sorted({row["model"] for row in priced})
        ],
        "delay": {"median": _percentile(delays, 0.5), "p95": _percentile(delays, 0.95)},
        "doubts": {"answers": sum(one.doubts > 0 for one in answers), "claims": sum(one.doubts for one in answers)},
        "no_source": sum(record.unsourced for record in answers),
        "feedback": {"up": sum(one.value > 0 for one in ratings), "down": sum(one.value < 0 for one in ratings)},
    }


def _by_model(runs: Iterable[RunRecord], prices: Prices, day: date) -> list[Json]:
    spent: defaultdict[str, Usage] = defaultdict(Usage)
    for record in runs:
        for model, usage in record.spent.items():
            spent[model] += usage
    return [{"model": model, **dict(usage), "cost": prices.cost(model, usage, day)} for model, usage in spent.items()]


def _total(priced: Sequence[Json]) -> Json:
    """Add up calls, tokens and what is known of the cost. That is None if no call's price is known."""
    costs = [row["cost"] for row in priced if row["cost"] is not None]
    totals = {name: sum(row[name] for row in priced) for name in Usage.model_fields}
    return totals | {"cost": round(sum(costs), 6) if costs or not priced else None}


def _tally(names: Iterable[str]) -> dict[str, int]:
    return dict(Counter(names).most_common())


def _percentile(ordered: Sequence[float], share: float) -> float | None:
    """Return the least value that this share of the values does not exceed."""
    return round(ordered[math.ceil(share * len(ordered)) - 1], 2) if ordered else None
